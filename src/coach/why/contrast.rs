//! A better line and a worse one, each played out perfectly.

use super::account::Account;
use super::reason::{Clause, find_reason};
use crate::ai::{Budget, Solver, Stopped};
use crate::coach::review::{is_deep, lowest_level_to_see};
use crate::engine::{Game, Line, Position, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Continuation {
    /// To the end of the game, beginning with the line in question.
    pub lines: Vec<Line>,
    pub account: Account,
}

impl Continuation {
    pub fn line(&self) -> Line {
        self.lines[0]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contrast {
    pub before: Game,
    pub better: Continuation,
    pub worse: Continuation,
    /// Empty if nothing short accounts for the loss.
    pub reason: Vec<Clause>,
    /// Whether it would take a long search to see that the worse line is.
    pub is_deep: bool,
}

/// `first`, and then the most natural best line for each side.
pub fn best_play(
    solver: &Solver,
    position: Position,
    first: Line,
    budget: &mut Budget,
) -> Result<Vec<Line>, Stopped> {
    let (mut lines, mut position) = (vec![first], position.after(first));
    let mut value = solver.solve(position, budget)?;
    while let Some(line) = solver.natural_best(position, value, budget)? {
        // A best line keeps the value, so it need not be proven again.
        value = match position.claimed_by(line).len() as i32 {
            0 => -value,
            claimed => value - claimed,
        };
        lines.push(line);
        position = position.after(line);
    }
    Ok(lines)
}

impl Contrast {
    /// For a game of two. `None` unless `better` really is.
    pub fn of(
        solver: &Solver,
        before: &Game,
        better: Line,
        worse: Line,
        budget: &mut Budget,
    ) -> Result<Option<Contrast>, Stopped> {
        let mut played_out = |line| {
            let lines = best_play(solver, before.position(), line, budget)?;
            Ok(Account::of(before, &lines).map(|account| Continuation { lines, account }))
        };
        let (Some(better), Some(worse)) = (played_out(better)?, played_out(worse)?) else {
            return Ok(None);
        };
        if better.account.final_score.mover <= worse.account.final_score.mover {
            return Ok(None);
        }
        let reason = find_reason(&better.account, &worse.account);
        let worth = worse.account.final_score.margin() - worse.account.so_far.margin();
        let is_deep =
            is_deep(lowest_level_to_see(solver, before.position(), worse.line(), worth, budget)?);
        Ok(Some(Contrast { before: before.clone(), better, worse, reason, is_deep }))
    }

    /// With the most natural line that is worse than `best`, which nets `value`.
    pub fn with_likeliest_mistake(
        solver: &Solver,
        before: &Game,
        best: Line,
        value: i32,
        budget: &mut Budget,
    ) -> Result<Option<Contrast>, Stopped> {
        let position = before.position();
        let mut lines: Vec<Line> = position.open_lines().iter().collect();
        lines.sort_by_cached_key(|&line| position.naturalness(line));
        for line in lines {
            if !solver.line_reaches(position, line, value, budget)? {
                return Contrast::of(solver, before, best, line, budget);
            }
        }
        Ok(None)
    }

    pub fn mover(&self) -> Seat {
        self.before.turn().unwrap_or(Seat::FIRST)
    }

    pub fn has_reason(&self) -> bool {
        !self.reason.is_empty()
    }

    pub fn tells(&self, clause: Clause) -> bool {
        self.reason.contains(&clause)
    }

    /// How many of a continuation's lines it takes to see what the reason says of it.
    pub fn plain_after(&self, Continuation { lines, account }: &Continuation) -> usize {
        match self.reason[..] {
            [Clause::Gift] | [Clause::Exchange] => 1,
            _ => account.ending.as_ref().map_or(lines.len(), |ending| ending.after_lines),
        }
    }

    /// Whether the better line gets control, and the worse one gives it to the other player.
    pub fn turns_on_control(&self) -> bool {
        let mover = self.mover();
        self.tells(Clause::Ending)
            && self.better.account.opener() == Some(mover.next(2))
            && self.worse.account.opener() == Some(mover)
    }

    /// Whether it does so by making the long chains odd, or even.
    pub fn turns_on_the_count(&self) -> bool {
        let is_odd = |continuation: &Continuation| {
            let ending = continuation.account.ending.as_ref();
            ending.map(|ending| ending.structure().long_chains() % 2 == 1)
        };
        self.turns_on_control() && is_odd(&self.better) != is_odd(&self.worse)
    }

    /// Whether the worse line looks at least as good as the better, to someone who does not look ahead.
    pub fn is_tempting(&self) -> bool {
        let position = self.before.position();
        position.naturalness(self.worse.line()) <= position.naturalness(self.better.line())
    }
}
