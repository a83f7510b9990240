//! How soon a review opens on its lesson, and a drill appears, measured through a pseudo-terminal.
//! The baseline is how soon the menu appears.
#![allow(clippy::unwrap_used)]

#[path = "../tests/support/measure.rs"]
mod measure;
#[path = "../tests/support/pty.rs"]
mod pty;

use std::fmt::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use dots::ai::{Computer, Limit};
use dots::engine::{Game, Grid};
use measure::Samples;
use portable_pty::CommandBuilder;
use pty::Pty;

const GAMES: u64 = 28;
const DRILLS_OF_EACH: usize = 10;
/// As `progress.toml` has them, in the order of the list.
#[rustfmt::skip]
const IDEAS: [&str; 13] = [
    "drawing", "third-sides", "giving-least", "chains", "double-cross", "loops", "long-chain-rule",
    "pairs", "the-trade", "worth-of-control", "keeping-control", "sacrifices", "price-of-control",
];

fn spawn(home: &Path, arguments: &[&str]) -> Pty {
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_dots"));
    command.args(arguments);
    command.env("DOTS_HOME", home);
    command.env("DOTS_DISCOVERY", "off");
    command.env("TERM", "xterm-256color");
    Pty::spawn(command, 80, 24)
}

fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// A 4×4 game between a level from 2 to 8 and Normal, as a list of lines.
fn game(seed: u64) -> String {
    let levels = [format!("level:{}", 2 + seed % 7), "normal".to_owned()];
    let mut players = levels.map(|level| Computer::new(level.parse().unwrap(), seed));
    let (mut game, mut text) = (Game::new(Grid::default(), 2).unwrap(), "4x4".to_owned());
    while let Some(seat) = game.turn() {
        let line = players[seat.index()].choose(&game, &Limit::none()).unwrap();
        game.draw(line).unwrap();
        write!(text, " {line}").unwrap();
    }
    text
}

/// From starting the program until it shows the line that it stays on, and until it has proven all.
fn review_times(home: &Path, seed: u64) -> (Duration, Duration) {
    let file = home.join("game.txt");
    std::fs::write(&file, game(seed)).unwrap();
    let start = Instant::now();
    let mut pty = spawn(home, &["review", file.to_str().unwrap()]);
    let place = |pty: &Pty| Some(pty.text().split_once("Line ")?.1.split_once(' ')?.0.to_owned());
    pty.wait_for("Esc back");
    let (mut shown, mut opened) = (place(&pty), start.elapsed());
    while pty.text().contains("analysing") {
        assert!(pty.read(2 * pty::PATIENCE));
        if place(&pty) != shown {
            (shown, opened) = (place(&pty), start.elapsed());
        }
    }
    (opened, start.elapsed())
}

/// At the highest difficulty.
fn drill_times(home: &Path) -> Vec<Duration> {
    let points: String = IDEAS.iter().map(|idea| format!("{idea} = 9\n")).collect();
    let progress = format!("version = 2\n[people.Player.drills]\n{points}");
    std::fs::write(home.join("progress.toml"), progress).unwrap();
    let mut pty = spawn(home, &["puzzle"]);
    pty.wait_for("Drills");
    pty.send("l");
    let mut times = Vec::new();
    // A picture arrives in pieces, so the last one must have gone as well.
    let wait_for_only = |pty: &mut Pty, shown: &str, gone: &str| {
        pty.wait_until(shown, |pty| pty.text().contains(shown) && !pty.text().contains(gone))
    };
    let (list, drill) = ("Ten on one idea", "Drill 1 of 10");
    for _ in 0..DRILLS_OF_EACH * IDEAS.len() {
        wait_for_only(&mut pty, list, drill);
        times.push(time(|| {
            pty.send("\r");
            wait_for_only(&mut pty, drill, list);
        }));
        pty.send("qj");
    }
    times
}

fn main() {
    let folder = tempfile::TempDir::new().unwrap();
    let home = folder.path();
    let baseline: Samples = (0..10).map(|_| time(|| spawn(home, &[]).wait_for("q quit"))).collect();
    let (opened, proven): (Vec<_>, Vec<_>) =
        (0..GAMES).map(|seed| review_times(home, seed)).unzip();
    Samples::from_iter(opened).report("a 4x4 review opens on its lesson", &baseline);
    Samples::from_iter(proven).report("all 40 lines are proven", &baseline);
    let folder = tempfile::TempDir::new().unwrap();
    Samples::from_iter(drill_times(folder.path())).report("a drill appears", &baseline);
}
