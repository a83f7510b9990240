//! What a room full of SSH visitors costs, and how soon a key is answered there.
//! The baseline is a bare echo over the same loopback, timed under the same load.
#![allow(clippy::unwrap_used)]

#[path = "../tests/support/measure.rs"]
mod measure;
#[path = "../tests/support/process.rs"]
mod process;
#[path = "../tests/support/pty.rs"]
mod pty;

use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};

use dots::engine::Grid;
use futures_util::future::join_all;
use measure::{Samples, cpu_time, peak_mebibytes, time_echoes};
use process::Process;
use russh::client::{self, Handle, Msg};
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{PrivateKeyWithHashAlg, PublicKeyOrCertificate};
use russh::{Channel, ChannelMsg};
use tokio::time::{sleep, timeout, timeout_at};

const TABLES: u32 = 100;
const SIDE: u8 = 6;
const LINES: usize = 15;
/// Between one key and the next at a table. A line takes two.
const PAUSE: Duration = Duration::from_secs(1);
const IDLE_TIME: Duration = Duration::from_secs(24);
const PATIENCE: Duration = Duration::from_secs(30);

struct TrustsTheRoom;

impl client::Handler for TrustsTheRoom {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, russh::Error> {
        Ok(true)
    }
}

struct Visitor {
    _connection: Handle<TrustsTheRoom>,
    channel: Channel<Msg>,
    screen: vt100::Parser,
    bytes: usize,
}

impl Visitor {
    async fn sit(address: &str, table: &str, name: &str) -> Visitor {
        let mut config = client::Config::default();
        config.nodelay = true;
        let mut connection =
            client::connect(Arc::new(config), address, TrustsTheRoom).await.unwrap();
        let key = Arc::new(Ed25519Keypair::from_seed(&rand::random()).into());
        connection
            .authenticate_publickey(table, PrivateKeyWithHashAlg::new(key, None))
            .await
            .unwrap();
        let channel = connection.channel_open_session().await.unwrap();
        channel.request_pty(false, "xterm-256color", 80, 24, 0, 0, &[]).await.unwrap();
        channel.request_shell(false).await.unwrap();
        let screen = pty::emulator(80, 24);
        let mut visitor = Visitor { _connection: connection, channel, screen, bytes: 0 };
        visitor.press(&format!("{name}\r")).await;
        visitor.wait_for("6×6").await;
        visitor
    }

    async fn press(&self, keys: &str) {
        self.channel.data_bytes(keys.to_owned()).await.unwrap();
    }

    async fn read(&mut self) {
        if let ChannelMsg::Data { data } = self.channel.wait().await.unwrap() {
            self.bytes += data.len();
            self.screen.process(&data);
        }
    }

    async fn wait_for(&mut self, text: &str) {
        while !self.screen.screen().contents().contains(text) {
            let waited = timeout(PATIENCE, self.read()).await;
            assert!(waited.is_ok(), "no {text} in\n{}", self.screen.screen().contents());
        }
    }

    /// Reads for one pause from `start`, and says when `text` was first on the screen.
    async fn time(&mut self, start: Instant, text: &str) -> Duration {
        self.wait_for(text).await;
        let took = start.elapsed();
        while timeout_at((start + PAUSE).into(), self.read()).await.is_ok() {}
        took
    }
}

#[derive(Default)]
struct Figures {
    typing: Vec<Duration>,
    at_own_seat: Vec<Duration>,
    at_other_seat: Vec<Duration>,
    bytes_of_lines: usize,
}

/// Lines across close no box, so the turn always passes.
async fn play([first, second]: &mut [Visitor; 2], delay: Duration) -> Figures {
    sleep(delay).await;
    let (mut mover, mut other, mut figures) = (first, second, Figures::default());
    let lines = Grid::new(SIDE, SIDE).unwrap().lines().iter().map(|line| line.to_string());
    for line in lines.filter(|line| line[1..2] == line[4..]).take(LINES) {
        let start = Instant::now();
        mover.press(&format!(":{line}")).await;
        figures.typing.push(mover.time(start, &line).await);
        let (start, bytes_before) = (Instant::now(), mover.bytes + other.bytes);
        mover.press("\r").await;
        let (own, others) =
            tokio::join!(mover.time(start, " to draw"), other.time(start, "Your turn"));
        figures.at_own_seat.push(own);
        figures.at_other_seat.push(others);
        figures.bytes_of_lines += mover.bytes + other.bytes - bytes_before;
        std::mem::swap(&mut mover, &mut other);
    }
    figures
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_dots"));
    command.args("serve --plain --bind 127.0.0.1 --port 0".split(' '));
    command.env("DOTS_HOME", home.path()).env("DOTS_DISCOVERY", "off");
    let mut room = Process::start(command, Vec::new());
    let address = room.wait_for("Serving at").trim_start_matches("Serving at ").to_owned();
    let (process, memory_before) = (room.child.id(), peak_mebibytes(room.child.id()));

    let mut tables = Vec::new();
    for _ in 0..TABLES {
        let grid = Grid::new(SIDE, SIDE).unwrap();
        let key = dots::hidden::terminal::open_table(&address, grid, &["person", "open"]).await;
        let key = key.unwrap().to_string();
        let mut first = Visitor::sit(&address, &key, "Asha").await;
        let second = Visitor::sit(&address, &key, "Bikash").await;
        first.wait_for("Your turn").await;
        tables.push([first, second]);
    }
    let games =
        (0..).zip(&mut tables).map(|(table, seats)| play(seats, 2 * PAUSE * table / TABLES));
    let (figures, baseline) = tokio::join!(join_all(games), time_echoes(2 * PAUSE * LINES as u32));

    let all = |times: fn(&Figures) -> &Vec<Duration>| {
        figures.iter().flat_map(times).copied().collect::<Samples>()
    };
    println!("{} visitors at {TABLES} tables", 2 * TABLES);
    all(|figures| &figures.typing).report("a key", &baseline);
    all(|figures| &figures.at_own_seat).report("a line, at its own seat", &baseline);
    all(|figures| &figures.at_other_seat).report("a line, at the other seat", &baseline);
    let bytes: usize = figures.iter().map(|figures| figures.bytes_of_lines).sum();
    println!("a line costs {} bytes at each seat", bytes / (2 * TABLES as usize * LINES));
    let each = (peak_mebibytes(process) - memory_before) / f64::from(2 * TABLES);
    println!("memory: {each:.2} MiB for each visitor, with half of a table");
    let before = cpu_time(process);
    sleep(IDLE_TIME).await;
    let share = (cpu_time(process) - before).div_duration_f64(IDLE_TIME);
    println!("idle: {:.2}% of one core for them all", 100.0 * share);
}
