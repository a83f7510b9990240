//! Why something may not be done.

use serde::{Deserialize, Serialize};

use super::encoding::DrawErrorParts;
use super::text::Name;
use crate::engine::DrawError;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// The page changed before the request arrived.
    Stale,
    /// It is this player's turn.
    OutOfTurn(Name),
    Illegal(#[serde(with = "DrawErrorParts")] DrawError),
    NotStarted,
    Started,
    Paused,
    NotPaused,
    Over,
    NotOver,
    RematchIsForLater,
    ChangeIsForLater,
    NothingToTake,
    NothingToUndo,
    NothingToRedo,
    NothingToHurry,
    NothingToPause,
    Undecided,
    AlreadyAsked,
    UndoIsOff,
    TakeBacksAreOff,
    /// Someone's request to take a line back is waiting for its answers.
    TakeBackPending,
    NoTakeBackPending,
    /// The others have declined for this line already, or too often in this game.
    LineStands,
    DeclinedTooOften,
    /// This player's consent is needed, and they are not there to give it.
    CannotAnswer(Name),
    NotYourSeat,
    Resigned,
    NothingToClaim,
    TooManyGuests,
    CoachIsOff,
    NotInCharge,
    NotANetworkTable,
    Watching,
    TooFewPlayers,
    NotAGuest,
    SeatTaken,
    Offline,
    TooMuchChat,
    ChatIsOff,
    /// A table in a room has no keyboard of its own, and runs nobody's program.
    SeatNeedsAHost,
    NoMoreSeats,
    /// Too many requests to take this line back have come to nothing.
    AskedTooOften,
    NotBeingChanged,
}

impl From<DrawError> for Refusal {
    fn from(error: DrawError) -> Refusal {
        Refusal::Illegal(error)
    }
}
