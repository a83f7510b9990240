//! Makes the 4×4 opening book's replies or its values, or checks those that are built in.

use clap::Parser;
use dots::ai::Solver;
use dots::hidden::{book, book_values};

#[derive(Parser)]
enum Command {
    /// Prove the tie, and write the book into the source tree
    Make,
    /// Check that every line is answered, and prove the tie afresh where the book hands over
    Check {
        /// How many of those positions to prove
        #[arg(long, default_value_t = 200)]
        sample: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Prove the value of every position of the first few lines, and write them into the source tree
    MakeValues {
        /// Memory for what has been proven, in GiB
        #[arg(long, default_value_t = 16)]
        memory: usize,
    },
    /// Check that the values follow from one another, and prove some of the deepest afresh
    CheckValues {
        /// How many to prove
        #[arg(long, default_value_t = 10)]
        sample: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

fn main() -> anyhow::Result<()> {
    let cores = std::thread::available_parallelism()?.get();
    match Command::parse() {
        Command::Make => {
            let progress = indicatif::ProgressBar::new_spinner();
            let report = |entries| progress.set_message(format!("{entries} entries"));
            let bytes = book::make(&Solver::with_memory(1 << 30).threads(cores), report)?;
            std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/ai/book/4x4.bin"), bytes)?;
        }
        Command::MakeValues { memory } => {
            let progress = indicatif::ProgressBar::no_length();
            let bytes = book_values::make(memory << 30, cores, |done, all| {
                progress.set_length(all as u64);
                progress.set_position(done as u64);
            });
            std::fs::write(
                concat!(env!("CARGO_MANIFEST_DIR"), "/src/ai/book/4x4-values.bin"),
                bytes,
            )?;
        }
        Command::CheckValues { sample, seed } => {
            let new_solver = || Solver::with_memory(256 << 20).threads(cores);
            let count = book_values::check(sample, seed, new_solver)?;
            println!(
                "{count} values agree with one another, and all {sample} sampled with the solver"
            );
        }
        Command::Check { sample, seed } => {
            let check = book::check(sample, seed, || Solver::with_memory(64 << 20).threads(cores))?;
            println!(
                "{} entries answer every line, down to {} positions",
                check.entries, check.hand_overs
            );
            println!(
                "the tie holds in all {sample} sampled, and the slowest took {:.2?}",
                check.slowest
            );
        }
    }
    Ok(())
}
