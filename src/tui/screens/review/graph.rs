//! How a game ran, for its review.

use std::ops::Range;

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use crate::coach::Review;
use crate::engine::Seat;
use crate::tui::command::Command;
use crate::tui::widgets::area::{after, below, row};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::panel::seat_chip;

/// A chip, and the scale beside it.
const LABEL_WIDTH: u16 = 7;

/// The lines that each column of a plot stands for.
fn stretches(plot: Rect, lines: usize) -> impl Iterator<Item = (u16, Range<usize>)> {
    let columns = usize::from(plot.width).min(lines);
    (0..columns).map(move |column| {
        (plot.x + column as u16, column * lines / columns..(column + 1) * lines / columns)
    })
}

/// A column that stands for several lines must hide neither a swing nor an unknown.
fn column_margin(margins: impl Iterator<Item = Option<i32>>) -> Option<i32> {
    margins.max_by_key(|margin| margin.map_or(i32::MAX, i32::abs))?
}

/// The rows that [`who_was_winning`] takes, with its frame.
pub fn rows_needed(rows_each_way: u16) -> u16 {
    2 * rows_each_way + 4
}

/// Between two: up while the first seat would have won with best play, and down for the second.
pub fn who_was_winning(
    canvas: &mut Canvas,
    area: &mut Rect,
    review: &Review,
    shown: usize,
    rows_each_way: u16,
) {
    let (record, palette) = (&review.record, canvas.palette);
    let inside = canvas.panel(area, "Who was winning, by boxes", 2 * rows_each_way + 2);
    let margin_after = |index| review.first_seats_margin_after(index);
    let widest =
        (0..record.len()).filter_map(margin_after).map(i32::unsigned_abs).max().unwrap_or(0).max(1);
    for (seat, y) in record.game().seats().zip([0, 2 * rows_each_way]) {
        let room = seat_chip(canvas, row(inside, y), record, seat);
        canvas.write(room, &format!("{:>3}", format!("+{widest}")), palette.pencil());
    }
    canvas.write(after(row(inside, rows_each_way), 3), "tie", palette.pencil());
    let plot = Rect { height: 2 * rows_each_way + 1, ..after(inside, LABEL_WIDTH) };
    for (x, lines) in stretches(plot, record.len()) {
        let here = shown.checked_sub(1).filter(|index| lines.contains(index));
        let margin = here.map_or(column_margin(lines.clone().map(margin_after)), margin_after);
        let symbol = match margin {
            None => '·',
            Some(_) if lines.clone().any(|index| review.is_marked(index)) => '×',
            Some(_) => '─',
        };
        let axis = Position::new(x, plot.y + rows_each_way);
        canvas.put(axis, symbol, if here.is_some() { palette.alert() } else { palette.pencil() });
        canvas.clickable(Rect { x, width: 1, ..plot }, Command::Pick(lines.end));

        let margin = margin.unwrap_or(0);
        let height = (margin.unsigned_abs() * u32::from(rows_each_way)).div_ceil(widest) as u16;
        let top = if margin > 0 { axis.y - height } else { axis.y + 1 };
        let ink = record.players()[usize::from(margin < 0)].ink;
        canvas.fill(Rect::new(x, top, 1, height), '█', palette.ink(ink));
    }
    let legend =
        if review.unproven_lines() > 0 { "× a mistake   · not proven" } else { "× a mistake" };
    canvas.write(below(inside, plot.height), legend, palette.pencil());
}

/// Among three or four: each score as it rose, and the boxes that each player gave away.
pub fn how_scores_ran(canvas: &mut Canvas, area: &mut Rect, review: &Review, shown: usize) {
    const HEIGHTS: [char; 9] = ['_', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    const GIFTS_WIDTH: u16 = 8;
    let (record, palette) = (&review.record, canvas.palette);
    let game = record.game();
    let inside = canvas.panel(area, "How the scores ran", record.players().len() as u16);
    let top = game.scores().iter().copied().max().unwrap_or(0).max(1);
    let score_after = |seat: Seat, lines: usize| -> usize {
        game.score(seat)
            - game.moves()[lines..]
                .iter()
                .filter(|played| played.seat == seat)
                .map(|played| played.claimed.len())
                .sum::<usize>()
    };
    for (y, seat) in (0..).zip(game.seats()) {
        let room = after(seat_chip(canvas, row(inside, y), record, seat), 1);
        canvas.write_right(room, &format!("gave {:>2}", review.gifts_by(seat)), Style::new());
        let plot = Rect { width: room.width.saturating_sub(GIFTS_WIDTH), ..room };
        for (x, lines) in stretches(plot, record.len()) {
            let height = (score_after(seat, lines.end) * (HEIGHTS.len() - 1)).div_ceil(top);
            let style = if lines.start < shown {
                palette.ink(record.player(seat).ink)
            } else {
                palette.frame()
            };
            canvas.put(Position::new(x, plot.y), HEIGHTS[height], style);
            canvas.clickable(Rect { x, width: 1, ..plot }, Command::Pick(lines.end));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::column_margin;

    #[test]
    fn a_column_shows_its_widest_margin_unless_one_is_unknown() {
        assert_eq!(column_margin([Some(-2), Some(0)].into_iter()), Some(-2));
        assert_eq!(column_margin([Some(2), Some(-2)].into_iter()), Some(-2));
        assert_eq!(column_margin([None, Some(4)].into_iter()), None);
    }
}
