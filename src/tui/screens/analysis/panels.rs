//! What the analysis board shows of its values and its variations.

use ratatui::layout::Rect;

use crate::coach::{ProvenValues, Variations, lead};
use crate::engine::{Game, Line};
use crate::table::Ink;
use crate::tui::board::view::Mark;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::palette::Palette;
use crate::tui::widgets::selection::Selection;
use crate::tui::widgets::text_row::TextRow;

fn signed(value: i32) -> String {
    if value == 0 { "0".to_owned() } else { format!("{value:+}") }
}

/// On each open line, the mover's final margin after it. The best stand out, and one that is unknown
/// is a question mark. Where all are equal there is nothing to point out.
pub fn value_tags(
    palette: Palette,
    game: &Game,
    values: &ProvenValues,
    guess: Option<Line>,
    ink: Ink,
) -> Vec<Mark> {
    let position = game.position();
    let best = values.best_lines(position);
    if best == position.open_lines() {
        return Vec::new();
    }
    let mut tags = Vec::new();
    for line in position.open_lines().iter() {
        let (text, style) = match values.of_line(position, line).map(|value| lead(game) + value) {
            Some(value) if best.contains(line) => (signed(value), palette.chip(ink)),
            Some(value) => (signed(value), palette.paper()),
            None if guess == Some(line) && best.is_empty() => ("M?".to_owned(), palette.alert()),
            None => ("?".to_owned(), palette.paper().patch(palette.pencil())),
        };
        let text = if best.contains(line) { format!("{text:^3}") } else { text };
        tags.push(Mark::Tag(line, text, style));
    }
    tags
}

pub fn draw_variations(canvas: &mut Canvas, area: &mut Rect, variations: &Variations) {
    let paths = variations.paths();
    if paths.len() == 1 {
        return;
    }
    let inside = canvas.panel(area, "Variations", paths.len() as u16);
    let mut rows = vec![TextRow::new().plain("The main variation")];
    for (index, path) in paths.iter().enumerate().skip(1) {
        let branch = variations.branches_after(index);
        let own: String = path[branch..].iter().map(|line| format!(" {line}")).collect();
        rows.push(TextRow::new().plain(format!("{}.{own}", branch + 1)));
    }
    Selection(variations.current()).draw(canvas, inside, rows);
}
