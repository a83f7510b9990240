//! One key, as it is pressed, named in the settings, and shown.

use std::fmt;
use std::str::FromStr;

use crokey::KeyCombination;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::engine::{is_unprintable, quoted};

/// Shift and Caps Lock make no difference to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    code: KeyCode,
    modifiers: KeyModifiers,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum KeyError {
    #[error("{} is not a key; write one like \"u\", \"ctrl-u\", \"space\" or \"f2\"", quoted(.0))]
    Unknown(String),
    #[error("{} is a key that terminals cannot tell from others", quoted(.0))]
    Indistinct(String),
}

/// The press without the modifiers that only chose its character.
pub fn without_shift_and_alt_gr(mut press: KeyEvent) -> KeyEvent {
    // This is how Windows reports AltGr, which many layouts need for letters and for `?` or `@`.
    let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    if press.modifiers.contains(alt_gr) {
        press.modifiers.remove(alt_gr);
    }
    press.modifiers.remove(KeyModifiers::SHIFT);
    press
}

impl Key {
    /// What it would type.
    pub fn character(self) -> Option<char> {
        self.code.as_char().filter(|_| self.modifiers.is_empty())
    }

    /// Terminals send Alt as Esc, and most other combinations as some plainer key.
    fn is_distinct(self) -> bool {
        match (self.modifiers, self.code) {
            (KeyModifiers::NONE, _) => true,
            (KeyModifiers::CONTROL, KeyCode::Char(letter)) => {
                letter.is_ascii_lowercase() && !matches!(letter, 'i' | 'm')
            }
            (KeyModifiers::CONTROL, KeyCode::Enter | KeyCode::Tab | KeyCode::Esc) => false,
            (KeyModifiers::CONTROL, code) => code != KeyCode::Backspace,
            _ => false,
        }
    }
}

impl From<KeyEvent> for Key {
    fn from(press: KeyEvent) -> Key {
        let KeyEvent { code, modifiers, .. } = without_shift_and_alt_gr(press);
        let code = match code {
            KeyCode::Char(letter) => KeyCode::Char(letter.to_lowercase().next().unwrap_or(letter)),
            KeyCode::BackTab => KeyCode::Tab,
            _ => code,
        };
        Key { code, modifiers }
    }
}

impl FromStr for Key {
    type Err = KeyError;

    fn from_str(name: &str) -> Result<Key, KeyError> {
        // Crokey knows only ASCII, and people have keys such as ö.
        if let Ok(character) = name.parse::<char>()
            && !is_unprintable(character)
        {
            return Ok(KeyEvent::from(KeyCode::Char(character)).into());
        }
        let combination = crokey::parse(name.trim()).ok().filter(|key| key.is_ansi_compatible());
        let press: KeyEvent = combination.ok_or(KeyError::Unknown(name.to_owned()))?.into();
        let key = Key::from(press);
        if press.modifiers.contains(KeyModifiers::ALT) || !key.is_distinct() {
            return Err(KeyError::Indistinct(name.to_owned()));
        }
        Ok(key)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.code, self.modifiers) {
            (KeyCode::Left, KeyModifiers::NONE) => f.write_str("←"),
            (KeyCode::Up, KeyModifiers::NONE) => f.write_str("↑"),
            (KeyCode::Down, KeyModifiers::NONE) => f.write_str("↓"),
            (KeyCode::Right, KeyModifiers::NONE) => f.write_str("→"),
            (KeyCode::Char('-'), KeyModifiers::NONE) => f.write_str("-"),
            (KeyCode::Char(letter), KeyModifiers::CONTROL) => {
                write!(f, "Ctrl-{}", letter.to_ascii_uppercase())
            }
            (code, modifiers) => KeyCombination::one_key(code, modifiers).fmt(f),
        }
    }
}
