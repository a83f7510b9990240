//! Someone's level after each of their games, as columns.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::ai::Level;
use crate::coach::Person;
use crate::store::Strokes;
use crate::table::Ink;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::pixels::{Paint, background, cells_of, foreground};
use crate::tui::widgets::text_row::TextRow;

const LABELS_WIDTH: u16 = 10;
const WIDEST_COLUMN: usize = 8;

pub fn draw(canvas: &mut Canvas, area: Rect, person: &Person) {
    let palette = canvas.palette;
    let [labels, columns] = area.layout(&Layout::horizontal([Length(LABELS_WIDTH), Fill(1)]));
    let [plot, dates] = columns.layout(&Layout::vertical([Fill(1), Length(2)]));
    if plot.is_empty() {
        return;
    }
    // The top pixel of a level's column. Where there is a row for each level, each has its own.
    let top_of = |level: f64| {
        let steps = Level::LADDER.len() as f64;
        let height = f64::from(2 * plot.height).min(2.0 * steps);
        2 * plot.bottom() - (level / steps * height).round().max(1.0) as u16
    };
    for level in Level::NAMED {
        let y = top_of(level.number() as f64) / 2;
        let label = format!("{level:<6} {:>2}", level.number());
        canvas.row(Rect { y, height: 1, ..labels }, TextRow::new().styled(label, palette.pencil()));
        canvas.buffer.fill(Rect { y, height: 1, ..plot }, '╌', palette.frame());
    }

    let (games, mut estimates) = (person.games(), person.estimates());
    let shown = games.len().clamp(1, plot.width.into());
    let estimates = estimates.split_off(estimates.len() - shown);
    let column_width = (usize::from(plot.width) / shown).min(WIDEST_COLUMN) as u16;
    for (x, &estimate) in (plot.x..).step_by(column_width.into()).zip(&estimates) {
        let top = top_of(estimate);
        let column = Rect::new(x, top, column_width, 2 * plot.bottom() - top);
        match palette.strokes {
            Strokes::Solid => {
                canvas.buffer.paint(column, background(palette.wash(Ink::Blue)));
                canvas
                    .buffer
                    .paint(Rect { height: 1, ..column }, foreground(palette.ink(Ink::Blue)));
            }
            Strokes::Thin => canvas.buffer.fill(cells_of(column), '▒', palette.ink(Ink::Blue)),
        }
    }

    let text = match &games[games.len().saturating_sub(shown)..] {
        [] => "From your earlier results".to_owned(),
        [only] => format!("One game, on {}", only.date.strftime("%-d %b %Y")),
        [first, .., last] if first.date == last.date => {
            format!("{shown} games, on {}", last.date.strftime("%-d %b %Y"))
        }
        [first, .., last] => format!(
            "{shown} games, from {} to {}",
            first.date.strftime("%-d %b %Y"),
            last.date.strftime("%-d %b %Y")
        ),
    };
    canvas.row(dates, TextRow::new().styled(text, palette.pencil()));
}
