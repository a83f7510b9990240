//! The host's end of a connection from another `dots`.

use std::io::{self, ErrorKind};
use std::time::Instant;

use futures_util::{SinkExt, StreamExt, stream};
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio_util::codec::{FramedRead, FramedWrite};

use super::stream::{drain, read_preamble};
use super::visitor::Visitor;
use crate::net::protocol::codec::{Frames, OLDEST_VERSION, VERSION, frame, preamble_of};
use crate::net::protocol::wire::{Join, Summary, ToGuest, ToHost};
use crate::table::Edition;

/// Most messages are smaller, and there may be many connections.
const BUFFER_BYTES: usize = 256;

type Incoming = FramedRead<OwnedReadHalf, Frames<ToHost>>;

pub async fn serve(stream: TcpStream, mut visitor: Visitor) {
    let greeting = greet(stream, visitor.summary.clone());
    let Some((join, edition, mut incoming, mut writer)) = visitor.before_joining(greeting).await
    else {
        return;
    };
    visitor.edition = edition;
    let requests =
        (&mut incoming).map(|message| message?.meaning().ok_or(ErrorKind::InvalidData.into()));
    let outgoing = FramedWrite::with_capacity(&mut writer, Frames::default(), BUFFER_BYTES)
        .with_flat_map(|message| {
            stream::iter(
                ToGuest::for_edition(&message, edition, Instant::now())
                    .into_iter()
                    .map(io::Result::Ok),
            )
        });
    visitor.relay(join, requests, outgoing).await;
    let _ = writer.shutdown().await;
    drain(incoming.get_mut()).await;
}

async fn greet(
    stream: TcpStream,
    summary: Summary,
) -> Option<(Join, Edition, Incoming, OwnedWriteHalf)> {
    let (mut reader, mut writer) = stream.into_split();
    let version = read_preamble(&mut reader).await.ok()?;
    if !(OLDEST_VERSION..=VERSION).contains(&version) {
        writer.write_all(&preamble_of(VERSION)).await.ok()?;
        drain(&mut reader).await;
        return None;
    }
    let edition = if version == VERSION { Edition::Current } else { Edition::Older };
    writer.write_all(&[preamble_of(version), frame(&summary)].concat()).await.ok()?;
    let mut incoming = FramedRead::with_capacity(reader, Frames::default(), BUFFER_BYTES);
    match incoming.next().await?.ok()? {
        ToHost::Join(join) => Some((join, edition, incoming, writer)),
        _ => None,
    }
}
