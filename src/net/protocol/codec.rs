//! Bytes on the wire. This is the only file that knows bincode, which is no longer developed.

use std::io;
use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio_util::bytes::BytesMut;
use tokio_util::codec::{Decoder, Encoder, LengthDelimitedCodec};

use crate::net::limits::MAX_FRAME_BYTES;

/// The newest version of the protocol, and the oldest that is still spoken.
pub const VERSION: u16 = 2;
pub const OLDEST_VERSION: u16 = 1;
/// What a room answers with: version 2, after a step in which the guest names a table.
pub const ROOM_VERSION: u16 = 3;
/// No HTTP request starts like this, and the blank row makes a web server answer at once.
pub const MAGIC: [u8; 8] = *b"\x89DOTS\r\n\n";

/// Without a limit, a string allocates whatever length it claims. It counts decoded widths, which
/// are up to eight times those on the wire.
const DECODE_LIMIT: usize = 8 * MAX_FRAME_BYTES;

/// What each side sends first, the guest before the host. It is the same in every version.
pub fn preamble_of(version: u16) -> Vec<u8> {
    [&MAGIC[..], &version.to_be_bytes()].concat()
}

/// The preamble that every host accepts.
pub fn preamble() -> Vec<u8> {
    preamble_of(OLDEST_VERSION)
}

/// A message with its length in front.
pub fn frame(message: &impl Serialize) -> Vec<u8> {
    let body = bincode::serde::encode_to_vec(message, bincode::config::standard())
        .expect("messages are plain data");
    let length =
        u16::try_from(body.len()).expect("names and chat are limited, so messages are small");
    [&length.to_be_bytes(), &body[..]].concat()
}

/// The message in a frame, without its length.
pub fn decode<T: DeserializeOwned>(body: &[u8]) -> io::Result<T> {
    match bincode::serde::decode_from_slice(
        body,
        bincode::config::standard().with_limit::<DECODE_LIMIT>(),
    ) {
        Ok((message, used)) if used == body.len() => Ok(message),
        _ => Err(io::ErrorKind::InvalidData.into()),
    }
}

/// Cuts a stream of bytes into messages of one type.
#[derive(Debug)]
pub struct Frames<T>(LengthDelimitedCodec, PhantomData<T>);

impl<T> Default for Frames<T> {
    fn default() -> Frames<T> {
        let frames = LengthDelimitedCodec::builder()
            .length_field_length(2)
            .max_frame_length(MAX_FRAME_BYTES)
            .new_codec();
        Frames(frames, PhantomData)
    }
}

impl<T: DeserializeOwned> Decoder for Frames<T> {
    type Item = T;
    type Error = io::Error;

    fn decode(&mut self, bytes: &mut BytesMut) -> io::Result<Option<T>> {
        self.0.decode(bytes)?.map(|body| decode(&body)).transpose()
    }
}

impl<T: Serialize> Encoder<T> for Frames<T> {
    type Error = io::Error;

    fn encode(&mut self, message: T, bytes: &mut BytesMut) -> io::Result<()> {
        bytes.extend_from_slice(&frame(&message));
        Ok(())
    }
}

/// Every whole message in `bytes`, up to the first fault.
pub fn messages<T: DeserializeOwned>(bytes: &[u8]) -> impl Iterator<Item = T> + use<T> {
    let (mut frames, mut bytes) = (Frames::default(), BytesMut::from(bytes));
    std::iter::from_fn(move || frames.decode(&mut bytes).ok()?)
}
