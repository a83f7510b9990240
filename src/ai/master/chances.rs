//! Master's estimate of who will win, at a glance.

use std::f32::consts::LN_2;
use std::ops::RangeInclusive;

use super::candidates::takers_log_odds;
use crate::ai::solver::evaluator::Activations;
use crate::ai::solver::{Cut, attainable};
use crate::ai::{Limit, Solver};
use crate::engine::{Game, Position, Seat};

/// What is tried for a proof before the evaluator is asked.
const NODES: u64 = 500;

/// That each of two players wins with best play. What is left is the chance of a tie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Chances([f32; 2]);

impl Chances {
    /// For a game of two.
    pub fn of(solver: &Solver, game: &Game) -> Chances {
        let (position, mover) = (game.position(), game.turn().unwrap_or(Seat::FIRST));
        let lead = game.score(mover) as i32 - game.score(mover.next(2)) as i32;
        let of_netting = |target: i32| match solver.reaches(
            position,
            target,
            &mut Limit::none().nodes(NODES).start(),
        ) {
            Ok(is_reached) => f32::from(is_reached),
            Err(_) => estimate(position, target),
        };
        let of_win = of_netting(1 - lead);
        let of_loss = 1.0 - of_netting(-lead).max(of_win);
        Chances(if mover == Seat::FIRST { [of_win, of_loss] } else { [of_loss, of_win] })
    }

    pub fn of_win(self, seat: Seat) -> f32 {
        self.0[seat.index()]
    }

    pub fn of_tie(self) -> f32 {
        (1.0 - self.0[0] - self.0[1]).max(0.0)
    }
}

/// That the mover nets at least `target`.
fn estimate(position: Position, target: i32) -> f32 {
    let logistic = |log_odds: f32| 1.0 / (1.0 + (-log_odds).exp());
    let cut = Cut::of(position);
    let size = cut.rest.size();
    let log_odds = takers_log_odds(&cut, target, &mut Activations::default());
    let by_evaluator = logistic(calibration(size) * log_odds);
    // With nothing known but the score, each box of a lead is taken to double the odds.
    let spare_boxes = 1 + cut.offered - attainable(target, position.boxes_left() as i32);
    let by_score = logistic(LN_2 * spare_boxes as f32);
    by_score + trust(size) * (by_evaluator - by_score)
}

/// What the evaluator's log-odds are multiplied by, in a graph of `size` ropes.
///
/// It learns larger graphs from its own imperfect play, in which an advantage counts for less than
/// with best play. The rise fits its estimates to the solver's answers, in games like those that it
/// trains on.
fn calibration(size: usize) -> f32 {
    const FITTED_SIZES: RangeInclusive<usize> = 24..=34;
    const RISE_FOR_A_ROPE: f32 = 0.06;
    let (least, most) = FITTED_SIZES.into_inner();
    1.0 + RISE_FOR_A_ROPE * (size.clamp(least, most) - least) as f32
}

/// The evaluator's share in an estimate. It falls with distance from the graphs that proofs have
/// checked, since the evaluator has met few of the largest, and can be sure of them for no reason.
fn trust(size: usize) -> f32 {
    const LARGEST_CHECKED: usize = 48;
    /// The empty 7×7 page.
    const LARGEST: usize = 112;
    (LARGEST.saturating_sub(size) as f32 / (LARGEST - LARGEST_CHECKED) as f32).min(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Grid;

    fn chances(side: u8, lines: &str) -> Chances {
        let mut game = Game::new(Grid::new(side, side).unwrap(), 2).unwrap();
        for line in lines.split_whitespace() {
            game.draw(line.parse().unwrap()).unwrap();
        }
        Chances::of(&Solver::with_memory(1 << 20), &game)
    }

    #[test]
    fn no_result_is_nearly_sure_early_on_a_page_that_nobody_has_solved() {
        for side in [6, 7] {
            for lines in ["", "a1-b1", "a1-b1 c3-d3", "a1-b1 c3-d3 a1-a2"] {
                let chances = chances(side, lines);
                let likeliest = chances.0.into_iter().fold(chances.of_tie(), f32::max);
                assert!(likeliest < 0.75, "{chances:?} after {lines} on {side}×{side}");
            }
        }
    }

    #[test]
    fn an_early_lead_counts_on_the_largest_page() {
        let three_boxes = "a1-b1 a1-a2 a2-b2 b1-b2 c4-d4 c4-c5 c5-d5 f6-g6 f6-f7 g6-g7 f7-g7 d4-d5";
        let chances = chances(7, three_boxes);
        assert!(chances.of_win(Seat::FIRST.next(2)) > 0.75, "{chances:?}");
    }
}
