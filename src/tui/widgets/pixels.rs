//! Painting in pixels, two to a cell, one above the other. They are about square.

use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style};

use super::canvas::Canvas;

pub const LOWER_HALF: &str = "▄";

/// The cells that some pixels lie in.
pub fn cells_of(pixels: Rect) -> Rect {
    let top = pixels.y / 2;
    Rect { y: top, height: pixels.bottom().div_ceil(2) - top, ..pixels }
}

/// A style's colour of writing, as paint.
pub fn foreground(style: Style) -> Color {
    style.fg.unwrap_or_default()
}

pub fn background(style: Style) -> Color {
    style.bg.unwrap_or_default()
}

impl Canvas<'_> {
    /// Wipes any text in the cells that it touches.
    pub fn paint(&mut self, pixels: Rect, colour: Color) {
        if pixels.is_empty() {
            return;
        }
        let covers = |y: u16| (pixels.y..pixels.bottom()).contains(&y);
        for at in cells_of(pixels).intersection(self.area()).positions() {
            let cell = &mut self.buffer[at];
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

    pub fn paint_pixel(&mut self, at: Position, colour: Color) {
        self.paint(Rect::new(at.x, at.y, 1, 1), colour);
    }
}
