//! Boxes and sets of them. The code says "square" because Rust has a `Box` already.

use std::ops::{BitAnd, BitOr, Sub};

use super::LineSet;
use super::bitboard::STRIDE;

/// A box, known by its bottom left dot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Square(u8);

impl Square {
    /// Its column and row, counted from 0 at the bottom left.
    pub fn place(self) -> (u8, u8) {
        (self.0 % STRIDE, self.0 / STRIDE)
    }

    pub fn sides(self) -> LineSet {
        SquareSet::from(self).sides()
    }

    /// Its bottom left dot, as in `a1`.
    pub fn name(self) -> String {
        let (x, y) = self.place();
        format!("{}{}", super::column_letter(x), y + 1)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SquareSet(pub(super) u64);

impl SquareSet {
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn contains(self, square: Square) -> bool {
        !(self & square.into()).is_empty()
    }

    pub fn iter(self) -> impl Iterator<Item = Square> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let square = (rest != 0).then(|| Square(rest.trailing_zeros() as u8))?;
            rest &= rest - 1;
            Some(square)
        })
    }

    /// Every line that borders one of these boxes.
    pub fn sides(self) -> LineSet {
        LineSet::from_halves(self.0 | self.0 << STRIDE, self.0 | self.0 << 1)
    }

    /// Those of these boxes whose bottom, top, left and right side is in `lines`.
    pub(super) fn by_side(self, lines: LineSet) -> [SquareSet; 4] {
        let (across, down) = lines.halves();
        let own = |side: u64| SquareSet(side & self.0);
        [own(across), own(across >> STRIDE), own(down), own(down >> 1)]
    }

    /// Those of these boxes that have a side in `lines`.
    pub fn touching(self, lines: LineSet) -> SquareSet {
        let [bottom, top, left, right] = self.by_side(lines);
        bottom | top | left | right
    }
}

impl From<Square> for SquareSet {
    fn from(square: Square) -> SquareSet {
        SquareSet(1 << square.0)
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> SquareSet {
        squares.into_iter().fold(SquareSet::default(), |set, square| set | square.into())
    }
}

impl BitOr for SquareSet {
    type Output = SquareSet;
    fn bitor(self, other: SquareSet) -> SquareSet {
        SquareSet(self.0 | other.0)
    }
}

impl BitAnd for SquareSet {
    type Output = SquareSet;
    fn bitand(self, other: SquareSet) -> SquareSet {
        SquareSet(self.0 & other.0)
    }
}

impl Sub for SquareSet {
    type Output = SquareSet;
    fn sub(self, other: SquareSet) -> SquareSet {
        SquareSet(self.0 & !other.0)
    }
}
