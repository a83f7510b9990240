//! The secret in the link to a table in a room.

use std::fmt;
use std::str::FromStr;

use rand::{CryptoRng, RngExt};
use serde::{Deserialize, Serialize};

use super::short_id::{ShortId, ShortIdError};

/// Random, so that nobody can guess it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TableKey(ShortId);

impl TableKey {
    /// What comes between a room's link and a key.
    pub const FOLDER: &str = "/t/";

    /// A new table's.
    pub fn random(random: &mut impl CryptoRng) -> TableKey {
        TableKey(ShortId(random.random()))
    }
}

impl fmt::Display for TableKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for TableKey {
    type Err = ShortIdError;

    fn from_str(text: &str) -> Result<TableKey, ShortIdError> {
        text.parse().map(TableKey)
    }
}
