//! Adds solved positions from Master's own 5×5 games to `tests/data/truth.tsv`, until it has enough.
//! If it is stopped, the same command goes on.
#![allow(clippy::unwrap_used)]

#[path = "../tests/support/truth.rs"]
mod truth;

use std::collections::BTreeMap;
use std::time::Instant;

use dots::ai::{Computer, Level, Limit, Solver};
use dots::engine::{Game, Line};
use dots::hidden::mover_wins;
use truth::Solved;

const POSITIONS: usize = 500;
const FEWEST_OPEN: usize = 44;
/// Each further open line doubles the cost, so the games take turns to give from one position to this many.
const MOST_FROM_A_GAME: u64 = 5;
/// For each of Master's lines. Unlike a limit of time, it gives the same game on any machine.
const NODES: u64 = 200_000;
/// Master nearly always keeps the first player's win, which is too easy to predict. So after this
/// many games...
const UNDISTURBED_GAMES: u64 = 110;
/// ...Normal draws the line of this number, as a person might.
const CARELESS_LINE: usize = 11;

/// The positions that are wanted from one game, each with the line that Master drew.
fn play(seed: u64) -> Vec<(Game, Line)> {
    let most_open = FEWEST_OPEN + (seed % MOST_FROM_A_GAME) as usize;
    let (mut game, mut master) = (truth::empty_game(), Computer::new(Level::Master, seed));
    let mut normal = Computer::new(Level::Normal, seed);
    let mut wanted = Vec::new();
    while game.position().open_lines().len() >= FEWEST_OPEN {
        let is_careless = seed >= UNDISTURBED_GAMES && game.lines().len() + 1 == CARELESS_LINE;
        let player = if is_careless { &mut normal } else { &mut master };
        let line = player.choose(&game, &Limit::none().nodes(NODES)).unwrap();
        let before = game.clone();
        game.draw(line).unwrap();
        // Taking a box is seldom a choice, so it would test nothing.
        let took_a_box = game.turn() == before.turn();
        if before.position().open_lines().len() <= most_open && !took_a_box {
            wanted.push((before, line));
        }
    }
    wanted
}

fn main() {
    let (mut set, start) = (truth::read(), Instant::now());
    let threads = std::thread::available_parallelism().unwrap().get();
    let mut seed = set.last().map_or(0, |last| last.seed + 1);
    while set.len() < POSITIONS {
        let solver = Solver::with_memory(1 << 30).threads(threads);
        // Backwards, since each proof shortens the one before it.
        for (game, line) in play(seed).into_iter().rev() {
            if set.iter().any(|known| known.game.position() == game.position()) {
                continue;
            }
            let mut solved = Solved { seed, game, is_won: true, tried: BTreeMap::new() };
            if !solved.is_kept_by(line, &solver) && !mover_wins(&solver, &solved.game) {
                solved.is_won = false;
                solved.tried.clear();
            }
            set.push(solved);
        }
        truth::write(&set);
        println!("{} of {POSITIONS} positions, {:.0?}", set.len(), start.elapsed());
        seed += 1;
    }
}
