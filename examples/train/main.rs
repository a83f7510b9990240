//! Trains Master's evaluator, and writes its weights into the source tree after every round.
//!
//! A round plays games, and then learns from the latest of them. The first rounds have only exact
//! answers near the end of a game, and later ones search from ever earlier in it.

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
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use checkpoint::Checkpoint;
use games::{EXACT_SIZE, Example};
use gradient::{Gradient, Losses};

/// Work is dealt to this many threads whatever the machine, so that a run can be repeated.
const THREADS: usize = 2;
const EXAMPLES_IN_A_ROUND: usize = 20_000;
const EXAMPLES_KEPT: usize = 600_000;
const BATCH: usize = 256;
const BATCHES_IN_A_ROUND: usize = 500;
const PEAK_LEARNING_RATE: f32 = 0.004;
/// Rounds with exact answers alone.
const EXACT_ROUNDS: usize = 3;
const SOLVER_BYTES: usize = 16 << 20;

/// Train the evaluator. If it is stopped, the same command goes on from the last round.
#[derive(Parser)]
struct Arguments {
    /// How many rounds there are in all
    #[arg(long, default_value_t = 170)]
    rounds: usize,
    /// Where the state of the run is kept
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/target/training.bin"))]
    checkpoint: PathBuf,
    /// Where the weights go
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/src/ai/solver/evaluator/weights.bin"))]
    weights: PathBuf,
}

fn on_each_thread<T: Send>(work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    std::thread::scope(|scope| {
        let work = &work;
        let others: Vec<_> = (1..THREADS).map(|thread| scope.spawn(move || work(thread))).collect();
        let others = others.into_iter().map(|other| other.join().expect("training does not panic"));
        [work(0)].into_iter().chain(others).collect()
    })
}

fn random_for(round: usize, stream: usize) -> ChaCha8Rng {
    let mut random = ChaCha8Rng::seed_from_u64(round as u64);
    random.set_stream(stream as u64);
    random
}

fn play_round(state: &Checkpoint, round: usize) -> Vec<Example> {
    let largest = EXACT_SIZE + round.saturating_sub(EXACT_ROUNDS - 1);
    let examples = on_each_thread(|thread| {
        let (mut random, mut examples) = (random_for(round, thread), Vec::new());
        let solver = Solver::with_memory(SOLVER_BYTES);
        while examples.len() < EXAMPLES_IN_A_ROUND / THREADS {
            games::play(&state.evaluator, &solver, largest, &mut random, &mut examples);
        }
        examples
    });
    examples.into_iter().flatten().collect()
}

fn learn(state: &mut Checkpoint, examples: &[Example], rate: f32) {
    let mut random = random_for(state.round, THREADS);
    for _ in 0..BATCHES_IN_A_ROUND {
        let batch: Vec<&Example> = examples.sample(&mut random, BATCH).collect();
        let shares: Vec<_> = batch.chunks(BATCH / THREADS).collect();
        let gradients = on_each_thread(|thread| Gradient::over(&state.evaluator, shares[thread]));
        state.optimiser.step(&mut state.evaluator.weights, &gradients, rate);
    }
}

/// Steady for the first half of a run, and then down to nearly nothing.
fn learning_rate(round: usize, rounds: usize) -> f32 {
    PEAK_LEARNING_RATE * (2.0 * (rounds - round) as f32 / rounds as f32).min(1.0)
}

fn main() -> anyhow::Result<()> {
    let Arguments { rounds, checkpoint, weights } = Arguments::parse();
    let mut state =
        Checkpoint::read_or_start(&checkpoint).with_context(|| checkpoint.display().to_string())?;
    let (mut examples, start) = (VecDeque::new(), Instant::now());
    while state.round < rounds {
        let fresh = play_round(&state, state.round);
        let losses = |is_exact| {
            Losses::over(
                &state.evaluator,
                fresh.iter().filter(|example| example.is_exact() == is_exact),
            )
        };
        // They are measured before they are learnt from.
        let report = format!("exact: {}; searched: {}", losses(true), losses(false));
        examples.extend(fresh);
        examples.drain(..examples.len().saturating_sub(EXAMPLES_KEPT));
        // A run that has been resumed has no examples from before, and would learn these few by heart.
        let share_of_window = (examples.len() as f32
            / (EXAMPLES_IN_A_ROUND * (state.round + 1)).min(EXAMPLES_KEPT) as f32)
            .min(1.0);
        let rate = learning_rate(state.round, rounds) * share_of_window;
        learn(&mut state, examples.make_contiguous(), rate);
        state.round += 1;
        state.write(&checkpoint).with_context(|| checkpoint.display().to_string())?;
        std::fs::write(&weights, state.evaluator.to_bytes())
            .with_context(|| weights.display().to_string())?;
        println!("round {} of {rounds}, {:.0?}. {report}", state.round, start.elapsed());
    }
    Ok(())
}
