//! Listing a graph's moves. Most of the solver's time is spent here.

use super::graph::{EMPTY, Graph, Rope};
use super::judge::{Judge, LOGIT};
use super::order::{Order, Turn};
use super::shape::Kernel;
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
    /// `offer` is the boxes offered and the cost of declining them; `target` is the cutter's.
    #[inline(always)]
    pub fn new(
        kernel: impl Kernel,
        rest: &Graph,
        rope: Rope,
        offer: (i32, i32),
        target: i32,
        guess: Option<Guess>,
    ) -> Move {
        let ((offered, hand_back), shape) = (offer, kernel.shape(rest));
        let in_range =
            |target: i32| attainable(target, rest.boxes).clamp(-rest.boxes, rest.boxes + 2) as i8;
        let mut cut = Move {
            key: shape.key,
            delay: 0,
            rope,
            boxes: rest.boxes as i8,
            by_taking: in_range(1 - target - offered),
            after_declining: if hand_back == 0 {
                -rest.boxes as i8
            } else {
                in_range(target + offered - 2 * hand_back)
            },
            seems_to_win: None,
        };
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
    fn outcome(&self, Bounds { lower, upper }: Bounds) -> (bool, bool) {
        let (taking, declining) = (i32::from(self.by_taking), i32::from(self.after_declining));
        let (wins, fails) =
            ((upper < taking) & (lower >= declining), (lower >= taking) | (upper < declining));
        self.seems_to_win.filter(|_| !wins && !fails).map_or((wins, fails), |seems| (seems, !seems))
    }
}

pub(super) struct Lister<'a> {
    pub table: &'a Table,
    pub order: Order,
    /// The moves of every graph on the way down, one after another.
    pub moves: Vec<Move>,
    /// Scratch: each rope's promise above its number.
    ropes: [u32; 128],
}

impl Lister<'_> {
    pub fn new(table: &Table) -> Lister<'_> {
        Lister { table, order: Order::new(), moves: Vec::new(), ropes: [0; 128] }
    }

    /// Adds the moves that are not yet known to fail. True if one is already known to win.
    ///
    /// That ends most nodes, so the likeliest ropes are looked up first, in growing batches.
    #[inline(always)]
    pub fn list(
        &mut self,
        kernel: impl Kernel,
        graph: &Graph,
        target: i32,
        turn: Turn,
        guess: Option<Guess>,
    ) -> bool {
        // The better of taking and declining a long chain of n gives the taker at least n - 2.
        let longest = (2 - target).clamp(2, i32::from(EMPTY) - 1) as u8;
        let mut count = 0;
        graph.for_each_rope(
            kernel.worth_cutting(graph, longest),
            #[inline(always)]
            |rope| {
                self.ropes[count % 128] =
                    self.order.promise(graph, turn, rope) << 8 | rope.index() as u32;
                count += 1;
            },
        );
        let (start, mut next, mut batch) = (self.moves.len(), 0, 2);
        while next < count {
            let end = if next + batch + 1 >= count { count } else { next + batch };
            let first = self.moves.len();
            for index in next..end {
                if end < count {
                    bring_greatest_first(&mut self.ropes[index..count]);
                }
                let (rope, mut rest) = (Rope(self.ropes[index] as u8), graph.clone());
                let offer @ (offered, hand_back) = rest.cut_in_place(rope);
                if hand_back == 0 || hand_back - offered >= target {
                    rest.cancel_pairs();
                    let mut cut = Move::new(kernel, &rest, rope, offer, target, guess);
                    cut.delay += Order::delay_for_outcome(graph, offered, &rest);
                    self.moves.push(cut);
                }
            }
            if let Some(winner) = self.look_up(first) {
                self.order.note_reply(turn, winner);
                return true;
            }
            (next, batch) = (end, 2 * batch);
        }
        for cut in &mut self.moves[start..] {
            cut.delay += self.order.delay_for_rope(graph, turn, cut.rope);
        }
        false
    }

    /// Drops the moves from `first` on that are known to fail, or finds one that is known to win.
    #[inline(always)]
    fn look_up(&mut self, first: usize) -> Option<Rope> {
        let mut kept = first;
        for index in first..self.moves.len() {
            let cut = self.moves[index];
            let (wins, fails) = cut.outcome(self.table.bounds(cut.key, cut.boxes.into()));
            if wins {
                return Some(cut.rope);
            }
            self.moves[kept] = cut;
            kept += usize::from(!fails);
        }
        self.moves.truncate(kept);
        None
    }

    /// Brings the soonest of the moves from `index` on to `index`.
    pub fn next_move(&mut self, index: usize) -> Move {
        let soonest =
            (index..self.moves.len()).min_by_key(|&other| self.moves[other].delay).unwrap_or(index);
        self.moves.swap(index, soonest);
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
