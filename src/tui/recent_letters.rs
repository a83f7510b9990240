//! Telling a word, typed at the wrong moment, from letter keys that were meant as commands.

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode};

/// Letters further apart than this are separate commands.
const LONGEST_GAP: Duration = Duration::from_millis(500);
/// How long after a word an Enter may still belong to it.
const TIME_TO_ENTER: Duration = Duration::from_secs(2);
const MOVEMENT_LETTERS: &str = "hjkl";

/// The letters that have been typed in one run, with no other key between them.
#[derive(Default)]
pub struct RecentLetters {
    letters: Vec<char>,
    last_at: Option<Instant>,
}

impl RecentLetters {
    pub fn note(&mut self, event: &Event, now: Instant) {
        match event.as_key_press_event().map(|key| key.code) {
            None if matches!(event, Event::Mouse(mouse) if mouse.kind.is_down()) => self.clear(),
            None | Some(KeyCode::Enter | KeyCode::Char(' ')) => {}
            Some(KeyCode::Char(letter)) => {
                if self.last_at.is_some_and(|at| now - at > LONGEST_GAP) {
                    self.clear();
                }
                self.letters.push(letter);
                self.last_at = Some(now);
            }
            Some(_) => self.clear(),
        }
    }

    pub fn clear(&mut self) {
        *self = RecentLetters::default();
    }

    /// One key pressed again and again is no word, and nor is moving the ghost.
    pub fn form_a_word(&self, now: Instant) -> bool {
        self.last_at.is_some_and(|at| now - at < TIME_TO_ENTER)
            && self.letters.windows(2).any(|pair| pair[0] != pair[1])
            && self.letters.iter().any(|&letter| !MOVEMENT_LETTERS.contains(letter))
    }

    /// Whether the last two keys were `h` and a digit. The `h` has moved the ghost, but was a column.
    pub fn begin_with_column_h(&self) -> bool {
        matches!(self.letters[..], [.., 'h', '1'..='8'])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_quick_run_of_different_letters_is_a_word() {
        let is_a_word = |keys: &str, gap_milliseconds| {
            let (mut recent, mut now) = (RecentLetters::default(), Instant::now());
            for key in keys.chars() {
                recent.note(&Event::Key(KeyCode::Char(key).into()), now);
                now += Duration::from_millis(gap_milliseconds);
            }
            recent.form_a_word(now)
        };
        assert!(is_a_word("ok", 150) && is_a_word("look", 400));
        assert!(!is_a_word("ok", 700) && !is_a_word("ttt", 150) && !is_a_word("hhjl", 150));
    }
}
