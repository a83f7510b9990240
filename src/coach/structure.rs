//! The chains and loops of a page, and the long chain rule.

use crate::engine::{LineSet, Position, SquareSet};

const LONG: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Chain {
    pub squares: SquareSet,
    pub lines: LineSet,
    pub is_loop: bool,
}

/// A page as it will be once any boxes on offer have been taken.
#[derive(Clone, Debug)]
pub struct Structure {
    pub safe_lines: LineSet,
    pub chains: Vec<Chain>,
    /// In a game of two, whether the player to draw wants an odd number of long chains.
    pub mover_wants_odd: bool,
}

impl Structure {
    pub fn of(position: Position) -> Structure {
        let quiet = position.with_offers_taken();
        let runs = quiet.runs().filter(|run| !run.squares.is_empty());
        Structure {
            safe_lines: position.safe_lines(),
            chains: runs
                .map(|run| Chain { squares: run.squares, lines: run.lines, is_loop: run.is_loop() })
                .collect(),
            // The turns to come are the open lines, less the boxes, plus the long chains. Whoever
            // has the last turn has control, so the mover wants that sum to be odd.
            mover_wants_odd: (quiet.open_lines().len() + quiet.boxes_left()).is_multiple_of(2),
        }
    }

    pub fn long_chains(&self) -> usize {
        self.chains.iter().filter(|chain| !chain.is_loop && chain.squares.len() >= LONG).count()
    }

    pub fn loops(&self) -> usize {
        self.chains.iter().filter(|chain| chain.is_loop).count()
    }

    pub fn suits_mover(&self) -> bool {
        (self.long_chains() % 2 == 1) == self.mover_wants_odd
    }
}
