//! Explaining the game: its structure, hints, reviews, lessons and puzzles. Nothing here draws.

mod exercise;
mod hint;
mod lessons;
mod puzzle;
mod reason;
mod review;
mod structure;

pub use exercise::{Exercise, Stage, Standard};
pub use hint::Hint;
pub use lessons::LESSONS;
pub use puzzle::{Grade, daily_puzzle, puzzle};
pub use review::{Review, Verdict};
pub use structure::Structure;

use crate::ai::Solver;
use crate::engine::Game;

#[cfg(test)]
mod tests;

fn solver(mebibytes: usize) -> Solver {
    Solver::with_memory(mebibytes << 20).threads(crate::ai::cores())
}

/// In a game of two, the boxes so far of whoever is to draw, minus the other's.
fn lead(game: &Game) -> i32 {
    let mover = game.turn().map_or(0, |seat| seat.index());
    game.scores()[mover] as i32 - game.scores()[1 - mover] as i32
}

/// "one box", "five boxes", "14 boxes".
pub fn boxes(count: usize) -> String {
    format!("{} {}", number(count), if count == 1 { "box" } else { "boxes" })
}

fn number(count: usize) -> String {
    let words =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    words.get(count).map_or_else(|| count.to_string(), |&word| word.to_owned())
}

/// "a win by 3", "a tie", "a loss by 1".
fn result_words(margin: i32) -> String {
    match margin {
        1.. => format!("a win by {margin}"),
        0 => "a tie".to_owned(),
        _ => format!("a loss by {}", -margin),
    }
}
