//! What the analysis board shows of its values and its variations.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::coach::{ProvenValues, Variations};
use crate::engine::{Line, Position};
use crate::table::Ink;
use crate::tui::board::geometry::Geometry;
use crate::tui::board::view::draw_tag;
use crate::tui::widgets::area::row;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::selection::Selection;

pub fn signed(value: i32) -> String {
    if value == 0 { "0".to_owned() } else { format!("{value:+}") }
}

/// Each open line's value, on the line. The best stand out, and one that is unknown is a question mark.
pub fn draw_values(
    canvas: &mut Canvas,
    board: &Geometry,
    position: Position,
    values: &ProvenValues,
    guess: Option<Line>,
    ink: Ink,
) {
    let (palette, best) = (canvas.palette, values.best_lines(position));
    for line in position.open_lines().iter() {
        let (text, style) = match values.of_line(position, line) {
            Some(value) if best.contains(line) => (signed(value), palette.chip(ink)),
            Some(value) => (signed(value), palette.paper()),
            None if guess == Some(line) && best.is_empty() => ("M?".to_owned(), palette.alert()),
            None => ("?".to_owned(), palette.paper().patch(palette.pencil())),
        };
        let text = if best.contains(line) { format!("{text:^3}") } else { text };
        draw_tag(canvas, board, line, &text, style);
    }
}

pub fn draw_variations(canvas: &mut Canvas, area: &mut Rect, variations: &Variations) {
    let paths = variations.paths();
    if paths.len() == 1 {
        return;
    }
    let inside = canvas.panel(area, "Variations", paths.len() as u16);
    let top = (variations.current() + 1).saturating_sub(inside.height.into());
    for (y, index) in (0..inside.height).zip(top..paths.len()) {
        let room = Selection(variations.current()).item(canvas, row(inside, y), index);
        let branch = variations.branches_after(index);
        let own: String = paths[index][branch..].iter().map(|line| format!(" {line}")).collect();
        let text =
            if index == 0 { "The main line".to_owned() } else { format!("{}.{own}", branch + 1) };
        canvas.write(room, &text, Style::new());
    }
}
