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
/// with best play. The rise fits its estimates to the solver's answers, in games like those that it
/// trains on. The factor falls back to 1 in graphs that are too large for any proof to check it.
fn calibration(size: usize) -> f32 {
    const RISES_FROM: usize = 24;
    const FALLS_UNTIL: usize = 58;
    const STEP_FOR_A_ROPE: f32 = 0.07;
    const MOST_STEPS: usize = 10;
    let steps = size.saturating_sub(RISES_FROM).min(FALLS_UNTIL.saturating_sub(size));
    1.0 + STEP_FOR_A_ROPE * steps.min(MOST_STEPS) as f32
}

#[cfg(test)]
mod tests {
    use super::calibration;

    #[test]
    fn an_estimate_is_made_surer_only_where_proofs_have_checked_that() {
        assert!((34..=48).all(|size| (calibration(size) - 1.7).abs() < 1e-6));
        assert!((0..=24).chain(58..=112).all(|size| calibration(size) == 1.0));
    }
}
