//! The state of a run between two rounds.
//!
//! Its file is the number of rounds done, and then the weights and the optimiser's two averages,
//! each in the form of a file of weights.

use std::io::ErrorKind;
use std::path::Path;

use dots::hidden::training::{BadWeights, Evaluator, Row, initial_weights};
use rand::RngExt;

use crate::optimiser::Adam;
use crate::{BATCHES_IN_A_ROUND, random_for};

pub struct Checkpoint {
    pub round: usize,
    pub evaluator: Evaluator,
    pub optimiser: Adam,
}

impl Checkpoint {
    pub fn read_or_start(path: &Path) -> anyhow::Result<Checkpoint> {
        match std::fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Checkpoint::start()),
            bytes => Ok(Checkpoint::from_bytes(&bytes?)?),
        }
    }

    pub fn start() -> Checkpoint {
        let mut random = random_for(usize::MAX, 0);
        let weights = initial_weights(|| random.random_range(-1.0..1.0));
        let zeros = vec![Row::ZERO; weights.len()];
        let optimiser = Adam { means: zeros.clone(), squares: zeros, steps: 0 };
        Checkpoint { round: 0, evaluator: Evaluator { weights }, optimiser }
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
            optimiser: Adam { means, squares, steps: round * BATCHES_IN_A_ROUND },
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
