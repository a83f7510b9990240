//! Dividing the window among the board, the panel beside it, and the rows above and below.

use ratatui::layout::Rect;

use super::geometry::Geometry;
use crate::engine::Grid;
use crate::tui::widgets::area::centred;
use crate::tui::widgets::canvas::Canvas;

/// Rows from dot to dot. Columns are twice that, which makes a box look square.
const SMALLEST_SCALE: u16 = 2;
const PANEL_WIDTHS: (u16, u16) = (30, 40);
const PANEL_GAP: u16 = 2;
const PANEL_HEIGHT: u16 = 15;
/// The title, the status and the keys.
const OTHER_ROWS: u16 = 3;

/// How much room the panel is given before the board takes the rest.
#[derive(Clone, Copy)]
pub enum PanelWidth {
    Usual,
    /// For a lesson's text.
    Wide,
}

/// The parts of a screen that shows a game.
pub struct GameLayout {
    pub title: Rect,
    pub board: Geometry,
    pub panel: Rect,
    pub status: Rect,
    pub keys: Rect,
}

impl GameLayout {
    /// The layout for the whole canvas, unless it is too small, which it is then told.
    pub fn fit(canvas: &mut Canvas, grid: Grid, panel: PanelWidth) -> Option<GameLayout> {
        let (width, height) = GameLayout::size(grid, SMALLEST_SCALE);
        canvas.require(width, height).then(|| GameLayout::new(grid, canvas.area(), panel))
    }

    fn size(grid: Grid, scale: u16) -> (u16, u16) {
        let (width, height) = Geometry::paper_size(grid, scale);
        (width + PANEL_GAP + PANEL_WIDTHS.0, height.max(PANEL_HEIGHT) + OTHER_ROWS)
    }

    /// With the largest board that the window has room for.
    pub fn new(grid: Grid, window: Rect, panel: PanelWidth) -> GameLayout {
        let panel_width = match panel {
            PanelWidth::Usual => PANEL_WIDTHS.0,
            PanelWidth::Wide => PANEL_WIDTHS.1,
        };
        let fits = |&scale: &u16| {
            let (width, height) = GameLayout::size(grid, scale);
            width + panel_width - PANEL_WIDTHS.0 <= window.width && height <= window.height
        };
        let scale = (SMALLEST_SCALE..=64).take_while(fits).last().unwrap_or(SMALLEST_SCALE);
        let (paper_width, paper_height) = Geometry::paper_size(grid, scale);
        let width = (paper_width + PANEL_GAP + PANEL_WIDTHS.1).max(80);
        let whole = centred(window, width, (paper_height + 2).max(21) + OTHER_ROWS);
        let paper =
            Rect::new(whole.x, whole.y + 1, paper_width, whole.height.saturating_sub(OTHER_ROWS));
        let panel_x = paper.right() + PANEL_GAP;
        let full_row = |y| Rect { y, height: 1, ..whole };
        GameLayout {
            title: full_row(whole.y),
            board: Geometry::new(grid, scale, paper),
            panel: Rect { x: panel_x, width: whole.right().saturating_sub(panel_x), ..paper },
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
            let board =
                GameLayout::new(grid, Rect::new(0, 0, window.0, window.1), PanelWidth::Usual).board;
            for line in grid.lines().iter() {
                assert!(
                    board.line(line).positions().all(|cell| board.line_at(cell) == Some(line)),
                    "{line}"
                );
            }
            assert_eq!(board.line_at(board.paper.as_position()), None);
        }
    }

    #[test]
    fn the_page_grows_with_the_window() {
        let scale = |width, height| {
            GameLayout::new(Grid::default(), Rect::new(0, 0, width, height), PanelWidth::Usual)
                .board
                .scale
        };
        assert_eq!([scale(60, 18), scale(80, 24), scale(120, 40), scale(200, 60)], [2, 4, 8, 13]);
    }
}
