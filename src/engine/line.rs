//! Lines and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use super::bitboard::{MAX_SIDE, STRIDE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Across,
    Down,
}

/// The line between two neighbouring dots, written like `a1-b1` with `a1` at the bottom left.
///
/// ```
/// let line: dots::engine::Line = "C3 C2".parse()?;
/// assert_eq!(line.to_string(), "c2-c3");
/// # Ok::<(), dots::engine::ParseLineError>(())
/// ```
// The number is the line's bit in a `LineSet`, the same on every size of page.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line(u8);

impl Line {
    /// The line that runs right or up from a dot, if the largest page has one.
    pub(crate) fn from_dot(x: u8, y: u8, direction: Direction) -> Option<Line> {
        let (along, beside, half) = match direction {
            Direction::Across => (x, y, 0),
            Direction::Down => (y, x, 64),
        };
        (along < MAX_SIDE && beside <= MAX_SIDE).then(|| Line(half + y * STRIDE + x))
    }

    pub(crate) fn direction(self) -> Direction {
        if self.0 < 64 { Direction::Across } else { Direction::Down }
    }

    /// The column and row of its two dots, counted from 0, left or lower dot first.
    pub fn dots(self) -> [(u8, u8); 2] {
        let (x, y) = (self.0 % STRIDE, self.0 % 64 / STRIDE);
        match self.direction() {
            Direction::Across => [(x, y), (x + 1, y)],
            Direction::Down => [(x, y), (x, y + 1)],
        }
    }
}

impl fmt::Debug for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of lines.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct LineSet(u128);

impl LineSet {
    pub(super) fn from_halves(across: u64, down: u64) -> LineSet {
        LineSet(u128::from(down) << 64 | u128::from(across))
    }

    /// The across lines and the down lines, each at the bit of its left or lower dot.
    pub(super) fn halves(self) -> (u64, u64) {
        (self.0 as u64, (self.0 >> 64) as u64)
    }

    /// How many lines it holds.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds `line`.
    pub fn contains(self, line: Line) -> bool {
        self.0 >> line.0 & 1 == 1
    }

    /// Its lines: those across, then those down, each from the bottom left.
    pub fn iter(self) -> impl Iterator<Item = Line> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let line = (rest != 0).then(|| Line(rest.trailing_zeros() as u8))?;
            rest &= rest - 1;
            Some(line)
        })
    }
}

impl From<Line> for LineSet {
    fn from(line: Line) -> LineSet {
        LineSet(1 << line.0)
    }
}

impl FromIterator<Line> for LineSet {
    fn from_iter<I: IntoIterator<Item = Line>>(lines: I) -> LineSet {
        lines.into_iter().fold(LineSet::default(), |set, line| set | line.into())
    }
}

impl BitOr for LineSet {
    type Output = LineSet;
    fn bitor(self, other: LineSet) -> LineSet {
        LineSet(self.0 | other.0)
    }
}

impl BitAnd for LineSet {
    type Output = LineSet;
    fn bitand(self, other: LineSet) -> LineSet {
        LineSet(self.0 & other.0)
    }
}

impl Sub for LineSet {
    type Output = LineSet;
    fn sub(self, other: LineSet) -> LineSet {
        LineSet(self.0 & !other.0)
    }
}

impl fmt::Debug for LineSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
