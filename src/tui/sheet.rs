//! Draws the page: a sheet from an exercise book.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::canvas::Canvas;
use super::geometry::Geometry;
use crate::engine::{Direction, Line, LineSet, Move, Square, column_letter};
use crate::table::{Ink, Record, marks};

const MARGIN_COLUMN: u16 = 3;

/// How a line looks, across and down. Each differs in shape, so none depends on colour.
type Stroke = (char, char);
const DRAWN: Stroke = ('━', '┃');
const RECENT: Stroke = ('═', '║');
const GHOST: Stroke = ('┅', '┇');

/// What is on the page.
#[derive(Default)]
pub struct Sheet {
    pub drawn: LineSet,
    pub claims: Vec<(Square, Ink, char)>,
    pub recent: Vec<(Line, Ink)>,
}

pub fn blank_paper(canvas: &mut Canvas, paper: Rect) {
    let palette = canvas.palette;
    canvas.fill(paper, ' ', palette.paper());
    if palette.has_colour() {
        canvas.fill(Rect { x: paper.x + MARGIN_COLUMN, width: 1, ..paper }, '│', palette.margin());
    }
}

fn stroke(canvas: &mut Canvas, page: &Geometry, line: Line, (across, down): Stroke, style: Style) {
    canvas.fill(
        page.line(line),
        if line.direction() == Direction::Across { across } else { down },
        style,
    );
}

impl Sheet {
    pub fn of(record: &Record, recent: &[Move], ascii: bool) -> Sheet {
        let marks = marks(record.players(), ascii);
        let claim = |(square, seat)| (square, record.player(seat).ink, marks[seat.index()]);
        Sheet {
            drawn: record.game().lines().collect(),
            claims: record.game().claims().map(claim).collect(),
            recent: recent
                .iter()
                .map(|played| (played.line, record.player(played.seat).ink))
                .collect(),
        }
    }

    /// The paper with its ruling and labels, and everything on it.
    pub fn draw(&self, canvas: &mut Canvas, page: &Geometry) {
        let palette = canvas.palette;
        blank_paper(canvas, page.paper);
        for y in 0..=page.grid.rows() {
            if palette.is_subtle() {
                let x = page.paper.x + MARGIN_COLUMN + 1;
                canvas.fill(
                    Rect::new(x, page.dot((0, y)).y, page.paper.right() - x, 1),
                    '─',
                    palette.ruling(),
                );
            }
            label(canvas, page, (0, y), palette.pencil());
        }
        for x in 0..=page.grid.columns() {
            label(canvas, page, (x, 0), palette.pencil());
        }
        self.draw_ink(canvas, page);
    }

    /// The boxes, lines and dots alone.
    pub fn draw_ink(&self, canvas: &mut Canvas, page: &Geometry) {
        let palette = canvas.palette;
        for &(square, ink, mark) in &self.claims {
            let inside = page.square(square);
            canvas.fill(inside, ' ', palette.wash(ink));
            let middle =
                Position::new(inside.x + inside.width / 2, inside.y + (inside.height - 1) / 2);
            canvas.put(middle, mark, Style::new());
        }
        for line in self.drawn.iter() {
            let recent = self.recent.iter().find(|(recent, _)| *recent == line);
            let (shape, style) =
                recent.map_or((DRAWN, palette.pen()), |&(_, ink)| (RECENT, palette.ink(ink)));
            stroke(canvas, page, line, shape, style);
        }
        for (x, y) in
            (0..=page.grid.columns()).flat_map(|x| (0..=page.grid.rows()).map(move |y| (x, y)))
        {
            canvas.put(page.dot((x, y)), '●', palette.pen());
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
    page: &Geometry,
    line: Line,
    ink: Option<Ink>,
    look: GhostLook,
) {
    let palette = canvas.palette;
    let fill = ink.map_or(palette.highlight(), |ink| palette.chip(ink));
    match look {
        GhostLook::Open => stroke(canvas, page, line, GHOST, fill),
        GhostLook::Armed => stroke(canvas, page, line, DRAWN, fill),
        GhostLook::Blocked => canvas.restyle(page.line(line), palette.shade()),
        GhostLook::Resting => {}
    }
    for dot in line.dots() {
        canvas.put(page.dot(dot), '◆', fill);
        label(canvas, page, dot, ink.map_or(palette.pen(), |ink| palette.ink(ink)));
    }
}

/// The row number and column letter of a dot.
fn label(canvas: &mut Canvas, page: &Geometry, (x, y): (u8, u8), style: Style) {
    canvas.put(Position::new(page.paper.x + 1, page.dot((0, y)).y), char::from(b'1' + y), style);
    let foot = page.dot((x, 0));
    canvas.put(Position::new(foot.x, foot.y + 1), column_letter(x), style);
}
