//! The messages, as plain data that nothing has checked yet.
//!
//! Variants travel by their index and fields in order, so a released message never changes.
//! Version 2 is version 1 with more variants, which are marked.
#![allow(missing_docs)]

use serde::{Deserialize, Serialize};

/// Stays the same when a host restarts.
pub type TableId = u64;
/// The secret that holds a seat. The guest makes it up and stores it before asking.
pub type Token = u128;

/// What a host tells anyone who greets it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub table: TableId,
    pub host: String,
    pub size: (u8, u8),
    pub open_seats: u8,
    pub in_lobby: bool,
    pub is_private: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Join {
    pub token: Token,
    pub name: String,
    pub code: Option<String>,
    pub watch: bool,
    /// Set when coming back after a lost link: the game that was being played.
    pub last_game: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToHost {
    Join(Join),
    Ask {
        answers: u64,
        ask: Ask,
    },
    Say(String),
    Ping,
    Leave,
    /// Version 2: change the size, the timer or the seats. It is answered like an `Ask`.
    Rearrange {
        answers: u64,
        plan: WirePlan,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ask {
    Draw(WireLine),
    Finish,
    Rematch,
    /// From here on, version 2. The numbers are inks.
    TakeBack,
    AcceptTakeBack(u8),
    DeclineTakeBack(u8),
    Resign(u8),
    /// The rest are for a guest who is in charge.
    Start,
    MoveSeat {
        ink: u8,
        is_later: bool,
    },
    Free(u8),
    Cover(u8),
    Uncover(u8),
    Pause,
    Resume,
}

/// A table's next game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WirePlan {
    pub size: (u8, u8),
    /// Each seat's ink, its kind as a record spells it, and its name.
    pub seats: Vec<(u8, String, String)>,
    /// Which of them starts.
    pub first: u8,
    pub quick: bool,
    pub timer_seconds: Option<u16>,
    pub forbids_take_backs: bool,
}

/// The column and row of the left or lower dot, and whether the line runs down the page.
pub type WireLine = (u8, u8, bool);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToGuest {
    /// The guest's ink, or `None` for a spectator.
    Welcome(Option<u8>),
    /// The last message of a connection.
    Goodbye(Reason),
    Table(Snapshot),
    /// One for each `Ask`, with the revision that it named, after the snapshot that it led to.
    Answer(u64, Answer),
    Chat {
        from: String,
        text: String,
    },
    Ping,
    /// Version 2 sends this in place of `Table`.
    Table2(Snapshot, Extras),
    /// Version 2: a finished game whose end the guest missed.
    Missed(Snapshot, Extras),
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
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Done,
    Stale,
    Refused(String),
}

/// The whole table. Scores, turn and result are left out: the guest works them out by the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub revision: u64,
    pub game: u64,
    /// Seconds since 1970.
    pub started: i64,
    pub seed: u64,
    pub size: (u8, u8),
    pub players: Vec<WirePlayer>,
    /// Each with its origin: the player, quick, finish, timer, away, or in version 2 resigned.
    pub lines: Vec<(WireLine, u8)>,
    pub in_lobby: bool,
    pub is_paused: bool,
    pub timer_seconds: Option<u16>,
    /// Never an instant: clocks differ between machines.
    pub milliseconds_left: Option<u32>,
    pub spectators: u8,
    pub earlier_games: u16,
    pub earlier_draws: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WirePlayer {
    pub name: String,
    pub ink: u8,
    /// As a record spells it.
    pub kind: String,
    pub is_here: bool,
    pub is_covered: bool,
    pub wants_rematch: bool,
    pub earlier_firsts: u16,
}

/// What version 2 adds to a snapshot. Players are given by their inks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Extras {
    /// Each with the number of lines before it.
    pub resignations: Vec<(u8, u8)>,
    pub have_left: Vec<u8>,
    pub speak_version_1: Vec<u8>,
    pub forbids_take_backs: bool,
    /// The asker, and those who have yet to answer. `None` among them is the host's keyboard.
    pub take_back: Option<(u8, Vec<Option<u8>>)>,
    /// Each asker, with the number of the line from 0.
    pub declined_take_backs: Vec<(u8, u8)>,
    /// `None` is the host's keyboard.
    pub in_charge: Option<u8>,
    pub forbids_chat: bool,
    pub starts_when_full: bool,
}
