//! What each level knows, and why a bot gave no line.

use std::io::ErrorKind;

use super::catalogue::{Catalogue, message};
use crate::ai::Level;
use crate::driver::Fault;
use crate::engine::{is_unprintable, quoted};

impl Catalogue {
    pub fn level_name(&self, level: Level) -> String {
        message!(self, LEVEL_NAME, "level" => level.number())
    }

    pub fn what_it_knows(&self, level: Level) -> String {
        message!(self, LEVEL_KNOWS, "level" => level.number())
    }

    pub fn match_me_moved(&self, from: Level, to: Level) -> String {
        let way = if to.number() > from.number() { "up" } else { "down" };
        message!(self, MATCH_ME_MOVED, "way" => way, "level" => to.to_string())
    }

    pub fn bot_fault(&self, name: &str, fault: &Fault) -> String {
        match fault {
            Fault::NoCommand => message!(self, BOT_NO_COMMAND, "name" => name),
            Fault::CannotStart { program, error } if error.kind() == ErrorKind::NotFound => {
                message!(self, BOT_NOT_FOUND, "name" => name, "program" => quoted(program))
            }
            Fault::CannotStart { program, error } => {
                message!(self, BOT_CANNOT_START, "name" => name, "program" => quoted(program), "cause" => error.to_string())
            }
            Fault::SetUpPosition => message!(self, BOT_SET_UP_POSITION, "name" => name),
            Fault::InThisFolder(program) => {
                message!(self, BOT_IN_THIS_FOLDER, "name" => name, "program" => shortened(program))
            }
            Fault::NotAProgram(program) => {
                message!(self, BOT_NOT_A_PROGRAM, "name" => name, "program" => quoted(program))
            }
            Fault::Ended { last_error: Some(row), .. } => {
                message!(self, BOT_ENDED_SAYING, "name" => name, "row" => shortened(row))
            }
            Fault::Ended { status: Some(status), .. } => {
                message!(self, BOT_ENDED, "name" => name, "status" => status.to_string())
            }
            Fault::Ended { .. } | Fault::CalledOff => message!(self, BOT_STOPPED, "name" => name),
            Fault::Silent { awaited, waited } => {
                message!(self, BOT_SILENT, "name" => name, "awaited" => *awaited, "seconds" => waited.as_secs())
            }
            Fault::NotFlushed { awaited } => {
                message!(self, BOT_NOT_FLUSHED, "name" => name, "awaited" => *awaited)
            }
            Fault::Refused(row) => {
                message!(self, BOT_REFUSED, "name" => name, "row" => shortened(row))
            }
            Fault::NotALine(answer) => {
                message!(self, BOT_NOT_A_LINE, "name" => name, "answer" => quoted(answer))
            }
            Fault::Illegal(error) => {
                message!(self, BOT_ILLEGAL, "name" => name, "cause" => error.to_string())
            }
        }
    }
}

/// A row of another program's, made fit to show.
fn shortened(row: &str) -> String {
    const LONGEST: usize = 160;
    row.chars().filter(|&letter| !is_unprintable(letter)).take(LONGEST).collect()
}
