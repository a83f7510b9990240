//! What goes into a table and what comes out.

use jiff::Timestamp;

use super::{GameId, Name, Origin, Record};
use crate::engine::{DrawError, Line};

/// Counts changes to the page, and only ever grows. A request names the revision that it answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Revision(pub u64);

/// Where a request comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    /// The table's own keyboard, which everyone sitting there shares.
    Keyboard,
    Computer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Draw(Line),
    Undo,
    Redo,
    /// Have the table draw the rest of a decided game.
    Finish,
    /// The new game's identity comes from outside, since the table has no clock and no dice.
    Rematch(GameId, Timestamp),
}

#[derive(Clone, Debug)]
pub struct Input {
    pub from: Who,
    pub answers: Revision,
    pub request: Request,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Drawn(Line, Origin),
    /// Only this many lines remain.
    Undone(usize),
    Began(Box<Record>),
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
    #[error("the game is not decided yet: the leader can still be caught")]
    Undecided,
}
