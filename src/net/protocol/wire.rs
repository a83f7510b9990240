//! The messages between a host and its guests.
//!
//! Variants travel by their index and fields in order, here and in the types of `table/` that these
//! hold. A test keeps their bytes, and any change to those needs a new `VERSION`.

use serde::{Deserialize, Serialize};

use crate::engine::Grid;
use crate::table::{
    Ink, Name, Record, Refusal, Request, Revision, State, TablePlan, Token, as_text,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Join {
    pub token: Token,
    pub name: String,
    pub code: Option<String>,
    pub watch: bool,
    /// Set when coming back after a lost link: the game that was being played.
    pub last_game: Option<u64>,
    /// Which of the browsers that know the token this is, by a number that it made up.
    pub holder: Option<u128>,
    /// Whether a person has asked for the seat, as against a browser that is coming back by itself.
    pub takes_over: bool,
    /// Such a link cannot die unnoticed, and so has no heartbeat. Nothing on the wire can claim this.
    #[serde(skip)]
    pub is_in_process: bool,
}

impl Join {
    /// A terminal's first request for a seat at a table with no code.
    pub fn for_seat(token: Token, name: String) -> Join {
        Join {
            token,
            name,
            code: None,
            watch: false,
            last_game: None,
            holder: None,
            takes_over: false,
            is_in_process: false,
        }
    }
}

/// From a terminal or a browser. Each request names the revision that it answers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToHost {
    Join(Join),
    Request(Revision, Request),
    Rearrange(Revision, Box<TablePlan>),
    /// Rearrange, changing nothing but the size.
    Resize(Revision, #[serde(with = "as_text")] Grid),
    Say(String),
    Ping,
    Leave,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToGuest {
    /// The guest's ink, or `None` for a spectator.
    Welcome(Option<Ink>),
    /// The last message of a connection.
    Goodbye(Reason),
    Table {
        state: Box<State>,
        /// Of the turn's allowance. Never an instant, since clocks differ between machines.
        milliseconds_left: Option<u32>,
    },
    /// A finished game whose end the guest missed.
    Missed(Box<Record>),
    /// One for each request, with the revision that it named, after the table that it led to.
    Answer(Revision, Result<(), Refusal>),
    Chat {
        from: Name,
        text: String,
    },
    Ping,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Reason {
    Full,
    NoRoomToWatch,
    CodeNeeded,
    WrongCode,
    TooManyGuesses,
    BadName,
    Removed,
    /// The seat's token has connected again elsewhere.
    Replaced,
    TooFast,
    Closed,
    /// The token is that of a guest who was removed. It may still watch.
    KeptOut,
}
