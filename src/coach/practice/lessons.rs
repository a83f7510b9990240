//! The lessons. Each step is a small position, and the solver decides which answers are right.

use super::counting::Question::{BoxesInTrade, WorthOfControl};
use super::exercise::{Exercise, Goal};
use super::idea::Idea;
use crate::engine::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// From the rules to what Hard knows.
    First,
    Second,
}

impl Course {
    const FIRST_LESSONS: usize = 8;

    pub fn of(lesson: usize) -> Course {
        if lesson < Course::FIRST_LESSONS { Course::First } else { Course::Second }
    }

    /// Their places in [`LESSONS`].
    pub fn lessons(self) -> std::ops::Range<usize> {
        match self {
            Course::First => 0..Course::FIRST_LESSONS,
            Course::Second => Course::FIRST_LESSONS..LESSONS.len(),
        }
    }
}

pub struct Lesson {
    /// What the progress file and the catalogue call it. It must never change.
    pub id: &'static str,
    /// What its drills are on.
    pub idea: Option<Idea>,
    pub steps: &'static [Step],
}

pub struct Step {
    size: &'static str,
    seats: usize,
    lines: &'static str,
    /// For part of a game: how many lines are there at first, and how many when the task begins.
    span: Option<(usize, usize)>,
    pub(super) goal: Goal,
}

impl Step {
    pub fn exercise(&self) -> Option<Exercise> {
        let count = self.lines.split_whitespace().count();
        let (at_first, at_the_task) = self.span.unwrap_or((count, count));
        let mut game = Game::new(self.size.parse().ok()?, self.seats).ok()?;
        for line in self.lines.split_whitespace().take(at_the_task) {
            game.draw(line.parse().ok()?).ok()?;
        }
        Exercise::with_lead_in(&game, at_first, self.goal)
    }
}

/// One that is played to its end.
const fn step(size: &'static str, lines: &'static str) -> Step {
    task(Goal::Most, size, lines)
}

const fn task(goal: Goal, size: &'static str, lines: &'static str) -> Step {
    Step { size, seats: 2, lines, span: None, goal }
}

const fn part_of(game: (&'static str, &'static str), from: usize, to: usize, goal: Goal) -> Step {
    Step { span: Some((from, to)), ..task(goal, game.0, game.1) }
}

#[rustfmt::skip]
pub const LESSONS: [Lesson; 17] = [
    Lesson { id: "drawing", idea: Some(Idea::TakingBoxes), steps: &[
        step("2x1", "a1-b1 a2-b2 a1-a2 b1-c1 b2-c2"),
    ] },
    Lesson { id: "third-sides", idea: Some(Idea::SafeLines), steps: &[
        step("2x2", "a1-b1 a1-a2 a2-a3 a3-b3 b3-c3 c2-c3 b1-c1"),
    ] },
    Lesson { id: "giving-least", idea: Some(Idea::GivingLeast), steps: &[
        step("3x2", "a2-b2 b2-b3 a1-b1 b1-c1 b2-c2 c1-d1 d1-d2 d2-d3 c3-d3"),
    ] },
    Lesson { id: "chains", idea: Some(Idea::Countdown), steps: &[
        step("3x2", "a1-b1 b1-c1 c1-d1 d1-d2 d2-d3 a3-b3 b3-c3 c3-d3 a2-b2 b2-c2 a1-a2"),
        step("3x2", "a1-b1 b1-c1 c1-d1 d1-d2 d2-d3 a3-b3 b3-c3 c3-d3 a2-b2"),
    ] },
    Lesson { id: "double-cross", idea: Some(Idea::DoubleCross), steps: &[
        step("3x3", "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a3-b3 b3-c3 a4-b4 b4-c4 c4-d4 d2-d3 d3-d4 a1-a2"),
        step("4x3", "a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a3-b3 b3-c3 c3-d3 d3-e3 a4-b4 b4-c4 c4-d4 d4-e4 a1-a2"),
        step("3x2", "b1-b2 b2-b3 a1-a2 a2-a3 b2-c2 c1-d1 d1-d2 d2-d3 c3-d3"),
    ] },
    Lesson { id: "loops", idea: Some(Idea::Loops), steps: &[
        step("5x2", "a1-b1 b1-c1 a3-b3 b3-c3 a1-a2 a2-a3 c1-c2 c2-c3 c2-d2 d2-e2 d1-e1 e1-f1 f1-f2 f2-f3 d3-e3 e3-f3 b1-b2"),
        step("3x2", "a1-b1 b1-c1 a3-b3 b3-c3 a1-a2 a2-a3 c1-c2 c2-c3 d1-d2 d2-d3 b1-b2"),
    ] },
    Lesson { id: "long-chain-rule", idea: Some(Idea::LongChainRule), steps: &[
        step("6x1", "a1-b1 b1-c1 c1-d1 d1-e1 e1-f1 f1-g1 a2-b2 b2-c2 e2-f2 f2-g2"),
        step("6x1", "a1-b1 b1-c1 d1-e1 e1-f1 f1-g1 a2-b2 b2-c2 e2-f2 f2-g2"),
        step("3x3", "a2-b2 b1-c1 c3-c4 b3-c3 a4-b4 a3-a4 d1-d2 c3-d3 b2-b3 b1-b2"),
        step("3x3", "d2-d3 c2-c3 a1-a2 d1-d2 a2-b2 c1-d1 b1-c1 b3-b4 a2-a3 b2-c2 d3-d4"),
    ] },
    Lesson { id: "three-or-four", idea: None, steps: &[
        Step { seats: 3, ..step("4x2", "a2-b2 b1-b2 b2-b3 b2-c2 c2-d2 c1-d1 d1-e1 e1-e2 e2-e3 c3-d3 d3-e3") },
    ] },
    Lesson { id: "pairs", idea: Some(Idea::Pairs), steps: &[
        task(Goal::BestChoice, "3x2", "b1-b2 b2-b3 a1-a2 a2-a3 b2-c2 c1-d1 d1-d2 d2-d3 c3-d3 a1-b1"),
        task(Goal::BestChoice, "4x2", "a1-b1 a2-b2 a3-b3 b1-c1 b2-c2 c1-d1 c2-c3 c2-d2 d1-e1 d3-e3 e1-e2 e2-e3"),
        task(Goal::BestChoice, "4x4", "c2-c3 a1-b1 d5-e5 b2-b3 c2-d2 c5-d5 e4-e5 b4-c4 d2-e2 b4-b5 a4-a5 a1-a2 a3-a4 c1-c2 a2-a3 d1-e1 c4-d4 d3-d4 b1-c1 d3-e3 b3-b4"),
    ] },
    Lesson { id: "the-trade", idea: Some(Idea::Trade), steps: &[
        task(Goal::Count(BoxesInTrade), "4x3", "a2-b2 a3-b3 a4-b4 b1-b2 b2-c2 b3-c3 b4-c4 c2-d2 c3-d3 c4-d4 d1-d2 d2-e2 d4-e4 e2-e3 e3-e4"),
        task(Goal::Count(BoxesInTrade), "4x4", "a2-b2 a3-b3 a4-b4 a5-b5 b1-b2 b2-c2 b3-c3 b4-c4 c2-d2 c3-d3 c4-c5 c5-d5 d1-d2 d2-e2 d3-d4 d5-e5 e2-e3 e3-e4 e4-e5"),
        task(Goal::Count(BoxesInTrade), "4x4", "b2-c2 b3-c3 d2-d3 c3-d3 e3-e4 b4-b5 a3-a4 a1-b1 d1-d2 b5-c5 c1-c2 d2-e2 a4-b4 d4-d5 c3-c4 d4-e4 a2-b2 c5-d5 a2-a3"),
    ] },
    Lesson { id: "worth-of-control", idea: Some(Idea::WorthOfControl), steps: &[
        task(Goal::Count(WorthOfControl), "5x2", "a1-b1 a2-b2 a3-b3 b1-c1 b2-c2 b3-c3 c1-d1 c2-d2 c3-d3 d1-e1 d2-e2 d3-e3 e1-f1 e2-f2 e3-f3"),
        task(Goal::Count(WorthOfControl), "5x3", "a1-a2 a1-b1 a2-a3 a3-b3 a4-b4 b1-c1 b3-c3 b4-c4 c1-c2 c2-c3 c3-d3 c4-d4 d1-d2 d2-e2 d3-e3 d4-e4 e1-f1 e3-f3 e4-f4 f1-f2 f2-f3"),
        task(Goal::Count(WorthOfControl), "4x4", "a1-a2 a1-b1 a2-a3 a3-a4 a3-b3 a4-a5 a5-b5 b1-c1 b2-c2 b3-c3 b4-c4 b5-c5 c1-d1 c2-d2 c3-d3 c4-d4 c5-d5 d1-e1 d3-e3 d5-e5 e1-e2 e2-e3 e3-e4 e4-e5"),
        task(Goal::Count(WorthOfControl), "4x4", "c2-d2 d3-d4 a4-a5 b1-b2 b2-c2 b3-b4 d4-d5 a3-a4 a2-a3 d1-d2 c4-c5 b5-c5 c2-c3 d4-e4 a2-b2 d1-e1 c3-c4 e2-e3 a5-b5 d3-e3 e3-e4 a1-b1 a1-a2 e4-e5 d5-e5 b1-c1 c1-d1 c1-c2"),
    ] },
    Lesson { id: "keeping-control", idea: Some(Idea::KeepingControl), steps: &[
        task(Goal::BestChoice, "3x2", "a1-b1 a2-b2 a3-b3 b1-c1 b2-c2 b3-c3 c1-d1 c2-d2 c3-d3 a1-a2"),
        task(Goal::BestChoice, "3x4", "a1-b1 a2-b2 a3-b3 a4-b4 a5-b5 b1-c1 b2-c2 b3-c3 b4-c4 b5-c5 c1-d1 c2-d2 c3-d3 c4-d4 c5-d5 a1-a2"),
        task(Goal::BestChoice, "3x3", "a1-a2 a1-b1 a2-a3 a3-b3 a4-b4 b1-c1 b2-c2 b3-c3 b4-c4 c1-d1 c3-d3 c4-d4 d1-d2 d2-d3 a2-b2"),
        task(Goal::BestChoice, "4x4", "c2-d2 d3-d4 a4-a5 b1-b2 b2-c2 b3-b4 d4-d5 a3-a4 a2-a3 d1-d2 c4-c5 b5-c5 c2-c3 d4-e4 a2-b2 d1-e1 c3-c4 e2-e3 a5-b5 d3-e3 e3-e4 a1-b1 a1-a2 e4-e5 d5-e5 b1-c1"),
    ] },
    Lesson { id: "sacrifices", idea: Some(Idea::Sacrifices), steps: &[
        task(Goal::BestChoice, "3x3", "d3-d4 a3-a4 c3-d3 c2-d2 b2-c2 b1-c1 a3-b3 b3-c3 a2-b2 b4-c4"),
        task(Goal::BestChoice, "3x3", "b4-c4 d1-d2 c2-d2 c3-d3 a2-a3 a4-b4 a3-a4 c3-c4 b1-b2 a1-a2"),
        task(Goal::BestChoice, "4x4", "c3-c4 d2-d3 a2-a3 c5-d5 d3-e3 b4-c4 b1-b2 d1-d2 b2-b3 b4-b5 c1-c2 d4-e4 d5-e5 a1-b1 c4-d4"),
    ] },
    Lesson { id: "price-of-control", idea: Some(Idea::PriceOfControl), steps: &[
        task(Goal::Count(WorthOfControl), "4x3", "a1-b1 a2-a3 a4-b4 b1-b2 b1-c1 b2-b3 b3-b4 b4-c4 c1-d1 c2-c3 c4-d4 d1-d2 d1-e1 d2-d3 d3-d4 d4-e4 e2-e3"),
        task(Goal::BestChoice, "3x3", "a1-a2 a3-a4 c3-d3 d2-d3 c3-c4 b1-b2 c1-d1 d1-d2 a2-a3 b3-c3"),
        task(Goal::BestChoice, "3x3", "b2-b3 c3-c4 a4-b4 d3-d4 a3-a4 a2-b2 b2-c2 b1-b2 c2-d2"),
        task(Goal::BestChoice, "4x4", "c2-c3 a1-b1 d5-e5 b2-b3 c2-d2 c5-d5 e4-e5 b4-c4 d2-e2 b4-b5 a4-a5 a1-a2 a3-a4 c1-c2 a2-a3 d1-e1 c4-d4"),
    ] },
    Lesson { id: "opening-4x4", idea: Some(Idea::LongChainRule), steps: &[
        task(Goal::Read, "4x4", ""),
        part_of(ONE_CHAIN_ON_4X4, 0, 14, Goal::Result),
        part_of(TWO_CHAINS_ON_4X4, 0, 15, Goal::BestChoice),
    ] },
    Lesson { id: "opening-5x5", idea: Some(Idea::LongChainRule), steps: &[
        task(Goal::Read, "5x5", ""),
        part_of(TWO_CHAINS_ON_5X5, 14, 28, Goal::Result),
        part_of(THREE_CHAINS_ON_5X5, 13, 27, Goal::Result),
    ] },
    Lesson { id: "a-whole-game", idea: None, steps: &[
        part_of(WHOLE_GAME, 0, 10, Goal::Read),
        part_of(WHOLE_GAME, 10, 14, Goal::BestChoiceInGame),
        part_of(WHOLE_GAME, 15, 16, Goal::BestChoiceInGame),
        part_of(WHOLE_GAME, 17, 22, Goal::BestChoiceInGame),
        part_of(WHOLE_GAME, 24, 25, Goal::BestChoiceInGame),
        part_of(WHOLE_GAME, 28, 30, Goal::Most),
    ] },
];

#[rustfmt::skip]
const ONE_CHAIN_ON_4X4: (&str, &str) = ("4x4", "a5-b5 a1-a2 b3-b4 e4-e5 c4-c5 c5-d5 d2-e2 a2-b2 c3-c4 d2-d3 d3-d4 e1-e2 d5-e5 a3-b3");
#[rustfmt::skip]
const TWO_CHAINS_ON_4X4: (&str, &str) = ("4x4", "a4-a5 d1-e1 c4-d4 c1-d1 d1-d2 b2-b3 a1-a2 c3-d3 b2-c2 d2-d3 c4-c5 b3-b4 a2-a3 b4-c4 e3-e4");
#[rustfmt::skip]
const TWO_CHAINS_ON_5X5: (&str, &str) = ("5x5", "b5-b6 a2-b2 c1-d1 d6-e6 a1-a2 c3-c4 a5-a6 a3-a4 b2-b3 b2-c2 e1-e2 a4-a5 d2-d3 c1-c2 d3-e3 f1-f2 b4-c4 e4-e5 d1-e1 e3-e4 c3-d3 c4-c5 c6-d6 d4-d5 a4-b4 f4-f5 d5-d6 f3-f4");
#[rustfmt::skip]
const THREE_CHAINS_ON_5X5: (&str, &str) = ("5x5", "d3-d4 a5-b5 e3-e4 b4-c4 f2-f3 f5-f6 e3-f3 f4-f5 d2-e2 b1-c1 c2-d2 d6-e6 b3-c3 d1-e1 f1-f2 c1-c2 c6-d6 c5-d5 b4-b5 e5-f5 a2-b2 d4-d5 a1-b1 e1-f1 a3-a4 d2-d3 a6-b6");
/// Master against Hard, as far as the learner takes it over.
#[rustfmt::skip]
const WHOLE_GAME: (&str, &str) = ("4x4", "e2-e3 a1-a2 c2-c3 b1-c1 b3-c3 b5-c5 c3-d3 c5-d5 c3-c4 c4-c5 b1-b2 e4-e5 a2-a3 d4-e4 a3-b3 a4-b4 d3-e3 a5-b5 d1-d2 d2-d3 d2-e2 c2-d2 e1-e2 d1-e1 d4-d5 d5-e5 c4-d4 e3-e4 d3-d4 b4-b5");
