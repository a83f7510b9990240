//! Dividing the window among the board, the panel beside it, and the rows above and below.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::geometry::{Geometry, SMALLEST_SCALE};
use super::view::Board;
use crate::engine::Grid;
use crate::tui::widgets::canvas::{Canvas, indented};
use crate::tui::widgets::text_row::TextRow;

const USUAL_PANEL: u16 = 31;
const WIDEST_PANEL: u16 = 41;
/// For a page that would not otherwise fit at all.
const NARROWEST_PANEL: u16 = 24;
const PANEL_GAP: u16 = 1;
const MARGIN_COLUMN: u16 = 2;
/// Where the title and the status begin, clear of the margin.
const TEXT_COLUMN: u16 = 4;
const LEAST_PANEL_HEIGHT: u16 = 15;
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
        let (width, height) = Geometry::paper_size(grid, SMALLEST_SCALE);
        let least_height = height.max(LEAST_PANEL_HEIGHT) + OTHER_ROWS;
        if !canvas.require(width + PANEL_GAP + NARROWEST_PANEL, least_height) {
            return None;
        }
        let layout = GameLayout::new(grid, canvas.area());
        canvas.margin(layout.board.paper.x + MARGIN_COLUMN);
        canvas.notice_area = layout.status;
        Some(layout)
    }

    /// With the largest board that the window has room for.
    pub fn new(grid: Grid, window: Rect) -> GameLayout {
        // A tall window can spare some rows above and below.
        let air = window.height.saturating_sub(28) / 6;
        let room = Size::new(
            window.width.saturating_sub(PANEL_GAP + USUAL_PANEL),
            window.height.saturating_sub(OTHER_ROWS + air),
        );
        let (width, height) = Geometry::paper_size(grid, Geometry::largest_scale(grid, room));
        let whole = window.centered(
            Length((width + PANEL_GAP + WIDEST_PANEL).max(80)),
            Length((height + 2).max(21) + OTHER_ROWS),
        );
        let [title, middle, status, _key_bar] =
            whole.layout(&Layout::vertical([Length(1), Fill(1), Length(1), Length(1)]));
        let right_edge = u16::from(whole.width > width + PANEL_GAP + USUAL_PANEL);
        let [paper, _gap, panel, _edge] = middle.layout(&Layout::horizontal([
            Length(width),
            Length(PANEL_GAP),
            Fill(1),
            Length(right_edge),
        ]));
        GameLayout {
            title: indented(title, TEXT_COLUMN),
            board: Geometry::within(grid, paper),
            panel,
            status: indented(status, TEXT_COLUMN),
        }
    }

    pub fn draw_title(&self, canvas: &mut Canvas, heading: &str, facts: &str) {
        let title = TextRow::new().bold(heading).plain("  ").styled(facts, canvas.palette.pencil());
        canvas.row(self.title, title);
    }

    /// The mouse can then choose its lines.
    pub fn draw_board(&self, canvas: &mut Canvas, board: Board) {
        canvas.targets.board = Some((self.board, board.position.drawn_lines()));
        canvas.render(board, self.board.paper);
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
