//! The host's sockets. Each connection has a task and a bounded queue, so none can delay another.

use std::collections::VecDeque;
use std::io;
use std::net::IpAddr;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use futures_util::{Sink, SinkExt, Stream, StreamExt};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot, watch};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_util::codec::{FramedRead, FramedWrite};

use super::{PARTING_TIME, drain, read_preamble};
use crate::net::PeerId;
use crate::net::codec::{Frames, VERSION, frame, preamble};
use crate::net::limits::{GREETING_TIME, MAX_STRANGERS, MAX_UNSENT, SILENCE};
use crate::net::wire::{Join, Summary, ToGuest, ToHost};

/// Messages from one peer that may wait for the table. Beyond that, its socket is not read.
const MAX_UNHANDLED: usize = 8;

/// Dropping it closes the connection, once what it holds has been sent.
pub type Outbox = mpsc::Sender<Arc<ToGuest>>;

#[derive(Debug)]
pub enum ServerEvent {
    Joined { peer: PeerId, from: IpAddr, join: Join, outbox: Outbox },
    Received { peer: PeerId, message: ToHost, _room: OwnedSemaphorePermit },
    Lost(PeerId),
}

type Notify = Arc<dyn Fn(ServerEvent) + Send + Sync>;

#[derive(Debug)]
pub struct Server {
    /// Dropping this is the signal to stop.
    summary: watch::Sender<Summary>,
    thread: JoinHandle<()>,
}

impl Server {
    pub fn start(
        listener: std::net::TcpListener,
        summary: Summary,
        notify: impl Fn(ServerEvent) + Send + Sync + 'static,
    ) -> io::Result<Server> {
        let (summary, watched) = watch::channel(summary);
        let thread = super::spawn(async move {
            if let Ok(listener) = TcpListener::from_std(listener) {
                accept(listener, watched, Arc::new(notify)).await;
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

async fn accept(listener: TcpListener, mut summary: watch::Receiver<Summary>, notify: Notify) {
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
            notify: notify.clone(),
        };
        connections.spawn(connection.serve(stream, summary.borrow().clone(), unwelcome));
        // Lets an evicted stranger close its socket before the next is opened.
        tokio::task::yield_now().await;
    }
    drop((listener, strangers));
    let _ = timeout(PARTING_TIME, connections.join_all()).await;
}

struct Connection {
    peer: PeerId,
    from: IpAddr,
    notify: Notify,
}

impl Connection {
    async fn serve(
        self,
        mut stream: TcpStream,
        summary: Summary,
        unwelcome: oneshot::Receiver<()>,
    ) {
        let _ = stream.set_nodelay(true);
        let (reader, mut writer) = stream.split();
        let mut incoming = FramedRead::with_capacity(reader, Frames::<ToHost>::default(), 256);
        let greeting = async {
            let version = read_preamble(incoming.get_mut()).await.ok()?;
            if version != VERSION {
                writer.write_all(&preamble()).await.ok()?;
                drain(incoming.get_mut()).await;
                return None;
            }
            writer.write_all(&[preamble(), frame(&summary)].concat()).await.ok()?;
            incoming.next().await?.ok()
        };
        let first = tokio::select! {
            first = timeout(GREETING_TIME, greeting) => first.ok().flatten(),
            _ = unwelcome => None,
        };
        let Some(ToHost::Join(join)) = first else { return };
        let outgoing = FramedWrite::with_capacity(&mut writer, Frames::default(), 256);
        self.relay(join, &mut incoming, outgoing).await;
        let _ = writer.shutdown().await;
        drain(incoming.get_mut()).await;
    }

    /// Carries messages both ways until either side is done.
    async fn relay(
        &self,
        join: Join,
        mut incoming: impl Stream<Item = io::Result<ToHost>> + Unpin,
        mut outgoing: impl Sink<Arc<ToGuest>> + Unpin,
    ) {
        let Connection { peer, from, ref notify } = *self;
        let (outbox, mut unsent) = mpsc::channel(MAX_UNSENT);
        notify(ServerEvent::Joined { peer, from, join, outbox });
        let room = Arc::new(Semaphore::new(MAX_UNHANDLED));
        let read = async {
            while let (Ok(_room), Some(Ok(message))) =
                (room.clone().acquire_owned().await, incoming.next().await)
            {
                notify(ServerEvent::Received { peer, message, _room });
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
