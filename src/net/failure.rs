//! Why a guest is not at a table.

use std::io::ErrorKind;

use super::protocol::room::RoomRefusal;
use super::protocol::wire::Reason;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    UnknownName,
    /// The machine refused the connection.
    NobodyThere,
    Unreachable,
    /// On macOS, where a terminal that may not use the local network gets the same error.
    UnreachableOrNotAllowed,
    NoAnswer,
    NotATable,
    /// The host speaks this version of the protocol.
    OtherVersion(u16),
    LinkLost,
    /// A different table has the address now.
    OtherTable,
    /// The host sent a game that breaks the rules.
    IllegalGame,
    Refused(Reason),
    /// The address is a room's, and names none of its tables.
    IsARoom,
    /// A room was wanted, and the address is a single table's.
    NotARoom,
    Room(RoomRefusal),
}

impl Failure {
    /// Why connecting failed, on the system that `std::env::consts::OS` calls `system`.
    pub fn of_connecting(error: ErrorKind, system: &str) -> Failure {
        match error {
            ErrorKind::ConnectionRefused => Failure::NobodyThere,
            ErrorKind::HostUnreachable if system == "macos" => Failure::UnreachableOrNotAllowed,
            _ => Failure::Unreachable,
        }
    }
}
