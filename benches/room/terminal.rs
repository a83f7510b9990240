//! What a terminal does on the wire.

use dots::engine::Grid;
use dots::hidden::TableKey;
use dots::hidden::terminal::{self, Heard};
use tokio::net::TcpStream;
use tokio::sync::Mutex;

use crate::load::{Player, Sight};

pub async fn connect(address: &str) -> Option<TcpStream> {
    let stream = TcpStream::connect(address.parse::<std::net::SocketAddr>().unwrap()).await.ok()?;
    // Redialling a dead local port can connect a socket to itself.
    (stream.local_addr().ok()? != stream.peer_addr().ok()?).then_some(())?;
    stream.set_nodelay(true).ok()?;
    Some(stream)
}

pub async fn open_table(address: &str, side: u8, kinds: [&str; 2]) -> TableKey {
    terminal::open_table(address, Grid::new(side, side).unwrap(), &kinds).await.expect("a table")
}

pub async fn play(Player { address, key, token, see, to_draw }: Player<'_>) -> Option<()> {
    let (mut incoming, outgoing) = terminal::enter(address, key, token).await?;
    let outgoing = Mutex::new(outgoing);
    let listen = async {
        loop {
            match incoming.hear().await? {
                Heard::Table { revision, lines, in_lobby } => {
                    see(Sight { revision, lines, in_lobby })
                }
                Heard::Ping => outgoing.lock().await.ping().await?,
                Heard::Other => {}
            }
        }
    };
    let draw = async {
        loop {
            let (answers, line) = to_draw.recv().await?;
            outgoing.lock().await.draw(answers, line).await?;
        }
    };
    tokio::select! {
        ended = listen => ended,
        ended = draw => ended,
    }
}
