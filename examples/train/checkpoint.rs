//! The state of a run between two rounds.
//!
//! Its file is the number of rounds done, and then the weights and the optimiser's two averages,
//! each in the form of a file of weights.

use std::io::ErrorKind;
use std::path::Path;

use dots::hidden::training::{BadWeights, Evaluator, Row};

use crate::BATCHES_IN_A_ROUND;
use crate::optimiser::Optimiser;

pub struct Checkpoint {
    pub round: usize,
    pub evaluator: Evaluator,
    pub optimiser: Optimiser,
}

impl Checkpoint {
    /// `None` if no run has begun.
    pub fn read(path: &Path) -> anyhow::Result<Option<Checkpoint>> {
        match std::fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            bytes => Ok(Some(Checkpoint::from_bytes(&bytes?)?)),
        }
    }

    pub fn start(evaluator: Evaluator) -> Checkpoint {
        let zeros = vec![Row::ZERO; evaluator.weights.len()];
        let optimiser = Optimiser { means: zeros.clone(), squares: zeros, steps: 0 };
        Checkpoint { round: 0, evaluator, optimiser }
    }

    fn from_bytes(bytes: &[u8]) -> Result<Checkpoint, BadWeights> {
        let (round, parts) = bytes.split_first_chunk().ok_or(BadWeights::WrongLength)?;
        let (round, length) = (u32::from_le_bytes(*round) as usize, parts.len() / 3);
        let evaluator = Evaluator::from_bytes(&parts[..length])?;
        let means = Evaluator::from_bytes(&parts[length..2 * length])?.weights;
        let squares = Evaluator::from_bytes(&parts[2 * length..])?.weights;
        Ok(Checkpoint {
            round,
            evaluator,
            optimiser: Optimiser { means, squares, steps: round * BATCHES_IN_A_ROUND },
        })
    }

    /// A run that is killed meanwhile keeps the last one.
    pub fn write(&self, path: &Path) -> std::io::Result<()> {
        let mut bytes = (self.round as u32).to_le_bytes().to_vec();
        for weights in [&self.evaluator.weights, &self.optimiser.means, &self.optimiser.squares] {
            bytes.extend(Evaluator { weights: weights.clone() }.to_bytes());
        }
        let unfinished = path.with_extension("new");
        std::fs::write(&unfinished, bytes)?;
        std::fs::rename(unfinished, path)
    }
}
