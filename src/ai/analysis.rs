//! Everything that can be asked about one position, with whatever is proven kept if time runs out.

use std::collections::HashMap;

use super::limit::{Budget, Stopped};
use super::solver::{Bounds, Cut};
use super::{Limit, Solver, book};
use crate::engine::{Line, Position};

/// A graph of this many ropes is solved so fast that every line can be tried in order.
const SMALL_SIZE: usize = 26;
const NEAR_SIZE: usize = 31;
const FAR_SIZE: usize = 41;

/// What an analysis is to find, besides the value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Query {
    BestLine,
    EveryLine,
}

#[derive(Clone, Debug)]
pub(crate) struct Solution {
    pub bounds: Bounds,
    /// `None` if no line is open, or none has been proven best.
    pub best: Option<Line>,
    /// The value of each line, if that was asked for.
    pub lines: Vec<(Line, i32)>,
    pub nodes: u64,
    pub is_complete: bool,
}

impl Solution {
    pub fn value(&self) -> Option<i32> {
        (self.bounds.lower == self.bounds.upper).then_some(self.bounds.lower)
    }
}

/// How long a proof of a position may take, going by the size of its graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    /// About a second or less.
    Near,
    /// Up to some minutes.
    Far,
    Beyond,
}

impl Reach {
    /// Whether a search to the end is slow from here, even if the book has the value.
    pub fn is_slow_to_play_out(position: Position) -> bool {
        Cut::of(position).rest.size() > NEAR_SIZE
    }

    pub fn of(position: Position) -> Reach {
        match Cut::of(position).rest.size() {
            _ if book::values_every_line(position) => Reach::Near,
            ..=NEAR_SIZE => Reach::Near,
            size if size <= FAR_SIZE => Reach::Far,
            _ => Reach::Beyond,
        }
    }
}

impl Solver {
    /// Enough for a position, but at most `limit` bytes. More would only be slower to set up.
    pub(crate) fn memory_for(position: Position, limit: usize) -> usize {
        let doublings = Cut::of(position).rest.size().saturating_sub(26) * 5 / 8;
        (1_usize << 20).saturating_mul(1 << doublings.min(30)).min(limit)
    }

    /// A line that nets `value`, and where it can be afforded the most natural one.
    pub(crate) fn natural_best(
        &self,
        position: Position,
        value: i32,
        budget: &mut Budget,
    ) -> Result<Option<Line>, Stopped> {
        let mut lines: Vec<Line> = position.open_lines().iter().collect();
        lines.sort_by_cached_key(|&line| position.naturalness(line));
        // Where boxes are on offer or the search is small, being sure of the order costs little.
        if !position.claiming_lines().is_empty()
            || Cut::of(position).rest.size() <= SMALL_SIZE
            || (self.uses_book() && book::values_every_line(position))
        {
            return self.first_reaching(position, &lines, value, budget);
        }
        self.any_reaching(position, &lines, value, budget)
    }

    /// The position's value and a best line, given that `line` is worth `worth`.
    pub(crate) fn improve_on(
        &self,
        position: Position,
        line: Line,
        worth: i32,
        budget: &mut Budget,
    ) -> Result<(i32, Line), Stopped> {
        let value = self.narrow(
            position,
            Bounds { lower: worth, ..Bounds::widest(position) },
            budget,
            |_| {},
        )?;
        Ok((
            value,
            if value == worth {
                line
            } else {
                self.natural_best(position, value, budget)?.unwrap_or(line)
            },
        ))
    }

    /// `progress` is told whenever more is known.
    pub(crate) fn analyse(
        &self,
        position: Position,
        query: Query,
        limit: &Limit,
        progress: impl Fn(&Solution),
    ) -> Solution {
        let mut solution = Solution {
            bounds: Bounds::widest(position),
            best: None,
            lines: Vec::new(),
            nodes: 0,
            is_complete: false,
        };
        let mut work = |budget: &mut Budget| -> Result<(), Stopped> {
            progress(&solution);
            let value = self.narrow(position, solution.bounds, budget, |bounds| {
                solution.bounds = bounds;
                progress(&solution);
            })?;
            solution.best = self.natural_best(position, value, budget)?;
            let mut by_outcome = HashMap::new();
            for line in position.open_lines().iter().filter(|_| query == Query::EveryLine) {
                let (after, claimed) =
                    (position.after(line), position.claimed_by(line).len() as i32);
                let cut = Cut::of(after);
                let outcome = (cut.rest.key(), cut.offered, cut.hand_back);
                let rest = by_outcome
                    .get(&outcome)
                    .map_or_else(|| self.solve(after, budget), |&rest| Ok(rest))?;
                by_outcome.insert(outcome, rest);
                solution.lines.push((line, if claimed > 0 { claimed + rest } else { -rest }));
                progress(&solution);
            }
            Ok(())
        };
        let budget = &mut limit.start();
        let is_complete = work(budget).is_ok();
        Solution { is_complete, nodes: budget.spent(), ..solution }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limit_on_memory_is_a_ceiling() {
        let mebibytes = |size: &str, limit: usize| {
            Solver::memory_for(Position::new(size.parse().unwrap()), limit << 20) >> 20
        };
        assert_eq!(
            [
                mebibytes("3x4", 2048),
                mebibytes("4x4", 2048),
                mebibytes("4x4", 4),
                mebibytes("4x5", 16384),
                mebibytes("7x7", 2048)
            ],
            [8, 256, 4, 16384, 2048]
        );
    }
}
