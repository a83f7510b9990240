//! What goes into a table.

use serde::{Deserialize, Serialize};

use super::encoding::as_text;
use super::player::Ink;
use super::record::{GameId, Ruling};
use super::setup::TablePlan;
use super::text::Name;
use crate::engine::Line;

/// Counts changes to the page, and only ever grows. A request names the revision that it answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Revision(pub u64);

impl Revision {
    /// The first revision after a host has restarted this many times: above all before it.
    pub fn after_restarts(restarts: u32) -> Revision {
        Revision(u64::from(restarts) << 32)
    }

    pub fn restarts(self) -> u32 {
        (self.0 >> 32) as u32
    }
}

/// Where a request comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Who {
    /// The keyboard of the machine that runs the table, which everyone sitting there shares. In a
    /// room, it is the phone that is passed round.
    Keyboard,
    Computer,
    Guest(Ink),
    Spectator,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    Draw(#[serde(with = "as_text")] Line),
    Undo,
    Redo,
    /// At a network table, ask to undo one's last line and whatever has followed it.
    TakeBack,
    /// These two name the asker, so that a late answer cannot be taken for one to someone else.
    AcceptTakeBack(Ink),
    DeclineTakeBack(Ink),
    Resign(Ink),
    /// From an opponent who has been absent for long enough.
    ClaimWin,
    /// Have the table draw the rest of a decided game.
    Finish,
    /// It begins once everyone who plays has asked.
    Rematch,
    /// Leave the lobby, without the seats that are still open.
    Start,
    MoveSeat(Ink, Shift),
    /// Remove a guest, and open their seat.
    Free(Ink),
    /// Let the computer play an empty seat until someone is in it.
    Cover(Ink),
    Uncover(Ink),
    Pause,
    Resume,
    /// One more open seat. Between games, that leads back to the lobby.
    AddSeat,
    /// Hold the next game back while its size, seats and timer are being chosen. That ends with the
    /// change itself, or with [`Request::CancelChange`].
    BeginChange,
    CancelChange,
}

impl Request {
    /// Whether it would mean something else once the page has changed.
    pub fn can_go_stale(self) -> bool {
        use Request::{AcceptTakeBack, AddSeat, DeclineTakeBack, Draw, Redo, Rematch, TakeBack};
        matches!(
            self,
            Draw(_) | Redo | Rematch | AddSeat | TakeBack | AcceptTakeBack(_) | DeclineTakeBack(_)
        )
    }
}

/// One place in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shift {
    Earlier,
    Later,
}

impl Shift {
    /// Where this takes the seat at `index`, of `seats`.
    pub fn applied_to(self, index: usize, seats: usize) -> usize {
        match self {
            Shift::Earlier => index.saturating_sub(1),
            Shift::Later => (index + 1).min(seats - 1),
        }
    }
}

/// What a room tells one of its tables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoomNotice {
    AllowChat(bool),
    /// Whether its disk is taking what is written.
    Saving(bool),
    Rename(Ink, Name),
    /// For this game, and not for a rematch that has followed it.
    Rule(GameId, Ruling),
}

#[derive(Clone, Debug)]
pub enum Input {
    Request {
        from: Who,
        answers: Revision,
        request: Request,
    },
    /// Change the size, the timer or the seats, in the lobby or between games.
    Rearrange {
        from: Who,
        plan: Box<TablePlan>,
    },
    /// A new guest takes an open seat.
    Arrival(Ink, Name),
    /// A seated guest is connected again.
    Return(Ink),
    /// A seated guest's connection has ended without a goodbye.
    Disconnection(Ink),
    /// A guest has left on purpose.
    Departure(Ink),
    Spectators(u8),
    FromRoom(RoomNotice),
    /// The host is about to stop, so the time that a clock has run must be stored.
    Stopping,
    /// Time has passed.
    Tick,
    /// The host was not running for a while, through nobody's fault.
    Awake,
}
