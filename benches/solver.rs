//! The solver's speed: the timing positions on one thread and on all, and how far it sees in a second.
#![allow(clippy::unwrap_used)]

use std::time::{Duration, Instant};

use dots::ai::{Computer, Level, Limit, Solver};
use dots::engine::{Game, Grid, Position};

const GAMES: u64 = 5;

fn timing_positions(threads: usize) -> Duration {
    let rows = include_str!("../tests/data/bench.tsv").lines().filter(|row| !row.starts_with('#'));
    let time = |row: &str| {
        let fields: Vec<&str> = row.split('\t').collect();
        let mut position = Position::new(fields[0].parse().unwrap());
        fields[1].split(' ').for_each(|line| _ = position.draw(line.parse().unwrap()).unwrap());
        let start = Instant::now();
        let value = Solver::with_memory(16 << 20).threads(threads).value(position, &Limit::none());
        assert_eq!(value, fields[2].parse().ok());
        start.elapsed()
    };
    rows.map(time).sum()
}

/// Going back through a game between Normal players, the most open lines solved within a second.
fn reach(grid: Grid, seed: u64, threads: usize) -> usize {
    let (mut game, mut normal, mut positions) =
        (Game::new(grid, 2).unwrap(), Computer::new(Level::Normal, seed), Vec::new());
    while let Some(line) = normal.choose(&game, &Limit::none()) {
        positions.push(game.position());
        game.draw(line).unwrap();
    }
    let limit = Limit::none().time(Duration::from_secs(1));
    let is_solved = |position: &&Position| {
        Solver::with_memory(16 << 20).threads(threads).value(**position, &limit).is_some()
    };
    positions.iter().rev().take_while(is_solved).count()
}

fn main() {
    let cores = std::thread::available_parallelism().unwrap().get();
    let (one, all) = (timing_positions(1), timing_positions(cores));
    println!(
        "timing positions: {one:.2?} on one thread, {all:.2?} on {cores}, a gain of {:.2}",
        one.div_duration_f64(all)
    );
    for side in 4..=7 {
        let mut reaches: Vec<usize> =
            (0..GAMES).map(|seed| reach(Grid::new(side, side).unwrap(), seed, cores)).collect();
        reaches.sort_unstable();
        println!("{side}x{side}: open lines solved in a second, in {GAMES} games: {reaches:?}");
    }
}
