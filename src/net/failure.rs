//! Why a guest is not at a table: what happened, and what to try.

use super::codec::VERSION;
use super::wire::Reason;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error(
        "no machine by that name was found; check the spelling, or use the numbers that the host's screen shows"
    )]
    UnknownName,
    #[error("nobody is there; check the address and the port, and that the host's table is open")]
    NobodyThere,
    #[error(
        "that machine cannot be reached from here; check the address, and that you are both on the same network"
    )]
    Unreachable,
    #[error(
        "there was no answer; a firewall on the host may be blocking dots, or you may be on different networks"
    )]
    NoAnswer,
    #[error(
        "something answered, but not as a dots table does; check the port, and that the host is not suspended"
    )]
    NotATable,
    #[error(
        "the table speaks protocol version {0} and this dots speaks version {VERSION}; update the older one"
    )]
    OtherVersion(u16),
    #[error("the link broke; try again")]
    LinkLost,
    #[error(
        "another table has taken that address, so yours is gone; join again to sit at the new one"
    )]
    OtherTable,
    #[error(
        "the host sent a game that breaks the rules, so you have left it; your record keeps the lawful lines"
    )]
    Unlawful,
    #[error("{}", explanation(*.0))]
    Refused(Reason),
}

fn explanation(reason: Reason) -> &'static str {
    match reason {
        Reason::Full => "the table is full, but you can watch",
        Reason::NoRoomToWatch => "the table has as many spectators as it can take; try again later",
        Reason::CodeNeeded => "the table is private; ask the host for its code",
        Reason::WrongCode => "that is the wrong code; ask the host to read it out again",
        Reason::TooManyGuesses => {
            "there have been too many wrong codes; wait a minute and try again"
        }
        Reason::BadName => "the table cannot use that name; choose one of 1 to 32 letters",
        Reason::Removed => "the host has freed your seat; you can join again if a seat is open",
        Reason::Replaced => "your seat has been taken up from another window or machine",
        Reason::TooFast => "the table dropped you for sending too much too fast; join again",
        Reason::Closed => "the host has closed the table",
    }
}
