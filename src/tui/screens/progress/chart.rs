//! Someone's level after each of their games, as columns.

use ratatui::layout::Rect;

use crate::ai::Level;
use crate::coach::Person;
use crate::store::Strokes;
use crate::table::Ink;
use crate::tui::widgets::area::{after, row};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::pixels::{background, cells_of, foreground};

const LABELS_WIDTH: u16 = 10;
const WIDEST_COLUMN: usize = 8;

pub fn draw(canvas: &mut Canvas, area: Rect, person: &Person) {
    let palette = canvas.palette;
    // The last row holds the dates, and the one after is left clear.
    let plot = Rect { height: area.height.saturating_sub(2), ..after(area, LABELS_WIDTH) };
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
        let across = Rect { y: top_of(level.number() as f64) / 2, height: 1, ..area };
        canvas.write(across, &format!("{level:<6} {:>2}", level.number()), palette.pencil());
        canvas.fill(after(across, LABELS_WIDTH), '╌', palette.frame());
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
                canvas.paint(column, background(palette.wash(Ink::Blue)));
                canvas.paint(Rect { height: 1, ..column }, foreground(palette.ink(Ink::Blue)));
            }
            Strokes::Thin => canvas.fill(cells_of(column), '▒', palette.ink(Ink::Blue)),
        }
    }

    let dates = after(row(area, plot.height), LABELS_WIDTH);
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
    canvas.write(dates, &text, palette.pencil());
}
