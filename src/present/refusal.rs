//! Why something cannot be done.

use super::catalogue::{Catalogue, message};
use crate::engine::DrawError;
use crate::table::Refusal;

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
            Refusal::Paused => message!(self, EVENT_PAUSED),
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
            Refusal::TooMuchChat => message!(self, REFUSAL_TOO_MUCH_CHAT),
            Refusal::ByHost(text) => super::sentence(text),
        }
    }
}
