//! A row of headings, of which one is open.

use ratatui::layout::Rect;

use super::area::after;
use super::canvas::Canvas;
use crate::tui::command::Command;

/// Returns the room that is left in the row.
pub fn draw(canvas: &mut Canvas, mut area: Rect, names: &[&str], open: usize) -> Rect {
    for (index, name) in names.iter().enumerate() {
        let palette = canvas.palette;
        let style = if index == open { palette.highlight().bold() } else { palette.pencil() };
        area = after(canvas.button(area, &format!(" {name} "), style, Command::OpenTab(index)), 1);
    }
    area
}
