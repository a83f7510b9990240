//! An encrypted connection between two `dots`, from either end.

use std::cmp::Ordering;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::time::timeout;

use crate::net::limits::{MAX_FRAME_BYTES, SILENCE};
use crate::net::protocol::codec::{MAGIC, VERSION, WireError, preamble};
use crate::net::protocol::noise::{Cipher, Decrypter, Encrypter, Fingerprint, Handshake, HostKey};
use crate::net::{Failure, Site};

/// How long a closing connection is given for its last messages to get through.
pub const GOODBYE_TIME: Duration = Duration::from_millis(400);
/// Most messages to a host are smaller, and it may have many connections.
const BUFFER_BYTES: usize = 256;

pub struct Channel {
    pub reader: Reader,
    pub writer: Writer,
}

/// A guest's connection, before the guest has said anything on it.
pub struct Greeted {
    pub fingerprint: Fingerprint,
    pub site: Site,
    pub channel: Channel,
}

impl Channel {
    /// The guest's side of the greeting, which takes one round trip.
    pub async fn open(mut stream: TcpStream) -> Result<Greeted, Failure> {
        let (handshake, opening) = Handshake::open().map_err(|_| Failure::LinkLost)?;
        stream.write_all(&[preamble(), opening].concat()).await.map_err(|_| Failure::NotATable)?;
        match read_version(&mut stream).await.ok_or(Failure::NotATable)?.cmp(&VERSION) {
            Ordering::Less => return Err(Failure::OlderHost),
            Ordering::Greater => return Err(Failure::NewerHost),
            Ordering::Equal => {}
        }
        let answer = read_frame(&mut stream).await.map_err(|_| Failure::LinkLost)?;
        let (fingerprint, site, cipher) =
            handshake.finish(&answer).map_err(|_| Failure::LinkLost)?;
        Ok(Greeted { fingerprint, site, channel: Channel::new(stream, cipher) })
    }

    /// The host's side. A guest of another version is told this one, so that it can say who must update.
    pub async fn accept(mut stream: TcpStream, key: &HostKey, site: Site) -> Option<Channel> {
        if read_version(&mut stream).await? != VERSION {
            stream.write_all(&preamble()).await.ok()?;
            stream.shutdown().await.ok()?;
            drain(&mut stream).await;
            return None;
        }
        let opening = read_frame(&mut stream).await.ok()?;
        let (answer, cipher) = key.answer(&opening, &site).ok()?;
        stream.write_all(&[preamble(), answer].concat()).await.ok()?;
        Some(Channel::new(stream, cipher))
    }

    fn new(stream: TcpStream, Cipher { encrypter, decrypter }: Cipher) -> Channel {
        let (reading, writing) = stream.into_split();
        Channel {
            reader: Reader { stream: BufReader::with_capacity(BUFFER_BYTES, reading), decrypter },
            writer: Writer { stream: writing, encrypter },
        }
    }

    pub async fn close(mut self) {
        let _ = self.writer.stream.shutdown().await;
        drain(&mut self.reader.stream).await;
    }
}

pub struct Reader {
    stream: BufReader<OwnedReadHalf>,
    decrypter: Decrypter,
}

impl Reader {
    pub async fn receive<T: DeserializeOwned>(&mut self) -> Result<T, WireError> {
        self.decrypter.message(&read_frame(&mut self.stream).await?)
    }
}

pub struct Writer {
    stream: OwnedWriteHalf,
    encrypter: Encrypter,
}

impl Writer {
    /// Gives up on a peer that has stopped reading.
    pub async fn send(&mut self, message: impl Serialize) -> Result<(), WireError> {
        let frame = self.encrypter.frame(&message);
        match timeout(SILENCE, self.stream.write_all(&frame)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(WireError::Broken),
        }
    }
}

/// The version in the other side's preamble. Anything else fails at its first wrong byte.
async fn read_version(stream: &mut TcpStream) -> Option<u16> {
    for expected in MAGIC {
        if stream.read_u8().await.ok()? != expected {
            return None;
        }
    }
    stream.read_u16().await.ok()
}

async fn read_frame(stream: &mut (impl AsyncRead + Unpin)) -> Result<Vec<u8>, WireError> {
    let length = usize::from(stream.read_u16().await.map_err(|_| WireError::Broken)?);
    if length > MAX_FRAME_BYTES {
        return Err(WireError::Broken);
    }
    let mut body = vec![0; length];
    stream.read_exact(&mut body).await.map_err(|_| WireError::Broken)?;
    Ok(body)
}

/// Closing a socket with input unread resets it, which can destroy our last messages on their way.
async fn drain(stream: &mut (impl AsyncRead + Unpin)) {
    const MOST_BYTES: u64 = 1 << 16;
    let (mut rest, mut nowhere) = (stream.take(MOST_BYTES), tokio::io::sink());
    let _ = timeout(GOODBYE_TIME, tokio::io::copy(&mut rest, &mut nowhere)).await;
}
