//! The numbers that links carry.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

const BYTES: usize = 10;

/// 80 bits in hexadecimal: too many to guess, and few enough for a QR code in a small terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ShortId(pub [u8; BYTES]);

#[derive(Debug, thiserror::Error)]
#[error("a key has {} hexadecimal digits", 2 * BYTES)]
pub struct ShortIdError;

impl fmt::Display for ShortId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

impl FromStr for ShortId {
    type Err = ShortIdError;

    fn from_str(text: &str) -> Result<ShortId, ShortIdError> {
        if text.len() != 2 * BYTES || !text.bytes().all(|digit| digit.is_ascii_hexdigit()) {
            return Err(ShortIdError);
        }
        let number = u128::from_str_radix(text, 16).map_err(|_| ShortIdError)?;
        number.to_be_bytes().last_chunk().copied().map(ShortId).ok_or(ShortIdError)
    }
}
