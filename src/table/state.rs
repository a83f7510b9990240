//! What everyone at a table knows.

use std::time::{Duration, Instant};

use super::{Ink, Kind, Origin, Record, Revision, Who};
use crate::ai::Level;
use crate::engine::{DrawError, Line, Move, Seat};

/// Results over a run of rematches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// First places by ink, shared ones included.
    pub firsts: [u16; 4],
    pub draws: u16,
    pub games: u16,
}

impl Tally {
    fn with(mut self, record: &Record) -> Tally {
        let count = |total: &mut u16| *total = total.saturating_add(1);
        if let Some(outcome) = record.game().outcome() {
            count(&mut self.games);
            if outcome.winners().is_empty() {
                count(&mut self.draws);
            }
            for &seat in outcome.winners() {
                count(&mut self.firsts[record.player(seat).ink.index()]);
            }
        }
        self
    }
}

/// How things stand with a guest's seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Presence {
    pub is_here: bool,
    /// The computer plays for it.
    pub is_covered: bool,
    pub wants_rematch: bool,
}

/// What a network table has besides its game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Room {
    pub in_lobby: bool,
    /// The allowance for each line.
    pub timer: Option<Duration>,
    /// When the current allowance ends, by this machine's clock.
    pub deadline: Option<Instant>,
    pub is_paused: bool,
    /// By ink.
    pub presence: [Presence; 4],
    pub spectators: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub record: Record,
    pub revision: Revision,
    pub earlier_games: Tally,
    pub room: Option<Room>,
    /// Lines taken back, the next to redo last.
    undone: Vec<(Line, Origin)>,
}

impl State {
    pub fn new(record: Record) -> State {
        State {
            record,
            revision: Revision::default(),
            earlier_games: Tally::default(),
            room: None,
            undone: Vec::new(),
        }
    }

    pub fn hosted(record: Record, room: Room, revision: Revision, earlier_games: Tally) -> State {
        State { room: Some(room), revision, earlier_games, ..State::new(record) }
    }

    /// The results so far, this game's included once it is over.
    pub fn tally(&self) -> Tally {
        self.earlier_games.with(&self.record)
    }

    /// The lines taken back, in the order that redo would draw them.
    pub fn undone(&self) -> impl Iterator<Item = (Line, Origin)> + '_ {
        self.undone.iter().rev().copied()
    }

    pub fn in_lobby(&self) -> bool {
        self.room.as_ref().is_some_and(|room| room.in_lobby)
    }

    pub fn is_paused(&self) -> bool {
        self.room.as_ref().is_some_and(|room| room.is_paused)
    }

    pub fn presence(&self, ink: Ink) -> Presence {
        self.room.as_ref().map(|room| room.presence[ink.index()]).unwrap_or_default()
    }

    /// Whether a seat is open, or its guest is away.
    pub fn is_empty_seat(&self, seat: Seat) -> bool {
        let player = self.record.player(seat);
        matches!(player.kind, Kind::Guest | Kind::Open) && !self.presence(player.ink).is_here
    }

    pub fn open_seats(&self) -> impl Iterator<Item = Ink> + '_ {
        self.record
            .players()
            .iter()
            .filter(|player| player.kind == Kind::Open)
            .map(|player| player.ink)
    }

    /// The seat that is to draw, unless play is waiting or over.
    pub fn seat_to_draw(&self) -> Option<Seat> {
        self.record.game().turn().filter(|_| !self.in_lobby() && !self.is_paused())
    }

    /// The level at which the computer is to draw now, if it is.
    pub fn computer_to_draw(&self) -> Option<Level> {
        let player = self.record.player(self.seat_to_draw()?);
        match player.kind {
            Kind::Computer(level) => Some(level),
            _ => self.presence(player.ink).is_covered.then_some(Level::Normal),
        }
    }

    /// Who draws for a seat.
    pub fn holder(&self, seat: Seat) -> Who {
        let player = self.record.player(seat);
        match player.kind {
            Kind::Person => Who::Keyboard,
            Kind::Guest | Kind::Open if !self.presence(player.ink).is_covered => {
                Who::Guest(player.ink)
            }
            _ => Who::Computer,
        }
    }

    /// Between two, either may concede. Among more, second place is still to play for, so only
    /// the table's own keyboard may cut the game short.
    pub(super) fn may_cut_short(&self, who: Who) -> bool {
        who == Who::Keyboard || (matches!(who, Who::Guest(_)) && self.record.players().len() == 2)
    }

    pub(super) fn is_own_line(&self, who: Who, played: Move, origin: Origin) -> bool {
        origin == Origin::Player && self.holder(played.seat) == who
    }

    /// How many lines come before the last one that `who` chose.
    pub(super) fn before_last_line_of(&self, who: Who) -> Option<usize> {
        self.record.moves().rposition(|(played, origin)| self.is_own_line(who, played, origin))
    }

    pub(super) fn draw(&mut self, line: Line, origin: Origin) -> Result<(), DrawError> {
        self.record.draw(line, origin)?;
        if self.undone.pop() != Some((line, origin)) {
            self.undone.clear();
        }
        self.revision.0 += 1;
        Ok(())
    }

    pub(super) fn undo_to(&mut self, kept: usize) {
        let taken_back = self.record.moves().skip(kept).rev();
        self.undone.extend(taken_back.map(|(played, origin)| (played.line, origin)));
        self.record = self.record.rewound(kept);
        self.revision.0 += 1;
    }

    pub(super) fn begin(&mut self, record: Record) {
        self.earlier_games = self.tally();
        self.record = record;
        self.undone.clear();
        self.revision.0 += 1;
        if let Some(room) = &mut self.room {
            (room.in_lobby, room.is_paused) = (false, false);
            room.presence.iter_mut().for_each(|presence| presence.wants_rematch = false);
        }
    }
}
