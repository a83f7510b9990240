//! What a quiet line is for, going by where strong play leads from it.

use crate::coach::structure::{Parity, Structure};
use crate::coach::why::must_open_long;
use crate::engine::{Game, Line};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    /// To make the other player open the long chains, of which the mover wants such a number.
    Control(Parity),
    /// The other player is likely to get control, so to keep it from being worth much.
    CheapControl(Parity),
    NoLongChain(Parity),
}

impl Plan {
    /// For a game of two that has safe lines left. `next_line` plays both sides.
    pub fn of(before: &Game, mut next_line: impl FnMut(&Game) -> Option<Line>) -> Option<Plan> {
        let mover = before.turn()?;
        let wanted = Structure::of(before.position()).wanted_by(before, mover)?;
        let mut game = before.clone();
        while game.turn().is_some() && !must_open_long(game.position()) {
            game.draw(next_line(&game)?).ok()?;
        }
        Some(match game.turn() {
            None => Plan::NoLongChain(wanted),
            Some(opener) if opener == mover => Plan::CheapControl(wanted),
            Some(_) => Plan::Control(wanted),
        })
    }
}
