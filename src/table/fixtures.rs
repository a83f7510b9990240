//! Games for tests.

use jiff::Timestamp;

use super::{Entrant, GameId, GameStamp, Kind, Origin, Record, Setup};
use crate::ai::{normal_line, random_stream};

/// Games are numbered 1, 2, 3.
pub fn next_stamp(previous: GameId) -> GameStamp {
    GameStamp { id: GameId(previous.0 + 1), started: Timestamp::UNIX_EPOCH }
}

pub fn setup(size: &str, players: &str) -> Setup {
    let entrant = |word: &str| Entrant {
        kind: word.parse().unwrap_or(Kind::Person),
        name: word.parse().unwrap(),
    };
    Setup::of(size.parse().unwrap(), players.split(',').map(entrant).collect())
}

pub fn record(size: &str, players: &str, lines: &str) -> Record {
    let started = Timestamp::from_second(1_800_000_000).unwrap();
    let mut record = setup(size, players).record(GameStamp { id: GameId(1), started }, 1).unwrap();
    for line in lines.split_whitespace() {
        record.draw(line.parse().unwrap(), Origin::Player).unwrap();
    }
    record
}

/// The first `lines` lines of a game between Normal players.
pub fn played(size: &str, players: &str, lines: usize, seed: u64) -> Record {
    let mut record = record(size, players, "");
    let mut random = random_stream(seed, 0);
    while let Some(line) =
        normal_line(record.game().position(), &mut random).filter(|_| record.len() < lines)
    {
        record.draw(line, Origin::Player).unwrap();
    }
    record
}
