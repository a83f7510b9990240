//! One connection to the host, from a terminal or from a browser.

use std::io;
use std::net::IpAddr;
use std::sync::Arc;

use futures_util::{Sink, SinkExt, Stream, StreamExt};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot};
use tokio::time::{Instant, timeout, timeout_at};

use crate::net::limits::{MAX_UNSENT, SILENCE};
use crate::net::peer::{FromPeer, PeerId, ToPeer};
use crate::net::protocol::wire::{Join, Summary, Token};
use crate::table::Edition;

/// Messages from one peer that may wait for the table. Beyond that, its socket is not read.
const MAX_UNHANDLED: usize = 8;

/// Dropping it closes the connection, once what it holds has been sent.
pub type Outbox = mpsc::Sender<ToPeer>;

#[derive(Debug)]
pub enum ServerEvent {
    Joined {
        peer: PeerId,
        from: IpAddr,
        join: Join,
        edition: Edition,
        outbox: Outbox,
    },
    /// Dropping the permit lets another of the peer's messages be read.
    Received {
        peer: PeerId,
        message: FromPeer,
        _permit: OwnedSemaphorePermit,
    },
    Lost(PeerId),
}

pub(super) type Notify = Arc<dyn Fn(ServerEvent) + Send + Sync>;

pub struct Visitor {
    /// The table as it was when the connection was accepted.
    pub summary: Summary,
    /// The tokens that held seats at that moment.
    pub seat_tokens: [Option<Token>; 4],
    pub(super) peer: PeerId,
    pub(super) from: IpAddr,
    pub(super) edition: Edition,
    pub(super) notify: Notify,
    pub(super) join_by: Instant,
    /// Ends if the server needs this connection's room for a newer one.
    pub(super) eviction: oneshot::Receiver<()>,
}

impl Visitor {
    /// Runs a step of the greeting, unless the visitor runs out of time or is evicted first.
    pub async fn before_joining<T>(&mut self, step: impl Future<Output = Option<T>>) -> Option<T> {
        tokio::select! {
            result = timeout_at(self.join_by, step) => result.ok().flatten(),
            _ = &mut self.eviction => None,
        }
    }

    /// Asks for a place, and carries messages both ways until either side is done.
    pub async fn relay(
        self,
        join: Join,
        mut incoming: impl Stream<Item = io::Result<FromPeer>> + Unpin,
        mut outgoing: impl Sink<ToPeer> + Unpin,
    ) {
        let Visitor { peer, from, edition, notify, eviction, .. } = self;
        drop(eviction);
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
