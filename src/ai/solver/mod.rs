//! The exact solver for two players.

mod graph;
mod key;
mod search;
mod table;

pub(super) use graph::{Cut, Graph};
use search::Search;
use table::Table;

use super::Limit;
use crate::engine::{Line, Position};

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
    table: Table,
}

impl Solver {
    /// A solver that keeps what it proves in about this many bytes.
    pub fn with_memory(bytes: usize) -> Solver {
        Solver { table: Table::new(bytes) }
    }

    /// The mover's boxes minus the opponent's from here on, or `None` if the limit is reached.
    pub fn value(&mut self, position: Position, limit: &Limit) -> Option<i32> {
        Search::new(&mut self.table, limit).value(position).ok()
    }

    /// The first of `lines` that keeps the position's value, or `None` if the limit is reached.
    pub(super) fn first_best(
        &mut self,
        position: Position,
        lines: &[Line],
        limit: &Limit,
    ) -> Option<Line> {
        let mut search = Search::new(&mut self.table, limit);
        let value = search.value(position).ok()?;
        for &line in lines {
            if search.line_reaches(position, line, value).ok()? {
                return Some(line);
            }
        }
        None
    }
}
