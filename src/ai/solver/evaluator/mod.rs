//! The evaluator: a small graph neural network that estimates whether the mover can reach a target,
//! and by which cut. It guides Master, and the solver's first target and first moves. No proof depends on it.
//!
//! Each joint has a row of numbers. In each layer it takes in those of its neighbours, and the sum of
//! them all, so that after a few layers it knows its region and the state of the count.

mod arithmetic;
mod features;
#[cfg(test)]
mod tests;
mod weights;

use std::sync::LazyLock;

use fearless_simd::{Level, Simd, dispatch};

use arithmetic::Computation;
pub use arithmetic::{Row, Step, Term, WIDTH, add_product};
use features::{Joints, LINK_KINDS};
use weights::*;
pub use weights::{BadWeights, MATRICES, initial_weights};

use super::graph::{Graph, Rope};

#[derive(Clone, Debug)]
pub struct Evaluator {
    pub weights: Vec<Row>,
}

/// Room to work in, which is kept from one judgement to the next.
#[derive(Default)]
pub struct Activations {
    pub rows: Vec<Row>,
    /// The rows that add up to the log-odds, and then to each preference.
    pub output_rows: Vec<usize>,
    outputs: Vec<f32>,
}

pub struct Judgement<'a> {
    /// That the mover reaches the target.
    pub log_odds: f32,
    /// For each rope, the logarithm of how likely it is to be the cut to make, but for a constant.
    pub preferences: &'a [f32],
}

impl Judgement<'_> {
    pub fn chance(&self) -> f32 {
        1.0 / (1.0 + (-self.log_odds).exp())
    }

    /// The preferences, as chances that add up to 1.
    pub fn shares(&self) -> Vec<f32> {
        let greatest = self.preferences.iter().copied().fold(f32::MIN, f32::max);
        let mut shares: Vec<f32> =
            self.preferences.iter().map(|&preference| (preference - greatest).exp()).collect();
        let total: f32 = shares.iter().sum();
        shares.iter_mut().for_each(|share| *share /= total);
        shares
    }
}

impl Evaluator {
    pub fn trained() -> &'static Evaluator {
        static TRAINED: LazyLock<Evaluator> = LazyLock::new(|| {
            Evaluator::from_bytes(include_bytes!("weights.bin"))
                .expect("a test reads the built-in weights")
        });
        &TRAINED
    }

    pub fn judge<'a>(
        &self,
        graph: &Graph,
        target: i32,
        ropes: &[Rope],
        activations: &'a mut Activations,
    ) -> Judgement<'a> {
        self.judge_and_record(graph, target, ropes, activations, |_| {})
    }

    pub fn judge_and_record<'a>(
        &self,
        graph: &Graph,
        target: i32,
        ropes: &[Rope],
        Activations { rows, output_rows, outputs }: &'a mut Activations,
        record: impl FnMut(Step),
    ) -> Judgement<'a> {
        rows.clear();
        output_rows.clear();
        outputs.clear();
        dispatch!(Level::new(), simd => {
            let mut work = Computation { weights: &self.weights, rows, simd, record };
            let joints = Joints::of(graph);
            let (facts, mut states) = work.read_in(graph, target, &joints);
            for layer in 0..LAYERS {
                states = work.layer(layer, &joints, facts, states);
            }
            work.read_out(graph, &joints, ropes, (facts, states), output_rows);
            for &row in output_rows.iter() {
                outputs.push(work.rows[row].total());
            }
        });
        Judgement { log_odds: outputs[0], preferences: &outputs[1..] }
    }
}

// `facts` is the row for the whole graph, and `states` is the first of the joints' rows.
impl<S: Simd, Recorder: FnMut(Step)> Computation<'_, S, Recorder> {
    #[inline(always)]
    fn read_in(&mut self, graph: &Graph, target: i32, joints: &Joints) -> (usize, usize) {
        let mut sum = Row::ZERO;
        features::facts(
            graph,
            target,
            #[inline(always)]
            |fact| self.add(&mut sum, Term::Weights(FACT_ROWS + fact)),
        );
        let facts = self.keep(sum);
        for joint in 0..joints.count {
            let mut sum = Row::ZERO;
            for slot in 0..4 {
                if let Some(end) = joints.ends_at(joint)[slot] {
                    self.add(&mut sum, Term::Weights(END_ROWS + usize::from(end.kind)));
                }
            }
            self.keep(sum);
        }
        (facts, facts + 1)
    }

    /// What all the joints and the facts say together.
    #[inline(always)]
    fn pool(&mut self, layer: usize, joints: &Joints, facts: usize, states: usize) -> usize {
        let mut sum = Row::ZERO;
        for joint in 0..joints.count {
            self.add(&mut sum, Term::Activation(states + joint));
        }
        let all = self.keep(sum);
        let pooled = self.sum([
            Term::Activation(facts),
            Term::Scaled { activation: all, weights: POOL_SCALES + layer },
        ]);
        self.product(pooled, 1, POOL_MATRICES + layer * WIDTH)
    }

    /// Returns the joints' new states.
    #[inline(always)]
    fn layer(&mut self, layer: usize, joints: &Joints, facts: usize, states: usize) -> usize {
        let whole = self.pool(layer, joints, facts, states);
        let gathered = self.rows.len();
        for joint in 0..joints.count {
            let mut sum = Row::ZERO;
            self.add(
                &mut sum,
                Term::Scaled { activation: states + joint, weights: OWN_SCALES + layer },
            );
            for slot in 0..4 {
                if let Some((far, kind)) = joints.ends_at(joint)[slot].and_then(|end| end.link) {
                    let weights = LINK_SCALES + layer * LINK_KINDS + usize::from(kind);
                    self.add(
                        &mut sum,
                        Term::Scaled { activation: states + usize::from(far), weights },
                    );
                }
            }
            self.keep(sum);
        }
        let mixed = self.product(gathered, joints.count, JOINT_MATRICES + layer * WIDTH);
        let hidden = self.rows.len();
        for joint in 0..joints.count {
            self.sum([Term::Rectified(mixed + joint, whole)]);
        }
        let changes = self.product(hidden, joints.count, CHANGE_MATRICES + layer * WIDTH);
        for joint in 0..joints.count {
            self.sum([Term::Activation(states + joint), Term::Activation(changes + joint)]);
        }
        changes + joints.count
    }

    #[inline(always)]
    fn read_out(
        &mut self,
        graph: &Graph,
        joints: &Joints,
        ropes: &[Rope],
        (facts, states): (usize, usize),
        output_rows: &mut Vec<usize>,
    ) {
        let whole = self.pool(LAYERS, joints, facts, states);
        let summary = self.sum([Term::Rectified(whole, facts)]);
        let for_answer = self.product(summary, 1, ANSWER_MATRIX);
        output_rows.push(self.output(for_answer, summary, ANSWER_SCALE));
        if ropes.is_empty() {
            return;
        }
        let for_ropes = self.product(summary, 1, PREFERENCE_MATRIX);
        let at_joints = self.product(states, joints.count, JOINT_MATRICES + LAYERS * WIDTH);
        for &rope in ropes {
            let mut sum = Row::ZERO;
            joints.describe(
                graph,
                rope,
                #[inline(always)]
                |kind, joint| {
                    self.add(&mut sum, Term::Weights(ROPE_ROWS + kind));
                    if let Some(joint) = joint {
                        self.add(&mut sum, Term::Activation(at_joints + joint));
                    }
                },
            );
            let ends = self.keep(sum);
            output_rows.push(self.output(ends, for_ropes, PREFERENCE_SCALE));
        }
    }

    #[inline(always)]
    fn output(&mut self, first: usize, second: usize, weights: usize) -> usize {
        let activation = self.sum([Term::Rectified(first, second)]);
        self.sum([Term::Scaled { activation, weights }])
    }
}
