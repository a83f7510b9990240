//! The solver's speed on one thread and on two, against the build that `DOTS_COMPARE` names, and how
//! far it sees in a second.
#![allow(clippy::unwrap_used)]

#[path = "../tests/support/measure.rs"]
mod measure;

use std::process::Command;
use std::time::{Duration, Instant};

use dots::ai::{Computer, Level, Limit, Solver};
use dots::engine::{Game, Grid, Position};

const GAMES: u64 = 5;

/// Each build's time for these rows of size, lines and value. They take turns, so that a change in
/// the machine's load affects all alike.
fn time_solving(rows: &str, threads: usize) -> Vec<Duration> {
    let builds = measure::builds();
    let mut totals = vec![Duration::ZERO; builds.len()];
    for row in rows.lines().filter(|row| !row.starts_with('#')) {
        let fields: Vec<&str> = row.split('\t').collect();
        for (build, total) in builds.iter().zip(&mut totals) {
            let mut command = Command::new(build);
            command.args([
                "solve",
                "--no-book",
                "--json",
                "--threads",
                &threads.to_string(),
                fields[0],
            ]);
            let start = Instant::now();
            let output = command.args(fields[1].split_whitespace()).output().unwrap();
            *total += start.elapsed();
            let solved: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
            assert_eq!(solved["value"].as_i64(), fields[2].parse().ok(), "{build}: {row}");
        }
    }
    totals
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
    for (name, rows) in
        [("bench.tsv", include_str!("../tests/data/bench.tsv")), ("the empty 4x4", "4x4\t\t0")]
    {
        for threads in [1, 2] {
            let times = time_solving(rows, threads);
            let other = times.get(1).map(|other| {
                format!(
                    ", {:.2} times as fast as the other build",
                    other.div_duration_f64(times[0])
                )
            });
            println!("{name}, --threads {threads}: {:.2?}{}", times[0], other.unwrap_or_default());
        }
    }
    for side in 4..=7 {
        let mut reaches: Vec<usize> =
            (0..GAMES).map(|seed| reach(Grid::new(side, side).unwrap(), seed, cores)).collect();
        reaches.sort_unstable();
        println!("{side}x{side}: open lines solved in a second, in {GAMES} games: {reaches:?}");
    }
}
