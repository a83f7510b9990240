//! What the connections of one listener share, and the limits on letting them in.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::table_handle::TableHandle;
use super::unjoined::{TimeLimit, Unjoined};
use crate::net::limits::{Allowance, CONNECTIONS, GREETING_TIME, MAX_UNJOINED};
use crate::net::peer::PeerId;
use crate::net::protocol::room::{OtherWaysIn, RoomRefusal};
use crate::net::{HostKey, Permit, PublicUrl, Quota, RoomService, Site, TableKey};

/// Files that a room keeps back from its sockets, so that saving and refusing go on working.
const SPARE_FILES: usize = 64 + MAX_REFUSED;
/// Connections that are kept only to be told of a limit.
const MAX_REFUSED: usize = 32;

#[derive(Clone)]
pub enum Serving {
    Table(TableHandle),
    Room(Arc<dyn RoomService>),
}

pub struct Port {
    pub serving: Serving,
    pub key: HostKey,
    pub public_url: Option<PublicUrl>,
    ssh_key: Option<String>,
    /// Cancelled when the server begins to stop.
    pub closing: CancellationToken,
    pub unjoined: Unjoined,
    refused: Unjoined,
    connections: Quota,
    last_peer: AtomicU64,
    /// Has a receiver for each `KeepListening`.
    listening: watch::Sender<()>,
}

/// While one of these is held, a server that is stopping goes on listening for a little longer.
pub struct KeepListening {
    _held: watch::Receiver<()>,
}

/// A new socket, or a browser's new link.
pub struct Arrival {
    pub from: IpAddr,
    pub time_limit: TimeLimit,
    pub port: Arc<Port>,
    pub permit: Result<Permit, RoomRefusal>,
    pub(super) peer: PeerId,
}

impl Port {
    pub(super) fn new(
        serving: Serving,
        key: HostKey,
        public_url: Option<PublicUrl>,
        ssh_key: Option<String>,
    ) -> Arc<Port> {
        let (unjoined, allowance) = match serving {
            // A single table is bounded by its seats and by this.
            Serving::Table(_) => (MAX_UNJOINED, CONNECTIONS),
            Serving::Room(_) => {
                let in_all =
                    most_open_files(CONNECTIONS.in_all + SPARE_FILES).saturating_sub(SPARE_FILES);
                (in_all, Allowance { in_all, ..CONNECTIONS })
            }
        };
        Arc::new(Port {
            serving,
            key,
            public_url,
            ssh_key,
            closing: CancellationToken::new(),
            unjoined: Unjoined::for_at_most(unjoined),
            refused: Unjoined::for_at_most(MAX_REFUSED),
            connections: Quota::new(allowance),
            last_peer: AtomicU64::new(0),
            listening: watch::Sender::new(()),
        })
    }

    pub fn admit(self: &Arc<Self>, from: IpAddr) -> Arrival {
        let permit = self.connections.take(from);
        // Those who are refused must not push out those who are not.
        let queue = if permit.is_ok() { &self.unjoined } else { &self.refused };
        Arrival {
            from,
            time_limit: queue.enter(GREETING_TIME),
            port: self.clone(),
            permit,
            peer: PeerId(self.last_peer.fetch_add(1, Ordering::Relaxed) + 1),
        }
    }

    pub fn other_ways_in(&self) -> OtherWaysIn {
        let public_url = self.public_url.as_ref().map(ToString::to_string);
        OtherWaysIn { public_url, ssh_key: self.ssh_key.clone() }
    }

    pub(super) fn site(&self) -> Site {
        match &self.serving {
            Serving::Table(table) => Site::Table(table.overview().summary),
            Serving::Room(room) => Site::Room(room.summary()),
        }
    }

    /// The listener's only table, or the one in its room that has this key.
    pub fn table(&self, from: IpAddr, key: Option<TableKey>) -> Result<TableHandle, RoomRefusal> {
        match (&self.serving, key) {
            (Serving::Table(table), None) => Ok(table.clone()),
            (Serving::Room(room), Some(key)) => room.enter(from, key),
            _ => Err(RoomRefusal::NoSuchTable),
        }
    }

    pub fn room(&self) -> Option<&dyn RoomService> {
        match &self.serving {
            Serving::Room(room) => Some(&**room),
            Serving::Table(_) => None,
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

/// Raises the process's limit on open files towards `wanted`, and says how many of those it has.
#[cfg(unix)]
fn most_open_files(wanted: usize) -> usize {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let within = |limit: Option<u64>| limit.unwrap_or(u64::MAX).min(wanted as u64);
    let is_raised = within(current) < within(maximum)
        && setrlimit(Resource::Nofile, Rlimit { current: Some(within(maximum)), maximum }).is_ok();
    within(if is_raised { maximum } else { current }) as usize
}

#[cfg(not(unix))]
fn most_open_files(wanted: usize) -> usize {
    wanted
}
