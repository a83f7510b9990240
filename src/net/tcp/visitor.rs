//! Someone who has reached a table: a terminal's connection, or a browser's link.

use std::io;
use std::net::IpAddr;
use std::sync::Arc;

use futures_util::{Sink, SinkExt, Stream, StreamExt};
use tokio::sync::{Semaphore, mpsc};
use tokio::time::timeout;

use super::reception::{Arrival, Reception, Serving};
use super::table_handle::{Overview, ServerEvent, TableHandle};
use super::waiting_room::Stay;
use crate::net::limits::{MAX_UNSENT, SILENCE};
use crate::net::peer::{FromPeer, PeerId, ToPeer};
use crate::net::protocol::room::RoomRefusal;
use crate::net::protocol::wire::{Join, Summary, Token};
use crate::net::{Permit, TableKey};
use crate::table::Edition;

/// Messages from one peer that may wait for the table. Beyond that, its socket is not read.
const MAX_UNHANDLED: usize = 8;

pub struct Visitor {
    /// The table as it was when the visitor arrived.
    pub summary: Summary,
    /// The tokens that held seats at that moment.
    pub seat_tokens: [Option<Token>; 4],
    pub table: TableHandle,
    /// Lasts until the visitor asks for a place.
    pub stay: Stay,
    pub reception: Arc<Reception>,
    from: IpAddr,
    peer: PeerId,
    pub(super) edition: Edition,
    _permit: Permit,
}

impl Visitor {
    /// At the listener's only table, or at the one in its room that has this key.
    pub fn at_table(arrival: Arrival, key: Option<TableKey>) -> Result<Visitor, RoomRefusal> {
        let Arrival { from, stay, reception, permit, peer } = arrival;
        let _permit = permit?;
        let table = match (&reception.serving, key) {
            (Serving::Table(table), None) => table.clone(),
            (Serving::Room(room), Some(key)) => room.enter(from, key)?,
            _ => return Err(RoomRefusal::NoSuchTable),
        };
        let Overview { summary, seat_tokens } = table.overview();
        let edition = Edition::Current;
        Ok(Visitor { summary, seat_tokens, table, stay, reception, from, peer, edition, _permit })
    }

    /// Asks for a place, and carries messages both ways until either side is done.
    pub async fn relay(
        self,
        join: Join,
        mut incoming: impl Stream<Item = io::Result<FromPeer>> + Unpin,
        mut outgoing: impl Sink<ToPeer> + Unpin,
    ) {
        let Visitor { peer, from, edition, table, stay, _permit, .. } = self;
        drop(stay);
        let notify = |event| table.notify(event);
        let (outbox, mut unsent) = mpsc::channel(MAX_UNSENT);
        notify(ServerEvent::Joined { peer, from, join, edition, outbox });
        let permits = Arc::new(Semaphore::new(MAX_UNHANDLED));
        let read = async {
            while let (Ok(_permit), Some(Ok(message))) =
                (permits.clone().acquire_owned().await, incoming.next().await)
            {
                notify(ServerEvent::Received { peer, message, _permit });
            }
        };
        let write = async {
            while let Some(message) = unsent.recv().await {
                if !matches!(timeout(SILENCE, outgoing.send(message)).await, Ok(Ok(()))) {
                    break;
                }
            }
        };
        tokio::select! {
            () = read => {}
            () = write => {}
        }
        notify(ServerEvent::Lost(peer));
    }
}
