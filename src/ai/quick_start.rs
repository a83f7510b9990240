//! A quick start: most of the safe lines, drawn at random and, between two, proven to be fair.

use super::limit::{Budget, Limit};
use super::random::Random;
use super::simple::any_of;
use super::solver::Solver;
use crate::engine::{Grid, Line, LineSet, Position};

/// Up to this many boxes, the search goes on until it has a fair start.
const ALWAYS_FAIR_BOXES: usize = 25;
/// Limits are in nodes and not in time, so that a seed gives the same start on every machine.
const NODES_FOR_ONE_START: u64 = 150_000;
const NODES_ON_A_LARGER_PAGE: u64 = 600_000;
/// A small page has few starts. After this many unfair ones, a round is left out.
const TRIES_AT_EACH_LENGTH: usize = 40;
const MOST_TRIES: usize = 1000;

pub(crate) fn quick_start(grid: Grid, seats: usize, random: &mut Random) -> Vec<Line> {
    let mut unproven = None;
    if seats == 2 {
        let solver = Solver::with_memory(4 << 20);
        let mut nodes_left = if grid.squares().len() <= ALWAYS_FAIR_BOXES {
            u64::MAX
        } else {
            NODES_ON_A_LARGER_PAGE
        };
        for tries in 0..MOST_TRIES {
            let mut lines = random_start(grid, seats, random);
            lines.truncate(lines.len().saturating_sub(tries / TRIES_AT_EACH_LENGTH * seats));
            let position = Position::new(grid).after(lines.iter().copied().collect::<LineSet>());
            let budget = &mut Limit::none().nodes(NODES_FOR_ONE_START.min(nodes_left)).start();
            match is_fair(&solver, position, budget) {
                Some(true) => return lines,
                Some(false) => {}
                None => unproven = Some(lines),
            }
            nodes_left -= budget.spent();
            if nodes_left == 0 {
                break;
            }
        }
    }
    unproven.unwrap_or_else(|| random_start(grid, seats, random))
}

/// Whether best play leads to a tie, or to a difference of one box. `None` if the budget runs out.
fn is_fair(solver: &Solver, position: Position, budget: &mut Budget) -> Option<bool> {
    Some(!solver.reaches(position, 2, budget).ok()? && solver.reaches(position, -1, budget).ok()?)
}

/// About four fifths of a random opening of safe lines, in whole rounds of the table.
fn random_start(grid: Grid, seats: usize, random: &mut Random) -> Vec<Line> {
    let mut position = Position::new(grid);
    let mut lines = Vec::new();
    while let Some(line) = any_of(position.safe_lines(), random) {
        position = position.after(line);
        lines.push(line);
    }
    let rounds = (lines.len() * 4 / 5 + seats / 2) / seats;
    lines.truncate(rounds.min(lines.len().saturating_sub(1) / seats) * seats);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::random_stream;

    #[test]
    fn a_quick_start_draws_most_safe_lines_and_as_many_for_each_seat() {
        for (side, seats, seed) in (3..=7)
            .flat_map(|side| (2..=4).flat_map(move |seats| (0..20).map(move |n| (side, seats, n))))
        {
            let grid = Grid::new(side, side).unwrap();
            let lines = random_start(grid, seats, &mut random_stream(seed, 0));
            let mut position = Position::new(grid);
            for &line in &lines {
                assert!(position.safe_lines().contains(line));
                position.draw(line).unwrap();
            }
            assert_eq!(lines.len() % seats, 0);
            assert!((1..grid.lines().len() / 2).contains(&position.safe_lines().len()));
        }
    }

    #[test]
    fn between_two_a_quick_start_is_within_one_box_of_a_tie() {
        let mut solver = Solver::with_memory(16 << 20);
        let small = (1..=5).flat_map(|columns| (1..=columns).map(move |rows| (columns, rows, 4)));
        for (columns, rows, seeds) in small.chain([(4, 4, 200), (5, 5, 12)]) {
            let grid = Grid::new(columns, rows).unwrap();
            for seed in 0..seeds {
                let lines = quick_start(grid, 2, &mut random_stream(seed, 0));
                let position = Position::new(grid).after(lines.into_iter().collect::<LineSet>());
                let value = solver.value(position, &Limit::none()).unwrap();
                assert!(value.abs() <= 1, "{grid}, seed {seed}: {value}");
            }
        }
    }
}
