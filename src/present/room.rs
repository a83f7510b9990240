//! A room's tables, and why it refuses something.

use super::catalogue::{Catalogue, message};
use crate::driver::RoomUpdate;
use crate::net::protocol::room::{Limited, Progress, RoomRefusal, TableOutline};
use crate::table::Chat;

fn limited_key(what: Limited) -> &'static str {
    match what {
        Limited::Connections => "connections",
        Limited::Visitors => "visitors",
        Limited::Tables => "tables",
        Limited::Searches => "searches",
    }
}

impl Catalogue {
    pub fn outline(&self, table: &TableOutline) -> String {
        let progress = match table.progress {
            _ if table.scores.is_empty() => "empty",
            Progress::NotStarted => "not-started",
            Progress::Playing(_) => "playing",
            Progress::Over => "over",
        };
        // The names may have come from another machine.
        let player = |(name, boxes): &(String, u8)| match table.progress {
            Progress::NotStarted => Chat::tidied(name),
            _ => format!("{}: {boxes}", Chat::tidied(name)),
        };
        let players = table.scores.iter().map(player).collect::<Vec<_>>().join(", ");
        message!(self, ROOM_TABLE, "progress" => progress, "players" => players, "size" => format!("{}×{}", table.size.0, table.size.1))
    }

    pub fn room_refusal(&self, refusal: RoomRefusal) -> String {
        match refusal {
            RoomRefusal::NoSuchTable => message!(self, ROOM_NO_SUCH_TABLE),
            RoomRefusal::CodeNeeded => message!(self, ROOM_CODE_NEEDED),
            RoomRefusal::WrongCode => message!(self, ROOM_WRONG_CODE),
            RoomRefusal::TooManyGuesses => message!(self, FAILURE_TOO_MANY_GUESSES),
            RoomRefusal::BadName => message!(self, FAILURE_BAD_NAME),
            RoomRefusal::BadPlan => message!(self, ROOM_BAD_PLAN),
            RoomRefusal::DiskFailed => message!(self, ROOM_DISK_FAILED),
            RoomRefusal::AddressLimit(what) => {
                message!(self, ROOM_ADDRESS_LIMIT, "what" => limited_key(what))
            }
            RoomRefusal::RoomLimit(what) => message!(self, ROOM_LIMIT, "what" => limited_key(what)),
        }
    }

    pub fn room_update(&self, update: &RoomUpdate) -> String {
        match update {
            RoomUpdate::NotSaved(error) => {
                message!(self, WARNING_NOT_SAVED, "cause" => error.problem.to_string(), "path" => error.path.display().to_string())
            }
            RoomUpdate::SavingWorksAgain => self.saving_works_again(),
            RoomUpdate::Unreadable(error) => {
                message!(self, WARNING_TABLE_UNREADABLE, "cause" => error.to_string())
            }
        }
    }
}
