//! A good line for the player who is to draw, and why.

use std::time::Duration;

use super::reason::Reason;
use super::solving::{lead, solver};
use crate::ai::{Computer, Level, Limit, Query};
use crate::engine::{Game, Line};

const PROOF_TIME: Duration = Duration::from_millis(900);
const GUESS_TIME: Duration = Duration::from_millis(500);
/// With more open lines than this, no proof comes in time.
const PROVABLE_LINES: usize = 64;

#[derive(Clone, Copy, Debug)]
pub struct Hint {
    pub line: Line,
    pub reason: Reason,
    /// The mover's final margin with best play on both sides, if the line is proven best.
    pub proven_margin: Option<i32>,
}

impl Hint {
    /// `None` if the game is over.
    pub fn find(game: &Game, limit: &Limit) -> Option<Hint> {
        let (position, seats) = (game.position(), game.scores().len());
        let is_provable = seats == 2 && position.open_lines().len() <= PROVABLE_LINES;
        let prove = || {
            solver(16).analyse(position, Query::BEST_LINE, &limit.clone().time(PROOF_TIME), |_| {})
        };
        let proof =
            is_provable.then(prove).and_then(|solution| solution.best.zip(solution.value()));
        let guess = || {
            Computer::new(Level::Master, game.lines().len() as u64)
                .choose(game, &limit.clone().time(GUESS_TIME))
        };
        let line = proof.map(|(line, _)| line).or_else(guess)?;
        Some(Hint {
            line,
            reason: Reason::of(position, line, seats),
            proven_margin: proof.map(|(_, value)| lead(game) + value),
        })
    }
}
