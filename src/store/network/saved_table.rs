//! One of a room's tables, as its file has it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::store::files::toml_file::{Text, Version};
use crate::table::TableImage;

/// How a table came to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    AtOnePhone,
    ForFriends,
    /// By the room: for a round, or for two who were waiting.
    Paired,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedTable {
    pub version: Version<2>,
    pub purpose: Purpose,
    /// When someone was last at it.
    pub visited: Text<Timestamp>,
    pub image: TableImage,
}
