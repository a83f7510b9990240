//! A room's people, and the Swiss tournament that they play. Nothing here does I/O.
//!
//! Only rounds and results are kept. The standings are always worked out from them.

mod pairing;
mod person;
mod standings;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use person::{Person, PersonId};
use serde::{Deserialize, Serialize};
pub use standings::{Results, Standing};

use crate::engine::{Grid, Outcome, Seat};
use crate::table::{GameId, Ink, Record, Ruling, TimeControl};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tournament {
    /// Rounds are numbered from 1, and so are the pairings, which count on from round to round.
    pub rounds: BTreeMap<u32, Round>,
    pub pairings: BTreeMap<u32, Pairing>,
    /// Results from a room that kept totals, and no games.
    pub carried_over: BTreeMap<PersonId, Results>,
}

/// How a round's games are played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    pub grid: Grid,
    pub time: TimeControl,
}

impl Default for Round {
    /// With a clock, so that nobody can hold a round up by never drawing.
    fn default() -> Round {
        Round { grid: Grid::default(), time: TimeControl::clock_of(5, 3) }
    }
}

/// A game of a round, or a bye.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub round: u32,
    /// Who draws the first line.
    pub first: PersonId,
    /// `None` for a bye.
    pub second: Option<PersonId>,
    /// No other game at its table counts, such as a rematch.
    pub game: GameId,
    /// `None` while it is being played.
    pub result: Option<GameResult>,
    /// As it stood when it got its result.
    pub record: Option<Record>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameResult {
    FirstWon,
    SecondWon,
    Drawn,
    /// As if it had never been paired.
    Void,
}

impl GameResult {
    pub const ALL: [GameResult; 4] =
        [GameResult::FirstWon, GameResult::SecondWon, GameResult::Drawn, GameResult::Void];

    /// Of a game between two, if it is over.
    pub fn of(record: &Record) -> Option<GameResult> {
        Some(match record.outcome()? {
            Outcome::Win(Seat::FIRST) => GameResult::FirstWon,
            Outcome::Win(_) => GameResult::SecondWon,
            Outcome::Draw | Outcome::Shared(_) => GameResult::Drawn,
        })
    }

    /// For a round's table, where whoever starts has the first ink. A void game has no outcome.
    pub fn as_ruling(self) -> Option<Ruling> {
        match self {
            GameResult::FirstWon => Some(Ruling::Win(Ink::ALL[0])),
            GameResult::SecondWon => Some(Ruling::Win(Ink::ALL[1])),
            GameResult::Drawn => Some(Ruling::Draw),
            GameResult::Void => None,
        }
    }

    /// As the keeper types it, and as it is stored.
    pub fn keyword(self) -> &'static str {
        match self {
            GameResult::FirstWon => "first",
            GameResult::SecondWon => "second",
            GameResult::Drawn => "draw",
            GameResult::Void => "void",
        }
    }

    pub fn called(word: &str) -> Option<GameResult> {
        GameResult::ALL.into_iter().find(|result| result.keyword().eq_ignore_ascii_case(word))
    }
}

impl Pairing {
    /// In the order of play.
    pub fn people(&self) -> impl Iterator<Item = PersonId> + use<> {
        [Some(self.first), self.second].into_iter().flatten()
    }

    /// 0 for whoever starts, and 1 for the other.
    pub fn side_of(&self, person: PersonId) -> Option<usize> {
        self.people().position(|player| player == person)
    }
}

impl Tournament {
    /// The number of the latest round, or 0.
    pub fn last_round(&self) -> u32 {
        self.rounds.last_key_value().map_or(0, |(&number, _)| number)
    }

    /// The next round is played as the last one was, unless the keeper chooses otherwise.
    pub fn usual_round(&self) -> Round {
        self.rounds.values().next_back().copied().unwrap_or_default()
    }

    pub fn is_begun(&self) -> bool {
        !self.rounds.is_empty() || !self.carried_over.is_empty()
    }

    /// The games that are still going, with their numbers.
    pub fn unfinished(&self) -> impl Iterator<Item = (u32, &Pairing)> {
        self.numbered().filter(|(_, pairing)| pairing.result.is_none())
    }

    /// The latest first.
    pub fn pairings_of(&self, person: PersonId) -> impl Iterator<Item = (u32, &Pairing)> {
        self.numbered().rev().filter(move |(_, pairing)| pairing.side_of(person).is_some())
    }

    /// Nobody is paired again before their game has a result, so it can only be their latest.
    pub fn unfinished_game_of(&self, person: PersonId) -> Option<(u32, &Pairing)> {
        self.pairings_of(person).next().filter(|(_, pairing)| pairing.result.is_none())
    }

    pub fn numbered(&self) -> impl DoubleEndedIterator<Item = (u32, &Pairing)> {
        self.pairings.iter().map(|(&number, pairing)| (number, pairing))
    }
}
