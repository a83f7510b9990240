//! A move, as the questions that decide whether it wins.

use super::graph::{Graph, Rope};
use super::judge::{Judge, LOGIT};
use super::shape::{Kernel, Outcome};
use super::table::{Bounds, Table};

/// A guess trusts a verdict of this much for each rope that a graph has above the horizon...
const SURE_PER_ROPE: i32 = LOGIT;
/// ...and any verdict of this much.
const SURE: i32 = 5 * LOGIT;
/// How much a verdict counts in the order of a guess's moves.
const RISK_WEIGHT: i32 = 4;

/// A value has the parity of the boxes left, so a target of the other parity means the next one up.
#[inline(always)]
pub(crate) fn attainable(target: i32, boxes: i32) -> i32 {
    target + ((target ^ boxes) & 1)
}

/// Makes a search a guess: the judge's word is taken for graphs of `horizon` ropes, and for larger
/// ones if it is sure enough.
#[derive(Clone, Copy)]
pub(in crate::ai) struct Guess<'a> {
    pub judge: &'a Judge,
    pub horizon: i32,
}

/// A cut, as the two questions about what it leaves that decide whether it wins.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub key: u64,
    pub delay: i32,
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
            delay: 0,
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
        guess: Option<Guess>,
    ) -> Move {
        let shape = kernel.shape(rest);
        let mut cut = Move::new(rope, Outcome::leaving(rest, shape.key, offer), target);
        if let Some(Guess { judge, horizon }) = guess {
            let mut risk = judge.verdict(rest, &shape, cut.by_taking.into());
            if hand_back > 0 {
                risk = risk.max(-judge.verdict(rest, &shape, cut.after_declining.into()));
            }
            let sure = ((rest.size() as i32 - horizon) * SURE_PER_ROPE).min(SURE);
            cut.seems_to_win = (risk.abs() >= sure).then_some(risk < 0);
            cut.delay = RISK_WEIGHT * risk;
            // Guesses get keys of their own, so that no proof can ever rest on one.
            cut.key ^= (horizon as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
        cut
    }

    #[inline(always)]
    pub fn wins_or_fails(&self, table: &Table) -> (bool, bool) {
        let Bounds { lower, upper } = table.bounds(self.key, self.boxes.into());
        let (taking, declining) = (i32::from(self.by_taking), i32::from(self.after_declining));
        let (wins, fails) =
            ((upper < taking) & (lower >= declining), (lower >= taking) | (upper < declining));
        self.seems_to_win.filter(|_| !wins && !fails).map_or((wins, fails), |seems| (seems, !seems))
    }
}
