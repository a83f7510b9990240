//! A terminal's part on the wire, for tests and benchmarks that play it with no guest behind it.

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use crate::engine::{Grid, Line};
use crate::net::protocol::codec::preamble;
use crate::net::protocol::noise::{Encrypter, Handshake};
use crate::net::protocol::room::{FromRoom, ToRoom};
use crate::net::protocol::wire::{Join, ToGuest, ToHost};
use crate::net::{Channel, Reader, TableKey, Writer, greet};
use crate::table::{Entrant, Phase, Request, Revision, Setup, TablePlan};

/// With no token, it only watches.
fn join(token: Option<u128>) -> ToHost {
    let (name, watch) = ("Pupil".to_owned(), token.is_none());
    ToHost::Join(Join { watch, ..Join::for_seat(token.unwrap_or(0), name) })
}

/// A blocking connection to a table, which reads nothing after the greeting.
pub struct Spectator {
    pub stream: TcpStream,
    encrypter: Encrypter,
}

impl Spectator {
    pub fn greet(address: &str) -> io::Result<Spectator> {
        let mut stream = TcpStream::connect(address)?;
        let (handshake, opening) = Handshake::open().map_err(io::Error::other)?;
        stream.write_all(&[preamble(), opening].concat())?;
        let mut length = [0; 2];
        stream.read_exact(&mut preamble())?;
        stream.read_exact(&mut length)?;
        let mut answer = vec![0; u16::from_be_bytes(length).into()];
        stream.read_exact(&mut answer)?;
        let (_, _, cipher) = handshake.finish(&answer).map_err(io::Error::other)?;
        Ok(Spectator { stream, encrypter: cipher.encrypter })
    }

    pub fn watch(&mut self) -> io::Result<()> {
        self.stream.write_all(&self.encrypter.frame(&join(None)))
    }

    pub fn ping(&mut self) -> io::Result<()> {
        self.stream.write_all(&self.encrypter.frame(&ToHost::Ping))
    }
}

async fn ask_room(address: &str, request: ToRoom) -> Option<(FromRoom, Channel)> {
    let patience = Duration::from_secs(30);
    let mut channel = greet(&address.parse().ok()?, patience).await.ok()?.channel;
    channel.writer.send(request).await.ok()?;
    Some((channel.reader.receive().await.ok()?, channel))
}

/// In a room, with seats of these kinds as records spell them.
pub async fn open_table(address: &str, grid: Grid, kinds: &[&str]) -> Option<TableKey> {
    let mut entrants = Vec::new();
    for (place, kind) in kinds.iter().enumerate() {
        entrants.push(Entrant::of_kind(kind.parse().ok()?, place));
    }
    let plan = Box::new(TablePlan::new(Setup::of(grid, entrants)));
    match ask_room(address, ToRoom::Open { code: None, plan, starts_when_full: true }).await? {
        (FromRoom::Opened(placement, _), _) => Some(placement.key),
        _ => None,
    }
}

/// Joins a table in a room.
pub async fn enter(
    address: &str,
    key: TableKey,
    token: Option<u128>,
) -> Option<(Incoming, Outgoing)> {
    let (FromRoom::Entered(_), mut channel) = ask_room(address, ToRoom::Enter(key)).await? else {
        return None;
    };
    channel.writer.send(join(token)).await.ok()?;
    Some((Incoming(channel.reader), Outgoing(channel.writer)))
}

pub enum Heard {
    Table { revision: u64, lines: usize, in_lobby: bool },
    Ping,
    Other,
}

pub struct Incoming(Reader);

impl Incoming {
    pub async fn hear(&mut self) -> Option<Heard> {
        Some(match self.0.receive().await.ok()? {
            ToGuest::Table { state, .. } => Heard::Table {
                revision: state.revision.0,
                lines: state.record.len(),
                in_lobby: state.phase == Phase::Lobby,
            },
            ToGuest::Ping => Heard::Ping,
            _ => Heard::Other,
        })
    }
}

pub struct Outgoing(Writer);

impl Outgoing {
    pub async fn draw(&mut self, answers: u64, line: Line) -> Option<()> {
        self.0.send(ToHost::Request(Revision(answers), Request::Draw(line))).await.ok()
    }

    pub async fn ping(&mut self) -> Option<()> {
        self.0.send(ToHost::Ping).await.ok()
    }
}
