//! The part of the window that menus and forms are written in.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Position, Rect, Size};
use ratatui::widgets::{Block, Padding, Tabs};

use super::canvas::{Canvas, indented};
use super::pixels::Paint;
use super::text_row::{TextRow, width};
use crate::tui::command::Command;

const SMALLEST: Size = Size::new(60, 20);
const USUAL: Size = Size::new(76, 24);
const MARGIN_COLUMN: u16 = 3;
/// Rows at the foot for a hint or a warning.
const NOTE_ROWS: u16 = 3;
/// Text lines up with a list's items, after their pointer.
pub const POINTER_COLUMNS: u16 = 2;

pub struct FormFrame {
    pub paper: Rect,
    pub heading: Rect,
    /// One row, which is usually left blank.
    pub under_heading: Rect,
    pub body: Rect,
    pub note: Rect,
}

impl FormFrame {
    pub fn within(window: Rect, wanted: Size) -> FormFrame {
        let (width, height) = (wanted.width.max(USUAL.width), wanted.height.max(USUAL.height));
        let whole = window.centered(Length(width), Length(height));
        let [paper, _key_bar] = whole.layout(&Layout::vertical([Fill(1), Length(1)]));
        let writing = Block::new().padding(Padding::new(5, 2, 1, 0)).inner(paper);
        let [heading, gap, body, note] =
            writing.layout(&Layout::vertical([Length(1), Length(1), Fill(1), Length(NOTE_ROWS)]));
        FormFrame {
            paper,
            heading: indented(heading, POINTER_COLUMNS),
            under_heading: indented(gap, POINTER_COLUMNS),
            body,
            note: indented(note, POINTER_COLUMNS),
        }
    }

    /// Draws the margin and the heading, unless the window is too small.
    pub fn draw(canvas: &mut Canvas, heading: &str) -> Option<FormFrame> {
        FormFrame::draw_with_size(canvas, Size::ZERO, heading)
    }

    /// The same, but larger than usual if `wanted` is and the window has room.
    pub fn draw_with_size(canvas: &mut Canvas, wanted: Size, heading: &str) -> Option<FormFrame> {
        if !canvas.require(SMALLEST.width, SMALLEST.height) {
            return None;
        }
        let frame = FormFrame::within(canvas.area(), wanted);
        frame.draw_surroundings(canvas);
        canvas.row(frame.heading, TextRow::new().bold(heading));
        canvas.notice_area = frame.note;
        Some(frame)
    }

    /// The margin. In a large window, dots wait round the form, as if for a game.
    fn draw_surroundings(&self, canvas: &mut Canvas) {
        const SPACING: (u16, u16) = (8, 4);
        let (window, margin) = (canvas.area(), self.paper.x + MARGIN_COLUMN);
        canvas.margin(margin);
        let clear = self.paper.outer(Margin::new(4, 2));
        for y in (1..window.height - 1).step_by(SPACING.1.into()) {
            for x in ((margin + SPACING.0 / 2) % SPACING.0..window.width).step_by(SPACING.0.into())
            {
                if !clear.contains(Position::new(x, y)) && canvas.palette.is_subtle() {
                    canvas.buffer.put(Position::new(x, y), '•', canvas.palette.frame());
                }
            }
        }
    }

    /// The body, for text that is not a list.
    pub fn text(&self) -> Rect {
        indented(self.body, POINTER_COLUMNS)
    }

    /// In place of the heading.
    pub fn tabs(&self, canvas: &mut Canvas, names: &[&str], open: usize) {
        let area = self.heading.outer(Margin::new(1, 0));
        let tabs = Tabs::new(names.iter().map(|name| format!(" {name} ")))
            .padding("", "")
            .divider(" ")
            .select(open)
            .highlight_style(canvas.palette.highlight().bold());
        canvas.render(Block::new().style(canvas.palette.pencil()), area);
        canvas.render(tabs, area);
        let widths = names.iter().map(|name| Length(width(name) + 2));
        for (index, &tab) in Layout::horizontal(widths).spacing(1).split(area).iter().enumerate() {
            canvas.clickable(tab, Command::OpenTab(index));
        }
    }

    /// A warning if there is one, or else the hint.
    pub fn note(&self, canvas: &mut Canvas, hint: &str, warning: Option<&str>) {
        match warning {
            Some(warning) => canvas.notice(warning),
            None => canvas.paragraph(self.note, hint, canvas.palette.pencil()),
        }
    }
}
