//! Who wins a game of two with best play: as proven, and as Master estimates it.

use crate::ai::{Chances, Limit, Solver};
use crate::coach::lead;
use crate::engine::Game;

/// However long that takes to prove. It is far quicker than the exact value.
pub fn mover_wins(solver: &Solver, game: &Game) -> bool {
    solver.reaches(game.position(), 1 - lead(game), &mut Limit::none().start()) == Ok(true)
}

/// As a hint or a review gives it where nothing is proven. `None` if the game is over.
pub fn movers_chance(game: &Game) -> Option<f32> {
    Some(Chances::of(&Solver::with_memory(1 << 20), game).of_win(game.turn()?))
}
