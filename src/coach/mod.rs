//! Explaining the game, as data: its structure, hints, reviews, lessons and drills. Nothing here
//! draws, or makes sentences.

mod hint;
mod learner;
mod line_values;
mod next_step;
mod people;
mod practice;
mod progress;
mod rating;
mod review;
mod solving;
mod structure;
mod variations;
mod why;

pub use hint::{Advice, Fact, ForcedGift, Hint, Plan};
pub use learner::Learner;
pub use line_values::{Discovery, ProvenValues, discover};
pub use next_step::NextStep;
pub use people::{People, Person};
pub use practice::{
    Attempt, Course, DRILLS_IN_A_SET, Difficulty, Exercise, Idea, LESSONS, Rung, Stage, Task,
    Working,
};
pub use progress::{Category, GameResult, Progress, Results};
pub use rating::{Rating, level_for};
pub use review::{
    Comment, Conclusion, Finding, Grade, GradedMistake, Mistake, Outlook, Review, Summary,
};
pub use solving::{lead, solver};
pub use structure::{Chain, ChainKind, Effect, Parity, Structure};
pub use variations::Variations;
pub use why::{Clause, Continuation, Contrast, Deed, Ending, Shade, Shares, Tint};

#[cfg(test)]
pub(crate) mod tests;
