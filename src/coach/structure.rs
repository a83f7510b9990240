//! The chains and loops of a page, and the long chain rule.

use serde::Serialize;

use crate::engine::{Game, Line, LineSet, Position, Seat, SquareSet};

/// The fewest boxes in a long chain.
pub const LONG: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Chain {
    pub squares: SquareSet,
    pub lines: LineSet,
    pub is_loop: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum ChainKind {
    Short,
    Long,
    Loop,
}

impl ChainKind {
    pub const ALL: [ChainKind; 3] = [ChainKind::Long, ChainKind::Loop, ChainKind::Short];
}

impl Chain {
    pub fn kind(&self) -> ChainKind {
        if self.is_loop {
            ChainKind::Loop
        } else if self.squares.len() >= LONG {
            ChainKind::Long
        } else {
            ChainKind::Short
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parity {
    Odd,
    Even,
}

impl Parity {
    pub fn of(count: usize) -> Parity {
        if count.is_multiple_of(2) { Parity::Even } else { Parity::Odd }
    }
}

/// What drawing an open line would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Safe,
    Gives(usize),
    Claims(usize),
}

impl Effect {
    pub fn of(position: Position, line: Line) -> Effect {
        match (position.claimed_by(line).len(), position.gift(line)) {
            (0, 0) => Effect::Safe,
            (0, gift) => Effect::Gives(gift),
            (claimed, _) => Effect::Claims(claimed),
        }
    }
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

    pub fn count(&self, kind: ChainKind) -> usize {
        self.chains.iter().filter(|chain| chain.kind() == kind).count()
    }

    /// Those that the page has, and long chains even if it has none, since that is a count too.
    pub fn kinds_to_count(&self) -> impl Iterator<Item = ChainKind> {
        ChainKind::ALL.into_iter().filter(|&kind| kind == ChainKind::Long || self.count(kind) > 0)
    }

    /// Shortest first.
    pub fn lengths(&self, kind: ChainKind) -> Vec<usize> {
        let of_kind = self.chains.iter().filter(|chain| chain.kind() == kind);
        let mut lengths: Vec<usize> = of_kind.map(|chain| chain.squares.len()).collect();
        lengths.sort_unstable();
        lengths
    }

    pub fn long_chains(&self) -> usize {
        self.count(ChainKind::Long)
    }

    /// The number of long chains that `seat` wants. There is no such advice among three or four, nor
    /// once no safe line is left, when the count is settled.
    pub fn wanted_by(&self, game: &Game, seat: Seat) -> Option<Parity> {
        if game.scores().len() != 2 || self.safe_lines.is_empty() {
            return None;
        }
        let wants_odd = self.mover_wants_odd == (game.turn() == Some(seat));
        Some(if wants_odd { Parity::Odd } else { Parity::Even })
    }

    pub fn suits_mover(&self) -> bool {
        (self.long_chains() % 2 == 1) == self.mover_wants_odd
    }
}
