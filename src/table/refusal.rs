//! Why something may not be done.

use super::text::Name;
use crate::engine::DrawError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The page changed before the request arrived.
    Stale,
    /// It is this player's turn.
    OutOfTurn(Name),
    Illegal(DrawError),
    NotStarted,
    Started,
    Paused,
    NotPaused,
    Over,
    NotOver,
    NothingToTake,
    NothingToUndo,
    NothingToRedo,
    NothingToHurry,
    Undecided,
    AlreadyAsked,
    UndoIsOff,
    CoachIsOff,
    NotInCharge,
    NotANetworkTable,
    Watching,
    TooFewPlayers,
    NotAGuest,
    SeatTaken,
    Offline,
    TooMuchChat,
    /// A host's own words, as protocol 1 sends them.
    ByHost(String),
}

impl From<DrawError> for Refusal {
    fn from(error: DrawError) -> Refusal {
        Refusal::Illegal(error)
    }
}
