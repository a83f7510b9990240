//! TCP around the host and the guest, on a thread of its own.

mod client;
mod connection;
mod listener;
mod server;

use std::io;
use std::thread::JoinHandle;
use std::time::Duration;

pub(super) use client::greet;
pub use client::{Client, ClientEvent};
pub use listener::listen;
pub use server::{Outbox, Server, ServerEvent};
use tokio::io::{AsyncRead, AsyncReadExt};

use super::codec::MAGIC;

/// How long last words are given to get through.
const GOODBYE_TIME: Duration = Duration::from_millis(400);

/// Runs a future to its end on a new thread.
pub(super) fn spawn(work: impl Future<Output = ()> + Send + 'static) -> io::Result<JoinHandle<()>> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    std::thread::Builder::new().spawn(move || {
        runtime.block_on(work);
        // A name look-up cannot be cancelled, and is not worth waiting for.
        runtime.shutdown_background();
    })
}

/// The other side's protocol version. Anything else fails at its first wrong byte.
async fn read_preamble(stream: &mut (impl AsyncRead + Unpin)) -> io::Result<u16> {
    for expected in MAGIC {
        if stream.read_u8().await? != expected {
            return Err(io::ErrorKind::InvalidData.into());
        }
    }
    stream.read_u16().await
}

/// Closing a socket with input unread resets it, which can destroy our last words on their way.
async fn drain(stream: &mut (impl AsyncRead + Unpin)) {
    let _ = tokio::time::timeout(
        GOODBYE_TIME,
        tokio::io::copy(&mut stream.take(1 << 16), &mut tokio::io::sink()),
    )
    .await;
}
