//! Lessons, drills and puzzles, and the order in which they come.

mod counting;
mod drill;
mod exercise;
mod idea;
mod lessons;
mod puzzle;
mod task;

pub use counting::Working;
pub use drill::Rung;
pub use exercise::{Exercise, Stage};
pub use idea::Idea;
pub use lessons::{Course, LESSONS};
pub use puzzle::Difficulty;
pub use task::{Attempt, DRILLS_IN_A_SET, Task};

#[cfg(test)]
mod tests;
