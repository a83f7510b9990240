//! How wrong the evaluator is, and how that changes with each weight.

use std::fmt;

use dots::hidden::training::{
    Activations, Evaluator, Judgement, Row, Step, Term, WIDTH, add_product,
};
use fearless_simd::{Level, Simd, dispatch};

use crate::games::{Example, Policy};

/// The cross-entropy of the answer and of the cuts, and its slope by each of the network's outputs.
fn loss(example: &Example, judgement: &Judgement) -> ([f32; 2], Vec<f32>) {
    const TINY: f32 = 1e-7;
    let (chance, shares) = (judgement.chance(), judgement.shares());
    let of_answer = -example.chance * (chance + TINY).ln()
        - (1.0 - example.chance) * (1.0 - chance + TINY).ln();
    let (of_cuts, wanted): (f32, Vec<f32>) = match &example.policy {
        Policy::None => (0.0, Vec::new()),
        Policy::Shares(wanted) => {
            let terms =
                wanted.iter().zip(&shares).map(|(wanted, share)| -wanted * (share + TINY).ln());
            (terms.sum(), wanted.clone())
        }
        // Any winning cut will do, so the evaluator is free to prefer the plainest.
        Policy::Wins(wins) => {
            let winning =
                || wins.iter().zip(&shares).map(|(&wins, share)| f32::from(wins) * (share + TINY));
            let total: f32 = winning().sum();
            (-total.ln(), winning().map(|share| share / total).collect())
        }
    };
    let by_cut = shares.iter().zip(wanted).map(|(share, wanted)| share - wanted);
    ([of_answer, of_cuts], [2.0 * (chance - example.chance)].into_iter().chain(by_cut).collect())
}

/// Of twice the answer's loss plus the cuts', summed over examples.
pub struct Gradient {
    pub rows: Vec<Row>,
}

impl Gradient {
    pub fn over(evaluator: &Evaluator, examples: &[&Example]) -> Gradient {
        let mut gradient = Gradient { rows: vec![Row::ZERO; evaluator.weights.len()] };
        let (mut activations, mut steps, mut slopes) =
            (Activations::default(), Vec::new(), Vec::new());
        let mut transposed = vec![None; evaluator.weights.len()];
        for example in examples {
            steps.clear();
            let (question, record) = (&example.question, |step| steps.push(step));
            let judgement = evaluator.judge_and_record(
                &question.graph,
                question.target,
                &example.ropes,
                &mut activations,
                record,
            );
            let (_, by_output) = loss(example, &judgement);
            slopes.clear();
            slopes.resize(activations.rows.len(), Row::ZERO);
            for (&row, slope) in activations.output_rows.iter().zip(by_output) {
                // A slope too small to matter would lead to subnormal numbers, which are slow.
                slopes[row] = Row([if slope.abs() < 1e-7 { 0.0 } else { slope }; WIDTH]);
            }
            let mut pass = BackwardPass {
                weights: &evaluator.weights,
                transposed: &mut transposed,
                activations: &activations.rows,
                slopes: &mut slopes,
                gradient: &mut gradient.rows,
            };
            dispatch!(Level::new(), simd => {
                for &step in steps.iter().rev() {
                    pass.undo(simd, step);
                }
            });
        }
        gradient
    }
}

struct BackwardPass<'a> {
    weights: &'a [Row],
    /// Each matrix that has been needed, by its first row.
    transposed: &'a mut [Option<Vec<Row>>],
    activations: &'a [Row],
    /// Of the loss, by each activation.
    slopes: &'a mut [Row],
    gradient: &'a mut [Row],
}

impl BackwardPass<'_> {
    #[inline(always)]
    fn undo(&mut self, simd: impl Simd, step: Step) {
        match step {
            Step::Add { to, term } => self.undo_term(self.slopes[to], term),
            Step::Product { to, from, count, weights } => {
                let (earlier, later) = self.slopes.split_at_mut(to);
                let (inputs, slopes) = (&self.activations[from..][..count], &later[..count]);
                let matrix = self.transposed[weights]
                    .get_or_insert_with(|| transpose(&self.weights[weights..]));
                add_product(
                    simd,
                    &mut earlier[from..][..count],
                    &matrix[..WIDTH],
                    #[inline(always)]
                    |row, lane| slopes[row].0[lane],
                );
                add_product(
                    simd,
                    &mut self.gradient[weights..][..WIDTH],
                    slopes,
                    #[inline(always)]
                    |lane, row| inputs[row].0[lane],
                );
            }
        }
    }

    #[inline(always)]
    fn undo_term(&mut self, Row(slope): Row, term: Term) {
        match term {
            Term::Weights(row) => self.gradient[row].add(|lane| slope[lane]),
            Term::Activation(row) => self.slopes[row].add(|lane| slope[lane]),
            Term::Scaled { activation, weights } => {
                let (Row(values), Row(scales)) =
                    (self.activations[activation], self.weights[weights]);
                self.slopes[activation].add(|lane| slope[lane] * scales[lane]);
                self.gradient[weights].add(|lane| slope[lane] * values[lane]);
            }
            Term::Rectified(first, second) => {
                let (a, b, mut passed) =
                    (&self.activations[first].0, &self.activations[second].0, Row::ZERO);
                passed.add(|lane| if a[lane] + b[lane] > 0.0 { slope[lane] } else { 0.0 });
                self.slopes[first].add(|lane| passed.0[lane]);
                self.slopes[second].add(|lane| passed.0[lane]);
            }
        }
    }
}

pub fn transpose(matrix: &[Row]) -> Vec<Row> {
    (0..WIDTH).map(|lane| Row(std::array::from_fn(|row| matrix[row].0[lane]))).collect()
}

#[derive(Default)]
pub struct Losses {
    examples: usize,
    right: usize,
    of_answers: f32,
    of_cuts: f32,
}

impl Losses {
    pub fn over<'a>(evaluator: &Evaluator, examples: impl Iterator<Item = &'a Example>) -> Losses {
        let (mut losses, mut activations) = (Losses::default(), Activations::default());
        for example in examples {
            let question = &example.question;
            let judgement =
                evaluator.judge(&question.graph, question.target, &example.ropes, &mut activations);
            let ([of_answer, of_cuts], _) = loss(example, &judgement);
            losses.examples += 1;
            losses.right += usize::from((judgement.log_odds > 0.0) == (example.chance > 0.5));
            losses.of_answers += of_answer;
            losses.of_cuts += of_cuts;
        }
        losses
    }
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.examples.max(1) as f32;
        let (right, answers, cuts) =
            (100.0 * self.right as f32 / count, self.of_answers / count, self.of_cuts / count);
        write!(f, "{right:.1}% of {} right, losses {answers:.3} and {cuts:.3}", self.examples)
    }
}

#[cfg(test)]
mod tests {
    use dots::ai::Solver;

    use super::*;
    use crate::games::{EXACT_SIZE, play};

    #[test]
    fn the_gradient_foretells_what_a_small_change_to_any_matrix_or_row_does() {
        const NUDGE: f32 = 0.002;
        let (evaluator, mut examples) = (crate::untrained(), Vec::new());
        let (solver, mut random) = (Solver::with_memory(1 << 20), crate::random_for(1, 0));
        while examples.len() < 20 {
            play(&evaluator, &solver, EXACT_SIZE + 4, &mut random, &mut examples);
        }
        let gradient = Gradient::over(&evaluator, &examples.iter().collect::<Vec<_>>()).rows;
        for first in (0..gradient.len()).step_by(WIDTH) {
            let rows = first..gradient.len().min(first + WIDTH);
            let slope = gradient[rows.clone()]
                .iter()
                .flat_map(|row| row.0)
                .map(|part| part * part)
                .sum::<f32>()
                .sqrt();
            let loss_after = |step: f32| {
                let mut moved = evaluator.clone();
                rows.clone().for_each(|row| {
                    moved.weights[row].add(|lane| step * gradient[row].0[lane] / slope.max(1e-9))
                });
                let losses = Losses::over(&moved, examples.iter());
                2.0 * losses.of_answers + losses.of_cuts
            };
            let measured = (loss_after(NUDGE) - loss_after(-NUDGE)) / (2.0 * NUDGE);
            assert!(
                (measured - slope).abs() < 0.03 * slope + 0.02,
                "{rows:?}: {measured}, not {slope}"
            );
        }
    }
}
