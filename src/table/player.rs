//! Who sits in a seat.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::text::Name;
use crate::ai::Level;
use crate::engine::quoted;

/// A player's colour. It stays with them when the seats rotate, so it also identifies them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ink {
    Blue,
    Red,
    Green,
    Violet,
}

impl Ink {
    pub const ALL: [Ink; 4] = [Ink::Blue, Ink::Red, Ink::Green, Ink::Violet];

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn keyword(self) -> &'static str {
        ["blue", "red", "green", "violet"][self.index()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Someone at the table's own keyboard.
    Person,
    Computer(Level),
    /// The computer, at whichever level suits the people at the keyboard. It can change between games.
    Matched(Level),
    /// Someone's own program. Its command is never part of a game, so no file or message can run one.
    Bot,
    /// Someone who has joined over the network.
    Guest,
    /// Waiting for a guest.
    Open,
}

impl Kind {
    pub fn level(self) -> Option<Level> {
        match self {
            Kind::Computer(level) | Kind::Matched(level) => Some(level),
            _ => None,
        }
    }

    pub fn is_program(self) -> bool {
        matches!(self, Kind::Computer(_) | Kind::Matched(_) | Kind::Bot)
    }

    pub fn needs_network(self) -> bool {
        matches!(self, Kind::Guest | Kind::Open)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Kind::Person => f.write_str("person"),
            Kind::Guest => f.write_str("guest"),
            Kind::Open => f.write_str("open"),
            Kind::Bot => f.write_str("bot"),
            Kind::Computer(level) => f.write_str(&level.keyword()),
            Kind::Matched(level) => write!(f, "auto:{}", level.number()),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error(
    "{} is not one of person, easy, normal, hard, master, level:N, auto:N, bot, guest, open",
    quoted(.0)
)]
pub struct ParseKindError(String);

impl FromStr for Kind {
    type Err = ParseKindError;

    fn from_str(word: &str) -> Result<Kind, ParseKindError> {
        let levels = Level::LADDER
            .into_iter()
            .flat_map(|level| [Kind::Computer(level), Kind::Matched(level)]);
        let mut kinds =
            [Kind::Person, Kind::Guest, Kind::Open, Kind::Bot].into_iter().chain(levels);
        let known = kinds.find(|kind| kind.to_string().eq_ignore_ascii_case(word));
        let level = word.parse().ok().map(Kind::Computer);
        known.or(level).ok_or_else(|| ParseKindError(word.to_owned()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: Name,
    pub ink: Ink,
    pub kind: Kind,
}
