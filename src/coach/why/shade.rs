//! The boxes that a reason speaks of, for a front end to shade.

use serde::Serialize;

use super::contrast::{Continuation, Contrast};
use super::reason::Clause;
use crate::engine::{LineSet, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Tint {
    AtOnce,
    Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shade {
    pub tint: Tint,
    pub boxes: SquareSet,
    /// The open lines that join them.
    pub lines: LineSet,
}

impl Contrast {
    /// For a page that shows one of the two continuations.
    pub fn shades_of(&self, continuation: &Continuation) -> Vec<Shade> {
        let (account, mut shades) = (&continuation.account, Vec::new());
        if self.tells(Clause::Gift) || self.tells(Clause::Exchange) {
            let lines = self.before.position().open_lines();
            shades.push(Shade { tint: Tint::AtOnce, boxes: account.at_once.boxes, lines });
        }
        if let Some(ending) = account.ending.as_ref().filter(|_| self.tells(Clause::Ending)) {
            let (boxes, lines) =
                (ending.position.unclaimed_squares(), ending.position.open_lines());
            shades.push(Shade { tint: Tint::Ending, boxes, lines });
        }
        shades.retain(|shade| !shade.boxes.is_empty());
        shades
    }

    /// For the page before either line, in the order in which to paint them. Where the two would
    /// overlap in one tint, the worse line's is shown.
    pub fn shades(&self) -> Vec<Shade> {
        let mut shades = self.shades_of(&self.worse);
        for shade in self.shades_of(&self.better) {
            let overlaps =
                |other: &Shade| other.tint == shade.tint && !(other.boxes & shade.boxes).is_empty();
            if !shades.iter().any(overlaps) {
                shades.push(shade);
            }
        }
        shades.sort_by_key(|shade| shade.tint == Tint::AtOnce);
        shades
    }
}
