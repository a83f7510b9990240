//! Explaining the game, as data: its structure, hints, reviews, lessons and puzzles. Nothing here
//! draws, or makes sentences.

mod exercise;
mod hint;
mod lessons;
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

pub use exercise::{Exercise, Stage};
pub use hint::Hint;
pub use lessons::LESSONS;
pub use mistake::Mistake;
pub use people::{People, Person};
pub use progress::{Category, GameResult, Progress, Results};
pub use puzzle::Grade;
pub use rating::{Rating, level_for};
pub use reason::{Fact, ForcedGift, Reason};
pub use review::{Comment, Conclusion, Review, Verdict};
pub use structure::{Chain, ChainKind, Effect, Parity, Structure};
pub use task::Task;

#[cfg(test)]
mod tests;
