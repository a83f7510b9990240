//! A terminal's bytes, as events, however they are cut up on the way.
//!
//! Crossterm's own reader takes the first byte of an arrow for Esc if the rest is late, and waits
//! for the end of a paste for ever. Termina parses the bytes here, and this says when to stop waiting.

use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use termina::event as theirs;

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// Esc sends the byte with which an arrow begins, so only a silence tells them apart.
const WAIT_AFTER_ESC: Duration = Duration::from_millis(80);
const WAIT_FOR_THE_REST: Duration = Duration::from_millis(600);

#[derive(Default)]
pub struct Decoder {
    parser: termina::Parser,
    /// Whether an ESC has come and nothing since. The parser has not been given it.
    holds_esc: bool,
    /// How the sequence that the parser is in the middle of began.
    unfinished: Vec<u8>,
    /// How long that sequence is by now.
    unfinished_bytes: usize,
    events: Vec<Event>,
}

impl Decoder {
    /// How long the next byte may take before [`Decoder::note_silence`] is due.
    pub fn patience(&self) -> Option<Duration> {
        if self.holds_esc {
            return Some(WAIT_AFTER_ESC);
        }
        (!self.unfinished.is_empty()).then_some(WAIT_FOR_THE_REST)
    }

    pub fn feed(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            // Neither of these is ever part of another key, and Ctrl-C is no part of a paste.
            if byte == CTRL_C || (byte == ESC && !self.is_in_paste()) {
                self.note_silence();
            }
            if self.holds_esc {
                self.holds_esc = false;
                // Alt sends ESC before a key. Only Alt-Backspace is used, so any other is Esc typed quickly.
                if matches!(byte, b'[' | b'O' | 0x7f) {
                    self.parse(ESC);
                } else {
                    self.events.push(Event::Key(KeyCode::Esc.into()));
                }
            }
            if byte == ESC && !self.is_in_paste() {
                self.holds_esc = true;
            } else {
                self.parse(byte);
            }
        }
    }

    /// Ends whatever has begun.
    pub fn note_silence(&mut self) {
        if self.holds_esc {
            self.holds_esc = false;
            self.events.push(Event::Key(KeyCode::Esc.into()));
        }
        if self.is_in_paste() {
            PASTE_END.iter().for_each(|&byte| self.parse(byte));
        }
        if !self.unfinished.is_empty() {
            self.parser = termina::Parser::default();
            self.unfinished.clear();
            self.unfinished_bytes = 0;
        }
    }

    /// Of a paste, or of a sequence that goes on and on.
    pub fn unfinished_bytes(&self) -> usize {
        self.unfinished_bytes
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    fn is_in_paste(&self) -> bool {
        self.unfinished == PASTE_START
    }

    fn parse(&mut self, byte: u8) {
        if self.unfinished.len() < PASTE_START.len() {
            self.unfinished.push(byte);
        }
        self.unfinished_bytes += 1;
        self.parser.parse(&[byte], true);
        if let Some(event) = self.parser.pop() {
            self.unfinished.clear();
            self.unfinished_bytes = 0;
            self.events.extend(translated(event));
        }
    }
}

/// The screens take crossterm's events, which are what Windows gives.
fn translated(event: termina::Event) -> Option<Event> {
    match event {
        termina::Event::Key(key) => translated_key(key).map(Event::Key),
        termina::Event::Mouse(mouse) => translated_mouse(mouse).map(Event::Mouse),
        termina::Event::Paste(text) => Some(Event::Paste(text)),
        termina::Event::FocusIn => Some(Event::FocusGained),
        termina::Event::FocusOut => Some(Event::FocusLost),
        _ => None,
    }
}

fn translated_key(key: theirs::KeyEvent) -> Option<KeyEvent> {
    let code = match key.code {
        theirs::KeyCode::Char(character) => KeyCode::Char(character),
        theirs::KeyCode::Function(number) => KeyCode::F(number),
        theirs::KeyCode::Enter => KeyCode::Enter,
        theirs::KeyCode::Escape => KeyCode::Esc,
        theirs::KeyCode::Backspace => KeyCode::Backspace,
        theirs::KeyCode::Delete => KeyCode::Delete,
        theirs::KeyCode::Insert => KeyCode::Insert,
        theirs::KeyCode::Tab => KeyCode::Tab,
        theirs::KeyCode::BackTab => KeyCode::BackTab,
        theirs::KeyCode::Left => KeyCode::Left,
        theirs::KeyCode::Right => KeyCode::Right,
        theirs::KeyCode::Up => KeyCode::Up,
        theirs::KeyCode::Down => KeyCode::Down,
        theirs::KeyCode::Home => KeyCode::Home,
        theirs::KeyCode::End => KeyCode::End,
        theirs::KeyCode::PageUp => KeyCode::PageUp,
        theirs::KeyCode::PageDown => KeyCode::PageDown,
        _ => return None,
    };
    let mut modifiers = KeyModifiers::NONE;
    modifiers.set(KeyModifiers::CONTROL, key.modifiers.contains(theirs::Modifiers::CONTROL));
    modifiers.set(KeyModifiers::ALT, key.modifiers.contains(theirs::Modifiers::ALT));
    (key.kind != theirs::KeyEventKind::Release).then(|| KeyEvent::new(code, modifiers))
}

fn translated_mouse(mouse: theirs::MouseEvent) -> Option<MouseEvent> {
    use theirs::MouseButton::Left;
    let kind = match mouse.kind {
        theirs::MouseEventKind::Down(Left) => MouseEventKind::Down(MouseButton::Left),
        theirs::MouseEventKind::Up(Left) => MouseEventKind::Up(MouseButton::Left),
        theirs::MouseEventKind::Drag(Left) => MouseEventKind::Drag(MouseButton::Left),
        theirs::MouseEventKind::Moved => MouseEventKind::Moved,
        theirs::MouseEventKind::ScrollUp => MouseEventKind::ScrollUp,
        theirs::MouseEventKind::ScrollDown => MouseEventKind::ScrollDown,
        _ => return None,
    };
    Some(MouseEvent { kind, column: mouse.column, row: mouse.row, modifiers: KeyModifiers::NONE })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// Each piece arrives by itself. An empty one is a silence.
    fn decoded(pieces: &[&[u8]]) -> Vec<Event> {
        let mut decoder = Decoder::default();
        for piece in pieces {
            if piece.is_empty() {
                assert!(decoder.patience().is_some(), "the reader would sleep through this");
                decoder.note_silence();
            }
            decoder.feed(piece);
        }
        decoder.take_events()
    }

    fn keys<const N: usize>(codes: [KeyCode; N]) -> [Event; N] {
        codes.map(|code| Event::Key(code.into()))
    }

    fn ctrl_c() -> Event {
        Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL))
    }

    #[test]
    fn a_key_is_the_same_wherever_its_bytes_are_cut() {
        let bytes = "\x1b[Cआ\x1bOA\x1b[5~".as_bytes();
        let expected = keys([KeyCode::Right, KeyCode::Char('आ'), KeyCode::Up, KeyCode::PageUp]);
        for cut in 1..bytes.len() {
            assert_eq!(decoded(&[&bytes[..cut], &bytes[cut..]]), expected);
        }
    }

    #[test]
    fn esc_is_esc_before_a_silence_or_another_key() {
        let expected = keys([KeyCode::Esc, KeyCode::Esc, KeyCode::Char('P'), KeyCode::Esc]);
        assert_eq!(decoded(&[b"\x1b", b"", b"\x1b", b"", b"P\x1b", b""]), expected);
        assert_eq!(decoded(&[b"\x1b\x1bP\x1b", b""]), expected);
    }

    #[test]
    fn a_paste_with_no_end_is_ended_by_a_silence_or_by_ctrl_c() {
        let paste = Event::Paste("abc".to_owned());
        let [key] = keys([KeyCode::Char('q')]);
        assert_eq!(decoded(&[b"\x1b[200~abc", b"", b"q"]), [paste.clone(), key]);
        assert_eq!(decoded(&[b"\x1b[200~abc", b"\x03"]), [paste, ctrl_c()]);
    }

    #[test]
    fn keys_within_a_paste_are_text() {
        let pasted = decoded(&[b"\x1b[200~q\r\x1b[A\x1b", b"[201~"]);
        assert_eq!(pasted, [Event::Paste("q\r\x1b[A".to_owned())]);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 5000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn nothing_that_a_visitor_sends_is_a_fault(
            noise in proptest::string::bytes_regex(r"(?s-u)(\x1b[\[O]|\x1b\[[<>?M]|\x1b\[20[01]~|[0-9]{1,6}|[;:]|[MmuR~cyqnt$ ]|\xff|.){0,24}").unwrap()
        ) {
            crate::hidden::fuzz_keys(&noise);
        }

        #[test]
        fn ctrl_c_works_after_any_bytes(noise in r"(\x1b\[|\x1b\[200~|[0-9;:<>?\[]|[MmuR~cyq ]|.){0,24}") {
            prop_assert_eq!(decoded(&[format!("{noise}\x03").as_bytes()]).pop(), Some(ctrl_c()));
        }
    }
}
