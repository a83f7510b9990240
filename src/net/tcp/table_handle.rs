//! The two ends of the way from a listener's connections to one running table.

use std::net::IpAddr;
use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, mpsc, watch};

use crate::net::host::Host;
use crate::net::peer::{PeerId, ToPeer};
use crate::net::protocol::greeting::Summary;
use crate::net::protocol::wire::{Join, ToHost};
use crate::table::Token;

/// Dropping it closes the connection, once what it holds has been sent.
pub type Outbox = mpsc::Sender<ToPeer>;

#[derive(Debug)]
pub enum ServerEvent {
    Joined {
        peer: PeerId,
        from: IpAddr,
        join: Join,
        outbox: Outbox,
    },
    /// Dropping the permit lets another of the peer's messages be read.
    Received {
        peer: PeerId,
        message: ToHost,
        _permit: OwnedSemaphorePermit,
    },
    Lost(PeerId),
}

/// What a visitor can be told before it has joined.
#[derive(Clone, Debug)]
pub struct Overview {
    pub summary: Summary,
    pub seat_tokens: [Option<Token>; 4],
    pub kept_out: Vec<Token>,
}

impl Overview {
    fn of(host: &Host) -> Overview {
        let credentials = host.credentials();
        Overview {
            summary: host.summary(),
            seat_tokens: credentials.tokens,
            kept_out: credentials.kept_out.clone(),
        }
    }
}

/// The table's end.
pub struct TablePublisher(watch::Sender<Overview>);

impl TablePublisher {
    pub fn follow(&self, host: &Host) {
        self.0.send_replace(Overview::of(host));
    }
}

/// The connections' end.
#[derive(Clone)]
pub struct TableHandle(Arc<Shared>);

struct Shared {
    overview: watch::Receiver<Overview>,
    notify: Box<dyn Fn(ServerEvent) + Send + Sync>,
}

impl TableHandle {
    pub fn to(
        host: &Host,
        notify: impl Fn(ServerEvent) + Send + Sync + 'static,
    ) -> (TableHandle, TablePublisher) {
        let (publisher, overview) = watch::channel(Overview::of(host));
        let shared = Shared { overview, notify: Box::new(notify) };
        (TableHandle(Arc::new(shared)), TablePublisher(publisher))
    }

    /// Whether anyone else holds a handle to the table.
    pub fn is_shared(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }

    /// Tells of each change to the overview.
    pub fn watch(&self) -> watch::Receiver<Overview> {
        let mut changes = self.0.overview.clone();
        changes.mark_unchanged();
        changes
    }

    pub fn overview(&self) -> Overview {
        self.0.overview.borrow().clone()
    }

    pub(super) fn notify(&self, event: ServerEvent) {
        (self.0.notify)(event);
    }
}
