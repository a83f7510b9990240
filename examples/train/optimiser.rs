//! Muon for the matrices and Adam for the other rows, both with weight decay.

use dots::hidden::training::{MATRICES, Row, WIDTH, add_product};
use fearless_simd::{Level, dispatch};

use crate::gradient::{Gradient, transpose};

const MEAN_MEMORY: f32 = 0.9;
const SQUARE_MEMORY: f32 = 0.995;
const WEIGHT_DECAY: f32 = 0.02;
/// Keeps the step small for a weight that is seldom used.
const LEAST_SPREAD: f32 = 1e-3;
const WARM_UP_STEPS: f32 = 100.0;
/// Gives a matrix's step about the size of one of Adam's.
const MATRIX_STEP: f32 = 1.6;
/// Keeps the averages from sinking to subnormal numbers, which are slow.
const TINY: f32 = 1e-15;

pub struct Optimiser {
    /// Running averages of each weight's gradient, and of its square.
    pub means: Vec<Row>,
    pub squares: Vec<Row>,
    pub steps: usize,
}

impl Optimiser {
    pub fn step(&mut self, weights: &mut [Row], gradient: &Gradient, rate: f32) {
        self.steps += 1;
        let rate = rate * (self.steps as f32 / WARM_UP_STEPS).min(1.0);
        let mut directions = self.adams_directions(&gradient.rows[..MATRICES.start]);
        for first in MATRICES.step_by(WIDTH) {
            directions.extend(self.muons_direction(first, &gradient.rows[first..][..WIDTH]));
        }
        for (weights, direction) in weights.iter_mut().zip(directions) {
            let Row(before) = *weights;
            weights.add(|lane| -rate * (direction.0[lane] + WEIGHT_DECAY * before[lane]));
        }
    }

    /// For the matrix whose first row is `first`.
    fn muons_direction(&mut self, first: usize, gradient: &[Row]) -> Vec<Row> {
        let mut ahead = gradient.to_vec();
        for (Row(mean), Row(ahead)) in self.means[first..].iter_mut().zip(&mut ahead) {
            for lane in 0..WIDTH {
                mean[lane] += (1.0 - MEAN_MEMORY) * (ahead[lane] + TINY - mean[lane]);
                ahead[lane] += MEAN_MEMORY * (mean[lane] - ahead[lane]);
            }
        }
        scaled(&orthogonalised(&ahead), MATRIX_STEP)
    }

    fn adams_directions(&mut self, gradient: &[Row]) -> Vec<Row> {
        let steps = self.steps as f32;
        let correction = (1.0 - SQUARE_MEMORY.powf(steps)).sqrt() / (1.0 - MEAN_MEMORY.powf(steps));
        let direction = |index: usize| {
            let (means, squares) = (&mut self.means[index].0, &mut self.squares[index].0);
            let mut direction = Row::ZERO;
            for lane in 0..WIDTH {
                let gradient = gradient[index].0[lane] + TINY;
                means[lane] += (1.0 - MEAN_MEMORY) * (gradient - means[lane]);
                squares[lane] += (1.0 - SQUARE_MEMORY) * (gradient * gradient - squares[lane]);
                direction.0[lane] =
                    correction * means[lane] / (squares[lane].sqrt() + LEAST_SPREAD);
            }
            direction
        };
        (0..gradient.len()).map(direction).collect()
    }
}

/// The nearest matrix that stretches every direction about alike, by Newton and Schulz's iteration.
fn orthogonalised(matrix: &[Row]) -> Vec<Row> {
    const COEFFICIENTS: [f32; 3] = [3.4445, -4.775, 2.0315];
    let norm = matrix.iter().flat_map(|row| row.0).map(|part| part * part).sum::<f32>().sqrt();
    let mut matrix = scaled(matrix, 1.0 / (norm + 1e-7));
    for _ in 0..5 {
        let square = plus_product(vec![Row::ZERO; WIDTH], &matrix, &transpose(&matrix));
        let polynomial = plus_product(
            scaled(&square, COEFFICIENTS[1]),
            &scaled(&square, COEFFICIENTS[2]),
            &square,
        );
        matrix = plus_product(scaled(&matrix, COEFFICIENTS[0]), &polynomial, &matrix);
    }
    matrix
}

fn scaled(matrix: &[Row], factor: f32) -> Vec<Row> {
    matrix.iter().map(|row| Row(row.0.map(|part| part * factor))).collect()
}

fn plus_product(mut sum: Vec<Row>, left: &[Row], right: &[Row]) -> Vec<Row> {
    let (left, right) = (&left[..WIDTH], &right[..WIDTH]);
    dispatch!(Level::new(), simd => add_product(simd, &mut sum, right, |row, lane| left[row].0[lane]));
    sum
}
