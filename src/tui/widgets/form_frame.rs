//! The sheet of paper that menus and forms are written on.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::area::{after, below, centred};
use super::canvas::{Canvas, Key};

const SMALLEST: (u16, u16) = (60, 20);
const LARGEST: (u16, u16) = (76, 24);
/// Rows at the foot for a hint or a warning.
const NOTE_ROWS: u16 = 3;

pub struct FormFrame {
    pub paper: Rect,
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
            body: below(Rect { height: above_note, ..writing }, 2),
            note: after(below(writing, above_note), 2),
        }
    }

    /// Draws the paper, its heading and the keys under it, unless the window is too small.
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
        let FormFrame { paper, body, .. } = frame;
        canvas.blank_paper(paper);
        canvas.keys(Rect { y: paper.bottom(), height: 1, ..paper }, keys);
        canvas.write(after(Rect { y: paper.y + 1, ..body }, 2), heading, Style::new().bold());
        Some(frame)
    }

    /// A warning if there is one, or else the hint.
    pub fn note(&self, canvas: &mut Canvas, hint: &str, warning: Option<&str>) {
        let style =
            if warning.is_some() { canvas.palette.alert() } else { canvas.palette.pencil() };
        let text = warning.unwrap_or(hint);
        // A long warning grows upwards, so that its cause is never cut off.
        let rows = textwrap::wrap(text, usize::from(self.note.width)).len() as u16;
        let extra = rows.saturating_sub(NOTE_ROWS).min(self.body.height);
        let area = Rect { y: self.note.y - extra, height: NOTE_ROWS + extra, ..self.note };
        canvas.fill(area, ' ', canvas.palette.paper());
        canvas.paragraph(area, text, style);
    }
}
