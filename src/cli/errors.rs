//! Telling the user what went wrong.

use std::io::{self, Write};

use crate::net::protocol::room::RoomRefusal;
use crate::net::{Address, Failure, Reason};
use crate::present::{Catalogue, clause};

/// A fault in the arguments that shows only once they are taken together.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WrongUsage(pub anyhow::Error);

pub fn warn(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "dots: {message}");
}

#[derive(Debug, thiserror::Error)]
#[error("{text}")]
pub struct NotJoined {
    text: String,
    pub failure: Failure,
}

pub fn not_joined(address: &Address, failure: Failure) -> NotJoined {
    let flag = match failure {
        Failure::Refused(Reason::Full | Reason::KeptOut) => ". To watch, add --watch",
        Failure::Refused(Reason::CodeNeeded) | Failure::Room(RoomRefusal::CodeNeeded) => {
            ", and give it with --code"
        }
        _ => "",
    };
    NotJoined {
        text: format!("{address}: {}{flag}", clause(Catalogue::english().failure(failure))),
        failure,
    }
}
