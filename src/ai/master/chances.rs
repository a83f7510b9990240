//! Master's estimate of who will win, at a glance.

use std::ops::RangeInclusive;

use super::candidates::takers_log_odds;
use crate::ai::solver::Cut;
use crate::ai::solver::evaluator::Activations;
use crate::ai::{Limit, Solver};
use crate::engine::{Game, Seat};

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
            Err(_) => {
                let cut = Cut::of(position);
                let log_odds = takers_log_odds(&cut, target, &mut Activations::default());
                1.0 / (1.0 + (-calibration(cut.rest.size()) * log_odds).exp())
            }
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

/// What the evaluator's log-odds are multiplied by, in a graph of `size` ropes.
///
/// It learns larger graphs from its own imperfect play, in which an advantage counts for less than
/// with best play. These numbers fit its estimates to the solver's answers, in games like those that
/// it trains on. They rise no further where no answers could be had.
fn calibration(size: usize) -> f32 {
    const FITTED_SIZES: RangeInclusive<usize> = 24..=34;
    const RISE_FOR_A_ROPE: f32 = 0.07;
    let (least, most) = FITTED_SIZES.into_inner();
    1.0 + RISE_FOR_A_ROPE * (size.clamp(least, most) - least) as f32
}
