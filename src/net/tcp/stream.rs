//! What both ends of a connection do with their socket.

use std::io;
use std::time::Duration;

use serde::de::DeserializeOwned;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::net::limits::{MAX_FRAME_BYTES, SILENCE};
use crate::net::protocol::codec::{MAGIC, decode};

/// How long a closing connection is given for its last messages to get through.
pub const GOODBYE_TIME: Duration = Duration::from_millis(400);

/// The other side's protocol version. Anything else fails at its first wrong byte.
pub async fn read_preamble(stream: &mut (impl AsyncRead + Unpin)) -> io::Result<u16> {
    for expected in MAGIC {
        if stream.read_u8().await? != expected {
            return Err(io::ErrorKind::InvalidData.into());
        }
    }
    stream.read_u16().await
}

/// Closing a socket with input unread resets it, which can destroy our last messages on their way.
pub async fn drain(stream: &mut (impl AsyncRead + Unpin)) {
    let _ = tokio::time::timeout(
        GOODBYE_TIME,
        tokio::io::copy(&mut stream.take(1 << 16), &mut tokio::io::sink()),
    )
    .await;
}

/// One message, and not a byte more, since those that follow may be of another type.
pub async fn read_frame<T: DeserializeOwned>(stream: &mut TcpStream) -> Option<T> {
    let length = usize::from(stream.read_u16().await.ok()?);
    let mut body = vec![0; Some(length).filter(|&length| length <= MAX_FRAME_BYTES)?];
    stream.read_exact(&mut body).await.ok()?;
    decode(&body).ok()
}

/// Ends a connection with these bytes.
pub async fn send_last(stream: &mut TcpStream, bytes: &[u8]) {
    let _ = tokio::time::timeout(SILENCE, stream.write_all(bytes)).await;
    let _ = stream.shutdown().await;
    drain(stream).await;
}
