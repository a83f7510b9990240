//! Generating a graph's moves, and looking each up in the transposition table. Most of the solver's time is spent here.

use std::hint::select_unpredictable;

use super::graph::{EMPTY, Graph, Rope, Ropes};
use super::key::Key;
use super::move_order::MoveOrder;
use super::moves::Move;
use super::shape::{Kernel, Outcome};
use super::transposition::{Bounds, TranspositionTable};

pub(super) struct MoveGenerator<'a> {
    pub table: &'a TranspositionTable,
    pub order: MoveOrder,
    /// The moves of every graph on the way down, one after another.
    pub moves: Vec<Move>,
    /// The cuts that were last found to win, each with the least that it is worth.
    pub winners: Vec<(Move, i32)>,
    ropes: Ropes,
}

/// What the table knows of a graph's moves.
#[derive(Clone, Copy)]
pub(super) struct Known {
    /// The most that any is sure of.
    pub best: i32,
    /// The most that any which has been dropped could be worth.
    pub best_dropped: i32,
}

/// The better of taking and declining a long chain of n gives the taker at least n - 2.
#[inline(always)]
fn longest_worth_cutting(target: i32) -> u8 {
    (2 - target).clamp(2, i32::from(EMPTY) - 1) as u8
}

#[inline(always)]
fn add(
    moves: &mut Vec<Move>,
    table: &TranspositionTable,
    target: i32,
    rope: Rope,
    outcome: Outcome,
) {
    if outcome.may_reach(target) {
        table.prefetch(outcome.key);
        moves.push(Move::new(rope, outcome));
    }
}

impl MoveGenerator<'_> {
    pub fn new(table: &TranspositionTable) -> MoveGenerator<'_> {
        MoveGenerator {
            table,
            order: MoveOrder::new(),
            moves: Vec::new(),
            winners: Vec::new(),
            ropes: Ropes::new(),
        }
    }

    /// Adds the moves that are not yet known to fail. Waiting for memory once for them all beats
    /// stopping at the first that is known to win.
    #[inline(always)]
    pub fn list(&mut self, kernel: impl Kernel, graph: &Graph, key: Key, target: i32) -> Known {
        let MoveGenerator { table, moves, ropes, .. } = self;
        let first = moves.len();
        kernel.list_tied(graph, longest_worth_cutting(target), ropes);
        kernel.outcomes(
            graph,
            ropes.as_slice(),
            #[inline(always)]
            |rope, outcome| add(moves, table, target, rope, outcome),
        );
        graph.for_each_loose(
            #[inline(always)]
            |rope| add(moves, table, target, rope, Outcome::of_loose(graph, key, rope)),
        );
        self.look_up(first, target)
    }

    /// Drops the moves from `first` on that are known to fail, and notes those that are known to win.
    #[inline(always)]
    fn look_up(&mut self, first: usize, target: i32) -> Known {
        let (mut kept, mut known) = (first, Known { best: i32::MIN, best_dropped: i32::MIN });
        self.winners.clear();
        for index in first..self.moves.len() {
            let cut = self.moves[index];
            let Bounds { lower, upper } = cut.worth(self.table.bounds(cut.key, cut.boxes.into()));
            if lower >= target {
                self.winners.push((cut, lower));
            }
            known.best = known.best.max(lower);
            known.best_dropped =
                known.best_dropped.max(select_unpredictable(upper < target, upper, i32::MIN));
            self.moves[kept] = Move { least: lower as i8, most: upper as i8, ..cut };
            kept += usize::from(upper >= target);
        }
        self.moves.truncate(kept);
        known
    }

    /// Two short cuts that do not touch can be made in either order. So where the opponent has just
    /// refuted `tried` by some cut, they would refute that cut by `tried`. This caps the worth of
    /// those among the moves from `first` on.
    #[inline(always)]
    pub fn refute_in_reverse(&mut self, graph: &Graph, tried: Move, first: usize) {
        if tried.hand_back > 0 {
            return;
        }
        for &(reply, worth) in &self.winners {
            // A rope that `tried` has touched has grown.
            let is_independent =
                reply.hand_back == 0 && graph.marked_length_of(reply.rope) == reply.offered as u8;
            if !is_independent {
                continue;
            }
            let most = i32::from(tried.offered) - 2 * i32::from(reply.offered) - worth;
            let other_end = graph.other_end(reply.rope);
            for cut in &mut self.moves[first..] {
                if cut.rope == reply.rope || cut.rope == other_end {
                    cut.most = cut.most.min(most as i8);
                }
            }
        }
    }

    /// Brings the soonest of the moves from `index` on to `index`.
    pub fn next_move(&mut self, index: usize) -> Move {
        let mut soonest = (index, self.moves[index].place());
        for other in index + 1..self.moves.len() {
            let place = self.moves[other].place();
            soonest = if place < soonest.1 { (other, place) } else { soonest };
        }
        self.moves.swap(index, soonest.0);
        self.moves[index]
    }
}
