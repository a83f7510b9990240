//! Which move to try first. This decides how fast a proof is found, and never what it proves.

use std::ops::RangeInclusive;

use super::evaluator::{Activations, Evaluator};
use super::graph::{Graph, Ranks, Rope};
use super::moves::Move;

// The sort key: how much later a move is tried for each step of its rank, each box that it gives,
// each rope that it leaves, each box that it is not yet sure of and opening a long chain, and how much
// sooner if it has always won. Tuned by counting nodes.
const RANK_WEIGHT: i32 = 6;
const GIFT_WEIGHT: i32 = 150;
const SIZE_WEIGHT: i32 = 200;
const SHORTFALL_WEIGHT: i32 = 100;
const OPENING_WEIGHT: i32 = 300;
const HISTORY_WEIGHT: i32 = 1000;
const MOST_SHORTFALL: i32 = 6;
/// In larger graphs the order is fixed, so that different paths meet in the same positions.
const ADAPTIVE_SIZE: usize = 28;

/// Looking up every move's replies costs more than it saves in a smaller graph, and a larger is out of reach.
pub(super) const LOOK_AHEAD_SIZES: RangeInclusive<usize> = 27..=50;
const OPEN_REPLY_WEIGHT: i32 = 100;
const REFUTED_WEIGHT: i32 = 50_000;

/// From this size up, a wrong first move costs far more than asking the evaluator.
const JUDGED_SIZE: usize = 25;
/// In log-odds. In a graph that is likely lost every move must be searched, in whatever order.
const LIKELY_LOST: f32 = -1.0;
/// Any more, and paths stop meeting.
const PREFERENCE_WEIGHT: f32 = 300.0;

const ALWAYS: i32 = 1 << 16;
/// A rope's history is about its last two to this power of tries.
const MEMORY: u32 = 6;

/// What a move's sort key gains by the replies that are not yet known to fail, or by one that is known to win.
pub(super) fn delay_for_replies(open: usize, is_refuted: bool) -> i32 {
    if is_refuted { REFUTED_WEIGHT } else { OPEN_REPLY_WEIGHT * open as i32 }
}

/// What one search has learnt about its moves.
pub(super) struct MoveOrder {
    pub ranks: Ranks,
    /// For each player, how often each rope has won lately.
    history: [[i32; 256]; 2],
    activations: Activations,
}

impl MoveOrder {
    pub fn new() -> MoveOrder {
        MoveOrder { ranks: [0; 256], history: [[0; 256]; 2], activations: Activations::default() }
    }

    /// Gives each move its sort key. `ply` counts the cuts since the root.
    #[inline(always)]
    pub fn weigh(&mut self, graph: &Graph, target: i32, ply: usize, moves: &mut [Move]) {
        for cut in moves.iter_mut() {
            let rank = i32::from(
                self.ranks[cut.rope.index()].min(self.ranks[graph.other_end(cut.rope).index()]),
            );
            cut.sort_key = RANK_WEIGHT * rank
                + GIFT_WEIGHT * i32::from(cut.offered)
                + SHORTFALL_WEIGHT * (target - i32::from(cut.least)).min(MOST_SHORTFALL)
                + OPENING_WEIGHT * i32::from(cut.hand_back > 0);
            if graph.size() <= ADAPTIVE_SIZE {
                let history = self.history[ply % 2][cut.rope.index()];
                cut.sort_key +=
                    SIZE_WEIGHT * i32::from(cut.size) - HISTORY_WEIGHT * history / ALWAYS;
            }
        }
    }

    /// Lets the evaluator have its say, in a graph that is large enough.
    #[inline(always)]
    pub fn judge(&mut self, graph: &Graph, target: i32, moves: &mut [Move]) {
        if graph.size() >= JUDGED_SIZE {
            self.weigh_preferences(graph, target, moves);
        }
    }

    #[inline(never)]
    fn weigh_preferences(&mut self, graph: &Graph, target: i32, moves: &mut [Move]) {
        let ropes: Vec<Rope> = moves.iter().map(|cut| cut.rope).collect();
        let judgement = Evaluator::trained().judge(graph, target, &ropes, &mut self.activations);
        if judgement.log_odds >= LIKELY_LOST {
            for (cut, preference) in moves.iter_mut().zip(judgement.preferences) {
                cut.sort_key -= (PREFERENCE_WEIGHT * preference) as i32;
            }
        }
    }

    #[inline(always)]
    pub fn note_search(&mut self, ply: usize, rope: Rope, wins: bool) {
        let history = &mut self.history[ply % 2][rope.index()];
        *history += (i32::from(wins) * ALWAYS - *history) >> MEMORY;
    }
}
