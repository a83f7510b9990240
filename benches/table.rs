//! How long a line takes to reach every player at a full table with a classroom watching.
//! The baseline is the same fan-out by a bare relay over the same loopback.
#![allow(clippy::unwrap_used)]

#[path = "../tests/support/measure.rs"]
mod measure;
#[path = "../tests/support/process.rs"]
mod process;

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Command;
use std::time::{Duration, Instant};

use dots::engine::{Game, Grid};
use dots::hidden::terminal::Spectator;
use measure::{Samples, builds, compare, peak_mebibytes};
use process::Process;

const SPECTATORS: usize = 30;
const NOT_READING: usize = 10;
const GAMES: usize = 5;

fn baseline() -> Samples {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let pair = |_| {
        (TcpStream::connect(listener.local_addr().unwrap()).unwrap(), listener.accept().unwrap().0)
    };
    let (mut peers, mut relayed): (Vec<_>, Vec<_>) = (0..3 + SPECTATORS).map(pair).unzip();
    peers.iter().chain(&relayed).for_each(|stream| stream.set_nodelay(true).unwrap());
    std::thread::spawn(move || {
        while relayed[0].read_exact(&mut [0; 8]).is_ok() {
            relayed.iter_mut().for_each(|stream| drop(stream.write_all(&[0; 300])));
        }
    });
    let round_trip = |_| {
        std::thread::sleep(Duration::from_millis(2));
        let start = Instant::now();
        peers[0].write_all(&[0; 8]).unwrap();
        peers[..3].iter_mut().for_each(|peer| peer.read_exact(&mut [0; 300]).unwrap());
        start.elapsed()
    };
    (0..200).map(round_trip).collect()
}

/// A spectator who keeps the link alive, and who may never read from it.
fn watch(address: &str, reads: bool) {
    let mut spectator = Spectator::greet(address).unwrap();
    spectator.watch().unwrap();
    if reads {
        let mut reader = spectator.stream.try_clone().unwrap();
        std::thread::spawn(move || std::io::copy(&mut reader, &mut std::io::sink()));
    }
    std::thread::spawn(move || {
        while spectator.ping().is_ok() {
            std::thread::sleep(Duration::from_secs(1));
        }
    });
}

/// Plays a 7×7 game between four processes. Returns each line's time from being typed to being
/// printed by all four, and the host's peak memory.
fn game(build: &str, idle_connections: usize) -> (Vec<Duration>, f64) {
    let home = tempfile::TempDir::new().unwrap();
    let start = |arguments: &str| {
        let mut command = Command::new(build);
        command
            .args(arguments.split(' '))
            .env("DOTS_HOME", home.path())
            .env("DOTS_DISCOVERY", "off");
        Process::start(command, Vec::new())
    };
    let mut players = vec![start(
        "host --plain --bind 127.0.0.1 --port 0 --size 7 --players Asha,open,open,open",
    )];
    let address = players[0].address();
    (0..SPECTATORS).for_each(|index| watch(&address, index >= NOT_READING));
    let _idle: Vec<TcpStream> =
        (0..idle_connections).map(|_| TcpStream::connect(&address).unwrap()).collect();
    for _ in 0..3 {
        players.push(start(&format!("join --plain {address}")));
        players[0].wait_for("has joined");
    }

    let mut game = Game::new(Grid::new(7, 7).unwrap(), 4).unwrap();
    let (mut times, mut peak) = (Vec::new(), 0.0);
    for line in game.position().open_lines().iter() {
        let mover = &mut players[game.turn().unwrap().index()];
        mover.wait_for("Your turn");
        std::thread::sleep(Duration::from_millis(20));
        let typed = Instant::now();
        mover.send(&line.to_string());
        players.iter_mut().for_each(|player| drop(player.wait_for(&format!(" draws {line}"))));
        times.push(typed.elapsed());
        game.draw(line).unwrap();
        if cfg!(target_os = "linux") && game.turn().is_some() {
            peak = peak_mebibytes(players[0].child.id());
        }
    }
    (times, peak)
}

fn main() {
    let baseline = baseline();
    for idle_connections in [0, 10 * SPECTATORS] {
        let what = format!("a line, with {idle_connections} idle connections");
        let mut most_memory = 0.0_f64;
        compare(&what, &baseline, GAMES, |build| {
            let (times, peak) = game(build, idle_connections);
            if build == builds()[0] {
                most_memory = most_memory.max(peak);
            }
            times
        });
        println!("the host's peak memory: {most_memory:.1} MiB");
    }
}
