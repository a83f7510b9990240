//! The guest's socket.

use std::io;
use std::net::SocketAddr;
use std::thread::JoinHandle;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_util::codec::FramedRead;

use super::runtime;
use super::stream::{GOODBYE_TIME, drain, read_frame, read_preamble};
use crate::net::limits::SILENCE;
use crate::net::protocol::codec::{
    Frames, OLDEST_VERSION, ROOM_VERSION, VERSION, frame, preamble_of,
};
use crate::net::protocol::room::{FromRoom, ToRoom};
use crate::net::protocol::wire::{Summary, ToGuest, ToHost};
use crate::net::{Address, Failure, Site};

#[derive(Debug)]
pub enum ClientEvent {
    Greeted(Summary),
    Received(Box<ToGuest>),
    Lost(Failure),
}

/// One attempt to connect, and the connection that it becomes. Dropping it hangs up.
#[derive(Debug)]
pub struct Client {
    outbox: mpsc::UnboundedSender<ToHost>,
    thread: JoinHandle<()>,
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
                Ok((summary, stream)) => {
                    notify(ClientEvent::Greeted(summary));
                    exchange_messages(stream, unsent, &notify).await;
                    Failure::LinkLost
                }
                Err(failure) => failure,
            };
            notify(ClientEvent::Lost(failure));
        })?;
        Ok(Client { outbox, thread })
    }

    pub fn send(&self, message: ToHost) {
        let _ = self.outbox.send(message);
    }

    /// Hangs up, and waits briefly for the last messages to leave.
    pub fn finish(self) {
        drop(self.outbox);
        let _ = self.thread.join();
    }
}

async fn reach_table(
    address: &Address,
    patience: Duration,
) -> Result<(Summary, TcpStream), Failure> {
    let (site, mut stream) = greet(address, patience).await?;
    match (site, address.table) {
        (Site::Table(summary), None) => Ok((summary, stream)),
        (Site::Table(_), Some(_)) => Err(Failure::NotARoom),
        (Site::Room(_), None) => Err(Failure::IsARoom),
        (Site::Room(_), Some(key)) => {
            match ask_room(&mut stream, &ToRoom::Enter(key), patience).await? {
                FromRoom::Entered(summary) => Ok((summary, stream)),
                _ => Err(Failure::NotATable),
            }
        }
    }
}

/// Sends a room its one request, and gives the first message of the answer.
pub(super) async fn ask_room(
    stream: &mut TcpStream,
    request: &ToRoom,
    patience: Duration,
) -> Result<FromRoom, Failure> {
    let exchange = async {
        stream.write_all(&frame(request)).await.ok()?;
        read_frame(stream).await
    };
    match timeout(patience, exchange).await {
        Ok(Some(FromRoom::Refused(refusal))) => Err(Failure::Room(refusal)),
        Ok(Some(answer)) => Ok(answer),
        _ => Err(Failure::LinkLost),
    }
}

/// Connects and learns what is there. The other end then says nothing until it is asked to.
pub async fn greet(address: &Address, patience: Duration) -> Result<(Site, TcpStream), Failure> {
    match greet_in(VERSION, address, patience).await {
        // An older host names its own version and hangs up.
        Err(Failure::OtherVersion(older @ OLDEST_VERSION..VERSION)) => {
            greet_in(older, address, patience).await
        }
        greeted => greeted,
    }
}

async fn greet_in(
    version: u16,
    address: &Address,
    patience: Duration,
) -> Result<(Site, TcpStream), Failure> {
    let found =
        timeout(SILENCE, tokio::net::lookup_host((address.host.as_str(), address.port))).await;
    let found = found.ok().and_then(Result::ok).ok_or(Failure::UnknownName)?;
    let mut stream =
        timeout(patience, connect(found.collect())).await.unwrap_or(Err(Failure::NoAnswer))?;
    let _ = stream.set_nodelay(true);
    let greeting = async {
        stream.write_all(&preamble_of(version)).await.map_err(|_| Failure::NotATable)?;
        let site = match read_preamble(&mut stream).await.map_err(|_| Failure::NotATable)? {
            same if same == version => {
                read_frame(&mut stream).await.map(Site::Table).ok_or(Failure::NotATable)?
            }
            // A later host may have the same number, and hangs up after giving it.
            ROOM_VERSION => read_frame(&mut stream)
                .await
                .map(Site::Room)
                .ok_or(Failure::OtherVersion(ROOM_VERSION))?,
            other => return Err(Failure::OtherVersion(other)),
        };
        Ok((site, stream))
    };
    timeout(patience, greeting).await.unwrap_or(Err(Failure::NotATable))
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

async fn exchange_messages(
    mut stream: TcpStream,
    mut unsent: mpsc::UnboundedReceiver<ToHost>,
    notify: impl Fn(ClientEvent),
) {
    let (reader, mut writer) = stream.split();
    let mut incoming = FramedRead::new(reader, Frames::default());
    let read = async {
        while let Some(Ok(message)) = incoming.next().await {
            notify(ClientEvent::Received(Box::new(message)));
        }
    };
    let write = async {
        while let Some(message) = unsent.recv().await {
            // After a failed write there may still be a goodbye to read, so reading decides the end.
            let _ = timeout(GOODBYE_TIME, writer.write_all(&frame(&message))).await;
        }
    };
    tokio::select! {
        () = read => {}
        () = write => drain(incoming.get_mut()).await,
    }
}
