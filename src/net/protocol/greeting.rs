//! What a host tells anyone who connects.

use serde::{Deserialize, Serialize};

use crate::table::TableId;

/// What answers at an address. Anyone who connects is told this, and no more until they have joined.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Site {
    Table(Summary),
    Room(RoomSummary),
}

/// What a list of nearby tables shows of one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub table: TableId,
    pub host: String,
    pub size: (u8, u8),
    pub open_seats: u8,
    pub in_lobby: bool,
    pub is_private: bool,
}

/// What that list shows of a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomSummary {
    pub room: TableId,
    pub is_private: bool,
}
