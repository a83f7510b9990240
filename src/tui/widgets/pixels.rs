//! Drawing on a buffer cell by cell, or in pixels: two to a cell, one above the other, and about square.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style};

pub const LOWER_HALF: &str = "▄";

/// The cells that some pixels lie in.
pub fn cells_of(pixels: Rect) -> Rect {
    let top = pixels.y / 2;
    Rect { y: top, height: pixels.bottom().div_ceil(2) - top, ..pixels }
}

pub fn pixels_of(cells: Rect) -> Rect {
    Rect { y: 2 * cells.y, height: 2 * cells.height, ..cells }
}

/// For the many small parts of a picture, each of which would crowd the cache of ratatui's layouts.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// A style's colour of writing, as paint.
pub fn foreground(style: Style) -> Color {
    style.fg.unwrap_or_default()
}

pub fn background(style: Style) -> Color {
    style.bg.unwrap_or_default()
}

/// Whatever lies outside the buffer is left out.
pub trait Paint {
    fn put(&mut self, at: Position, symbol: char, style: Style);

    /// Wipes any text in the cells that it touches.
    fn paint(&mut self, pixels: Rect, colour: Color);

    fn fill(&mut self, cells: Rect, symbol: char, style: Style) {
        cells.positions().for_each(|at| self.put(at, symbol, style));
    }

    /// A few narrow letters, centred on a cell.
    fn tag(&mut self, middle: Position, text: &str, style: Style) {
        let left = middle.x.saturating_sub(text.chars().count() as u16 / 2);
        for (x, letter) in (left..).zip(text.chars()) {
            self.put(Position::new(x, middle.y), letter, style);
        }
    }
}

impl Paint for Buffer {
    fn put(&mut self, at: Position, symbol: char, style: Style) {
        if let Some(cell) = self.cell_mut(at) {
            cell.set_char(symbol).set_style(style);
        }
    }

    fn paint(&mut self, pixels: Rect, colour: Color) {
        if pixels.is_empty() {
            return;
        }
        let covers = |y: u16| (pixels.y..pixels.bottom()).contains(&y);
        for at in cells_of(pixels).intersection(self.area).positions() {
            let cell = &mut self[at];
            let old_lower = if cell.symbol() == LOWER_HALF { cell.fg } else { cell.bg };
            let upper = if covers(2 * at.y) { colour } else { cell.bg };
            let lower = if covers(2 * at.y + 1) { colour } else { old_lower };
            // A background fills its cell, where a block may leave a gap between rows.
            cell.set_symbol(if upper == lower { " " } else { LOWER_HALF }).set_bg(upper);
            cell.modifier = Modifier::empty();
            if upper != lower {
                cell.set_fg(lower);
            }
        }
    }
}
