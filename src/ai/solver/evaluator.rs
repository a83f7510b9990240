//! The evaluator: a small neural network that estimates whether the mover can reach a target. It
//! guides Master where nothing can be proven, and no proof depends on it.
//!
//! Each feature of the graph adds a row of weights to one hidden layer. After a ReLU, that is
//! multiplied by an output row (a head), chosen by the target and by who is due to run out of moves.

use std::sync::LazyLock;

use super::graph::{Cut, Graph, LOOP, ones};
use super::shape::Shape;
use super::target::attainable;

pub(crate) const WIDTH: usize = 64;
/// Fixed-point scales: what stands for 1.0 in the hidden layer, and in a head.
pub(crate) const SUM_SCALE: f32 = 256.0;
pub(crate) const HEAD_SCALE: f32 = 1024.0;
/// What stands for log-odds of 1.0 in the evaluator's output.
pub(crate) const LOGIT: i32 = 64;
const CERTAIN: i32 = 100 * LOGIT;

const PATTERN_BITS: u32 = 12;
/// Targets beyond this are treated as this.
const TARGETS: i32 = 12;
const HEADS: usize = 4 * (2 * TARGETS as usize + 1);

// Where each kind of row starts.
const LOOSE_ROWS: usize = 1 << PATTERN_BITS;
const SHORT_ROWS: usize = LOOSE_ROWS + 32;
const SIZE_ROWS: usize = SHORT_ROWS + 4;
const TARGET_ROWS: usize = SIZE_ROWS + 64;
const HEAD_ROWS: usize = TARGET_ROWS + HEADS;
pub(crate) const ROWS: usize = HEAD_ROWS + HEADS;

#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

#[derive(Debug)]
pub(crate) struct Evaluator(Vec<Row>);

/// Visits the row of each feature, and returns the row that weighs their sum.
#[inline(always)]
pub(crate) fn features(
    graph: &Graph,
    shape: &Shape,
    target: i32,
    mut visit: impl FnMut(usize),
) -> usize {
    for joint in ones(graph.joints) {
        visit(usize::from(shape.patterns[joint] >> (16 - PATTERN_BITS)));
    }
    for &length in graph.long() {
        visit(LOOSE_ROWS + usize::from((length % LOOP).min(15) + length / LOOP * 16));
    }
    let short = [usize::from(graph.short[0] & 1), usize::from(graph.short[1] & 1)];
    visit(SHORT_ROWS + short[0] + 2 * short[1]);
    visit(SIZE_ROWS + usize::from(graph.tied_count).min(63));
    // The long chain rule: with this parity fixed, the chains still to form decide control.
    let turns =
        usize::from(graph.tied_count) + graph.joints.count_ones() as usize + short[0] + short[1];
    let head = (target.clamp(-TARGETS, TARGETS) + TARGETS) as usize * 4
        + turns % 2 * 2
        + shape.long_ends as usize % 2;
    visit(TARGET_ROWS + head);
    HEAD_ROWS + head
}

impl Evaluator {
    pub fn trained() -> &'static Evaluator {
        static TRAINED: LazyLock<Evaluator> =
            LazyLock::new(|| Evaluator::from_bytes(include_bytes!("evaluator.bin")));
        &TRAINED
    }

    /// Little-endian 16-bit weights, row by row. Any that are missing are zero.
    pub fn from_bytes(bytes: &[u8]) -> Evaluator {
        let mut rows = vec![Row([0; WIDTH]); ROWS];
        for (weight, pair) in rows.iter_mut().flat_map(|row| &mut row.0).zip(bytes.as_chunks().0) {
            *weight = i16::from_le_bytes(*pair);
        }
        Evaluator(rows)
    }

    /// The log-odds that the player who is offered `cut` nets at least `target`.
    pub fn taker_log_odds(&self, cut: &Cut, target: i32) -> i32 {
        let shape = cut.rest.shape();
        let log_odds = |target| match attainable(target, cut.rest.boxes) {
            target if target <= -cut.rest.boxes => CERTAIN,
            target if target > cut.rest.boxes => -CERTAIN,
            target => self.log_odds(&cut.rest, &shape, target),
        };
        let by_declining = if cut.hand_back > 0 {
            -log_odds(cut.offered - 2 * cut.hand_back - target + 1)
        } else {
            -CERTAIN
        };
        log_odds(target - cut.offered).max(by_declining)
    }

    /// The log-odds that the mover nets at least `target`, in units of [`LOGIT`].
    #[inline(always)]
    pub fn log_odds(&self, graph: &Graph, shape: &Shape, target: i32) -> i32 {
        let mut sum = [0_i16; WIDTH];
        let head = features(
            graph,
            shape,
            target,
            #[inline(always)]
            |row| {
                let row = &self.0[row].0;
                for lane in 0..WIDTH {
                    sum[lane] = sum[lane].wrapping_add(row[lane]);
                }
            },
        );
        let (weights, mut weighed) = (&self.0[head].0, 0_i32);
        for lane in 0..WIDTH {
            weighed = weighed.wrapping_add(i32::from(sum[lane].max(0)) * i32::from(weights[lane]));
        }
        weighed / ((SUM_SCALE * HEAD_SCALE) as i32 / LOGIT)
    }
}

pub(crate) fn is_head(row: usize) -> bool {
    row >= HEAD_ROWS
}
