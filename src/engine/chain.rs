//! Runs of two-sided boxes, and what can be done with boxes on offer.

use super::{Line, LineSet, Position, SquareSet};

/// Open lines joined end to end through two-sided boxes. Drawing any one offers all its boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub lines: LineSet,
    /// The two-sided boxes passed: none for a line that touches none.
    pub squares: SquareSet,
}

impl Run {
    pub fn is_loop(self) -> bool {
        self.lines.len() == self.squares.len()
    }
}

/// What the mover may do with the boxes on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Offer {
    /// The page once they are all gone.
    pub rest: Position,
    pub boxes: usize,
    /// How many to leave so that someone else must move on `rest`: two of a chain, four of a
    /// loop, or 0 where that cannot be done.
    pub hand_back: usize,
}

impl Position {
    /// The run that an open line belongs to.
    pub(crate) fn run_through(self, line: Line) -> Run {
        let links = self.links();
        let mut lines = LineSet::from(line);
        loop {
            let squares = links.touching(lines);
            let grown = lines | (squares.sides() & self.open_lines());
            if grown == lines {
                return Run { lines, squares };
            }
            lines = grown;
        }
    }

    /// Every run; each open line is in exactly one.
    pub(crate) fn runs(self) -> impl Iterator<Item = Run> {
        let mut rest = self.open_lines();
        std::iter::from_fn(move || {
            let run = self.run_through(rest.iter().next()?);
            rest = rest - run.lines;
            Some(run)
        })
    }

    pub(crate) fn offer(self) -> Offer {
        let mut position = self;
        let mut hand_back = 0;
        while let Some(line) = position.line_to_take() {
            hand_back = position.cost_of_declining(line).unwrap_or(hand_back);
            position = position.after(line);
        }
        Offer { rest: position, boxes: self.boxes_left() - position.boxes_left(), hand_back }
    }

    /// The claiming line to draw next. Boxes that could be handed back wait until last, and the
    /// cheaper kind last of all, so that a double-cross stays possible for as long as it can.
    pub(crate) fn line_to_take(self) -> Option<Line> {
        let claiming = self.claiming_lines().iter();
        claiming.max_by_key(|&line| self.cost_of_declining(line).unwrap_or(usize::MAX))
    }

    /// How many boxes are on offer, if they are just the last two of a chain or four of a loop.
    pub(crate) fn boxes_to_hand_back(self) -> Option<usize> {
        let cost = self.cost_of_declining(self.line_to_take()?)?;
        (self.offer().boxes == cost).then_some(cost)
    }

    /// The lines that take every box up to the choice of handing the last ones back. At that
    /// choice, the lines that take those too.
    pub(crate) fn lines_to_take(mut self) -> Vec<Line> {
        let mut lines = Vec::new();
        while let Some(line) = self.line_to_take() {
            lines.push(line);
            self = self.after(line);
            if self.boxes_to_hand_back().is_some() {
                break;
            }
        }
        lines
    }

    /// Lower for the lines that a person thinks of first: the next box to take, then the least gift.
    pub(crate) fn naturalness(self, line: Line) -> impl Ord + use<> {
        (self.line_to_take() != Some(line), !self.claiming_lines().contains(line), self.gift(line))
    }

    /// The boxes given up by declining now, if this claiming line starts the last two boxes of a
    /// chain or the last four of a loop.
    fn cost_of_declining(self, line: Line) -> Option<usize> {
        let run = self.run_through(line);
        match (self.offered_squares().touching(run.lines).len(), run.squares.len()) {
            (1, 1) => Some(2),
            (2, 2) => Some(4),
            _ => None,
        }
    }
}
