//! How a table stands for one viewer.

use super::player::Kind;
use super::record::{Forfeit, Origin};
use super::rematch::RematchStatus;
use super::request::{Request, Who};
use super::state::{Phase, Presence, State};
use super::take_back::OwnLine;
use crate::engine::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The viewer is a guest who has lost the host.
    Offline,
    Lobby(LobbyStatus),
    Turn(Turn),
    /// Someone has asked to take a line back.
    TakeBack(OwnLine),
    Paused,
    Over(Option<RematchStatus>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LobbyStatus {
    Seated,
    Watching,
    /// These two are for whoever is in charge.
    NeedsPlayers,
    ReadyToStart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub seat: Seat,
    /// The boxes that the last line claimed, which earned this one.
    pub just_claimed: usize,
    /// Why play is held up, if it is: the seat is open, or its guest is away or has left.
    pub absence: Option<SeatStatus>,
    /// The seat that nobody can catch.
    pub decided_for: Option<Seat>,
}

/// Who is in a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatStatus {
    You,
    /// Someone else at the viewer's keyboard.
    Here,
    /// Someone at the keyboard of the machine that runs the table, or a guest who is in charge.
    Host,
    Joined,
    Computer,
    Away,
    Left,
    Covered,
    Open,
    Resigned,
    OutOfTime,
}

impl SeatStatus {
    /// Whether nobody is playing in the seat who was meant to.
    pub fn is_unusual(self) -> bool {
        self.is_empty() || matches!(self, SeatStatus::Resigned | SeatStatus::OutOfTime)
    }

    /// Whether it is a guest's seat with no guest in it.
    pub fn is_empty(self) -> bool {
        matches!(self, SeatStatus::Away | SeatStatus::Left | SeatStatus::Covered | SeatStatus::Open)
    }
}

impl State {
    pub(super) fn status_for(&self, viewer: Who) -> Status {
        if let Some(line) = self.line_in_question() {
            return Status::TakeBack(line);
        }
        match (self.phase, self.record.turn()) {
            (Phase::Lobby, _) => Status::Lobby(self.lobby_status_for(viewer)),
            (Phase::Paused, _) => Status::Paused,
            (Phase::Playing, Some(seat)) => Status::Turn(self.turn_for(viewer, seat)),
            _ => Status::Over(self.rematch_status_for(viewer)),
        }
    }

    fn lobby_status_for(&self, viewer: Who) -> LobbyStatus {
        if self.check(viewer, Request::Start.into()).is_ok() {
            LobbyStatus::ReadyToStart
        } else if viewer == self.in_charge {
            LobbyStatus::NeedsPlayers
        } else if viewer == Who::Spectator {
            LobbyStatus::Watching
        } else {
            LobbyStatus::Seated
        }
    }

    fn turn_for(&self, viewer: Who, seat: Seat) -> Turn {
        let last = self.record.moves().next_back().filter(|&(_, origin)| origin != Origin::Quick);
        let occupant = self.seat_status_for(viewer, seat);
        Turn {
            seat,
            just_claimed: last.map_or(0, |(played, _)| played.claimed.len()),
            absence: matches!(occupant, SeatStatus::Away | SeatStatus::Left | SeatStatus::Open)
                .then_some(occupant),
            decided_for: self.record.certain_winner(),
        }
    }

    /// The viewer's seat, if they have just one and can therefore be called "you".
    pub fn only_seat_of(&self, viewer: Who) -> Option<Seat> {
        let mut own = self.record.game().seats().filter(|&seat| self.occupant(seat) == viewer);
        own.next().filter(|_| own.next().is_none())
    }

    pub(super) fn seat_status_for(&self, viewer: Who, seat: Seat) -> SeatStatus {
        match self.record.forfeit_of(seat) {
            Some(Forfeit::Resigned) => return SeatStatus::Resigned,
            Some(Forfeit::OutOfTime) => return SeatStatus::OutOfTime,
            Some(Forfeit::Absent) => return SeatStatus::Left,
            None => {}
        }
        if self.only_seat_of(viewer) == Some(seat) {
            return SeatStatus::You;
        }
        let player = self.record.player(seat);
        match (player.kind, self.presence(player.ink)) {
            (Kind::Computer(_) | Kind::Matched(_) | Kind::Bot, _) => SeatStatus::Computer,
            (Kind::Person, _) if viewer == Who::Keyboard => SeatStatus::Here,
            (Kind::Person, _) => SeatStatus::Host,
            (_, Presence::Covered) => SeatStatus::Covered,
            (Kind::Open, _) => SeatStatus::Open,
            (Kind::Guest, Presence::Here) if self.ink_in_charge() == Some(player.ink) => {
                SeatStatus::Host
            }
            (Kind::Guest, Presence::Here) => SeatStatus::Joined,
            (Kind::Guest, Presence::Left) => SeatStatus::Left,
            (Kind::Guest, Presence::Away) => SeatStatus::Away,
        }
    }
}
