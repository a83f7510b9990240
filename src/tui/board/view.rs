//! Draws the page: a sheet from an exercise book.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::geometry::Geometry;
use crate::engine::{Direction, Line, LineSet, Move, Square, column_letter};
use crate::table::{Ink, Record, marks};
use crate::tui::widgets::canvas::{Canvas, MARGIN_COLUMN};

/// How a line looks, across and down. Each differs in shape, so none depends on colour.
type Stroke = (char, char);
const DRAWN: Stroke = ('━', '┃');
const RECENT: Stroke = ('═', '║');
const GHOST: Stroke = ('┅', '┇');

/// What is on the page.
#[derive(Default)]
pub struct BoardView {
    pub drawn: LineSet,
    pub claims: Vec<(Square, Ink, char)>,
    pub recent: Vec<(Line, Ink)>,
}

fn stroke(canvas: &mut Canvas, board: &Geometry, line: Line, (across, down): Stroke, style: Style) {
    canvas.fill(
        board.line(line),
        if line.direction() == Direction::Across { across } else { down },
        style,
    );
}

impl BoardView {
    pub fn of(record: &Record, recent: &[Move], ascii: bool) -> BoardView {
        let marks = marks(record.players(), ascii);
        let claim = |(square, seat)| (square, record.player(seat).ink, marks[seat.index()]);
        BoardView {
            drawn: record.game().lines().collect(),
            claims: record.game().claims().map(claim).collect(),
            recent: recent
                .iter()
                .map(|played| (played.line, record.player(played.seat).ink))
                .collect(),
        }
    }

    /// The paper with its ruling and labels, and everything on it.
    pub fn draw(&self, canvas: &mut Canvas, board: &Geometry) {
        let palette = canvas.palette;
        canvas.blank_paper(board.paper);
        for y in 0..=board.grid.rows() {
            if palette.is_subtle() {
                let x = board.paper.x + MARGIN_COLUMN + 1;
                canvas.fill(
                    Rect::new(x, board.dot((0, y)).y, board.paper.right() - x, 1),
                    '─',
                    palette.ruling(),
                );
            }
            label(canvas, board, (0, y), palette.pencil());
        }
        for x in 0..=board.grid.columns() {
            label(canvas, board, (x, 0), palette.pencil());
        }
        self.draw_game(canvas, board);
    }

    /// The boxes, lines and dots alone.
    pub fn draw_game(&self, canvas: &mut Canvas, board: &Geometry) {
        let palette = canvas.palette;
        for &(square, ink, mark) in &self.claims {
            let inside = board.square(square);
            canvas.fill(inside, ' ', palette.wash(ink));
            let middle =
                Position::new(inside.x + inside.width / 2, inside.y + (inside.height - 1) / 2);
            canvas.put(middle, mark, Style::new());
        }
        for line in self.drawn.iter() {
            let recent = self.recent.iter().find(|(recent, _)| *recent == line);
            let (shape, style) =
                recent.map_or((DRAWN, palette.pen()), |&(_, ink)| (RECENT, palette.ink(ink)));
            stroke(canvas, board, line, shape, style);
        }
        for (x, y) in
            (0..=board.grid.columns()).flat_map(|x| (0..=board.grid.rows()).map(move |y| (x, y)))
        {
            canvas.put(board.dot((x, y)), '●', palette.pen());
        }
    }
}

#[derive(Clone, Copy)]
pub enum GhostLook {
    Open,
    /// One more press will draw it.
    Armed,
    /// Passing over a line that is drawn.
    Blocked,
    /// On the line that it has just drawn.
    Resting,
}

/// The ghost, in the ink of whoever may draw it now.
pub fn draw_ghost(
    canvas: &mut Canvas,
    board: &Geometry,
    line: Line,
    ink: Option<Ink>,
    look: GhostLook,
) {
    let palette = canvas.palette;
    let fill = ink.map_or(palette.highlight(), |ink| palette.chip(ink));
    match look {
        GhostLook::Open => stroke(canvas, board, line, GHOST, fill),
        GhostLook::Armed => stroke(canvas, board, line, DRAWN, fill),
        GhostLook::Blocked => canvas.restyle(board.line(line), palette.shade()),
        GhostLook::Resting => {}
    }
    for dot in line.dots() {
        draw_chosen_dot(canvas, board, dot, ink);
    }
}

pub fn draw_chosen_dot(canvas: &mut Canvas, board: &Geometry, dot: (u8, u8), ink: Option<Ink>) {
    let palette = canvas.palette;
    canvas.put(board.dot(dot), '◆', ink.map_or(palette.highlight(), |ink| palette.chip(ink)));
    label(canvas, board, dot, ink.map_or(palette.pen(), |ink| palette.ink(ink)));
}

/// The row number and column letter of a dot.
fn label(canvas: &mut Canvas, board: &Geometry, (x, y): (u8, u8), style: Style) {
    canvas.put(Position::new(board.paper.x + 1, board.dot((0, y)).y), char::from(b'1' + y), style);
    let foot = board.dot((x, 0));
    canvas.put(Position::new(foot.x, foot.y + 1), column_letter(x), style);
}
