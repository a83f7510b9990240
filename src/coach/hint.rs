//! A good line for the player who is to draw, and why.

use std::time::Duration;

use super::contrast::{Contrast, best_play};
use super::reason::Reason;
use super::solving::{lead, solver};
use crate::ai::{Computer, Level, Limit, Query, Solver};
use crate::engine::{Game, Line};

const PROOF_TIME: Duration = Duration::from_millis(900);
const EXPLAINING_TIME: Duration = Duration::from_millis(500);
const GUESS_TIME: Duration = Duration::from_millis(500);
/// With more open lines than this, no proof comes in time.
const PROVABLE_LINES: usize = 64;

#[derive(Clone, Debug)]
pub struct Hint {
    pub line: Line,
    pub reason: Reason,
    /// The mover's final margin with best play on both sides, if the line is proven best.
    pub proven_margin: Option<i32>,
    /// With the likeliest mistake, if there is one and it was worked out in time.
    pub contrast: Option<Contrast>,
}

impl Hint {
    /// `None` if the game is over.
    pub fn find(game: &Game, limit: &Limit) -> Option<Hint> {
        let (position, seats) = (game.position(), game.scores().len());
        let is_provable = seats == 2 && position.open_lines().len() <= PROVABLE_LINES;
        if is_provable {
            let solver = solver(16);
            let proof =
                solver.analyse(position, Query::BestLine, &limit.clone().time(PROOF_TIME), |_| {});
            if let Some((line, value)) = proof.best.zip(proof.value()) {
                return Some(Hint::proven(
                    &solver,
                    game,
                    line,
                    value,
                    &limit.clone().time(EXPLAINING_TIME),
                ));
            }
        }
        let mut master = Computer::new(Level::Master, game.lines().len() as u64);
        let line = master.choose(game, &limit.clone().time(GUESS_TIME))?;
        Some(Hint::unproven(game, line))
    }

    pub(super) fn unproven(game: &Game, line: Line) -> Hint {
        let reason = Reason::of(game.position(), line, game.scores().len());
        Hint { line, reason, proven_margin: None, contrast: None }
    }

    /// For a line of a game of two that nets `value`.
    pub(super) fn proven(
        solver: &Solver,
        game: &Game,
        line: Line,
        value: i32,
        limit: &Limit,
    ) -> Hint {
        let (position, budget) = (game.position(), &mut limit.start());
        let plan = best_play(solver, position, line, budget).unwrap_or_else(|_| vec![line]);
        Hint {
            line,
            reason: Reason::of_plan(position, &plan),
            proven_margin: Some(lead(game) + value),
            contrast: Contrast::with_likeliest_mistake(solver, game, line, value, budget)
                .ok()
                .flatten(),
        }
    }
}
