//! Mends two things about input on Windows: a paste arrives as key presses, which would run as
//! commands, and a character typed by its Alt code arrives only as a release.
//!
//! Nothing here calls the system, so it is tested everywhere.

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// The console hands over a long paste in pieces, no further apart than this.
const LONGEST_GAP_IN_PASTE: Duration = Duration::from_millis(30);

pub trait Console {
    fn read(&mut self) -> io::Result<Event>;
    fn has_event_within(&mut self, wait: Duration) -> io::Result<bool>;
}

pub struct WindowsInput<C> {
    console: C,
    /// The character keys that are down.
    held: Vec<char>,
    ready: VecDeque<Event>,
}

impl<C: Console> WindowsInput<C> {
    pub fn new(console: C) -> WindowsInput<C> {
        WindowsInput { console, held: Vec::new(), ready: VecDeque::new() }
    }

    pub fn read(&mut self) -> io::Result<Event> {
        loop {
            if let Some(event) = self.ready.pop_front() {
                return Ok(event);
            }
            self.read_burst()?;
        }
    }

    /// No hand presses two keys in the same instant, so text that is waiting together was pasted.
    fn read_burst(&mut self) -> io::Result<()> {
        let mut text = String::new();
        let mut presses = Vec::new();
        let mut after_text = None;
        loop {
            let event = self.console.read()?;
            if let Some(event) = self.without_releases(event) {
                let Some(character) = typed_character(&event) else {
                    after_text = Some(event);
                    break;
                };
                text.push(character);
                presses.push(event);
            }
            let wait = if presses.len() > 1 { LONGEST_GAP_IN_PASTE } else { Duration::ZERO };
            if !self.console.has_event_within(wait)? {
                break;
            }
        }
        if presses.len() > 1 {
            presses = vec![Event::Paste(text)];
        }
        self.ready.extend(presses.into_iter().chain(after_text));
        Ok(())
    }

    /// A release with no key down is an Alt code. One in ASCII is more likely the end of the command
    /// that started `dots`, and has a key of its own anyway.
    fn without_releases(&mut self, event: Event) -> Option<Event> {
        let Event::Key(key) = event else { return Some(event) };
        let is_release = key.kind == KeyEventKind::Release;
        let KeyCode::Char(character) = key.code else { return (!is_release).then_some(event) };
        let place = self.held.iter().position(|&held| held == character);
        if !is_release {
            if place.is_none() {
                self.held.push(character);
            }
            Some(event)
        } else if self.held.is_empty() {
            (!character.is_ascii()).then(|| Event::Key(KeyEvent::from(key.code)))
        } else {
            // Shift or a dead key can make a key come up as another character than it went down.
            self.held.remove(place.unwrap_or(0));
            None
        }
    }
}

fn typed_character(event: &Event) -> Option<char> {
    let key = event.as_key_event()?;
    match key.code {
        // A pasted line feed arrives as Ctrl-Enter.
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        KeyCode::Char(_) if key.modifiers == KeyModifiers::CONTROL => None,
        KeyCode::Char(character) => Some(character),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each event, after a pause in milliseconds.
    impl Console for VecDeque<(u64, Event)> {
        fn read(&mut self) -> io::Result<Event> {
            Ok(self.pop_front().ok_or(io::ErrorKind::UnexpectedEof)?.1)
        }

        fn has_event_within(&mut self, wait: Duration) -> io::Result<bool> {
            Ok(self.front().is_some_and(|&(pause, _)| Duration::from_millis(pause) <= wait))
        }
    }

    fn press(character: char) -> Event {
        key(character, KeyEventKind::Press)
    }

    fn release(character: char) -> Event {
        key(character, KeyEventKind::Release)
    }

    fn key(character: char, kind: KeyEventKind) -> Event {
        let code = if character == '\n' { KeyCode::Enter } else { KeyCode::Char(character) };
        Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
    }

    /// As the console delivers it, after `pause`. What the keyboard lacks comes as Alt codes.
    fn pasted(pause: u64, text: &str) -> Vec<(u64, Event)> {
        let events = text.chars().flat_map(|character| {
            character.is_ascii().then(|| press(character)).into_iter().chain([release(character)])
        });
        std::iter::once(pause).chain(std::iter::repeat(0)).zip(events).collect()
    }

    fn mended(events: impl Into<VecDeque<(u64, Event)>>) -> Vec<Event> {
        let mut input = WindowsInput::new(events.into());
        std::iter::from_fn(|| input.read().ok()).collect()
    }

    #[test]
    fn a_paste_is_text_even_in_pieces_and_the_next_key_is_a_key() {
        let events = [pasted(0, "quit\nआशा"), pasted(10, "\n"), pasted(200, "\n")].concat();
        assert_eq!(mended(events), [Event::Paste("quit\nआशा\n".to_owned()), press('\n')]);
    }

    #[test]
    fn quick_typing_and_a_held_key_stay_keys() {
        let typed = [press('l'), press('j'), release('l'), press('j'), release('j'), press('\n')];
        assert_eq!(mended(typed.map(|event| (5, event))), ['l', 'j', 'j', '\n'].map(press));
    }

    #[test]
    fn an_alt_code_is_typed_once_and_other_releases_are_not() {
        let typed = [release('s'), release('é'), press('ä'), release('Ä'), release('ñ')];
        assert_eq!(mended(typed.map(|event| (50, event))), ['é', 'ä', 'ñ'].map(press));
    }
}
