//! Someone who has reached a table, and has yet to ask for a place: a terminal's connection, or a browser's link.

use std::net::IpAddr;
use std::sync::Arc;

use tokio::sync::{Semaphore, mpsc};

use super::port::{Arrival, Port};
use super::table_handle::{ServerEvent, TableHandle};
use super::unjoined::TimeLimit;
use crate::net::limits::MAX_UNSENT;
use crate::net::peer::{PeerId, ToPeer};
use crate::net::protocol::greeting::Summary;
use crate::net::protocol::room::RoomRefusal;
use crate::net::protocol::wire::{Join, ToHost};
use crate::net::{Permit, TableKey};

/// Messages from one peer that may wait for the table. Beyond that, its socket is not read.
const MAX_UNHANDLED: usize = 8;

pub struct Newcomer {
    /// The table as it was when the newcomer arrived.
    pub summary: Summary,
    /// Lasts until the newcomer asks for a place.
    pub time_limit: TimeLimit,
    pub port: Arc<Port>,
    table: TableHandle,
    from: IpAddr,
    peer: PeerId,
    _permit: Permit,
}

impl Newcomer {
    pub fn at_table(arrival: Arrival, key: Option<TableKey>) -> Result<Newcomer, RoomRefusal> {
        let Arrival { from, time_limit, port, permit, peer } = arrival;
        let _permit = permit?;
        let table = port.table(from, key)?;
        let summary = table.overview().summary;
        Ok(Newcomer { summary, table, time_limit, port, from, peer, _permit })
    }

    /// Asks for a place. The table's messages come until it is done with this connection.
    pub fn join(self, join: Join) -> (PeerConnection, mpsc::Receiver<ToPeer>) {
        let Newcomer { peer, from, table, _permit, .. } = self;
        let (outbox, from_table) = mpsc::channel(MAX_UNSENT);
        table.notify(ServerEvent::Joined { peer, from, join, outbox });
        let unhandled = Arc::new(Semaphore::new(MAX_UNHANDLED));
        (PeerConnection { peer, table, unhandled, _permit }, from_table)
    }
}

/// The way from a peer to their table. Dropping it tells the table that they are lost.
pub struct PeerConnection {
    peer: PeerId,
    table: TableHandle,
    unhandled: Arc<Semaphore>,
    _permit: Permit,
}

impl PeerConnection {
    /// Waits while the table is behind with this peer's messages.
    pub async fn pass_on(&self, message: ToHost) {
        if let Ok(_permit) = self.unhandled.clone().acquire_owned().await {
            self.table.notify(ServerEvent::Received { peer: self.peer, message, _permit });
        }
    }
}

impl Drop for PeerConnection {
    fn drop(&mut self) {
        self.table.notify(ServerEvent::Lost(self.peer));
    }
}
