//! The host's end of a connection from another `dots`.

use std::future::ready;
use std::io::{self, ErrorKind};
use std::time::Instant;

use futures_util::{SinkExt, StreamExt};
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio_util::codec::{FramedRead, FramedWrite};

use super::stream::{drain, read_preamble};
use super::visitor::Visitor;
use crate::net::protocol::codec::{Frames, VERSION, frame, preamble};
use crate::net::protocol::wire::{Join, Summary, ToGuest, ToHost};

/// Most messages are smaller, and there may be many connections.
const BUFFER_BYTES: usize = 256;

type Incoming = FramedRead<OwnedReadHalf, Frames<ToHost>>;

pub async fn serve(stream: TcpStream, mut visitor: Visitor) {
    let greeting = greet(stream, visitor.summary.clone());
    let Some((join, mut incoming, mut writer)) = visitor.before_joining(greeting).await else {
        return;
    };
    let requests =
        (&mut incoming).map(|message| message?.meaning().ok_or(ErrorKind::InvalidData.into()));
    let outgoing = FramedWrite::with_capacity(&mut writer, Frames::default(), BUFFER_BYTES)
        .with(|message| ready(io::Result::Ok(ToGuest::of(&message, Instant::now()))));
    visitor.relay(join, requests, outgoing).await;
    let _ = writer.shutdown().await;
    drain(incoming.get_mut()).await;
}

async fn greet(stream: TcpStream, summary: Summary) -> Option<(Join, Incoming, OwnedWriteHalf)> {
    let (mut reader, mut writer) = stream.into_split();
    if read_preamble(&mut reader).await.ok()? != VERSION {
        writer.write_all(&preamble()).await.ok()?;
        drain(&mut reader).await;
        return None;
    }
    writer.write_all(&[preamble(), frame(&summary)].concat()).await.ok()?;
    let mut incoming = FramedRead::with_capacity(reader, Frames::default(), BUFFER_BYTES);
    match incoming.next().await?.ok()? {
        ToHost::Join(join) => Some((join, incoming, writer)),
        _ => None,
    }
}
