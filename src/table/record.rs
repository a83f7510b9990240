//! A game as it is kept: its settings and its list of lines.

use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::encoding::RecordParts;
use super::player::{Ink, Kind, Player};
use crate::ai::{Level, Random, random_stream};
use crate::engine::{DrawError, Game, Grid, Line, Move, Outcome, Seat, SeatCountError, Start};

/// Tells one game from another, whatever their lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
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
    /// The computer, for someone who had resigned.
    Resigned,
}

impl Origin {
    pub const ALL: [Origin; 6] = [
        Origin::Player,
        Origin::Quick,
        Origin::Finish,
        Origin::Timer,
        Origin::Cover,
        Origin::Resigned,
    ];

    /// The word that marks such a line.
    pub fn tag(self) -> Option<&'static str> {
        match self {
            Origin::Player => None,
            Origin::Quick => Some("quick"),
            Origin::Finish => Some("finish"),
            Origin::Timer => Some("timer"),
            Origin::Cover => Some("away"),
            Origin::Resigned => Some("resigned"),
        }
    }
}

/// Why a seat is out of the game. Each loses it as resigning does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Forfeit {
    Resigned,
    OutOfTime,
    /// The other player has claimed the win.
    Absent,
}

impl Forfeit {
    pub const ALL: [Forfeit; 3] = [Forfeit::Resigned, Forfeit::OutOfTime, Forfeit::Absent];

    /// The word after the seat's ink in a record.
    pub fn keyword(self) -> &'static str {
        match self {
            Forfeit::Resigned => "resigns",
            Forfeit::OutOfTime => "timeout",
            Forfeit::Absent => "absent",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resignation {
    pub seat: Seat,
    pub after_lines: usize,
    pub cause: Forfeit,
}

/// A result that a room's keeper has given. It ends the game, and stands whatever the page says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ruling {
    Win(Ink),
    Draw,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "RecordParts", into = "RecordParts")]
pub struct Record {
    pub id: GameId,
    pub started: Timestamp,
    pub seed: u64,
    players: Vec<Player>,
    game: Game,
    origins: Vec<Origin>,
    resignations: Vec<Resignation>,
    ruling: Option<Ruling>,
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
            resignations: Vec::new(),
            ruling: None,
        })
    }

    /// The same players at a position that was set up, with no line drawn from it yet.
    pub fn starting_at(self, start: Start) -> Record {
        let game = Game::from_start(start, self.players.len());
        Record { game, origins: Vec::new(), resignations: Vec::new(), ruling: None, ..self }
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

    /// The level of a seat that is matched to the people, if there is one.
    pub fn matched_level(&self) -> Option<Level> {
        self.players.iter().find_map(|player| {
            if let Kind::Matched(level) = player.kind { Some(level) } else { None }
        })
    }

    /// `ink` is as files spell it.
    pub fn seat_with_ink(&self, ink: &str) -> Option<Seat> {
        self.game.seats().find(|&seat| self.player(seat).ink.keyword().eq_ignore_ascii_case(ink))
    }

    /// The seat of the one person at the keyboard, if there is just one.
    pub fn only_person(&self) -> Option<Seat> {
        let mut people = self.game.seats().filter(|&seat| self.player(seat).kind == Kind::Person);
        let has_guests = self.players.iter().any(|player| player.kind.needs_network());
        people.next().filter(|_| people.next().is_none() && !has_guests)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn len(&self) -> usize {
        self.origins.len()
    }

    pub fn is_over(&self) -> bool {
        self.turn().is_none()
    }

    /// Who draws next. Unlike the game's own turn, it ends when all but one have resigned, or by a ruling.
    pub fn turn(&self) -> Option<Seat> {
        self.game.turn().filter(|_| self.contenders().count() > 1 && self.ruling.is_none())
    }

    pub fn ruling(&self) -> Option<Ruling> {
        self.ruling
    }

    /// One that agrees with how the game ended by itself is not kept. Returns false, and changes
    /// nothing, if it names an ink that nobody has.
    pub fn rule(&mut self, ruling: Ruling) -> bool {
        let Some(ruled) = self.outcome_by(ruling) else { return false };
        self.ruling = None;
        if self.outcome() != Some(ruled) {
            self.ruling = Some(ruling);
        }
        true
    }

    fn outcome_by(&self, ruling: Ruling) -> Option<Outcome> {
        match ruling {
            Ruling::Win(ink) => self.seat_with_ink(ink.keyword()).map(Outcome::Win),
            Ruling::Draw => Some(Outcome::Draw),
        }
    }

    pub fn resignations(&self) -> &[Resignation] {
        &self.resignations
    }

    pub fn has_resigned(&self, seat: Seat) -> bool {
        self.forfeit_of(seat).is_some()
    }

    pub fn forfeit_of(&self, seat: Seat) -> Option<Forfeit> {
        let made = self.resignations.iter().find(|resignation| resignation.seat == seat);
        made.map(|resignation| resignation.cause)
    }

    /// The seats that can still win.
    pub fn contenders(&self) -> impl Iterator<Item = Seat> + Clone + '_ {
        self.game.seats().filter(|&seat| !self.has_resigned(seat))
    }

    /// The result, in which a seat that has resigned has no place.
    pub fn outcome(&self) -> Option<Outcome> {
        if let Some(ruling) = self.ruling {
            return self.outcome_by(ruling);
        }
        if self.resignations.is_empty() || !self.is_over() {
            return self.game.outcome();
        }
        let top = self.contenders().map(|seat| self.game.score(seat)).max();
        let leaders: Vec<Seat> =
            self.contenders().filter(|&seat| Some(self.game.score(seat)) == top).collect();
        Some(if let [winner] = leaders[..] {
            Outcome::Win(winner)
        } else {
            Outcome::Shared(leaders)
        })
    }

    /// The seat that no contender could catch even with every box that is left.
    pub fn certain_winner(&self) -> Option<Seat> {
        let (game, left) = (&self.game, self.game.position().boxes_left());
        let leader = self.contenders().max_by_key(|&seat| game.score(seat))?;
        self.contenders()
            .all(|seat| seat == leader || game.score(seat) + left < game.score(leader))
            .then_some(leader)
    }

    /// Returns false, and changes nothing, if the game is over or the seat has resigned already.
    pub fn forfeit(&mut self, seat: Seat, cause: Forfeit) -> bool {
        let may_resign = !self.is_over() && !self.has_resigned(seat);
        if may_resign {
            self.resignations.push(Resignation { seat, after_lines: self.len(), cause });
        }
        may_resign
    }

    /// The same lines, as a game that nobody has given up or ruled on.
    pub fn without_resignations(self) -> Record {
        Record { resignations: Vec::new(), ruling: None, ..self }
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
        let mut resignations = self.resignations.clone();
        resignations.retain(|resignation| resignation.after_lines <= count);
        Record {
            game: self.game.rewound(count),
            origins,
            resignations,
            ruling: self.ruling.filter(|_| count >= self.len()),
            players: self.players.clone(),
            ..*self
        }
    }

    /// Erases all but the first `count` lines. Whoever has resigned has still done so.
    pub(super) fn take_back_to(&mut self, count: usize) {
        self.game = self.game.rewound(count);
        self.origins.truncate(count);
        self.ruling = None;
        for resignation in &mut self.resignations {
            resignation.after_lines = resignation.after_lines.min(count);
        }
    }

    /// Whether this is `earlier` with none or more further lines.
    pub fn continues(&self, earlier: &Record) -> bool {
        self.game.rewound(earlier.len()) == earlier.game
            && earlier.resignations.iter().all(|resignation| self.has_resigned(resignation.seat))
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
