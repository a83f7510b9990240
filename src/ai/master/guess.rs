//! Master's line where nothing can be proven in time, by tree search.

use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::ai::solver::evaluator::Evaluator;
use crate::ai::solver::{Choice, Question, TreeSearch};
use crate::ai::{Budget, Random, Solver};
use crate::engine::{Line, Position};

/// Each first prior is scaled by up to this much either way, which makes games vary.
const VARIETY: f32 = 0.6;
/// A game's first line is any whose chance is within this of the best one's.
const AS_GOOD: f32 = 0.03;

#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub line: Line,
    /// That it reaches the target.
    pub chance: f32,
}

pub(super) struct Guesser<'a> {
    search: TreeSearch<'a>,
    random: &'a mut Random,
}

impl<'a> Guesser<'a> {
    pub fn new(solver: &'a Solver, random: &'a mut Random) -> Guesser<'a> {
        Guesser { search: TreeSearch::new(Evaluator::trained(), solver), random }
    }

    /// The likeliest of `lines` to net `target`. `None` if only long chains and loops are left.
    pub fn guess(
        &mut self,
        position: Position,
        lines: &[Line],
        target: i32,
        budget: &mut Budget,
    ) -> Option<Guess> {
        // A line that lets the opponent choose whether to hand back is left to the solver.
        let plain: Vec<Line> = lines
            .iter()
            .copied()
            .filter(|&line| {
                position.claiming_lines().contains(line)
                    || position.after(line).offer().hand_back == 0
            })
            .collect();
        if position.drawn_lines().is_empty() {
            let guesses = self.weigh_each(position, &plain, target, budget)?;
            let least = likeliest(&guesses)?.chance - AS_GOOD;
            guesses.into_iter().filter(|guess| guess.chance >= least).choose(self.random)
        } else if position.claiming_lines().is_empty() {
            self.best_cut(position, &plain, target, budget)
        } else {
            // Taking and handing back are not cuts, so no one search compares them.
            likeliest(&self.weigh_each(position, &plain, target, budget)?)
        }
    }

    fn best_choice(&mut self, question: &Question, budget: &mut Budget) -> Option<Choice> {
        let vary = |prior| prior * (1.0 + self.random.random_range(-VARIETY..VARIETY));
        self.search.choose(question, budget, vary)
    }

    fn best_cut(
        &mut self,
        position: Position,
        lines: &[Line],
        target: i32,
        budget: &mut Budget,
    ) -> Option<Guess> {
        let question = Question::after_taking(position, target);
        let Choice { reply, chance } = self.best_choice(&question, budget)?;
        let leads_there = |line: &&Line| {
            Question::after_taking(position.after(**line), 1 - target).identity()
                == reply.identity()
        };
        lines.iter().find(leads_there).map(|&line| Guess { line, chance })
    }

    /// Gives each line an equal share of the budget.
    fn weigh_each(
        &mut self,
        position: Position,
        lines: &[Line],
        target: i32,
        budget: &mut Budget,
    ) -> Option<Vec<Guess>> {
        let mut guesses = Vec::new();
        for (index, &line) in lines.iter().enumerate() {
            let claimed = position.claimed_by(line).len() as i32;
            let question = Question::after_taking(
                position.after(line),
                if claimed > 0 { target - claimed } else { 1 - target },
            );
            let percent = 100 / (lines.len() - index) as u32;
            let next =
                budget.spend_share(percent, |share| self.best_choice(&question, share))?.chance;
            guesses.push(Guess { line, chance: if claimed > 0 { next } else { 1.0 - next } });
        }
        Some(guesses)
    }
}

/// The first, of equals.
fn likeliest(guesses: &[Guess]) -> Option<Guess> {
    guesses.iter().copied().reduce(|best, next| if next.chance > best.chance { next } else { best })
}
