//! Where each of the network's weights is, and their file.
//!
//! The file is `DOTSEVAL`, then the version, the width of a row and the number of rows as 32-bit
//! numbers, then the rows as 32-bit floats, all little-endian.

use std::ops::Range;

use super::Evaluator;
use super::arithmetic::{Row, WIDTH};
use super::features::{END_KINDS, FACTS, LINK_KINDS, ROPE_KINDS};

const MAGIC: &[u8] = b"DOTSEVAL";
/// Goes up whenever the features or the layout change.
const VERSION: u32 = 2;

pub(super) const LAYERS: usize = 8;

// Rows that are added as they are.
pub(super) const FACT_ROWS: usize = 0;
pub(super) const END_ROWS: usize = FACT_ROWS + FACTS;
pub(super) const ROPE_ROWS: usize = END_ROWS + END_KINDS;
// Rows that scale another, lane by lane. Each layer, and then the heads, has its own.
pub(super) const OWN_SCALES: usize = ROPE_ROWS + ROPE_KINDS;
pub(super) const LINK_SCALES: usize = OWN_SCALES + LAYERS;
pub(super) const POOL_SCALES: usize = LINK_SCALES + LAYERS * LINK_KINDS;
pub(super) const ANSWER_SCALE: usize = POOL_SCALES + LAYERS + 1;
pub(super) const PREFERENCE_SCALE: usize = ANSWER_SCALE + 1;
// Square matrices.
pub(super) const JOINT_MATRICES: usize = PREFERENCE_SCALE + 1;
pub(super) const POOL_MATRICES: usize = JOINT_MATRICES + (LAYERS + 1) * WIDTH;
pub(super) const ANSWER_MATRIX: usize = POOL_MATRICES + (LAYERS + 1) * WIDTH;
pub(super) const PREFERENCE_MATRIX: usize = ANSWER_MATRIX + WIDTH;
pub(super) const CHANGE_MATRICES: usize = PREFERENCE_MATRIX + WIDTH;
const ROWS: usize = CHANGE_MATRICES + LAYERS * WIDTH;

/// The rows that make up square matrices, one after another.
pub const MATRICES: Range<usize> = JOINT_MATRICES..ROWS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadWeights {
    #[error("this is not a file of the evaluator's weights")]
    NotWeights,
    #[error("these weights are for another version of the evaluator")]
    OtherVersion,
    #[error("the file of weights is cut short, or too long")]
    WrongLength,
}

/// Weights to start training from. `random` gives numbers from -1 to 1.
pub fn initial_weights(mut random: impl FnMut() -> f32) -> Vec<Row> {
    let row = |index| {
        let (middle, spread) = match index {
            ..END_ROWS => (0.0, 0.1),
            END_ROWS..OWN_SCALES => (0.0, 0.3),
            OWN_SCALES..LINK_SCALES => (0.7, 0.2),
            LINK_SCALES..POOL_SCALES => (0.0, 0.5),
            POOL_SCALES..ANSWER_SCALE => (0.05, 0.02),
            _ => (0.0, 0.08),
        };
        Row(std::array::from_fn(|_| middle + spread * random()))
    };
    (0..ROWS).map(row).collect()
}

fn header() -> Vec<u8> {
    [VERSION, WIDTH as u32, ROWS as u32].map(u32::to_le_bytes).concat()
}

impl Evaluator {
    pub fn from_bytes(bytes: &[u8]) -> Result<Evaluator, BadWeights> {
        let bytes = bytes.strip_prefix(MAGIC).ok_or(BadWeights::NotWeights)?;
        let bytes = bytes.strip_prefix(&header()[..]).ok_or(BadWeights::OtherVersion)?;
        if bytes.len() != ROWS * size_of::<[f32; WIDTH]>() {
            return Err(BadWeights::WrongLength);
        }
        let rows = bytes.as_chunks::<4>().0.as_chunks::<WIDTH>().0;
        Ok(Evaluator { weights: rows.iter().map(|row| Row(row.map(f32::from_le_bytes))).collect() })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let numbers = self.weights.iter().flat_map(|row| row.0).flat_map(f32::to_le_bytes);
        [MAGIC, &header()].concat().into_iter().chain(numbers).collect()
    }
}
