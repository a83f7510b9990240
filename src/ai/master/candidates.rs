//! The lines that are worth thinking about.

use std::collections::HashSet;

use rand::seq::SliceRandom;

use crate::ai::Random;
use crate::ai::solver::evaluator::{Activations, Evaluator};
use crate::ai::solver::{Cut, Question};
use crate::engine::{Line, Position};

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
    let mut weighed: Vec<(f32, Line)> = Vec::new();
    let activations = &mut Activations::default();
    for line in lines {
        let (cut, claimed) =
            (Cut::of(position.after(line)), position.claimed_by(line).len() as i32);
        if outcomes.insert((cut.rest.key(), cut.offered, cut.hand_back, claimed)) {
            let risk = match claimed {
                0 => takers_log_odds(&cut, 1 - target, activations),
                _ => -takers_log_odds(&cut, target - claimed, activations),
            };
            weighed.push((risk, line));
        }
    }
    weighed.sort_by(|a, b| a.0.total_cmp(&b.0));
    weighed.into_iter().map(|(_, line)| line).collect()
}

/// That the player who is offered `cut` nets at least `target`.
pub(super) fn takers_log_odds(cut: &Cut, target: i32, activations: &mut Activations) -> f32 {
    let mut log_odds = |target| {
        let question = Question::new(cut.rest.clone(), target);
        match question.plain_answer() {
            Some(true) => f32::MAX,
            Some(false) => f32::MIN,
            None => {
                Evaluator::trained()
                    .judge(&question.graph, question.target, &[], activations)
                    .log_odds
            }
        }
    };
    let by_taking = log_odds(target - cut.offered);
    match cut.hand_back {
        0 => by_taking,
        _ => by_taking.max(-log_odds(cut.offered - 2 * cut.hand_back - target + 1)),
    }
}
