//! Dividing the window among the board, the panel beside it, and the rows above and below.

use ratatui::layout::Rect;

use super::geometry::Geometry;
use crate::engine::Grid;
use crate::tui::widgets::area::{after, centred};
use crate::tui::widgets::canvas::Canvas;

/// Rows from dot to dot. Columns are twice that, which makes a box look square.
const SMALLEST_SCALE: u16 = 2;
const PANEL_WIDTHS: (u16, u16) = (31, 41);
/// For a page that would not otherwise fit at all.
const NARROWEST_PANEL: u16 = 24;
const PANEL_GAP: u16 = 1;
const MARGIN_COLUMN: u16 = 2;
/// Where the title and the status begin, clear of the margin.
const TEXT_COLUMN: u16 = 4;
const PANEL_HEIGHT: u16 = 15;
/// The title, the status and the keys.
const OTHER_ROWS: u16 = 3;

/// The parts of a screen that shows a game.
pub struct GameLayout {
    pub title: Rect,
    pub board: Geometry,
    pub panel: Rect,
    pub status: Rect,
}

impl GameLayout {
    /// The layout for the whole canvas, with its margin drawn, unless it is too small, which it is then told.
    pub fn fit(canvas: &mut Canvas, grid: Grid) -> Option<GameLayout> {
        let (width, height) = GameLayout::size(grid, SMALLEST_SCALE);
        let layout = canvas
            .require(width - PANEL_WIDTHS.0 + NARROWEST_PANEL, height)
            .then(|| GameLayout::new(grid, canvas.area()))?;
        canvas.margin(layout.board.paper.x + MARGIN_COLUMN);
        Some(layout)
    }

    fn size(grid: Grid, scale: u16) -> (u16, u16) {
        let (width, height) = Geometry::paper_size(grid, scale);
        (width + PANEL_GAP + PANEL_WIDTHS.0, height.max(PANEL_HEIGHT) + OTHER_ROWS)
    }

    /// With the largest board that the window has room for.
    pub fn new(grid: Grid, window: Rect) -> GameLayout {
        // A tall window can spare some rows above and below.
        let air = window.height.saturating_sub(28) / 6;
        let fits = |&scale: &u16| {
            let (width, height) = GameLayout::size(grid, scale);
            width <= window.width && height + air <= window.height
        };
        let scale = (SMALLEST_SCALE..=64).take_while(fits).last().unwrap_or(SMALLEST_SCALE);
        let (paper_width, paper_height) = Geometry::paper_size(grid, scale);
        let width = (paper_width + PANEL_GAP + PANEL_WIDTHS.1).max(80);
        let whole = centred(window, width, (paper_height + 2).max(21) + OTHER_ROWS);
        let paper =
            Rect::new(whole.x, whole.y + 1, paper_width, whole.height.saturating_sub(OTHER_ROWS));
        let panel_x = paper.right() + PANEL_GAP;
        let full_row = |y| after(Rect { y, height: 1, ..whole }, TEXT_COLUMN);
        let right =
            whole.right() - u16::from(whole.width > paper_width + PANEL_GAP + PANEL_WIDTHS.0);
        GameLayout {
            title: full_row(whole.y),
            board: Geometry::new(grid, scale, paper),
            panel: Rect { x: panel_x, width: right.saturating_sub(panel_x), ..paper },
            status: full_row(paper.bottom()),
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
            let board = GameLayout::new(grid, Rect::new(0, 0, window.0, window.1)).board;
            for line in grid.lines().iter() {
                assert!(
                    board
                        .line(line)
                        .positions()
                        .filter(|&cell| board.dot_at(cell).is_none())
                        .all(|cell| board.line_at(cell) == Some(line)),
                    "{line}"
                );
            }
            assert_eq!(board.line_at(board.paper.as_position()), None);
        }
    }

    #[test]
    fn the_page_grows_with_the_window() {
        let scale = |width, height| {
            GameLayout::new(Grid::default(), Rect::new(0, 0, width, height)).board.scale
        };
        assert_eq!([scale(60, 18), scale(80, 24), scale(120, 40), scale(200, 60)], [2, 4, 7, 12]);
    }
}
