//! Master's estimate of who will win, at a glance.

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
                let activations = &mut Activations::default();
                1.0 / (1.0 + (-takers_log_odds(&Cut::of(position), target, activations)).exp())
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
