//! What both ends of a connection do with their socket.

use std::io;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt};

use crate::net::protocol::codec::MAGIC;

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
