//! Master against the truth of `tests/data/truth.tsv`: how well its estimates are calibrated, and
//! how many wins it keeps. The build that `DOTS_COMPARE` names is asked for its lines too.
//!
//! A line that nobody has drawn before is proven, which is slow, and is added to that file.
#![allow(clippy::unwrap_used)]

#[path = "../tests/support/measure.rs"]
mod measure;
#[path = "../tests/support/truth.rs"]
mod truth;

use assert_cmd::Command;
use dots::ai::Solver;
use dots::engine::Line;
use truth::{Estimates, Solved, listed};

/// At its own pace, and with nothing remembered from earlier lines.
fn masters_line(build: &str, solved: &Solved) -> Line {
    let request = format!("position 5x5 moves {}\ngo\nquit\n", listed(solved.game.lines()));
    let mut engine = Command::new(build);
    engine.args(["engine", "--seed", &solved.seed.to_string()]).write_stdin(request);
    let answer = String::from_utf8(engine.unwrap().stdout).unwrap();
    answer.split_whitespace().last().unwrap().parse().unwrap()
}

fn report_calibration(set: &[Solved]) {
    let estimates = Estimates::of(set);
    println!("{} estimates have a Brier score of {:.3}", set.len(), estimates.brier_score());
    for fifth in estimates.in_fifths() {
        println!(
            "  {} are given {:.0}% on average, and {:.0}% of them are won",
            fifth.count(),
            100.0 * fifth.mean_chance(),
            100.0 * fifth.share_won()
        );
    }
}

fn report_wins_kept(set: &mut [Solved]) {
    let threads = std::thread::available_parallelism().unwrap().get();
    let solver = Solver::with_memory(2 << 30).threads(threads);
    let won: Vec<usize> = (0..set.len()).filter(|&index| set[index].is_won).collect();
    let builds = measure::builds();
    let mut kept = vec![0; builds.len()];
    for &index in &won {
        for (build, kept) in builds.iter().zip(&mut kept) {
            let line = masters_line(build, &set[index]);
            *kept += usize::from(set[index].is_kept_by(line, &solver));
        }
        truth::write(set);
    }
    for (build, kept) in builds.iter().zip(kept) {
        let (won, percent) = (won.len(), 100.0 * kept as f64 / won.len() as f64);
        println!(
            "{build} keeps {kept} of {won} wins, {percent:.1}%, and throws {} away",
            won - kept
        );
    }
}

fn main() {
    let mut set = truth::read();
    report_calibration(&set);
    report_wins_kept(&mut set);
}
