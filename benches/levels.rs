//! How long Hard thinks: its slowest lines over whole games on each size.
#![allow(clippy::unwrap_used)]

#[path = "../tests/support/measure.rs"]
mod measure;

use std::time::Instant;

use dots::ai::{Computer, Level, Limit};
use dots::engine::{Game, Grid};
use measure::Samples;

fn main() {
    for (side, seats) in (3..=7).flat_map(|side| (2..=4).map(move |seats| (side, seats))) {
        let mut times = Vec::new();
        for seed in 0..100 {
            let mut game = Game::new(Grid::new(side, side).unwrap(), seats).unwrap();
            let mut hard = Computer::new(Level::Hard, seed);
            while game.turn().is_some() {
                let start = Instant::now();
                let line = hard.choose(&game, &Limit::none()).unwrap();
                times.push(start.elapsed());
                game.draw(line).unwrap();
            }
        }
        let times: Samples = times.into_iter().collect();
        println!(
            "{side}x{side}, {seats} players: 99% {:.1?}, worst {:.1?}",
            times.percentile(99),
            times.percentile(100)
        );
    }
}
