//! The exact solver for two players.
//!
//! Code that runs for every node uses plain loops. Parts of `zip`, `array::map`, `array::from_fn`
//! and `min_by_key` are not marked inline, so a build without link-time optimisation calls them,
//! which costs a third of the speed.
#![allow(clippy::needless_range_loop)]

pub(super) mod evaluator;
mod graph;
mod move_generator;
mod move_order;
mod moves;
mod nimstring;
mod search;
mod shape;
mod shared_search;
mod target;
mod transposition;

use evaluator::Evaluator;
pub(super) use graph::{Cut, Graph};
use moves::DepthLimit;
use search::Search;
use shared_search::SharedSearch;
pub(crate) use target::attainable;
pub(crate) use transposition::Bounds;
use transposition::TranspositionTable;

use super::Limit;
use super::limit::{Budget, Stopped};
use crate::engine::{Line, Position};

/// A question that takes fewer nodes than this is not worth starting threads for.
const NODES_ALONE: u64 = 500;

/// Finds what a position is worth between two perfect players.
///
/// It remembers what it has proven, so later questions about the same game are faster.
///
/// ```
/// use dots::ai::{Limit, Solver};
/// use dots::engine::Position;
///
/// let empty = Position::new("3x3".parse()?);
/// assert_eq!(Solver::with_memory(8 << 20).value(empty, &Limit::none()), Some(-3));
/// # Ok::<(), dots::engine::ParseSizeError>(())
/// ```
#[derive(Debug)]
pub struct Solver {
    table: TranspositionTable,
    threads: usize,
}

/// How many threads can run at once on this machine.
pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

impl Solver {
    /// A solver on one thread that keeps what it proves in about this many bytes.
    pub fn with_memory(bytes: usize) -> Solver {
        Solver { table: TranspositionTable::new(bytes), threads: 1 }
    }

    /// Searches on this many threads, except under a limit of nodes, which must repeat exactly.
    #[must_use]
    pub fn threads(self, threads: usize) -> Solver {
        Solver { threads: threads.max(1), ..self }
    }

    /// The mover's boxes minus the opponent's from here on, or `None` if the limit is reached.
    pub fn value(&mut self, position: Position, limit: &Limit) -> Option<i32> {
        self.solve(position, &mut limit.start()).ok()
    }

    /// For a new position: what has been proven so far is now the first to be replaced.
    pub(crate) fn next_generation(&mut self) {
        self.table.next_generation();
    }

    pub(crate) fn solve(&self, position: Position, budget: &mut Budget) -> Result<i32, Stopped> {
        self.narrow(position, Bounds::widest(position), budget, |_| {})
    }

    /// The value, which is known to be within `bounds`. `progress` is told as they close in.
    pub(crate) fn narrow(
        &self,
        position: Position,
        mut bounds: Bounds,
        budget: &mut Budget,
        mut progress: impl FnMut(Bounds),
    ) -> Result<i32, Stopped> {
        // Stepping out from a tie, or from just what is on offer, asks the fewest hard questions.
        let first_target = attainable(position.offer().boxes as i32, position.boxes_left() as i32);
        while bounds.lower < bounds.upper {
            let target = first_target.clamp(bounds.lower + 2, bounds.upper);
            if self.reaches(position, target, budget)? {
                bounds.lower = target
            } else {
                bounds.upper = target - 2
            }
            progress(bounds);
        }
        Ok(bounds.lower)
    }

    /// Whether the mover can net at least `target`.
    pub(crate) fn reaches(
        &self,
        position: Position,
        target: i32,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        self.ask(position, target, None, budget)
    }

    pub(crate) fn line_reaches(
        &self,
        position: Position,
        line: Line,
        target: i32,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        self.ask_of_line(position, line, target, None, budget)
    }

    /// Whether the mover can make the opponent open the first long chain or loop.
    pub(crate) fn wins_control(
        &self,
        position: Position,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        nimstring::Nimstring::new(&self.table, budget).taker_wins(&Cut::of(position))
    }

    /// An estimate of [`Solver::line_reaches`] that looks no further than graphs of `horizon` ropes.
    pub(super) fn line_seems_to_reach(
        &self,
        position: Position,
        line: Line,
        target: i32,
        horizon: i32,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        self.ask_of_line(
            position,
            line,
            target,
            Some(DepthLimit { evaluator: Evaluator::trained(), horizon }),
            budget,
        )
    }

    fn ask_of_line(
        &self,
        position: Position,
        line: Line,
        target: i32,
        depth_limit: Option<DepthLimit>,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        match position.claimed_by(line).len() as i32 {
            0 => Ok(!self.ask(position.after(line), 1 - target, depth_limit, budget)?),
            claimed => self.ask(position.after(line), target - claimed, depth_limit, budget),
        }
    }

    /// The first of `lines` that nets at least `target`.
    pub(crate) fn first_reaching(
        &self,
        position: Position,
        lines: &[Line],
        target: i32,
        budget: &mut Budget,
    ) -> Result<Option<Line>, Stopped> {
        for &line in lines {
            if self.line_reaches(position, line, target, budget)? {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// Whichever of `lines` is quickest to show to net at least `target`.
    pub(crate) fn any_reaching(
        &self,
        position: Position,
        lines: &[Line],
        target: i32,
        budget: &mut Budget,
    ) -> Result<Option<Line>, Stopped> {
        if !self.reaches(position, target, budget)? {
            return Ok(None);
        }
        // That proof has left its line in the table, and looking it up costs no node.
        let is_proven = |&line: &Line| {
            self.line_reaches(position, line, target, &mut budget.with_node_cap(0)) == Ok(true)
        };
        lines.iter().copied().find(is_proven).map_or_else(
            || self.first_reaching(position, lines, target, budget),
            |line| Ok(Some(line)),
        )
    }

    /// A search on this thread alone, for graphs that come from `position`.
    pub(super) fn search(&self, position: Position, budget: Budget) -> Search<'_> {
        Search::new(&self.table, Cut::with_ranks(position).1, budget)
    }

    fn ask(
        &self,
        position: Position,
        target: i32,
        depth_limit: Option<DepthLimit>,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        let (cut, ranks) = Cut::with_ranks(position);
        let ask = |shared: Option<&SharedSearch>, budget: Budget| {
            let mut search = Search::new(&self.table, ranks, budget);
            (search.shared, search.depth_limit) = (shared, depth_limit);
            let answer = search.taker_reaches(&cut, target);
            if let Some(shared) = shared {
                shared.finish();
            }
            (answer, search.budget.spent())
        };
        let is_alone = self.threads == 1 || budget.is_exact();
        let (answer, nodes) =
            ask(None, if is_alone { budget.share(100) } else { budget.with_node_cap(NODES_ALONE) });
        budget.charge(nodes);
        if answer.is_ok() || is_alone || budget.is_interrupted() {
            return answer;
        }
        // Every thread asks the same question, and the first answer ends the rest.
        let (shared, each) = (SharedSearch::new(), budget.share(100));
        let outcomes: Vec<_> = std::thread::scope(|scope| {
            let member = || ask(Some(&shared), each.clone());
            let helpers = (1..self.threads)
                .filter_map(|_| std::thread::Builder::new().spawn_scoped(scope, member).ok());
            let helpers: Vec<_> = helpers.collect();
            let own = member();
            helpers
                .into_iter()
                .map(|helper| helper.join().expect("a search does not panic"))
                .chain([own])
                .collect()
        });
        budget.charge(outcomes.iter().map(|(_, nodes)| nodes).sum());
        outcomes.into_iter().find_map(|(answer, _)| answer.ok()).ok_or(Stopped)
    }
}

#[cfg(test)]
mod tests {
    use super::shape::KernelKind;
    use super::*;
    use crate::table::fixtures::played;

    #[test]
    fn all_kernels_search_the_very_same_nodes() {
        for (size, lines) in [("3x3", 0), ("5x5", 24), ("6x6", 10), ("7x7", 0), ("7x7", 50)] {
            let position = played(size, "A,B", lines, 1).game().position();
            let searched = |kernel| {
                let solver = Solver::with_memory(1 << 20);
                let mut keys = Vec::new();
                let mut observer = |graph: &Graph, target| keys.push((graph.shape().key, target));
                let mut search = solver.search(position, Limit::none().nodes(20_000).start());
                search.kernel = kernel;
                search.observer = Some(&mut observer);
                (search.taker_reaches(&Cut::of(position), 0), keys)
            };
            let portable = searched(KernelKind::Portable);
            assert!(portable.1.len() > 100, "{size}");
            for kernel in KernelKind::all() {
                assert!(searched(kernel) == portable, "{size}, {kernel:?}");
            }
        }
    }
}
