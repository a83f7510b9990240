//! The exact solver for two players.
//!
//! Code that runs for every node uses plain loops. Parts of `zip`, `array::map`, `array::from_fn`
//! and `min_by_key` are not marked inline, so a build without link-time optimisation calls them,
//! which costs a third of the speed.
#![allow(clippy::needless_range_loop)]
// Only `Solver` is promised. The rest is public for the trainer alone.
#![allow(missing_docs)]

pub mod evaluator;
mod graph;
mod key;
mod move_generator;
mod move_order;
mod moves;
mod nimstring;
mod question;
mod ranks;
mod search;
mod shape;
mod shared_search;
mod target;
mod transposition;
mod tree_search;

use evaluator::{Activations, Evaluator};
pub use graph::Rope;
pub(super) use graph::{Cut, Graph};
pub(super) use key::Key;

pub use question::Question;
use search::Search;
use shared_search::SharedSearch;
pub(crate) use target::attainable;
pub(crate) use transposition::Bounds;
use transposition::TranspositionTable;
pub use tree_search::{Choice, Finding, TreeSearch};

use super::limit::{Budget, Stopped};
use super::{Limit, book};
use crate::engine::{Line, Position};

/// A question that takes fewer nodes than this is not worth starting threads for.
const NODES_ALONE: u64 = 500;
/// A smaller graph is solved too fast for a guess at its value to pay.
const JUDGED_SIZE: usize = 24;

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
    uses_book: bool,
}

/// How many threads can run at once on this machine.
pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// What `work` gives on this thread, and on as many others as make `count` or as the system allows.
fn on_threads<T: Send>(count: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    std::thread::scope(|scope| {
        let helpers: Vec<_> = (1..count)
            .filter_map(|_| std::thread::Builder::new().spawn_scoped(scope, &work).ok())
            .collect();
        let own = work();
        let others =
            helpers.into_iter().map(|helper| helper.join().expect("a search does not panic"));
        others.chain([own]).collect()
    })
}

/// What is on offer, and beyond that a tie, or in a large graph what the evaluator expects.
fn likely_value(position: Position) -> i32 {
    let Cut { rest, offered, .. } = Cut::of(position);
    let Question { graph, mut target } = Question::new(rest, 0);
    if graph.size() >= JUDGED_SIZE {
        let activations = &mut Activations::default();
        let mut is_likely =
            |target| Evaluator::trained().judge(&graph, target, &[], activations).log_odds > 0.0;
        while target < graph.boxes && is_likely(target + 2) {
            target += 2;
        }
        while target > -graph.boxes && !is_likely(target) {
            target -= 2;
        }
    }
    offered + target
}

impl Solver {
    /// A solver on one thread that keeps what it proves in about this many bytes.
    pub fn with_memory(bytes: usize) -> Solver {
        Solver { table: TranspositionTable::new(bytes), threads: 1, uses_book: true }
    }

    /// Searches on this many threads, except under a limit of nodes, which must repeat exactly.
    #[must_use]
    pub fn threads(self, threads: usize) -> Solver {
        Solver { threads: threads.max(1), ..self }
    }

    pub(super) fn uses_book(&self) -> bool {
        self.uses_book
    }

    /// One that proves everything afresh.
    pub(crate) fn without_book(self) -> Solver {
        Solver { uses_book: false, ..self }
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
        // Stepping out from a good guess asks the fewest hard questions.
        let first_target = likely_value(position);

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
        match book::value(position).filter(|_| self.uses_book) {
            Some(value) => Ok(value >= target),
            None => self.ask(position, target, budget),
        }
    }

    pub(crate) fn line_reaches(
        &self,
        position: Position,
        line: Line,
        target: i32,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        match position.claimed_by(line).len() as i32 {
            0 => Ok(!self.reaches(position.after(line), 1 - target, budget)?),
            claimed => self.reaches(position.after(line), target - claimed, budget),
        }
    }

    /// Whether the mover can make the opponent open the first long chain or loop.
    pub(crate) fn wins_control(
        &self,
        position: Position,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        nimstring::Nimstring::new(&self.table, budget).taker_wins(&Cut::of(position))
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

    fn threads_under(&self, budget: &Budget) -> usize {
        if budget.is_exact() { 1 } else { self.threads }
    }

    /// A search on this thread alone, which knows nothing of where ropes lie on the page.
    fn search(&self, budget: Budget) -> Search<'_> {
        Search::new(&self.table, [0; 256], budget)
    }

    fn ask(&self, position: Position, target: i32, budget: &mut Budget) -> Result<bool, Stopped> {
        let (cut, ranks) = ranks::cut_with_ranks(position);
        if let Some(progress) = budget.progress() {
            progress.begin(target);
        }
        let ask = |shared: Option<&SharedSearch>, budget: Budget| {
            let mut search = Search::new(&self.table, ranks, budget);
            search.shared = shared;
            let answer = search.taker_reaches(&cut, target);
            if let Some(shared) = shared {
                shared.finish();
            }
            (answer, search.budget.spent())
        };
        let is_alone = self.threads_under(budget) == 1;
        let (answer, nodes) =
            ask(None, if is_alone { budget.share(100) } else { budget.with_node_cap(NODES_ALONE) });
        budget.charge(nodes);
        if answer.is_ok() || is_alone || budget.is_interrupted() {
            return answer;
        }
        // Every thread asks the same question, and the first answer ends the rest.
        let (shared, each) = (SharedSearch::new(), budget.share(100));
        let outcomes = on_threads(self.threads, || ask(Some(&shared), each.clone()));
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
                let mut search = solver.search(Limit::none().nodes(20_000).start());
                search.kernel = kernel;
                let answer = search.taker_reaches(&Cut::of(position), 0);
                (answer, search.budget.spent(), solver.table.contents())
            };
            let portable = searched(KernelKind::Portable);
            assert!(portable.1 > 100, "{size}");
            for kernel in KernelKind::all() {
                assert!(searched(kernel) == portable, "{size}, {kernel:?}");
            }
        }
    }
}
