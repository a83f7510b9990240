//! The lessons. Each step is a small position, and the solver decides which answers are right.

use super::exercise::{Exercise, Standard};
use crate::engine::Game;

pub struct Lesson {
    /// What the progress file and the catalogue call it. It must never change.
    pub id: &'static str,

    pub steps: &'static [Step],
}

pub struct Step {
    size: &'static str,
    seats: usize,
    drawn: &'static str,
}

impl Step {
    pub fn exercise(&self) -> Option<Exercise> {
        let mut game = Game::new(self.size.parse().ok()?, self.seats).ok()?;
        for line in self.drawn.split_whitespace() {
            game.draw(line.parse().ok()?).ok()?;
        }
        Exercise::new(&game, Standard::Most)
    }
}

const fn step(size: &'static str, drawn: &'static str) -> Step {
    Step { size, seats: 2, drawn }
}

#[rustfmt::skip]
pub const LESSONS: [Lesson; 8] = [
    Lesson { id: "drawing", steps: &[
        step("2x1", "a1-b1 a2-b2 a1-a2 b1-c1 b2-c2"),
    ] },
    Lesson { id: "third-sides", steps: &[
        step("2x2", "a1-b1 a1-a2 a2-a3 a3-b3 b3-c3 c2-c3 b1-c1"),
    ] },
    Lesson { id: "giving-least", steps: &[
        step("3x2", "a2-b2 b2-b3 a1-b1 b1-c1 b2-c2 c1-d1 d1-d2 d2-d3 c3-d3"),
    ] },
    Lesson { id: "chains", steps: &[
        step("3x2", "a1-b1 b1-c1 c1-d1 d1-d2 d2-d3 a3-b3 b3-c3 c3-d3 a2-b2 b2-c2 a1-a2"),
        step("3x2", "a1-b1 b1-c1 c1-d1 d1-d2 d2-d3 a3-b3 b3-c3 c3-d3 a2-b2"),
    ] },
    Lesson { id: "double-cross", steps: &[
        step("3x3", "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a3-b3 b3-c3 a4-b4 b4-c4 c4-d4 d2-d3 d3-d4 a1-a2"),
        step("4x3", "a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a3-b3 b3-c3 c3-d3 d3-e3 a4-b4 b4-c4 c4-d4 d4-e4 a1-a2"),
        step("3x2", "b1-b2 b2-b3 a1-a2 a2-a3 b2-c2 c1-d1 d1-d2 d2-d3 c3-d3"),
    ] },
    Lesson { id: "loops", steps: &[
        step("5x2", "a1-b1 b1-c1 a3-b3 b3-c3 a1-a2 a2-a3 c1-c2 c2-c3 c2-d2 d2-e2 d1-e1 e1-f1 f1-f2 f2-f3 d3-e3 e3-f3 b1-b2"),
        step("3x2", "a1-b1 b1-c1 a3-b3 b3-c3 a1-a2 a2-a3 c1-c2 c2-c3 d1-d2 d2-d3 b1-b2"),
    ] },
    Lesson { id: "long-chain-rule", steps: &[
        step("6x1", "a1-b1 b1-c1 c1-d1 d1-e1 e1-f1 f1-g1 a2-b2 b2-c2 e2-f2 f2-g2"),
        step("6x1", "a1-b1 b1-c1 d1-e1 e1-f1 f1-g1 a2-b2 b2-c2 e2-f2 f2-g2"),
        step("3x3", "a2-b2 b1-c1 c3-c4 b3-c3 a4-b4 a3-a4 d1-d2 c3-d3 b2-b3 b1-b2"),
        step("3x3", "d2-d3 c2-c3 a1-a2 d1-d2 a2-b2 c1-d1 b1-c1 b3-b4 a2-a3 b2-c2 d3-d4"),
    ] },
    Lesson { id: "three-or-four", steps: &[
        Step { seats: 3, ..step("4x2", "a2-b2 b1-b2 b2-b3 b2-c2 c2-d2 c1-d1 d1-e1 e1-e2 e2-e3 c3-d3 d3-e3") },
    ] },
];
