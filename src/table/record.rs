//! A game as it is kept: its settings and its list of lines.

use std::fmt;

use jiff::Timestamp;

use super::player::{Kind, Player};
use crate::ai::{Random, random_stream};
use crate::engine::{DrawError, Game, Grid, Line, Move, Seat, SeatCountError};

/// Tells one game from another, whatever their lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameId(pub u64);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// What a new game is given from outside: an identity, and the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameStamp {
    pub id: GameId,
    pub started: Timestamp,
}

/// Who chose a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The player whose turn it was.
    Player,
    /// A quick start.
    Quick,
    /// The table, asked to finish a decided game.
    Finish,
    /// The table, because time ran out.
    Timer,
    /// The computer, for someone who was away.
    Cover,
}

impl Origin {
    pub const ALL: [Origin; 5] =
        [Origin::Player, Origin::Quick, Origin::Finish, Origin::Timer, Origin::Cover];

    /// The word that marks such a line.
    pub fn tag(self) -> Option<&'static str> {
        match self {
            Origin::Player => None,
            Origin::Quick => Some("quick"),
            Origin::Finish => Some("finish"),
            Origin::Timer => Some("timer"),
            Origin::Cover => Some("away"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: GameId,
    pub started: Timestamp,
    pub seed: u64,
    players: Vec<Player>,
    game: Game,
    origins: Vec<Origin>,
}

impl Record {
    /// An empty page, with no identity yet.
    pub fn new(grid: Grid, players: Vec<Player>) -> Result<Record, SeatCountError> {
        let game = Game::new(grid, players.len())?;
        Ok(Record {
            id: GameId(0),
            started: Timestamp::UNIX_EPOCH,
            seed: 0,
            players,
            game,
            origins: Vec::new(),
        })
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn players_mut(&mut self) -> &mut [Player] {
        &mut self.players
    }

    /// The same game from its beginning, for those who have a seat.
    pub(super) fn without_open_seats(&self) -> Result<Record, SeatCountError> {
        let players =
            self.players.iter().filter(|player| player.kind != Kind::Open).cloned().collect();
        Ok(Record {
            id: self.id,
            started: self.started,
            seed: self.seed,
            ..Record::new(self.game.grid(), players)?
        })
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn len(&self) -> usize {
        self.origins.len()
    }

    pub fn is_over(&self) -> bool {
        self.game.turn().is_none()
    }

    pub fn moves(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Move, Origin)> + ExactSizeIterator + '_ {
        self.game.moves().iter().copied().zip(self.origins.iter().copied())
    }

    pub fn draw(&mut self, line: Line, origin: Origin) -> Result<(), DrawError> {
        self.game.draw(line)?;
        self.origins.push(origin);
        Ok(())
    }

    /// The record as it stood after its first `count` lines.
    pub fn rewound(&self, count: usize) -> Record {
        let origins = self.origins.iter().copied().take(count).collect();
        Record { game: self.game.rewound(count), origins, players: self.players.clone(), ..*self }
    }

    /// Whether this is `earlier` with none or more further lines.
    pub fn continues(&self, earlier: &Record) -> bool {
        self.game.rewound(earlier.len()) == earlier.game
    }

    pub fn is_quick(&self) -> bool {
        self.origins.contains(&Origin::Quick)
    }

    /// Whether anyone has drawn a line of their own.
    pub fn is_begun(&self) -> bool {
        self.origins.iter().any(|&origin| origin != Origin::Quick)
    }

    /// Chance for the next line. It depends on the seed and the line's number alone, so undo and
    /// resuming do not change what the computer would do.
    pub fn random(&self) -> Random {
        random_stream(self.seed, self.len() as u64)
    }
}
