//! Adam, with weight decay.

use dots::hidden::training::{Row, WIDTH};

use crate::BATCH;
use crate::gradient::Gradient;

const MEAN_MEMORY: f32 = 0.9;
const SQUARE_MEMORY: f32 = 0.995;
const WEIGHT_DECAY: f32 = 0.01;
/// Keeps the step small for a weight that is seldom used.
const LEAST_SPREAD: f32 = 1e-5;
const WARM_UP_STEPS: f32 = 200.0;

pub struct Adam {
    /// Running averages of each weight's gradient, and of its square.
    pub means: Vec<Row>,
    pub squares: Vec<Row>,
    pub steps: usize,
}

impl Adam {
    /// `gradients` together are over one batch.
    pub fn step(&mut self, weights: &mut [Row], gradients: &[Gradient], rate: f32) {
        self.steps += 1;
        let steps = self.steps as f32;
        let rate = rate * (steps / WARM_UP_STEPS).min(1.0);
        let correction = (1.0 - SQUARE_MEMORY.powf(steps)).sqrt() / (1.0 - MEAN_MEMORY.powf(steps));
        for (index, weights) in weights.iter_mut().enumerate() {
            let mut gradient = Row::ZERO;
            for part in gradients {
                gradient.add(|lane| part.rows[index].0[lane] / BATCH as f32);
            }
            let (means, squares) = (&mut self.means[index].0, &mut self.squares[index].0);
            for lane in 0..WIDTH {
                // The tiny addition keeps the averages from sinking to subnormal numbers, which are slow.
                let gradient = gradient.0[lane] + 1e-15;
                means[lane] += (1.0 - MEAN_MEMORY) * (gradient - means[lane]);
                squares[lane] += (1.0 - SQUARE_MEMORY) * (gradient * gradient - squares[lane]);
                let step = correction * means[lane] / (squares[lane].sqrt() + LEAST_SPREAD);
                weights.0[lane] -= rate * (step + WEIGHT_DECAY * weights.0[lane]);
            }
        }
    }
}
