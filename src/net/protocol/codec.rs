//! Bytes on the wire. This is the only file that knows bincode, which is no longer developed.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::net::limits::MAX_FRAME_BYTES;

/// The one version of the protocol that is spoken. It changes whenever any message's bytes do.
pub const VERSION: u16 = 6;
/// No HTTP request starts like this, and the blank row makes a web server answer at once.
pub const MAGIC: [u8; 8] = *b"\x89DOTS\r\n\n";

/// Without a limit, a string allocates whatever length it claims. It counts decoded widths, which
/// are up to eight times those on the wire.
const DECODE_LIMIT: usize = 8 * MAX_FRAME_BYTES;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum WireError {
    #[error("the connection has ended, or a frame was changed on its way")]
    Broken,
    #[error("the other side sent what no dots would")]
    Meaningless,
}

/// What each side sends first, the guest before the host. It is the same in every version.
pub fn preamble() -> Vec<u8> {
    [&MAGIC[..], &VERSION.to_be_bytes()].concat()
}

/// Bytes with their length in front.
pub fn frame(body: &[u8]) -> Vec<u8> {
    let length =
        u16::try_from(body.len()).expect("names and chat are limited, so messages are small");
    [&length.to_be_bytes(), body].concat()
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(message, bincode::config::standard())
        .expect("messages are plain data")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, WireError> {
    let config = bincode::config::standard().with_limit::<DECODE_LIMIT>();
    match bincode::serde::decode_from_slice(bytes, config) {
        Ok((message, used)) if used == bytes.len() => Ok(message),
        _ => Err(WireError::Meaningless),
    }
}
