//! What a terminal does on the wire.

use dots::hidden::room::{FromRoom, RoomSummary, ToRoom};
use dots::hidden::wire::{Ask, Join, ToGuest, ToHost, WirePlan};
use dots::hidden::{TableKey, VERSION, decode, frame, line_to_wire, preamble_of};
use serde::de::DeserializeOwned;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt, BufReader};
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

async fn read<T: DeserializeOwned>(stream: &mut (impl AsyncRead + Unpin)) -> Option<T> {
    let mut body = vec![0; stream.read_u16().await.ok()?.into()];
    stream.read_exact(&mut body).await.ok()?;
    Some(decode(&body).unwrap())
}

async fn ask_room(address: &str, request: &ToRoom) -> Option<(FromRoom, TcpStream)> {
    let (mut stream, mut preamble) = (connect(address).await?, preamble_of(VERSION));
    stream.write_all(&[preamble.clone(), frame(request)].concat()).await.ok()?;
    stream.read_exact(&mut preamble).await.ok()?;
    read::<RoomSummary>(&mut stream).await?;
    Some((read(&mut stream).await?, stream))
}

pub async fn open_table(address: &str, side: u8, kinds: [&str; 2]) -> TableKey {
    let seats =
        (0..).zip(kinds).map(|(ink, kind)| (ink, kind.to_owned(), "Pupil".to_owned())).collect();
    let plan = WirePlan {
        size: (side, side),
        seats,
        first: 0,
        quick: false,
        timer_seconds: None,
        forbids_take_backs: false,
    };
    match ask_room(address, &ToRoom::Open { code: None, plan, starts_when_full: true }).await {
        Some((FromRoom::Opened(placement), _)) => placement.key,
        answer => panic!("no table: {answer:?}"),
    }
}

pub async fn play(Player { address, key, token, see, to_draw }: Player<'_>) -> Option<()> {
    let (answer, mut stream) = ask_room(address, &ToRoom::Enter(key)).await?;
    assert!(matches!(answer, FromRoom::Entered(_)), "{answer:?}");
    let (reader, writer) = stream.split();
    let (mut reader, writer) = (BufReader::new(reader), Mutex::new(writer));
    let send = async |message: ToHost| writer.lock().await.write_all(&frame(&message)).await.ok();
    let join = Join {
        token: token.unwrap_or(0),
        name: "Pupil".to_owned(),
        code: None,
        watch: token.is_none(),
        last_game: None,
    };
    send(ToHost::Join(join)).await?;
    let listen = async {
        loop {
            match read(&mut reader).await? {
                ToGuest::Table2(table, _) => see(Sight {
                    revision: table.revision,
                    lines: table.lines.len(),
                    in_lobby: table.in_lobby,
                }),
                ToGuest::Ping => send(ToHost::Ping).await?,
                _ => {}
            }
        }
    };
    let draw = async {
        loop {
            let (answers, line) = to_draw.recv().await?;

            send(ToHost::Ask { answers, ask: Ask::Draw(line_to_wire(line)) }).await?;
        }
    };
    tokio::select! {
        ended = listen => ended,
        ended = draw => ended,
    }
}
