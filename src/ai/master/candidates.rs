//! The lines that are worth thinking about.

use std::collections::HashSet;

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::ai::Random;
use crate::ai::solver::Cut;
use crate::ai::solver::evaluator::{Evaluator, LOGIT};
use crate::engine::{Line, Position};

/// Log-odds this close are taken in any order, which makes games vary.
const JITTER: i32 = LOGIT / 8;
/// Early on the evaluator can hardly tell lines apart, and a box given for nothing is a sure loss.
const GIFT_PENALTY: i32 = LOGIT / 2;

/// A box that can be taken without giving up any choice, which is always best.
pub(crate) fn obvious_line(position: Position) -> Option<Line> {
    let keeps_the_choice =
        |&line: &Line| position.after(line).offer().hand_back == position.offer().hand_back;
    position.line_to_take().filter(keeps_the_choice)
}

/// One line for each different outcome, the likeliest to net `target` first.
pub(crate) fn candidates(position: Position, target: i32, random: &mut Random) -> Vec<Line> {
    // With boxes on offer the only choice is between taking them and handing them back.
    let relevant = position
        .line_to_take()
        .map_or(position.open_lines(), |line| position.run_through(line).lines);
    let mut lines: Vec<Line> = relevant.iter().collect();
    lines.shuffle(random);
    let mut outcomes = HashSet::new();
    let mut weighed: Vec<(i32, Line)> = Vec::new();
    for line in lines {
        let (cut, claimed) =
            (Cut::of(position.after(line)), position.claimed_by(line).len() as i32);
        if outcomes.insert((cut.rest.shape().key, cut.offered, cut.hand_back, claimed)) {
            let risk = match claimed {
                0 => {
                    Evaluator::trained().taker_log_odds(&cut, 1 - target)
                        + GIFT_PENALTY * cut.offered
                }
                _ => -Evaluator::trained().taker_log_odds(&cut, target - claimed),
            };
            weighed.push((risk + random.random_range(0..JITTER), line));
        }
    }
    weighed.sort_by_key(|&(risk, _)| risk);
    weighed.into_iter().map(|(_, line)| line).collect()
}
