//! What the coach's searches share.

use crate::ai::{Solver, cores};
use crate::engine::Game;

pub fn solver(mebibytes: usize) -> Solver {
    Solver::with_memory(mebibytes << 20).threads(cores())
}

/// In a game of two, the boxes so far of whoever is to draw, minus the other's.
pub fn lead(game: &Game) -> i32 {
    let mover = game.turn().map_or(0, |seat| seat.index());
    game.scores()[mover] as i32 - game.scores()[1 - mover] as i32
}
