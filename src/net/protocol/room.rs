//! What a terminal and a room say to each other, before a table is chosen.

use serde::{Deserialize, Serialize};

use super::greeting::Summary;
use crate::net::TableKey;
use crate::table::{TableId, TablePlan};

/// The secret by which a room knows someone from one visit to the next. The visitor makes it up.
pub type VisitorId = u128;

/// One to a connection. A table's key needs no code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToRoom {
    /// The connection then goes on as at any table, with `Join`.
    Enter(TableKey),
    Open {
        code: Option<String>,
        plan: Box<TablePlan>,
        starts_when_full: bool,
    },
    List {
        code: Option<String>,
    },
    Visit(Visit),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FromRoom {
    Entered(Summary),
    /// With where browsers reach the room, if not at its own port.
    Opened(Placement, Option<String>),
    /// One for each listed table, and then `Unlisted`.
    Listed(TableOutline),
    Unlisted(u32),
    News(RoomNews),
    Refused(RoomRefusal),
}

/// Someone is in the room, and can be paired. They say so every second or two.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visit {
    pub visitor: VisitorId,
    pub code: Option<String>,
    /// Nobody is paired without one.
    pub name: Option<String>,
    /// Whether to be paired with whoever else is waiting.
    pub is_waiting: bool,
    /// The last table that the room gave this visitor. It is offered until it is named here.
    pub last_placement: Option<TableKey>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomNews {
    pub others_present: u32,
    pub is_someone_waiting: bool,
    /// Whether another visitor has the same name, and so would share a row of the standings.
    pub has_namesake: bool,
    pub placement: Option<Placement>,
}

/// A table at which there is a seat to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    pub key: TableKey,
    pub table: TableId,
}

/// As much of a table as a list shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableOutline {
    pub key: TableKey,
    pub size: (u8, u8),
    /// The name and boxes of each seat that is taken.
    pub scores: Vec<(String, u8)>,
    pub progress: Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Progress {
    NotStarted,
    /// With the ink that is to draw, unless the game is paused.
    Playing(Option<u8>),
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoomRefusal {
    NoSuchTable,
    CodeNeeded,
    WrongCode,
    TooManyGuesses,
    BadName,
    /// No such table can be opened in a room.
    BadPlan,
    DiskFailed,
    /// One address has as many as it may.
    AddressLimit(Limited),
    RoomLimit(Limited),
}

/// What a room has only so many of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limited {
    Connections,
    Visitors,
    Tables,
    Searches,
}
