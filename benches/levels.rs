//! How long each level thinks: its slowest line over whole games, on each size and for each number
//! of players.
#![allow(clippy::unwrap_used)]

use std::time::{Duration, Instant};

use dots::ai::{Computer, Level, Limit};
use dots::engine::{Game, Grid};

fn slowest_line(level: Level, side: u8, seats: usize, seed: u64) -> Duration {
    let mut game = Game::new(Grid::new(side, side).unwrap(), seats).unwrap();
    let (mut computer, mut slowest) = (Computer::new(level, seed), Duration::ZERO);
    while game.turn().is_some() {
        let start = Instant::now();
        let line = computer.choose(&game, &Limit::none()).unwrap();
        slowest = slowest.max(start.elapsed());
        game.draw(line).unwrap();
    }
    slowest
}

fn main() {
    for number in 1..=12 {
        let level: Level = format!("level:{number}").parse().unwrap();
        let games = match number {
            ..=8 => 30,
            9..=11 => 2,
            _ => 1,
        };
        let mut times = Vec::new();
        for (side, seats) in (3..=7).flat_map(|side| (2..=4).map(move |seats| (side, seats))) {
            times.extend(
                (0..games).map(|seed| (slowest_line(level, side, seats, seed), side, seats)),
            );
        }
        let (slowest, side, seats) = times.iter().max().unwrap();
        println!(
            "level {number}: {slowest:.1?} in {} games, on {side}x{side} with {seats} players",
            times.len()
        );
    }
}
