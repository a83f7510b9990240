//! Text that people type for others to see, cleaned once on arrival.

use std::collections::HashSet;
use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

use crate::engine::{is_unprintable, quoted};

/// One row with single spaces, and nothing that a terminal would obey.
pub fn clean(text: &str) -> String {
    let printable: String =
        text.chars().filter(|&c| c.is_whitespace() || !is_unprintable(c)).collect();
    // A leading accent would attach itself to whatever is printed before it.
    let visible = printable.trim_start_matches(|c: char| c.is_whitespace() || c.width() == Some(0));
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// In lower case, with each accent joined to its letter.
fn folded(text: &str) -> String {
    text.to_lowercase().nfc().collect()
}

/// The longest start of `text` within both limits, cut between letters as a reader counts them.
pub fn shortened(text: &str, letters: usize, bytes: usize) -> &str {
    let ends = text.grapheme_indices(true).take(letters).map(|(at, letter)| at + letter.len());
    &text[..ends.take_while(|&end| end <= bytes).last().unwrap_or(0)]
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a name cannot be empty")]
    Empty,
    #[error("the name {} is too long: {} letters is the most", quoted(.0), Name::MAX_LETTERS)]
    TooLong(String),
}

/// A player's name, in any script, safe to print. It is kept as it was typed.
#[derive(Clone, Debug, Eq)]
pub struct Name(String);

/// One keyboard sends "é" as one character, and another as "e" and an accent.
impl PartialEq for Name {
    fn eq(&self, other: &Name) -> bool {
        self.0 == other.0 || self.0.nfc().eq(other.0.nfc())
    }
}

impl Name {
    pub const MAX_LETTERS: usize = 32;
    const MAX_BYTES: usize = 256;

    /// A name that the program makes up, such as "Player 2".
    pub fn made_up(text: impl fmt::Display) -> Name {
        Name(text.to_string())
    }

    /// From a login or a file's name, if that makes a name.
    pub fn capitalised(word: &str) -> Option<Name> {
        let mut letters = word.chars();
        let first = letters.next()?.to_uppercase();
        first.chain(letters).collect::<String>().parse().ok()
    }

    pub fn of_unnamed_bot() -> Name {
        Name::made_up("Bot")
    }

    pub(super) fn of_open_seat() -> Name {
        Name::made_up("Open seat")
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether two spellings name one person: neither case nor the encoding of accents matters.
    pub fn are_alike(first: &str, second: &str) -> bool {
        folded(first) == folded(second)
    }

    /// This name, with a number after it if one of `taken` has it already.
    pub fn distinct_from<'a>(&self, taken: impl Iterator<Item = &'a Name>) -> Name {
        let taken: HashSet<String> = taken.map(|other| folded(&other.0)).collect();
        let is_taken = |name: &Name| taken.contains(&folded(&name.0));
        let stem = shortened(&self.0, Self::MAX_LETTERS - 4, Self::MAX_BYTES - 4).trim_end();
        let mut name = self.clone();
        for number in 2.. {
            if !is_taken(&name) {
                break;
            }
            name = Name(format!("{stem} {number}"));
        }
        name
    }
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Name, NameError> {
        let name = clean(text);
        if name.is_empty() {
            Err(NameError::Empty)
        } else if shortened(&name, Self::MAX_LETTERS, Self::MAX_BYTES) != name {
            Err(NameError::TooLong(name))
        } else {
            Ok(Name(name))
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// Something said at a network table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chat {
    pub from: Name,
    text: String,
}

impl Chat {
    pub const MAX_LETTERS: usize = 200;
    const MAX_BYTES: usize = 800;

    /// Cleans and shortens the text. `None` if nothing is left.
    pub fn new(from: Name, text: &str) -> Option<Chat> {
        let text = Chat::tidied(text);
        (!text.is_empty()).then_some(Chat { from, text })
    }

    pub fn tidied(text: &str) -> String {
        shortened(&clean(text), Self::MAX_LETTERS, Self::MAX_BYTES).to_owned()
    }

    pub fn text(&self) -> &str {
        &self.text
    }
}

/// The word that opens a private table. It is read out across a room, so case does not matter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a code: choose a word of 1 to 32 letters", quoted(.0))]
pub struct CodeError(String);

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Code, CodeError> {
        let code = folded(&clean(text));
        if code.is_empty() || shortened(&code, 32, 128) != code {
            return Err(CodeError(text.to_owned()));
        }
        Ok(Code(code))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(text: &str) -> Name {
        text.parse().unwrap()
    }

    #[test]
    fn a_name_loses_escapes_and_direction_overrides_and_keeps_its_script() {
        assert_eq!(name(" \u{301}A\u{1b}[2J\u{202e}sha\r\n\tK\u{9b} ").as_str(), "A[2Jsha K");
        assert_eq!(name("क्\u{200d}षितिज").as_str(), "क्\u{200d}षितिज");
    }

    #[test]
    fn composed_and_decomposed_accents_make_the_same_name_and_the_same_code() {
        let (composed, decomposed) = ("Jos\u{e9}", "Jose\u{301}");
        assert_eq!(name(composed), name(decomposed));
        assert_ne!(name(composed), name("Jose"));
        let second = name(decomposed).distinct_from([name("JOS\u{c9}")].iter());
        assert_eq!(second.as_str(), "Jose\u{301} 2");
        assert_eq!(composed.parse::<Code>(), decomposed.parse());
    }

    #[test]
    fn empty_and_overlong_names_are_refused() {
        assert_eq!("\u{200b}\u{7}".parse::<Name>(), Err(NameError::Empty));
        for text in ["x".repeat(33), format!("x{}", "\u{301}".repeat(200))] {
            assert!(matches!(text.parse::<Name>(), Err(NameError::TooLong(_))));
        }
    }

    #[test]
    fn a_repeated_name_gets_a_number_and_stays_a_valid_name() {
        assert_eq!(
            name("asha").distinct_from([name("Asha"), name("Asha 2")].iter()),
            name("asha 3")
        );
        let long = name(&"x".repeat(32));
        let second = long.distinct_from([&long].into_iter());
        assert_eq!(name(second.as_str()), second);
    }
}
