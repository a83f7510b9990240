//! The lines of a review, with their grades, as one row. A tall window lists them in a panel.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::coach::{Grade, Review};
use crate::tui::command::Command;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::text_row::TextRow;

/// Such as ` 16 c1-c2▼ `.
const ENTRY_WIDTH: u16 = 11;
const ARROWS_WIDTH: u16 = 4;

pub fn grade_symbol(grade: Grade) -> char {
    match grade {
        Grade::Blunder => '▼',
        Grade::Slip => '▽',
        Grade::Deep => '∙',
    }
}

/// Whole pages turn, so that a click does not move the row.
pub fn draw_row(canvas: &mut Canvas, area: Rect, review: &Review, shown: usize) {
    let (record, palette) = (&review.record, canvas.palette);
    let in_view = usize::from(area.width.saturating_sub(ARROWS_WIDTH) / ENTRY_WIDTH).max(1);
    let first = shown.saturating_sub(1) / in_view * in_view;
    let end = record.len().min(first + in_view);
    let mut row = TextRow::new();
    if first > 0 {
        row = row.button("◂ ", palette.pencil(), Command::ShowLines(first));
    }
    for (index, played) in record.game().moves().iter().enumerate().take(end).skip(first) {
        let (number, ink) = (index + 1, record.player(played.seat).ink);
        let ground = if number == shown { palette.highlight() } else { Style::new() };
        let grade = review.grade(index).map_or(' ', grade_symbol);
        let show = Command::ShowLines(number);
        row = row
            .button(format!("{number:>3} "), ground.patch(palette.pencil()), show)
            .button(played.line.to_string(), ground.patch(palette.ink(ink)), show)
            .button(format!("{grade} "), ground, show);
    }
    if end < record.len() {
        row = row.button(" ▸", palette.pencil(), Command::ShowLines(end + 1));
    }
    canvas.row(area, row);
}
