//! What a long history costs: each step with 20,000 saved games, beside the same step with ten.
#![allow(clippy::unwrap_used)]

#[path = "../tests/support/measure.rs"]
mod measure;
#[path = "../tests/support/pty.rs"]
mod pty;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant, UNIX_EPOCH};

use measure::Samples;
use portable_pty::CommandBuilder;
use pty::Pty;
use tempfile::TempDir;

const DOTS: &str = env!("CARGO_BIN_EXE_dots");
const GAMES: [u64; 2] = [10, 20_000];
const ROUNDS: usize = 15;

fn run(home: &Path, arguments: &str) -> Duration {
    let mut command = Command::new(DOTS);
    command.args(arguments.split(' ')).env("DOTS_HOME", home).current_dir(home);
    let start = Instant::now();
    assert!(command.stdin(Stdio::null()).stdout(Stdio::null()).status().unwrap().success());
    start.elapsed()
}

/// Finished 4×4 games, and one unfinished game that is older than them all. There is no index.
fn history(games: u64) -> TempDir {
    let home = TempDir::new().unwrap();
    run(home.path(), "play --plain --players normal,normal --seed 1 --save finished");
    let finished = fs::read_to_string(home.path().join("finished")).unwrap();
    for number in 1..games {
        fs::write(home.path().join(format!("games/{number}.dots")), &finished).unwrap();
    }
    let header = "dots record 1\ngame: 1\nsize: 4x4\nplayer: blue person A\nplayer: red person B";
    let unfinished = home.path().join("games/unfinished.dots");
    fs::write(&unfinished, format!("{header}\n1. a1-b1\n")).unwrap();
    fs::File::options().append(true).open(unfinished).unwrap().set_modified(UNIX_EPOCH).unwrap();
    home
}

fn open_menu(home: &Path) -> (Pty, Duration) {
    let mut command = CommandBuilder::new(DOTS);
    command.env("DOTS_HOME", home);
    command.env("DOTS_DISCOVERY", "off");
    command.env("TERM", "xterm-256color");
    let start = Instant::now();
    let mut pty = Pty::spawn(command, 80, 24);
    pty.wait_for("Continue");
    (pty, start.elapsed())
}

/// From `keys` at the menu until `text` shows.
fn from_menu(home: &Path, keys: &str, text: &str) -> Duration {
    let (mut pty, _) = open_menu(home);
    let start = Instant::now();
    pty.send(keys);
    pty.wait_for(text);
    let time = start.elapsed();
    pty.send("\x03");
    pty.exit_code();
    time
}

/// The two histories take turns, so that a change in the machine's load affects both alike.
fn compare(what: &str, homes: &[TempDir; 2], measure: impl Fn(&Path) -> Duration) {
    let rounds: Vec<[Duration; 2]> =
        (0..ROUNDS).map(|_| homes.each_ref().map(|home| measure(home.path()))).collect();
    let [short, long]: [Samples; 2] =
        [0, 1].map(|which| rounds.iter().map(|times| times[which]).collect());
    long.report(what, &short);
}

fn main() {
    println!("With {} games; the baseline is the same step with {}.", GAMES[1], GAMES[0]);
    let homes = GAMES.map(history);
    compare("First start, with no index", &homes, |home| {
        let _ = fs::remove_dir_all(home.join("index"));
        open_menu(home).1
    });
    compare("Start to the menu", &homes, |home| open_menu(home).1);
    compare("Saved games", &homes, |home| from_menu(home, "kkkk\r", "number 1 of"));
    compare("Continue", &homes, |home| from_menu(home, "\r", "B to draw"));
    compare("dots resume --plain", &homes, |home| run(home, "resume --plain"));
}
