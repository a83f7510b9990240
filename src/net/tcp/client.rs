//! The guest's socket.

use std::io;
use std::net::SocketAddr;
use std::thread::JoinHandle;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::channel::{Channel, GOODBYE_TIME, Greeted};
use super::runtime;
use crate::net::limits::SILENCE;
use crate::net::protocol::codec::WireError;
use crate::net::protocol::room::{FromRoom, ToRoom};
use crate::net::protocol::wire::{ToGuest, ToHost};
use crate::net::{Address, Failure, Fingerprint, Site};
use crate::table::TableId;

#[derive(Debug)]
pub enum ClientEvent {
    Greeted(Fingerprint, TableId),
    Received(ToGuest),
    Lost(Failure),
}

/// One attempt to connect, and the connection that it becomes. Dropping it hangs up.
#[derive(Debug)]
pub struct Client {
    outbox: mpsc::UnboundedSender<ToHost>,
    /// That of its socket.
    thread: Option<JoinHandle<()>>,
}

impl Client {
    pub fn dial(
        address: Address,
        patience: Duration,
        notify: impl Fn(ClientEvent) + Send + Sync + 'static,
    ) -> io::Result<Client> {
        let (outbox, mut unsent) = mpsc::unbounded_channel();
        let thread = runtime::spawn(async move {
            let greeted = tokio::select! {
                greeted = reach_table(&address, patience) => greeted,
                _ = unsent.recv() => return,
            };
            let failure = match greeted {
                Ok((fingerprint, table, channel)) => {
                    notify(ClientEvent::Greeted(fingerprint, table));
                    exchange_messages(channel, unsent, &notify).await
                }
                Err(failure) => failure,
            };
            notify(ClientEvent::Lost(failure));
        })?;
        Ok(Client { outbox, thread: Some(thread) })
    }

    pub(super) fn without_a_socket(outbox: mpsc::UnboundedSender<ToHost>) -> Client {
        Client { outbox, thread: None }
    }

    pub fn send(&self, message: ToHost) {
        let _ = self.outbox.send(message);
    }

    /// Hangs up, and waits briefly for the last messages to leave.
    pub fn finish(self) {
        drop(self.outbox);
        let _ = self.thread.map(JoinHandle::join);
    }
}

async fn reach_table(
    address: &Address,
    patience: Duration,
) -> Result<(Fingerprint, TableId, Channel), Failure> {
    let Greeted { fingerprint, site, mut channel } = greet(address, patience).await?;
    let summary = match (site, address.table) {
        (Site::Table(summary), None) => summary,
        (Site::Table(_), Some(_)) => return Err(Failure::NotARoom),
        (Site::Room(_), None) => return Err(Failure::IsARoom),
        (Site::Room(_), Some(key)) => {
            match ask_room(&mut channel, ToRoom::Enter(key), patience).await? {
                FromRoom::Entered(summary) => summary,
                _ => return Err(Failure::NotATable),
            }
        }
    };
    Ok((fingerprint, summary.table, channel))
}

/// Sends a room its one request, and gives the first message of the answer.
pub(super) async fn ask_room(
    channel: &mut Channel,
    request: ToRoom,
    patience: Duration,
) -> Result<FromRoom, Failure> {
    channel.writer.send(request).await.map_err(|_| Failure::LinkLost)?;
    match timeout(patience, channel.reader.receive()).await {
        Ok(Ok(FromRoom::Refused(refusal))) => Err(Failure::Room(refusal)),
        Ok(Ok(answer)) => Ok(answer),
        _ => Err(Failure::LinkLost),
    }
}

/// Connects and learns what is there. If the address has a fingerprint, no other host will do.
pub async fn greet(address: &Address, patience: Duration) -> Result<Greeted, Failure> {
    let found =
        timeout(SILENCE, tokio::net::lookup_host((address.host.as_str(), address.port))).await;
    let found = found.ok().and_then(Result::ok).ok_or(Failure::UnknownName)?;
    let stream =
        timeout(patience, connect(found.collect())).await.unwrap_or(Err(Failure::NoAnswer))?;
    let _ = stream.set_nodelay(true);
    let greeted =
        timeout(patience, Channel::open(stream)).await.unwrap_or(Err(Failure::NotATable))?;
    if address.fingerprint.is_some_and(|expected| expected != greeted.fingerprint) {
        return Err(Failure::OtherKey);
    }
    Ok(greeted)
}

/// A name may stand for several addresses, of which only one works, so all are tried at once.
async fn connect(addresses: Vec<SocketAddr>) -> Result<TcpStream, Failure> {
    let mut attempts: FuturesUnordered<_> = addresses.into_iter().map(TcpStream::connect).collect();
    let mut failure = Failure::Unreachable;
    while let Some(attempt) = attempts.next().await {
        match attempt {
            // Redialling a dead local port for long enough can connect a socket to itself.
            Ok(stream) if stream.local_addr().ok() == stream.peer_addr().ok() => {
                failure = Failure::NobodyThere
            }
            Ok(stream) => return Ok(stream),
            // A machine that refused is known to be there, whatever its other addresses do.
            Err(_) if failure == Failure::NobodyThere => {}
            Err(error) => match Failure::of_connecting(error.kind(), std::env::consts::OS) {
                Failure::Unreachable => {}
                more_exact => failure = more_exact,
            },
        }
    }
    Err(failure)
}

/// Returns why the connection ended.
async fn exchange_messages(
    mut channel: Channel,
    mut unsent: mpsc::UnboundedReceiver<ToHost>,
    notify: impl Fn(ClientEvent),
) -> Failure {
    let read = async {
        loop {
            match channel.reader.receive().await {
                Ok(message) => notify(ClientEvent::Received(message)),
                Err(WireError::Broken) => return Failure::LinkLost,
                Err(WireError::Meaningless) => return Failure::IllegalGame,
            }
        }
    };
    let write = async {
        while let Some(message) = unsent.recv().await {
            // After a failed write there may still be a goodbye to read, so reading decides the end.
            let _ = timeout(GOODBYE_TIME, channel.writer.send(message)).await;
        }
    };
    tokio::select! {
        failure = read => return failure,
        () = write => {}
    }
    channel.close().await;
    Failure::LinkLost
}
