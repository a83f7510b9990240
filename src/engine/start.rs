//! A position that was set up by hand, from which a game can begin.

use super::{Grid, Line, LineSet, Position, Seat, Square, SquareSet};

/// Every box with four sides has an owner, and no other does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Start {
    position: Position,
    /// By seat.
    owned: [SquareSet; 4],
    pub mover: Seat,
}

impl Start {
    pub fn empty(grid: Grid) -> Start {
        Start { position: Position::new(grid), owned: Default::default(), mover: Seat::FIRST }
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn lines(&self) -> LineSet {
        self.position.drawn_lines()
    }

    pub fn boxes_of(&self, seat: Seat) -> SquareSet {
        self.owned[seat.index()]
    }

    pub fn owner(&self, square: Square) -> Option<Seat> {
        Seat::first(self.owned.len()).find(|&seat| self.boxes_of(seat).contains(square))
    }

    /// Adds a line, or removes it. A box that it closes goes to the first seat.
    pub fn toggle(&mut self, line: Line) {
        let (drawn, line) = (self.lines(), LineSet::from(line));
        let lines = if (drawn & line).is_empty() { drawn | line } else { drawn - line };
        self.position = Position::new(self.position.grid()).after(lines);
        let closed = self.position.grid().squares() - self.position.unclaimed_squares();
        let mut unowned = closed;
        for owned in &mut self.owned {
            *owned = *owned & closed;
            unowned = unowned - *owned;
        }
        self.owned[0] = self.owned[0] | unowned;
    }

    /// Returns false, and changes nothing, if the box lacks a side.
    pub fn give(&mut self, square: Square, seat: Seat) -> bool {
        let Some(owner) = self.owner(square) else { return false };
        self.owned[owner.index()] = self.owned[owner.index()] - square.into();
        self.owned[seat.index()] = self.owned[seat.index()] | square.into();
        true
    }

    /// Every line must be on the page.
    pub fn with_lines(grid: Grid, lines: LineSet) -> Start {
        let mut start = Start::empty(grid);
        lines.iter().for_each(|line| start.toggle(line));
        start
    }
}
