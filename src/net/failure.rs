//! Why a guest is not at a table.

use super::protocol::wire::Reason;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    UnknownName,
    /// The machine refused the connection.
    NobodyThere,
    Unreachable,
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
}
