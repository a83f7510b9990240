//! Estimating someone's level on the ladder from their results.

use std::cmp::Ordering;

use crate::ai::Level;

/// This gives each level 72% against the one below, as the ladder does on average.
const LOG_ODDS_PER_LEVEL: f64 = 0.95;
/// What a game counts for after each later one, so that the estimate follows someone who improves.
const FADING: f64 = 0.95;
/// What is assumed before any game, and by how many levels that may be out. It comes to Normal.
const FIRST_GUESS: f64 = 4.0;
const FIRST_DOUBT: f64 = 4.0;
/// Strengths from 0 to 13 are weighed, in quarters of a level.
const STRENGTHS: usize = 53;

/// How well each strength explains the results so far, as a logarithm.
#[derive(Clone, Debug)]
pub struct Rating([f64; STRENGTHS]);

fn strength(index: usize) -> f64 {
    index as f64 / 4.0
}

impl Default for Rating {
    fn default() -> Rating {
        Rating([0.0; STRENGTHS])
    }
}

impl Rating {
    /// `outcome` is greater for a win.
    pub fn add_game(&mut self, level: Level, outcome: Ordering) {
        self.0.iter_mut().for_each(|fit| *fit *= FADING);
        let won = match outcome {
            Ordering::Greater => 1.0,
            Ordering::Equal => 0.5,
            Ordering::Less => 0.0,
        };
        self.add_points(level, won, 1.0 - won);
    }

    /// Results whose order is not known.
    pub fn add_points(&mut self, level: Level, won: f64, lost: f64) {
        for (index, fit) in self.0.iter_mut().enumerate() {
            let lead = LOG_ODDS_PER_LEVEL * (strength(index) - level.number() as f64);
            let chance = 1.0 / (1.0 + (-lead).exp());
            *fit += won * chance.ln() + lost * (1.0 - chance).ln();
        }
    }

    /// The average of the strengths, each weighted by how likely it is. From 1 to 12.
    pub fn estimate(&self) -> f64 {
        let (mut sum, mut total) = (0.0, 0.0);
        for (index, fit) in self.0.iter().enumerate() {
            let surprise = (strength(index) - FIRST_GUESS) / FIRST_DOUBT;
            let weight = (fit - surprise * surprise / 2.0).exp();
            sum += weight * strength(index);
            total += weight;
        }
        (sum / total).clamp(1.0, Level::LADDER.len() as f64)
    }
}

/// The level that is nearest to the average of some people's estimates.
pub fn level_for(estimates: &[f64]) -> Level {
    let average = estimates.iter().sum::<f64>() / estimates.len().max(1) as f64;
    Level::numbered(average.round() as usize).unwrap_or(Level::Normal)
}
