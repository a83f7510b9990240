//! Explaining the game, as data: its structure, hints, reviews, lessons and puzzles. Nothing here
//! draws, or makes sentences.

mod consequence;
mod contrast;
mod exercise;
mod hint;
mod lessons;
mod line_values;
mod mistake;
mod people;
mod progress;
mod puzzle;
mod rating;
mod reason;
mod review;
mod solving;
mod structure;
mod task;
mod variations;

pub use consequence::Consequence;
pub use contrast::{Continuation, Contrast};
pub use exercise::{Exercise, Stage};
pub use hint::Hint;
pub use lessons::LESSONS;
pub use line_values::{Discovery, ProvenValues, discover};
pub use mistake::Mistake;
pub use people::{People, Person};
pub use progress::{Category, GameResult, Progress, Results};
pub use puzzle::Grade;
pub use rating::{Rating, level_for};
pub use reason::{Fact, ForcedGift, Reason};
pub use review::{Comment, Conclusion, Finding, Review};
pub use solving::{lead, solver};
pub use structure::{Chain, ChainKind, Effect, Parity, Structure};
pub use task::Task;
pub use variations::Variations;

#[cfg(test)]
mod tests;
