//! Where the page lies in the window, in cells and in pixels. Every style and the mouse use this
//! one map.

use ratatui::layout::{Margin, Position, Rect, Size};

use crate::engine::{Direction, Grid, Line, Square};
use crate::tui::widgets::pixels::centred;

pub type Dot = (u8, u8);

/// Rows from dot to dot. Columns are twice that, which makes a box look square.
pub const SMALLEST_SCALE: u16 = 2;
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
    /// The largest page that fits, in the middle of `paper`.
    pub fn within(grid: Grid, paper: Rect) -> Geometry {
        let scale = Geometry::largest_scale(grid, paper.as_size());
        let (width, height) = Geometry::paper_size(grid, scale);
        let needed = centred(paper, width, height);
        Geometry {
            grid,
            paper,
            scale,
            top_left: Position::new(needed.x + LEFT + 2 * overhang(scale), needed.y + 1),
        }
    }

    pub fn largest_scale(grid: Grid, room: Size) -> u16 {
        let fits = |&scale: &u16| {
            let (width, height) = Geometry::paper_size(grid, scale);
            width <= room.width && height <= room.height
        };
        (SMALLEST_SCALE..=64).take_while(fits).last().unwrap_or(SMALLEST_SCALE)
    }

    pub fn paper_size(grid: Grid, scale: u16) -> (u16, u16) {
        let (columns, rows) = (u16::from(grid.columns()), u16::from(grid.rows()));
        let for_dots = overhang(scale);
        (
            LEFT + 2 * scale * columns + 1 + RIGHT + 2 * for_dots,
            scale * rows + 1 + ABOVE_AND_BELOW + for_dots,
        )
    }

    /// Just the dots and what is between them, from the top left of `paper` to its foot.
    pub fn bare(grid: Grid, paper: Rect) -> Geometry {
        let scale = (paper.height.saturating_sub(1) / u16::from(grid.rows())).max(SMALLEST_SCALE);
        Geometry { grid, paper, scale, top_left: paper.as_position() }
    }

    pub fn dots(&self) -> impl Iterator<Item = Dot> + use<> {
        let (columns, rows) = (self.grid.columns(), self.grid.rows());
        (0..=columns).flat_map(move |x| (0..=rows).map(move |y| (x, y)))
    }

    /// Where a dot's row number and column letter go.
    pub fn labels(&self, (x, y): Dot) -> [Position; 2] {
        let (first, foot, gap) = (self.dot((0, y)), self.dot((x, 0)), overhang(self.scale));
        [
            Position::new(first.x.saturating_sub(2 + 2 * gap), first.y),
            Position::new(foot.x, foot.y + 1 + gap),
        ]
    }

    pub fn dot(&self, (x, y): Dot) -> Position {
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

    pub fn middle_of_line(&self, line: Line) -> Position {
        centred(self.line(line), 1, 1).as_position()
    }

    /// The cells inside a box's four sides.
    pub fn square(&self, square: Square) -> Rect {
        let (x, y) = square.place();
        let corner = self.dot((x, y + 1));
        Rect::new(corner.x + 1, corner.y + 1, 2 * self.scale - 1, self.scale - 1)
    }

    /// The pixels where strokes cross at a dot.
    pub fn junction_pixels(&self, dot: Dot) -> Rect {
        let (cell, side) = (self.dot(dot), thickness(self.scale));
        Rect::new(
            cell.x.saturating_sub((side - 1) / 2),
            (2 * cell.y + 1).saturating_sub(side / 2),
            side,
            side,
        )
    }

    /// On a large page a dot stands out from its strokes.
    pub fn dot_pixels(&self, dot: Dot) -> Rect {
        let extra = overhang(self.scale);
        self.junction_pixels(dot).outer(Margin::new(extra, extra))
    }

    /// The pixels between a line's junctions.
    pub fn line_pixels(&self, line: Line) -> Rect {
        let [start, end] = line.dots().map(|dot| self.junction_pixels(dot));
        match line.direction() {
            Direction::Across => Rect { x: start.right(), width: end.x - start.right(), ..start },
            Direction::Down => Rect { y: end.bottom(), height: start.y - end.bottom(), ..end },
        }
    }

    /// The pixels inside a box's four sides.
    pub fn square_pixels(&self, square: Square) -> Rect {
        let (x, y) = square.place();
        let corner = self.junction_pixels((x, y + 1));
        let side = 2 * self.scale - corner.width;
        Rect::new(corner.right(), corner.bottom(), side, side)
    }

    /// Three cells in the middle of a box, for a number.
    pub fn label(&self, square: Square) -> Rect {
        let middle = self.middle(square);
        Rect::new(middle.x - 1, middle.y, 3, 1)
    }

    /// The cell for a box's mark.
    pub fn middle(&self, square: Square) -> Position {
        let inside = self.square(square);
        Position::new(inside.x + inside.width / 2, inside.y + (self.scale - 1) / 2)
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

/// Of a solid stroke, in pixels.
fn thickness(scale: u16) -> u16 {
    match scale {
        ..6 => 1,
        6..14 => 2,
        _ => 3,
    }
}

/// How far a dot reaches beyond its strokes.
fn overhang(scale: u16) -> u16 {
    (thickness(scale) > 1).into()
}
