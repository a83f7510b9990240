//! Who sits in a seat.

use std::fmt;
use std::str::FromStr;

use super::text::Name;
use crate::ai::Level;
use crate::engine::quoted;

/// A player's colour. It stays with them when the seats rotate, so it also identifies them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
    /// Someone who has joined over the network.
    Guest,
    /// Waiting for a guest.
    Open,
}

impl Kind {
    /// The kinds that need no network.
    pub fn local() -> impl Iterator<Item = Kind> {
        [Kind::Person].into_iter().chain(Level::ALL.map(Kind::Computer))
    }

    fn all() -> impl Iterator<Item = Kind> {
        Kind::local().chain([Kind::Guest, Kind::Open])
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Kind::Person => f.write_str("person"),
            Kind::Guest => f.write_str("guest"),
            Kind::Open => f.write_str("open"),
            Kind::Computer(level) => f.write_str(level.keyword()),
        }
    }
}

impl FromStr for Kind {
    type Err = String;

    fn from_str(word: &str) -> Result<Kind, String> {
        Kind::all().find(|kind| kind.to_string().eq_ignore_ascii_case(word)).ok_or_else(|| {
            let kinds: Vec<String> = Kind::all().map(|kind| kind.to_string()).collect();
            format!("{} is not one of {}", quoted(word), kinds.join(", "))
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub name: Name,
    pub ink: Ink,
    pub kind: Kind,
}
