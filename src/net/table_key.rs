//! The secret in the link to a table in a room.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

const BYTES: usize = 10;

/// 80 random bits: too many to guess, and few enough for a QR code in a small terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TableKey([u8; BYTES]);

#[derive(Debug, thiserror::Error)]
#[error("that is not a table's key")]
pub struct TableKeyError;

impl TableKey {
    /// What comes between a room's link and a key.
    pub const FOLDER: &str = "/t/";

    /// A new table's.
    pub fn random() -> TableKey {
        TableKey(rand::random())
    }
}

impl fmt::Display for TableKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

impl FromStr for TableKey {
    type Err = TableKeyError;

    fn from_str(text: &str) -> Result<TableKey, TableKeyError> {
        if text.len() != 2 * BYTES || !text.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return Err(TableKeyError);
        }
        let number = u128::from_str_radix(text, 16).map_err(|_| TableKeyError)?;
        number.to_be_bytes().last_chunk().copied().map(TableKey).ok_or(TableKeyError)
    }
}
