//! What goes into a table, and why it may be refused.

use jiff::Timestamp;

use super::{GameId, Ink, Name};
use crate::engine::{DrawError, Line};

/// Counts changes to the page, and only ever grows. A request names the revision that it answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Revision(pub u64);

impl Revision {
    /// The first revision after a host has restarted this many times: above all before it.
    pub fn of_sitting(restarts: u32) -> Revision {
        Revision(u64::from(restarts) << 32)
    }
}

/// Where a request comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    /// The table's own keyboard, which everyone sitting there shares.
    Keyboard,
    Computer,
    Guest(Ink),
    Spectator,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Draw(Line),
    Undo,
    Redo,
    /// Have the table draw the rest of a decided game.
    Finish,
    /// The new game's identity comes from outside, since the table has no clock and no dice.
    /// From a guest it is only a wish, for the host to see.
    Rematch(GameId, Timestamp),
    Manage(Manage),
}

/// What only the host of a network table may ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manage {
    /// Leave the lobby, without the seats that are still open.
    Start,
    /// Move a seat one place earlier, or later, in the order of play.
    Move {
        ink: Ink,
        earlier: bool,
    },
    /// Remove a guest, and open their seat.
    Free(Ink),
    /// Let the computer play an empty seat until someone is in it.
    Cover(Ink, bool),
    Pause(bool),
}

#[derive(Clone, Debug)]
pub enum Input {
    Request {
        from: Who,
        answers: Revision,
        request: Request,
    },
    /// A new guest takes an open seat.
    Arrival(Ink, Name),
    /// A seated guest's link has come or gone.
    Presence {
        ink: Ink,
        is_here: bool,
    },
    /// A guest has left on purpose.
    Departure(Ink),
    Spectators(u8),
    /// Time has passed.
    Tick,
    /// The host was not running for a while, through nobody's fault.
    Awake,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the page changed before that arrived")]
    Stale,
    #[error("it is {0}'s turn")]
    OutOfTurn(Name),
    #[error(transparent)]
    Illegal(#[from] DrawError),
    #[error("the game is over")]
    Over,
    #[error("the game is not over yet")]
    NotOver,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error("the game is not decided yet")]
    Undecided,
    #[error("undo is off at a network table")]
    UndoIsOff,
    #[error("only the host can do that")]
    HostOnly,
    #[error("that is for network tables")]
    NotHosted,
    #[error("you are watching, not playing")]
    Watching,
    #[error("the game has not started yet")]
    NotStarted,
    #[error("the game has started already")]
    Started,
    #[error("the host has paused the game")]
    Paused,
    #[error("a game needs two players; wait for a guest")]
    TooFewPlayers,
    #[error("that is not a guest's seat")]
    NotAGuest,
    #[error("that seat is taken")]
    Taken,
    #[error("the link to the host is down")]
    Offline,
    /// The host's own words.
    #[error("{0}")]
    ByHost(String),
}
