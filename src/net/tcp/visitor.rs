//! Someone who has reached the host: a terminal's connection, or a browser's link.

use std::io;
use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use futures_util::{Sink, SinkExt, Stream, StreamExt};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, watch};
use tokio::time::timeout;

use super::waiting_room::{Stay, WaitingRoom};
use crate::net::host::Host;
use crate::net::limits::{GREETING_TIME, MAX_UNSENT, SILENCE};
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

/// What a visitor can be told before it has joined.
#[derive(Clone, Debug)]
pub(super) struct Overview {
    summary: Summary,
    seat_tokens: [Option<Token>; 4],
}

impl Overview {
    pub(super) fn of(host: &Host) -> Overview {
        Overview { summary: host.summary(), seat_tokens: host.config().tokens }
    }
}

/// What the visitors of one listener share.
pub struct Reception {
    pub waiting_room: WaitingRoom,
    overview: watch::Receiver<Overview>,
    notify: Box<dyn Fn(ServerEvent) + Send + Sync>,
    last_peer: AtomicU64,
    /// Has a receiver for each `KeepListening`.
    listening: watch::Sender<()>,
}

/// While one of these is held, a server that is stopping goes on listening for a little longer.
pub struct KeepListening {
    _held: watch::Receiver<()>,
}

impl Reception {
    pub(super) fn new(
        overview: watch::Receiver<Overview>,
        notify: impl Fn(ServerEvent) + Send + Sync + 'static,
    ) -> Arc<Reception> {
        Arc::new(Reception {
            waiting_room: WaitingRoom::default(),
            overview,
            notify: Box::new(notify),
            last_peer: AtomicU64::new(0),
            listening: watch::Sender::new(()),
        })
    }

    pub fn admit(self: &Arc<Self>, from: IpAddr) -> Visitor {
        let Overview { summary, seat_tokens } = self.overview.borrow().clone();
        Visitor {
            summary,
            seat_tokens,
            from,
            stay: self.waiting_room.enter(GREETING_TIME),
            reception: self.clone(),
            peer: PeerId(self.last_peer.fetch_add(1, Ordering::Relaxed) + 1),
            edition: Edition::Current,
        }
    }

    pub fn keep_listening(&self) -> KeepListening {
        KeepListening { _held: self.listening.subscribe() }
    }

    /// Waits until no `KeepListening` is held.
    pub(super) async fn released(&self) {
        self.listening.closed().await;
    }
}

pub struct Visitor {
    /// The table as it was when the visitor arrived.
    pub summary: Summary,
    /// The tokens that held seats at that moment.
    pub seat_tokens: [Option<Token>; 4],
    pub from: IpAddr,
    /// Lasts until the visitor asks for a place.
    pub stay: Stay,
    pub reception: Arc<Reception>,
    peer: PeerId,
    pub(super) edition: Edition,
}

impl Visitor {
    /// Runs a step of the greeting, unless the visitor runs out of time or is evicted first.
    pub async fn before_joining<T>(&mut self, step: impl Future<Output = Option<T>>) -> Option<T> {
        tokio::select! {
            result = step => result,
            () = self.stay.over() => None,
        }
    }

    /// Asks for a place, and carries messages both ways until either side is done.
    pub async fn relay(
        self,
        join: Join,
        mut incoming: impl Stream<Item = io::Result<FromPeer>> + Unpin,
        mut outgoing: impl Sink<ToPeer> + Unpin,
    ) {
        let Visitor { peer, from, edition, reception, stay, .. } = self;
        drop(stay);
        let notify = &reception.notify;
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
