//! A move, with the null-window targets that decide whether it wins.

use super::evaluator::{Evaluator, LOGIT};
use super::graph::{Graph, Rope};
use super::shape::{Kernel, Outcome};
use super::target::attainable;
use super::transposition::{Bounds, TranspositionTable};

/// A depth-limited search stops at log-odds of this much for each rope that a graph has above the
/// horizon...
const SURE_PER_ROPE: i32 = LOGIT;
/// ...and always at log-odds of this much.
const SURE: i32 = 5 * LOGIT;
/// How much the evaluator counts in the move order of a depth-limited search.
const RISK_WEIGHT: i32 = 4;

/// Makes a search an estimate: the evaluator decides graphs of `horizon` ropes, and larger ones
/// where it is sure enough.
#[derive(Clone, Copy)]
pub(in crate::ai) struct DepthLimit<'a> {
    pub evaluator: &'a Evaluator,
    pub horizon: i32,
}

/// A cut. It wins unless the opponent refutes it, in one of two ways.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub key: u64,
    /// Lower is searched sooner.
    pub sort_key: i32,
    pub rope: Rope,
    boxes: i8,
    /// The opponent refutes it by taking everything, if they can then net this much...
    pub by_taking: i8,
    /// ...or by handing back, if the mover cannot then net this much.
    pub after_declining: i8,
    seems_to_win: Option<bool>,
}

impl Move {
    /// `target` is the cutter's.
    #[inline(always)]
    pub fn new(rope: Rope, outcome: Outcome, target: i32) -> Move {
        let Outcome { key, offered, hand_back, boxes, .. } = outcome;
        let in_range = |target: i32| attainable(target, boxes).max(-boxes).min(boxes + 2) as i8;
        Move {
            key,
            sort_key: 0,
            rope,
            boxes: boxes as i8,
            by_taking: in_range(1 - target - offered),
            after_declining: if hand_back == 0 {
                -boxes as i8
            } else {
                in_range(target + offered - 2 * hand_back)
            },
            seems_to_win: None,
        }
    }

    /// `offer` is the boxes offered and the cost of declining them.
    #[inline(always)]
    pub fn leaving(
        kernel: impl Kernel,
        rest: &Graph,
        rope: Rope,
        offer @ (_, hand_back): (i32, i32),
        target: i32,
        depth_limit: Option<DepthLimit>,
    ) -> Move {
        let shape = kernel.shape(rest);
        let mut cut = Move::new(rope, Outcome::leaving(rest, shape.key, offer), target);
        if let Some(DepthLimit { evaluator, horizon }) = depth_limit {
            let mut risk = evaluator.log_odds(rest, &shape, cut.by_taking.into());
            if hand_back > 0 {
                risk = risk.max(-evaluator.log_odds(rest, &shape, cut.after_declining.into()));
            }
            let sure = ((rest.size() as i32 - horizon) * SURE_PER_ROPE).min(SURE);
            cut.seems_to_win = (risk.abs() >= sure).then_some(risk < 0);
            cut.sort_key = RISK_WEIGHT * risk;
            // Estimates get keys of their own, so that no proof can ever rest on one.
            cut.key ^= (horizon as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
        cut
    }

    #[inline(always)]
    pub fn wins_or_fails(&self, table: &TranspositionTable) -> (bool, bool) {
        let Bounds { lower, upper } = table.bounds(self.key, self.boxes.into());
        let (taking, declining) = (i32::from(self.by_taking), i32::from(self.after_declining));
        let (wins, fails) =
            ((upper < taking) & (lower >= declining), (lower >= taking) | (upper < declining));
        self.seems_to_win.filter(|_| !wins && !fails).map_or((wins, fails), |seems| (seems, !seems))
    }
}
