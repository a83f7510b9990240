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
    /// The host speaks another version of the protocol.
    OlderHost,
    NewerHost,
    /// The host is not the installation that a link or a ticket names.
    OtherKey,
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
    /// Whether a guest who has had a seat should go on dialling.
    pub fn may_pass(self) -> bool {
        !matches!(
            self,
            Failure::OlderHost
                | Failure::NewerHost
                | Failure::OtherKey
                | Failure::OtherTable
                | Failure::IllegalGame
                | Failure::IsARoom
                | Failure::NotARoom
                | Failure::Room(RoomRefusal::NoSuchTable)
        )
    }

    /// Why connecting failed, on the system that `std::env::consts::OS` calls `system`.
    pub fn of_connecting(error: ErrorKind, system: &str) -> Failure {
        match error {
            ErrorKind::ConnectionRefused => Failure::NobodyThere,
            ErrorKind::HostUnreachable if system == "macos" => Failure::UnreachableOrNotAllowed,
            _ => Failure::Unreachable,
        }
    }
}
