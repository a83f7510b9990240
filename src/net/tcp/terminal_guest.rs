//! The listener's end of a connection from another `dots`.

use std::io::{self, ErrorKind};
use std::time::Instant;

use futures_util::{SinkExt, StreamExt, stream};
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio_util::codec::{FramedRead, FramedWrite};

use super::reception::Arrival;
use super::room_greeting;
use super::stream::{read_frame, read_preamble, send_last};
use super::visitor::Visitor;
use crate::net::protocol::codec::{Frames, OLDEST_VERSION, VERSION, frame, preamble_of};
use crate::net::protocol::wire::{ToGuest, ToHost};
use crate::table::Edition;

/// Most messages are smaller, and there may be many connections.
const BUFFER_BYTES: usize = 256;

pub async fn serve(mut stream: TcpStream, mut arrival: Arrival) -> Option<()> {
    let version = arrival.stay.during(async { read_preamble(&mut stream).await.ok() }).await?;
    let mut visitor = match arrival.reception.room() {
        Some(_) => room_greeting::greet(&mut stream, arrival).await?,
        None => greet(&mut stream, arrival, version).await?,
    };
    let ToHost::Join(join) = visitor.stay.during(read_frame(&mut stream)).await? else {
        return None;
    };

    let (edition, (reader, writer)) = (visitor.edition, stream.split());
    let requests = FramedRead::with_capacity(reader, Frames::<ToHost>::default(), BUFFER_BYTES)
        .map(|message| message?.meaning().ok_or(ErrorKind::InvalidData.into()));
    let outgoing = FramedWrite::with_capacity(writer, Frames::default(), BUFFER_BYTES)
        .with_flat_map(|message| {
            stream::iter(
                ToGuest::for_edition(&message, edition, Instant::now())
                    .into_iter()
                    .map(io::Result::Ok),
            )
        });
    visitor.relay(join, requests, outgoing).await;
    send_last(&mut stream, &[]).await;
    Some(())
}

async fn greet(stream: &mut TcpStream, arrival: Arrival, version: u16) -> Option<Visitor> {
    if !(OLDEST_VERSION..=VERSION).contains(&version) {
        send_last(stream, &preamble_of(VERSION)).await;
        return None;
    }
    let mut visitor = Visitor::at_table(arrival, None).ok()?;
    visitor.edition = if version == VERSION { Edition::Current } else { Edition::Older };
    let greeting = [preamble_of(version), frame(&visitor.summary)].concat();
    visitor.stay.during(async { stream.write_all(&greeting).await.ok() }).await?;
    Some(visitor)
}
