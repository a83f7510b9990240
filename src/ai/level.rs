//! How well the computer plays.

use std::fmt;
use std::str::FromStr;

use crate::engine::quoted;

/// How well the computer plays: one of twelve steps, four of which have names.
///
/// ```
/// use dots::ai::Level;
/// assert_eq!("level:8".parse(), Ok(Level::Hard));
/// assert_eq!("level:7".parse::<Level>()?.to_string(), "Level 7");
/// # Ok::<(), dots::ai::ParseLevelError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Level 1. Closes a box whenever it can, and otherwise draws at random.
    Easy,
    /// Level 5. Closes a box, or else draws a safe line, or else gives away the least.
    Normal,
    /// Level 8. Plays like Normal until six safe lines are left, then works out the rest of the game.
    Hard,
    /// Level 12. As close to perfect as the page allows, in about a second a line. From an empty 4×4
    /// page it never loses.
    Master,
    // The steps between are had by parsing. They come last so that the others keep their numbers.
    #[doc(hidden)]
    Two,
    #[doc(hidden)]
    Three,
    #[doc(hidden)]
    Four,
    #[doc(hidden)]
    Six,
    #[doc(hidden)]
    Seven,
    #[doc(hidden)]
    Nine,
    #[doc(hidden)]
    Ten,
    #[doc(hidden)]
    Eleven,
}

impl Level {
    pub(crate) const NAMED: [Level; 4] = [Level::Easy, Level::Normal, Level::Hard, Level::Master];

    /// Weakest first.
    pub(crate) const LADDER: [Level; 12] = {
        use Level::*;
        [Easy, Two, Three, Four, Normal, Six, Seven, Hard, Nine, Ten, Eleven, Master]
    };

    /// From 1 to 12.
    pub(crate) fn number(self) -> usize {
        1 + Level::LADDER.iter().take_while(|&&level| level != self).count()
    }

    pub(crate) fn numbered(number: usize) -> Option<Level> {
        Level::LADDER.get(number.checked_sub(1)?).copied()
    }

    fn name(self) -> Option<&'static str> {
        match self {
            Level::Easy => Some("Easy"),
            Level::Normal => Some("Normal"),
            Level::Hard => Some("Hard"),
            Level::Master => Some("Master"),
            _ => None,
        }
    }

    pub(crate) fn is_named(self) -> bool {
        Level::NAMED.contains(&self)
    }

    /// The level as commands and files spell it.
    pub(crate) fn keyword(self) -> String {
        match self {
            Level::Easy => "easy".to_owned(),
            Level::Normal => "normal".to_owned(),
            Level::Hard => "hard".to_owned(),
            Level::Master => "master".to_owned(),
            _ => format!("level:{}", self.number()),
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name() {
            Some(name) => f.pad(name),
            None => f.pad(&format!("Level {}", self.number())),
        }
    }
}

/// Text that is not the name of a level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a level: choose from easy, normal, hard, master, or level:1 to level:12", quoted(.0))]
pub struct ParseLevelError(String);

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Level, ParseLevelError> {
        let word = text.trim().to_ascii_lowercase();
        let level = match word.strip_prefix("level:") {
            Some(number) => number.trim().parse().ok().and_then(Level::numbered),
            None => Level::NAMED.into_iter().find(|level| level.keyword() == word),
        };
        level.ok_or_else(|| ParseLevelError(text.to_owned()))
    }
}
