//! Trains Master's evaluator, and writes its weights into the source tree after every round.
//!
//! In each round one thread plays games, while another learns from those of the rounds before.

mod checkpoint;
mod games;
mod gradient;
mod optimiser;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Context;
use clap::Parser;
use dots::ai::Solver;
use dots::hidden::training::{Evaluator, initial_weights};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use checkpoint::Checkpoint;
use games::{EXACT_SIZE, Example};
use gradient::{Gradient, Losses};

const EXAMPLES_IN_A_ROUND: usize = 25_000;
const EXAMPLES_KEPT: usize = 1_200_000;
/// Fewer would be learnt by heart, so rounds are played for them before learning begins.
const LEAST_EXAMPLES: usize = 150_000;
const BATCH: usize = 512;
const BATCHES_IN_A_ROUND: usize = 250;
const PEAK_LEARNING_RATE: f32 = 0.002;
/// An evaluator that knows nothing searches from one rope further back after this many rounds.
const ROUNDS_FOR_A_ROPE: usize = 3;
const SOLVER_BYTES: usize = 16 << 20;

/// Train the evaluator. If it is stopped, the same command goes on from the last round.
#[derive(Parser)]
struct Arguments {
    /// How many rounds there are in all
    #[arg(long, default_value_t = 440)]
    rounds: usize,
    /// Begin with random weights, and not with the built-in ones
    #[arg(long)]
    afresh: bool,
    /// Where the state of the run is kept
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/target/training.bin"))]
    checkpoint: PathBuf,
    /// Where the weights go
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/src/ai/solver/evaluator/weights.bin"))]
    weights: PathBuf,
}

fn random_for(round: usize, stream: usize) -> ChaCha8Rng {
    let mut random = ChaCha8Rng::seed_from_u64(round as u64);
    random.set_stream(stream as u64);
    random
}

fn untrained() -> Evaluator {
    let mut random = random_for(usize::MAX, 0);
    Evaluator { weights: initial_weights(|| random.random_range(-1.0..1.0)) }
}

fn play_round(evaluator: &Evaluator, largest: usize, mut random: ChaCha8Rng) -> Vec<Example> {
    let (solver, mut examples) = (Solver::with_memory(SOLVER_BYTES), Vec::new());
    while examples.len() < EXAMPLES_IN_A_ROUND {
        games::play(evaluator, &solver, largest, &mut random, &mut examples);
    }
    examples
}

/// The rate is steady for the first half of a run, and then goes down to nearly nothing.
fn learn_round(state: &mut Checkpoint, examples: &[Example], rounds: usize) {
    let share_left = (rounds - state.round) as f32 / rounds as f32;
    let rate = PEAK_LEARNING_RATE * (2.0 * share_left).min(1.0);
    let mut random = random_for(state.round, 0);
    for _ in 0..BATCHES_IN_A_ROUND {
        let batch: Vec<&Example> = examples.sample(&mut random, BATCH).collect();
        let gradient = Gradient::over(&state.evaluator, &batch);
        state.optimiser.step(&mut state.evaluator.weights, &gradient, rate);
    }
    state.round += 1;
}

/// Of examples that have not been learnt from yet.
fn report(evaluator: &Evaluator, examples: &[Example]) -> String {
    let losses = |is_exact| {
        Losses::over(evaluator, examples.iter().filter(|example| example.is_exact() == is_exact))
    };
    format!("exact: {}; searched: {}", losses(true), losses(false))
}

fn main() -> anyhow::Result<()> {
    let Arguments { rounds, afresh, checkpoint, weights } = Arguments::parse();
    let resumed =
        Checkpoint::read(&checkpoint).with_context(|| checkpoint.display().to_string())?;
    let mut state = resumed.unwrap_or_else(|| {
        Checkpoint::start(if afresh { untrained() } else { Evaluator::trained().clone() })
    });
    let (mut examples, start) = (VecDeque::new(), Instant::now());
    while state.round < rounds {
        let largest =
            if afresh { EXACT_SIZE + state.round / ROUNDS_FOR_A_ROPE } else { usize::MAX };
        let (player, random) =
            (state.evaluator.clone(), random_for(state.round, 1 + examples.len()));
        let fresh = std::thread::scope(|scope| {
            if examples.len() >= LEAST_EXAMPLES {
                scope.spawn(|| learn_round(&mut state, examples.make_contiguous(), rounds));
            }
            play_round(&player, largest, random)
        });
        let report = report(&player, &fresh);
        examples.extend(fresh);
        examples.drain(..examples.len().saturating_sub(EXAMPLES_KEPT));
        state.write(&checkpoint).with_context(|| checkpoint.display().to_string())?;
        std::fs::write(&weights, state.evaluator.to_bytes())
            .with_context(|| weights.display().to_string())?;
        println!("round {} of {rounds}, {:.0?}. {report}", state.round, start.elapsed());
    }
    Ok(())
}
