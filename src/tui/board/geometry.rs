//! Where the page lies in the window. Drawing and the mouse both use this one map.

use ratatui::layout::{Position, Rect};

use crate::engine::{Direction, Grid, Line, Square};
use crate::tui::widgets::area::centred;

/// Columns of paper left of the first dot, for the row numbers and the margin.
const LEFT: u16 = 7;
const RIGHT: u16 = 3;
/// Rows of paper besides the dots: one above, and one below for the column letters.
const ABOVE_AND_BELOW: u16 = 2;

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub grid: Grid,
    pub paper: Rect,
    /// Rows from dot to dot.
    pub scale: u16,
    top_left: Position,
}

impl Geometry {
    /// The dots in the middle of `paper`.
    pub fn new(grid: Grid, scale: u16, paper: Rect) -> Geometry {
        let (width, height) = Geometry::paper_size(grid, scale);
        let needed = centred(paper, width, height);
        Geometry { grid, paper, scale, top_left: Position::new(needed.x + LEFT, needed.y + 1) }
    }

    pub fn paper_size(grid: Grid, scale: u16) -> (u16, u16) {
        let (columns, rows) = (u16::from(grid.columns()), u16::from(grid.rows()));
        (LEFT + 2 * scale * columns + 1 + RIGHT, scale * rows + 1 + ABOVE_AND_BELOW)
    }

    pub fn dot(&self, (x, y): (u8, u8)) -> Position {
        let from_top = u16::from(self.grid.rows() - y);
        Position::new(
            self.top_left.x + 2 * self.scale * u16::from(x),
            self.top_left.y + self.scale * from_top,
        )
    }

    /// The cells between a line's dots.
    pub fn line(&self, line: Line) -> Rect {
        let [start, end] = line.dots().map(|dot| self.dot(dot));
        match line.direction() {
            Direction::Across => Rect::new(start.x + 1, start.y, 2 * self.scale - 1, 1),
            Direction::Down => Rect::new(end.x, end.y + 1, 1, self.scale - 1),
        }
    }

    /// The cells inside a box's four sides.
    pub fn square(&self, square: Square) -> Rect {
        let (x, y) = square.place();
        let corner = self.dot((x, y + 1));
        Rect::new(corner.x + 1, corner.y + 1, 2 * self.scale - 1, self.scale - 1)
    }

    /// A cell's place in boxes, from the bottom left dot.
    pub fn in_boxes(&self, at: Position) -> (f32, f32) {
        let (origin, scale) = (self.dot((0, 0)), f32::from(self.scale));
        (
            (f32::from(at.x) - f32::from(origin.x)) / (2.0 * scale),
            (f32::from(origin.y) - f32::from(at.y)) / scale,
        )
    }
}
