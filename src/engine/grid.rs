//! The size of a page.

use super::bitboard::{MAX_SIDE, STRIDE};
use super::{LineSet, SquareSet};

/// The size of a page in boxes, 1 to 7 each way.
///
/// ```
/// let grid: dots::engine::Grid = "5×3".parse()?;
/// assert_eq!((grid.columns(), grid.rows()), (5, 3));
/// assert_eq!(grid.to_string(), "5x3");
/// # Ok::<(), dots::engine::ParseSizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    columns: u8,
    rows: u8,
}

impl Grid {
    /// A page `columns` boxes across and `rows` down, if each is 1 to 7.
    pub const fn new(columns: u8, rows: u8) -> Option<Grid> {
        let fits = columns >= 1 && columns <= MAX_SIDE && rows >= 1 && rows <= MAX_SIDE;
        if fits { Some(Grid { columns, rows }) } else { None }
    }

    /// Boxes across.
    pub fn columns(self) -> u8 {
        self.columns
    }

    /// Boxes down.
    pub fn rows(self) -> u8 {
        self.rows
    }

    /// Every line of the page.
    pub fn lines(self) -> LineSet {
        self.squares().sides()
    }

    pub(crate) fn squares(self) -> SquareSet {
        let first_column = 0x0101_0101_0101_0101_u64 >> (STRIDE * (STRIDE - self.rows));
        SquareSet(first_column * ((1 << self.columns) - 1))
    }
}

impl Default for Grid {
    /// The usual page, 4×4.
    fn default() -> Grid {
        Grid { columns: 4, rows: 4 }
    }
}
