//! The host's sockets. Each connection has a task and a bounded queue, so none can delay another.

use std::collections::VecDeque;
use std::io;
use std::net::IpAddr;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::sync::{OwnedSemaphorePermit, mpsc, oneshot, watch};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::GOODBYE_TIME;
use super::connection::Connection;
use crate::net::PeerId;
use crate::net::limits::MAX_STRANGERS;
use crate::net::wire::{Join, Summary, ToGuest, ToHost};

/// Dropping it closes the connection, once what it holds has been sent.
pub type Outbox = mpsc::Sender<Arc<ToGuest>>;

#[derive(Debug)]
pub enum ServerEvent {
    Joined { peer: PeerId, from: IpAddr, join: Join, outbox: Outbox },
    Received { peer: PeerId, message: ToHost, _room: OwnedSemaphorePermit },
    Lost(PeerId),
}

pub(super) type Notify = Arc<dyn Fn(ServerEvent) + Send + Sync>;

#[derive(Debug)]
pub struct Server {
    /// Dropping this is the signal to stop.
    summary: watch::Sender<Summary>,
    thread: JoinHandle<()>,
}

impl Server {
    pub fn start(
        listener: std::net::TcpListener,
        serves_web: bool,
        summary: Summary,
        notify: impl Fn(ServerEvent) + Send + Sync + 'static,
    ) -> io::Result<Server> {
        let (summary, watched) = watch::channel(summary);
        let thread = super::spawn(async move {
            if let Ok(listener) = TcpListener::from_std(listener) {
                accept(listener, serves_web, watched, Arc::new(notify)).await;
            }
        })?;
        Ok(Server { summary, thread })
    }

    pub fn set_summary(&self, summary: Summary) {
        self.summary.send_replace(summary);
    }

    /// Stops listening, and waits briefly for last words to leave.
    pub fn stop(self) {
        drop(self.summary);
        let _ = self.thread.join();
    }
}

async fn accept(
    listener: TcpListener,
    serves_web: bool,
    mut summary: watch::Receiver<Summary>,
    notify: Notify,
) {
    let mut connections = JoinSet::new();
    // Dropping a stranger's sender tells it to go.
    let mut strangers: VecDeque<oneshot::Sender<()>> = VecDeque::new();
    let mut next_peer = 0;
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            Some(_) = connections.join_next() => continue,
            changed = summary.changed() => if changed.is_ok() { continue } else { break },
        };
        strangers.retain(|stranger| !stranger.is_closed());
        let Ok((stream, from)) = accepted else {
            // Most likely out of files, which passes as connections close.
            strangers.pop_front();
            sleep(Duration::from_millis(20)).await;
            continue;
        };
        if strangers.len() == MAX_STRANGERS {
            strangers.pop_front();
        }
        let (stranger, unwelcome) = oneshot::channel();
        strangers.push_back(stranger);
        next_peer += 1;
        let connection = Connection {
            peer: PeerId(next_peer),
            from: from.ip().to_canonical(),
            serves_web,
            notify: notify.clone(),
        };
        connections.spawn(connection.serve(stream, summary.borrow().clone(), unwelcome));
        // Lets an evicted stranger close its socket before the next is opened.
        tokio::task::yield_now().await;
    }
    drop((listener, strangers));
    let _ = timeout(GOODBYE_TIME, connections.join_all()).await;
}
