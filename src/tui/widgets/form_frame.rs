//! The part of the window that menus and forms are written in.

use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::style::Style;

use super::area::{after, below, centred, row};
use super::canvas::{Canvas, Key, rows_for};

const SMALLEST: (u16, u16) = (60, 20);
const LARGEST: (u16, u16) = (76, 24);
const MARGIN_COLUMN: u16 = 3;
/// Rows at the foot for a hint or a warning.
const NOTE_ROWS: u16 = 3;

pub struct FormFrame {
    pub paper: Rect,
    pub heading: Rect,
    pub body: Rect,
    pub note: Rect,
}

impl FormFrame {
    pub fn within(window: Rect) -> FormFrame {
        FormFrame::with_size(window, Size::ZERO)
    }

    fn with_size(window: Rect, size: Size) -> FormFrame {
        let whole = centred(window, size.width.max(LARGEST.0), size.height.max(LARGEST.1));
        let paper = Rect { height: whole.height.saturating_sub(1), ..whole };
        let mut writing = below(after(paper, 5), 1);
        writing.width = writing.width.saturating_sub(2);
        let above_note = writing.height.saturating_sub(NOTE_ROWS);
        FormFrame {
            paper,
            heading: row(writing, 0),
            body: below(Rect { height: above_note, ..writing }, 2),
            note: after(below(writing, above_note), 2),
        }
    }

    /// Draws the margin, the heading and the keys, unless the window is too small.
    pub fn draw(canvas: &mut Canvas, heading: &str, keys: &[Key]) -> Option<FormFrame> {
        FormFrame::draw_with_size(canvas, Size::ZERO, heading, keys)
    }

    /// The same, but larger than usual if `size` is and the window has room.
    pub fn draw_with_size(
        canvas: &mut Canvas,
        size: Size,
        heading: &str,
        keys: &[Key],
    ) -> Option<FormFrame> {
        if !canvas.require(SMALLEST.0, SMALLEST.1) {
            return None;
        }
        let frame = FormFrame::with_size(canvas.area(), size);
        frame.draw_surroundings(canvas);
        canvas.keys(frame.body.x + 2, keys);
        canvas.write(after(frame.heading, 2), heading, Style::new().bold());
        Some(frame)
    }

    /// The margin. In a large window, dots wait round the form, as if for a game.
    fn draw_surroundings(&self, canvas: &mut Canvas) {
        const SPACING: (u16, u16) = (8, 4);
        let (window, margin) = (canvas.area(), self.paper.x + MARGIN_COLUMN);
        canvas.margin(margin);
        let clear = self.paper.outer(Margin::new(4, 2));
        for y in (1..window.height).step_by(SPACING.1.into()) {
            for x in ((margin + SPACING.0 / 2) % SPACING.0..window.width).step_by(SPACING.0.into())
            {
                if !clear.contains(Position::new(x, y)) && canvas.palette.is_subtle() {
                    canvas.put(Position::new(x, y), '•', canvas.palette.frame());
                }
            }
        }
    }

    /// A warning if there is one, or else the hint.
    pub fn note(&self, canvas: &mut Canvas, hint: &str, warning: Option<&str>) {
        let style =
            if warning.is_some() { canvas.palette.alert() } else { canvas.palette.pencil() };
        let text = warning.unwrap_or(hint);
        // A long warning grows upwards, so that its cause is never cut off.
        let rows = rows_for(text, self.note.width);
        let extra = rows.saturating_sub(NOTE_ROWS).min(self.body.height);
        let area = Rect { y: self.note.y - extra, height: NOTE_ROWS + extra, ..self.note };
        canvas.fill(area, ' ', canvas.palette.paper());
        canvas.paragraph(area, text, style);
    }
}
