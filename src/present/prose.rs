//! A sentence in which some words name boxes that are shaded on the page.

use std::fmt;

use crate::coach::Tint;

/// These go round the words while the catalogue builds its sentence. No name can hold them, since
/// names have no control characters.
const BEGINS_AT_ONCE: char = '\u{1}';
const BEGINS_ENDING: char = '\u{2}';
const ENDS: char = '\u{3}';

/// In parts, each with the tint of the boxes that it names.
#[derive(Clone, Debug, Default)]
pub struct Prose(pub Vec<(String, Option<Tint>)>);

impl Prose {
    pub(super) fn marked(words: String, tint: Option<Tint>) -> String {
        match tint {
            Some(Tint::AtOnce) => format!("{BEGINS_AT_ONCE}{words}{ENDS}"),
            Some(Tint::Ending) => format!("{BEGINS_ENDING}{words}{ENDS}"),
            None => words,
        }
    }
}

impl From<String> for Prose {
    fn from(text: String) -> Prose {
        let mut parts = vec![(String::new(), None)];
        for letter in text.chars() {
            match letter {
                BEGINS_AT_ONCE => parts.push((String::new(), Some(Tint::AtOnce))),
                BEGINS_ENDING => parts.push((String::new(), Some(Tint::Ending))),
                ENDS => parts.push((String::new(), None)),
                _ => parts.last_mut().expect("it begins with one").0.push(letter),
            }
        }
        Prose(parts)
    }
}

impl fmt::Display for Prose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(text, _)| f.write_str(text))
    }
}
