//! Draws the page, in whichever style the palette has.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::geometry::{Dot, Geometry};
use super::look::{Claim, GhostLook, Look};
use super::motion::Motion;
use super::solid::Solid;
use super::thin::Thin;
use crate::engine::{Line, LineSet, Move, column_letter};
use crate::store::Strokes;
use crate::table::{Ink, Record, marks};
use crate::tui::widgets::area::centred;
use crate::tui::widgets::canvas::{Canvas, width};

/// What is on the page.
#[derive(Default)]
pub struct BoardView {
    pub drawn: LineSet,
    pub claims: Vec<Claim>,
    pub newest: Vec<(Line, Ink)>,
}

pub(super) fn look_of(canvas: &Canvas) -> &'static dyn Look {
    match canvas.palette.strokes {
        Strokes::Solid => &Solid,
        Strokes::Thin => &Thin,
    }
}

impl BoardView {
    pub fn of(record: &Record, newest: &[Move], ascii: bool) -> BoardView {
        let marks = marks(record.players(), ascii);
        let claim = |(square, seat)| Claim {
            square,
            ink: record.player(seat).ink,
            mark: marks[seat.index()],
        };
        BoardView {
            drawn: record.game().position().drawn_lines(),
            claims: record.game().claims().map(claim).collect(),
            newest: newest
                .iter()
                .map(|played| (played.line, record.player(played.seat).ink))
                .collect(),
        }
    }

    /// With its last line as the newest.
    pub fn of_last_line(record: &Record, ascii: bool) -> BoardView {
        BoardView::of(
            record,
            record.game().moves().last().map(std::slice::from_ref).unwrap_or_default(),
            ascii,
        )
    }

    /// With the numbers of the rows and the letters of the columns.
    pub fn draw(&self, canvas: &mut Canvas, board: &Geometry, motion: &Motion) {
        for dot in board.dots().filter(|&(x, y)| x == 0 || y == 0) {
            label(canvas, board, dot, None);
        }
        self.draw_game(canvas, board, motion);
    }

    /// The boxes, lines and dots alone.
    pub fn draw_game(&self, canvas: &mut Canvas, board: &Geometry, motion: &Motion) {
        let (look, palette) = (look_of(canvas), canvas.palette);
        for &claim in &self.claims {
            let fill = if motion.lights_up(claim) {
                palette.chip(claim.ink)
            } else {
                palette.wash(claim.ink)
            };
            let share = motion.share_of_box(claim.square);
            if share > 0.0 {
                look.claim(canvas, board, claim, fill, share);
            }
        }
        for line in self.drawn.iter() {
            let ink = self.newest.iter().find(|(newest, _)| *newest == line).map(|&(_, ink)| ink);
            look.line(canvas, board, line, ink, motion.share_of_line(line));
        }
        let newest = self.newest.iter().map(|&(line, _)| line).collect();
        for dot in board.dots() {
            look.dot(canvas, board, dot, self.drawn, newest);
        }
    }
}

/// The ghost, in the ink of whoever may draw it now.
pub fn draw_ghost(
    canvas: &mut Canvas,
    board: &Geometry,
    line: Line,
    ink: Option<Ink>,
    look: GhostLook,
) {
    look_of(canvas).ghost(canvas, board, line, ink, look);
    for dot in line.dots() {
        draw_chosen_dot(canvas, board, dot, ink);
    }
}

pub fn draw_chosen_dot(canvas: &mut Canvas, board: &Geometry, dot: Dot, ink: Option<Ink>) {
    look_of(canvas).chosen_dot(canvas, board, dot, ink);
    label(canvas, board, dot, ink);
}

/// A few letters on the middle of a line.
pub fn draw_tag(canvas: &mut Canvas, board: &Geometry, line: Line, text: &str, style: Style) {
    let middle = centred(board.line(line), 1, 1);
    let columns = width(text);
    canvas.write(
        Rect { x: middle.x.saturating_sub(columns / 2), width: columns, ..middle },
        text,
        style,
    );
}

/// A line that was a mistake, over the page as it stood before.
pub fn draw_mistake(canvas: &mut Canvas, board: &Geometry, line: Line, ink: Ink) {
    look_of(canvas).line(canvas, board, line, Some(ink), 1.0);
    draw_tag(
        canvas,
        board,
        line,
        if board.scale >= 4 { "drawn" } else { "?" },
        canvas.palette.alert(),
    );
}

pub fn draw_better_line(canvas: &mut Canvas, board: &Geometry, line: Line, ink: Ink) {
    draw_ghost(canvas, board, line, Some(ink), GhostLook::Open);
    draw_tag(
        canvas,
        board,
        line,
        if board.scale >= 4 { "best" } else { "!" },
        canvas.palette.chip(ink),
    );
}

/// The row number and column letter of a dot.
fn label(canvas: &mut Canvas, board: &Geometry, (x, y): Dot, ink: Option<Ink>) {
    let style = ink.map_or(canvas.palette.pencil(), |ink| canvas.palette.ink(ink));
    let [of_row, of_column] = board.labels((x, y));
    canvas.put(of_row, char::from(b'1' + y), style);
    canvas.put(of_column, column_letter(x), style);
}
