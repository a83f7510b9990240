//! The listener's end of a connection from another `dots`.

use std::time::Instant;

use futures_util::StreamExt;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_util::codec::FramedRead;

use super::newcomer::Newcomer;
use super::port::Arrival;
use super::room_greeting;
use super::stream::{read_frame, read_preamble, send_last};
use crate::net::limits::SILENCE;
use crate::net::protocol::codec::{Frames, OLDEST_VERSION, VERSION, frame, preamble_of};
use crate::net::protocol::wire::{ToGuest, ToHost};
use crate::table::Edition;

/// Most messages are smaller, and there may be many connections.
const BUFFER_BYTES: usize = 256;

pub async fn serve(mut stream: TcpStream, mut arrival: Arrival) -> Option<()> {
    let version =
        arrival.time_limit.during(async { read_preamble(&mut stream).await.ok() }).await?;
    let mut newcomer = match arrival.port.room() {
        Some(_) => room_greeting::greet(&mut stream, arrival).await?,
        None => greet(&mut stream, arrival, version).await?,
    };
    let ToHost::Join(join) = newcomer.time_limit.during(read_frame(&mut stream)).await? else {
        return None;
    };

    let (edition, (reader, mut writer)) = (newcomer.edition, stream.split());
    let mut requests = FramedRead::with_capacity(reader, Frames::<ToHost>::default(), BUFFER_BYTES);
    let (peer, mut from_table) = newcomer.join(join);
    let read = async {
        loop {
            peer.pass_on(requests.next().await?.ok()?.meaning()?).await;
        }
    };
    let write = async {
        loop {
            let message = from_table.recv().await?;
            for message in ToGuest::for_edition(&message, edition, Instant::now()) {
                timeout(SILENCE, writer.write_all(&frame(&message))).await.ok()?.ok()?;
            }
        }
    };
    let _: Option<()> = tokio::select! {
        ended = read => ended,
        ended = write => ended,
    };
    drop(peer);
    send_last(&mut stream, &[]).await;
    Some(())
}

async fn greet(stream: &mut TcpStream, arrival: Arrival, version: u16) -> Option<Newcomer> {
    if !(OLDEST_VERSION..=VERSION).contains(&version) {
        send_last(stream, &preamble_of(VERSION)).await;
        return None;
    }
    let mut newcomer = Newcomer::at_table(arrival, None).ok()?;
    newcomer.edition = if version == VERSION { Edition::Current } else { Edition::Older };
    let greeting = [preamble_of(version), frame(&newcomer.summary)].concat();
    newcomer.time_limit.during(async { stream.write_all(&greeting).await.ok() }).await?;
    Some(newcomer)
}
