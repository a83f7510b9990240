//! How well the computer plays.

use std::fmt;
use std::str::FromStr;

use crate::engine::quoted;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Closes a box whenever it can, and otherwise draws at random.
    Easy,
    /// Closes a box, or else draws a safe line, or else gives away the least.
    Normal,
    /// Plays like Normal until six safe lines are left, then works out the rest of the game.
    Hard,
    /// As close to perfect as the page allows, in about a second a line. From an empty 4×4
    /// page it never loses.
    Master,
}

impl Level {
    pub(crate) const ALL: [Level; 4] = [Level::Easy, Level::Normal, Level::Hard, Level::Master];

    /// The level as commands and files spell it.
    pub(crate) fn keyword(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Normal => "normal",
            Level::Hard => "hard",
            Level::Master => "master",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Level::Easy => "Easy",
            Level::Normal => "Normal",
            Level::Hard => "Hard",
            Level::Master => "Master",
        })
    }
}

/// Text that is not the name of a level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a level: choose from {}", quoted(.0), Level::ALL.map(Level::keyword).join(", "))]
pub struct ParseLevelError(String);

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Level, ParseLevelError> {
        Level::ALL
            .into_iter()
            .find(|level| level.keyword().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| ParseLevelError(text.to_owned()))
    }
}
