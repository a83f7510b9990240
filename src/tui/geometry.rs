//! Where the page lies in the window. Drawing and the mouse both use this one map.

use ratatui::layout::{Position, Rect};

use super::canvas::{Canvas, centred};
use crate::engine::{Direction, Grid, Line, Square};

/// Columns of paper left of the first dot, for the row numbers and the margin.
const LEFT: u16 = 7;
const RIGHT: u16 = 3;
/// Rows of paper besides the dots: one above, and one below for the column letters.
const ABOVE_AND_BELOW: u16 = 2;
/// Rows from dot to dot. Columns are twice that, which makes a box look square.
const SMALLEST_SCALE: u16 = 2;
const PANEL_WIDTHS: (u16, u16) = (30, 40);
const PANEL_GAP: u16 = 2;
const PANEL_HEIGHT: u16 = 15;
/// The title, the status and the keys.
const OTHER_ROWS: u16 = 3;

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub grid: Grid,
    pub paper: Rect,
    scale: u16,
    top_left: Position,
}

impl Geometry {
    /// The dots in the middle of `paper`.
    pub fn new(grid: Grid, scale: u16, paper: Rect) -> Geometry {
        let (width, height) = Geometry::paper_size(grid, scale);
        let needed = centred(paper, width, height);
        Geometry { grid, paper, scale, top_left: Position::new(needed.x + LEFT, needed.y + 1) }
    }

    fn paper_size(grid: Grid, scale: u16) -> (u16, u16) {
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

    /// The line nearest to a cell that is among the dots or just outside them.
    pub fn nearest_line(&self, at: Position) -> Option<Line> {
        let far = self.dot((self.grid.columns(), 0));
        let near_the_dots = (self.top_left.x.saturating_sub(2)..=far.x + 2).contains(&at.x)
            && (self.top_left.y.saturating_sub(1)..=far.y + 1).contains(&at.y);
        let distance = |line: &Line| {
            let [a, b] = line.dots().map(|dot| self.dot(dot));
            // To the line's middle, with a row counting as two columns.
            let (across, down) =
                ((a.x + b.x).abs_diff(2 * at.x), 2 * (a.y + b.y).abs_diff(2 * at.y));
            u32::from(across).pow(2) + u32::from(down).pow(2)
        };
        self.grid.lines().iter().filter(|_| near_the_dots).min_by_key(distance)
    }
}

/// The parts of a screen that shows a game.
pub struct Desk {
    pub title: Rect,
    pub page: Geometry,
    pub panel: Rect,
    pub status: Rect,
    pub keys: Rect,
}

impl Desk {
    /// The largest page that the window has room for. A window with room for none is told so.
    pub fn fit(canvas: &mut Canvas, grid: Grid) -> Option<Desk> {
        let (width, height) = Desk::size(grid, SMALLEST_SCALE);
        canvas.require(width, height).then(|| Desk::new(grid, canvas.area()))
    }

    /// The same, with the panel as wide as it gets.
    pub fn fit_with_text(canvas: &mut Canvas, grid: Grid) -> Option<Desk> {
        Desk::fit(canvas, grid).map(|_| Desk::with_panel(grid, canvas.area(), PANEL_WIDTHS.1))
    }

    fn size(grid: Grid, scale: u16) -> (u16, u16) {
        let (width, height) = Geometry::paper_size(grid, scale);
        (width + PANEL_GAP + PANEL_WIDTHS.0, height.max(PANEL_HEIGHT) + OTHER_ROWS)
    }

    fn new(grid: Grid, window: Rect) -> Desk {
        Desk::with_panel(grid, window, PANEL_WIDTHS.0)
    }

    fn with_panel(grid: Grid, window: Rect, panel_width: u16) -> Desk {
        let fits = |&scale: &u16| {
            let (width, height) = Desk::size(grid, scale);
            width + panel_width - PANEL_WIDTHS.0 <= window.width && height <= window.height
        };
        let scale = (SMALLEST_SCALE..=64).take_while(fits).last().unwrap_or(SMALLEST_SCALE);
        let (paper_width, paper_height) = Geometry::paper_size(grid, scale);
        let width = (paper_width + PANEL_GAP + PANEL_WIDTHS.1).max(80);
        let whole = centred(window, width, (paper_height + 2).max(21) + OTHER_ROWS);
        let paper = Rect::new(whole.x, whole.y + 1, paper_width, whole.height - OTHER_ROWS);
        let panel_x = paper.right() + PANEL_GAP;
        let full_row = |y| Rect { y, height: 1, ..whole };
        Desk {
            title: full_row(whole.y),
            page: Geometry::new(grid, scale, paper),
            panel: Rect { x: panel_x, width: whole.right() - panel_x, ..paper },
            status: full_row(paper.bottom()),
            keys: full_row(paper.bottom() + 1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_of_a_line_selects_that_line() {
        for (columns, rows, window) in
            [(7, 7, (80, 24)), (6, 6, (80, 24)), (1, 3, (80, 24)), (4, 4, (200, 60))]
        {
            let grid = Grid::new(columns, rows).unwrap();
            let page = Desk::new(grid, Rect::new(0, 0, window.0, window.1)).page;
            for line in grid.lines().iter() {
                assert!(
                    page.line(line).positions().all(|cell| page.nearest_line(cell) == Some(line)),
                    "{line}"
                );
            }
            assert_eq!(page.nearest_line(page.paper.as_position()), None);
        }
    }

    #[test]
    fn the_page_grows_with_the_window() {
        let scale =
            |width, height| Desk::new(Grid::default(), Rect::new(0, 0, width, height)).page.scale;
        assert_eq!([scale(60, 18), scale(80, 24), scale(120, 40), scale(200, 60)], [2, 4, 8, 13]);
    }
}
