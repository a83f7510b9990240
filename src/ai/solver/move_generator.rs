//! Generating a graph's moves, and looking each up in the transposition table. Most of the solver's time is spent here.

use super::graph::{EMPTY, Graph, Rope, Ropes};
use super::move_order::{MoveOrder, Turn};
use super::moves::{DepthLimit, Move};
use super::shape::{Kernel, Outcome};
use super::transposition::TranspositionTable;

pub(super) struct MoveGenerator<'a> {
    pub table: &'a TranspositionTable,
    pub order: MoveOrder,
    /// The moves of every graph on the way down, one after another.
    pub moves: Vec<Move>,
    ropes: Ropes,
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
    graph: &Graph,
    target: i32,
    rope: Rope,
    outcome: Outcome,
) {
    if outcome.may_reach(target) {
        table.prefetch(outcome.key);
        let mut cut = Move::new(rope, outcome, target);
        cut.sort_key = MoveOrder::sort_key_for_outcome(graph, &outcome);
        moves.push(cut);
    }
}

impl MoveGenerator<'_> {
    pub fn new(table: &TranspositionTable) -> MoveGenerator<'_> {
        MoveGenerator { table, order: MoveOrder::new(), moves: Vec::new(), ropes: Ropes::new() }
    }

    /// Adds the moves that are not yet known to fail. True if one is already known to win.
    #[inline(always)]
    pub fn list<K: Kernel>(
        &mut self,
        kernel: K,
        graph: &Graph,
        (key, target): (u64, i32),
        turn: Turn,
        depth_limit: Option<DepthLimit>,
    ) -> bool {
        let first = self.moves.len();
        kernel.list_tied(graph, longest_worth_cutting(target), &mut self.ropes);
        let is_won = if K::CUTS_TOGETHER && depth_limit.is_none() {
            self.list_at_once(kernel, graph, key, target, turn)
        } else {
            self.list_in_batches(kernel, graph, target, turn, depth_limit)
        };
        if !is_won {
            for cut in &mut self.moves[first..] {
                cut.sort_key += self.order.sort_key_for_rope(graph, turn, cut.rope);
            }
        }
        is_won
    }

    /// Where keys are cheap, waiting for memory once for all moves beats stopping early.
    #[inline(always)]
    fn list_at_once(
        &mut self,
        kernel: impl Kernel,
        graph: &Graph,
        key: u64,
        target: i32,
        turn: Turn,
    ) -> bool {
        let MoveGenerator { table, moves, ropes, .. } = self;
        let first = moves.len();
        kernel.outcomes(
            graph,
            ropes.as_slice(),
            #[inline(always)]
            |rope, outcome| add(moves, table, graph, target, rope, outcome),
        );
        graph.for_each_loose(
            #[inline(always)]
            |rope| add(moves, table, graph, target, rope, Outcome::of_loose(graph, key, rope)),
        );
        self.look_up(first, turn)
    }

    /// One known win ends most nodes, so the likeliest ropes go first, in growing batches.
    #[inline(always)]
    fn list_in_batches(
        &mut self,
        kernel: impl Kernel,
        graph: &Graph,
        target: i32,
        turn: Turn,
        depth_limit: Option<DepthLimit>,
    ) -> bool {
        graph.for_each_loose(|rope| self.ropes.push(rope));
        let (count, mut likelihoods) = (self.ropes.count, [0; 128]);
        for (index, rope) in self.ropes.iter().enumerate() {
            likelihoods[index] = self.order.likelihood(graph, turn, rope) << 8 | u32::from(rope.0);
        }
        let (mut next, mut batch) = (0, 2);
        while next < count {
            let end = if next + batch + 1 >= count { count } else { next + batch };
            let first = self.moves.len();
            for index in next..end {
                if end < count {
                    bring_greatest_first(&mut likelihoods[index..count]);
                }
                let (rope, mut rest) = (Rope(likelihoods[index] as u8), graph.clone());
                let offer = rest.cut_in_place(rope);
                rest.cancel_pairs();
                let outcome = Outcome::leaving(&rest, 0, offer);
                if outcome.may_reach(target) {
                    let mut cut = Move::leaving(kernel, &rest, rope, offer, target, depth_limit);
                    self.table.prefetch(cut.key);
                    cut.sort_key += MoveOrder::sort_key_for_outcome(graph, &outcome);
                    self.moves.push(cut);
                }
            }
            if self.look_up(first, turn) {
                return true;
            }
            (next, batch) = (end, 2 * batch);
        }
        false
    }

    /// Drops the moves from `first` on that are known to fail. True if one is known to win.
    #[inline(always)]
    fn look_up(&mut self, first: usize, turn: Turn) -> bool {
        let mut kept = first;
        for index in first..self.moves.len() {
            let cut = self.moves[index];
            let (wins, fails) = cut.wins_or_fails(self.table);
            if wins {
                self.order.note_reply(turn, cut.rope);
                return true;
            }
            self.moves[kept] = cut;
            kept += usize::from(!fails);
        }
        self.moves.truncate(kept);
        false
    }

    /// Brings the soonest of the moves from `index` on to `index`. The order in which they were
    /// listed breaks no tie, so that every processor searches the same nodes.
    pub fn next_move(&mut self, index: usize) -> Move {
        let place = |cut: &Move| i64::from(cut.sort_key) << 8 | i64::from(cut.rope.0);
        let mut soonest = (index, place(&self.moves[index]));
        for other in index + 1..self.moves.len() {
            let place = place(&self.moves[other]);
            soonest = if place < soonest.1 { (other, place) } else { soonest };
        }
        self.moves.swap(index, soonest.0);
        self.moves[index]
    }
}

#[inline(always)]
fn bring_greatest_first(numbers: &mut [u32]) {
    if let [first, rest @ ..] = numbers {
        *first = rest.iter_mut().fold(*first, |greatest, other| {
            std::mem::replace(other, greatest.min(*other)).max(greatest)
        });
    }
}
