//! Finding a table, and why a guest is not at one.

use super::catalogue::{Catalogue, message};
use crate::net::protocol::greeting::Summary;
use crate::net::{Failure, Reason, Site};
use crate::table::Chat;

impl Catalogue {
    /// A row in a list of tables. The host's name comes last, since terminals disagree about the
    /// width of some scripts.
    pub fn nearby_table(&self, site: &Site) -> String {
        let table = match site {
            Site::Table(table) => table,
            Site::Room(room) => {
                return message!(self, NEARBY_ROOM, "access" => if room.is_private { "private" } else { "public" });
            }
        };
        message!(self, NEARBY_TABLE,
            "size" => format!("{}x{}", table.size.0, table.size.1),
            "seats" => table.open_seats,
            "phase" => if table.in_lobby { "lobby" } else { "playing" },
            "access" => if table.is_private { "private" } else { "public" },
            "host" => Chat::tidied(&table.host))
    }

    pub fn welcome(&self, table: &Summary) -> String {
        message!(self, WELCOME, "host" => table.host.as_str())
    }

    pub fn open_seats(&self, table: &Summary) -> String {
        message!(self, WELCOME_SEATS, "seats" => table.open_seats)
    }

    /// What happened, and what to try.
    pub fn failure(&self, failure: Failure) -> String {
        match failure {
            Failure::UnknownName => message!(self, FAILURE_UNKNOWN_NAME),
            Failure::NobodyThere => message!(self, FAILURE_NOBODY_THERE),
            Failure::Unreachable => message!(self, FAILURE_UNREACHABLE),
            Failure::UnreachableOrNotAllowed => message!(self, FAILURE_UNREACHABLE_OR_NOT_ALLOWED),
            Failure::NoAnswer => message!(self, FAILURE_NO_ANSWER),
            Failure::NotATable => message!(self, FAILURE_NOT_A_TABLE),
            Failure::LinkLost => message!(self, FAILURE_LINK_LOST),
            Failure::OtherTable => message!(self, FAILURE_OTHER_TABLE),
            Failure::IllegalGame => message!(self, FAILURE_ILLEGAL_GAME),
            Failure::OlderHost => message!(self, FAILURE_OLDER_HOST),
            Failure::NewerHost => message!(self, FAILURE_NEWER_HOST),
            Failure::OtherKey => message!(self, FAILURE_OTHER_KEY),
            Failure::Refused(reason) => self.goodbye(reason),
            Failure::IsARoom => message!(self, FAILURE_IS_A_ROOM),
            Failure::NotARoom => message!(self, FAILURE_NOT_A_ROOM),
            Failure::Room(refusal) => self.room_refusal(refusal),
        }
    }

    fn goodbye(&self, reason: Reason) -> String {
        match reason {
            Reason::Full => message!(self, FAILURE_FULL),
            Reason::NoRoomToWatch => message!(self, FAILURE_NO_ROOM_TO_WATCH),
            Reason::CodeNeeded => message!(self, FAILURE_CODE_NEEDED),
            Reason::WrongCode => message!(self, FAILURE_WRONG_CODE),
            Reason::TooManyGuesses => message!(self, FAILURE_TOO_MANY_GUESSES),
            Reason::BadName => message!(self, FAILURE_BAD_NAME),
            Reason::Removed => message!(self, FAILURE_REMOVED),
            Reason::KeptOut => message!(self, FAILURE_KEPT_OUT),
            Reason::Replaced => message!(self, FAILURE_REPLACED),
            Reason::TooFast => message!(self, FAILURE_TOO_FAST),
            Reason::Closed => message!(self, FAILURE_CLOSED),
        }
    }
}
