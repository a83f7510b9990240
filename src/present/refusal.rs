//! Why something cannot be done.

use super::catalogue::{Catalogue, message};
use crate::engine::DrawError;
use crate::table::{CLAIM_WAIT, Refusal};

impl Catalogue {
    pub fn refusal(&self, refusal: &Refusal) -> String {
        match refusal {
            Refusal::OutOfTurn(name) => {
                message!(self, REFUSAL_OUT_OF_TURN, "name" => name.as_str())
            }
            Refusal::Illegal(DrawError::AlreadyDrawn(line)) => {
                message!(self, REFUSAL_ALREADY_DRAWN, "line" => line.to_string())
            }
            Refusal::Illegal(DrawError::OffPage(line, grid)) => {
                message!(self, REFUSAL_OFF_PAGE, "line" => line.to_string(), "size" => grid.to_string())
            }
            Refusal::Paused => message!(self, REFUSAL_PAUSED),
            Refusal::Stale => message!(self, REFUSAL_STALE),
            Refusal::NotStarted => message!(self, REFUSAL_NOT_STARTED),
            Refusal::Started => message!(self, REFUSAL_STARTED),
            Refusal::NotPaused => message!(self, REFUSAL_NOT_PAUSED),
            Refusal::Over => message!(self, REFUSAL_OVER),
            Refusal::NotOver => message!(self, REFUSAL_NOT_OVER),
            Refusal::NothingToTake => message!(self, REFUSAL_NOTHING_TO_TAKE),
            Refusal::NothingToUndo => message!(self, REFUSAL_NOTHING_TO_UNDO),
            Refusal::NothingToRedo => message!(self, REFUSAL_NOTHING_TO_REDO),
            Refusal::NothingToHurry => message!(self, REFUSAL_NOTHING_TO_HURRY),
            Refusal::NothingToPause => message!(self, REFUSAL_NOTHING_TO_PAUSE),
            Refusal::Undecided => message!(self, REFUSAL_UNDECIDED),
            Refusal::AlreadyAsked => message!(self, REFUSAL_ALREADY_ASKED),
            Refusal::UndoIsOff => message!(self, REFUSAL_UNDO_IS_OFF),
            Refusal::CoachIsOff => message!(self, REFUSAL_COACH_IS_OFF),
            Refusal::NotInCharge => message!(self, REFUSAL_NOT_IN_CHARGE),
            Refusal::NotANetworkTable => message!(self, REFUSAL_NOT_A_NETWORK_TABLE),
            Refusal::Watching => message!(self, REFUSAL_WATCHING),
            Refusal::TooFewPlayers => message!(self, REFUSAL_TOO_FEW_PLAYERS),
            Refusal::NotAGuest => message!(self, REFUSAL_NOT_A_GUEST),
            Refusal::SeatTaken => message!(self, REFUSAL_SEAT_TAKEN),
            Refusal::Offline => message!(self, REFUSAL_OFFLINE),
            Refusal::ChatIsOff => message!(self, REFUSAL_CHAT_IS_OFF),
            Refusal::SeatNeedsAHost => message!(self, REFUSAL_SEAT_NEEDS_A_HOST),
            Refusal::TooMuchChat => message!(self, REFUSAL_TOO_MUCH_CHAT),
            Refusal::TakeBacksAreOff => message!(self, REFUSAL_TAKE_BACKS_ARE_OFF),
            Refusal::TakeBackPending => message!(self, REFUSAL_TAKE_BACK_PENDING),
            Refusal::NoTakeBackPending => message!(self, REFUSAL_NO_TAKE_BACK_PENDING),
            Refusal::LineStands => message!(self, REFUSAL_LINE_STANDS),
            Refusal::DeclinedTooOften => message!(self, REFUSAL_DECLINED_TOO_OFTEN),
            Refusal::AskedTooOften => message!(self, REFUSAL_ASKED_TOO_OFTEN),
            Refusal::NoMoreSeats => message!(self, REFUSAL_NO_MORE_SEATS),
            Refusal::NotBeingChanged => message!(self, REFUSAL_NOT_BEING_CHANGED),
            Refusal::NotYourSeat => message!(self, REFUSAL_NOT_YOUR_SEAT),
            Refusal::Resigned => message!(self, REFUSAL_RESIGNED),
            Refusal::NothingToClaim => {
                message!(self, REFUSAL_NOTHING_TO_CLAIM, "seconds" => CLAIM_WAIT.as_secs())
            }
            Refusal::TooManyGuests => message!(self, REFUSAL_TOO_MANY_GUESTS),
            Refusal::CannotAnswer(name) => {
                message!(self, REFUSAL_CANNOT_ANSWER, "name" => name.as_str())
            }
            Refusal::RematchIsForLater => message!(self, REFUSAL_REMATCH_IS_FOR_LATER),
            Refusal::ChangeIsForLater => message!(self, REFUSAL_CHANGE_IS_FOR_LATER),
        }
    }
}
