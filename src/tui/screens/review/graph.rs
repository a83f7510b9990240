//! How a game ran, for its review.

use std::ops::Range;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};

use crate::coach::Review;
use crate::engine::Seat;
use crate::tui::command::Command;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::pixels::Paint;
use crate::tui::widgets::scores::seat_chip;
use crate::tui::widgets::text_row::TextRow;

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
    let title = if area.width >= 31 { "Who was winning, by boxes" } else { "Who was winning" };
    let inside = canvas.panel(area, title, 2 * rows_each_way + 2);
    let [chart, legend] = inside.layout(&Layout::vertical([Fill(1), Length(1)]));
    let [labels, plot] = chart.layout(&Layout::horizontal([Length(LABEL_WIDTH), Fill(1)]));
    let margin_after = |index| review.first_seats_margin_after(index);
    let widest =
        (0..record.len()).filter_map(margin_after).map(i32::unsigned_abs).max().unwrap_or(0).max(1);
    let mut rows = vec![TextRow::new(); usize::from(2 * rows_each_way + 1)];
    rows[usize::from(rows_each_way)] = TextRow::new().styled("   tie", palette.pencil());
    for (seat, y) in record.game().seats().zip([0, 2 * rows_each_way]) {
        let scale = format!("{:>3}", format!("+{widest}"));
        rows[usize::from(y)] = seat_chip(palette, record, seat).styled(scale, palette.pencil());
    }
    canvas.rows(labels, rows);
    for (x, lines) in stretches(plot, record.len()) {
        let here = shown.checked_sub(1).filter(|index| lines.contains(index));
        let margin = here.map_or(column_margin(lines.clone().map(margin_after)), margin_after);
        let symbol = match margin {
            None => '·',
            Some(_) if lines.clone().any(|index| review.is_marked(index)) => '×',
            Some(_) => '─',
        };
        let axis = Position::new(x, plot.y + rows_each_way);
        canvas.buffer.put(
            axis,
            symbol,
            if here.is_some() { palette.alert() } else { palette.pencil() },
        );
        canvas.clickable(Rect { x, width: 1, ..plot }, Command::ShowLines(lines.end));

        let margin = margin.unwrap_or(0);
        let height = (margin.unsigned_abs() * u32::from(rows_each_way)).div_ceil(widest) as u16;
        let top = if margin > 0 { axis.y - height } else { axis.y + 1 };
        let ink = record.players()[usize::from(margin < 0)].ink;
        canvas.buffer.fill(Rect::new(x, top, 1, height), '█', palette.ink(ink));
    }
    let key =
        if review.unproven_lines() > 0 { "× mistake  · not proven" } else { "× a mistake" };
    canvas.row(legend, TextRow::new().styled(key, palette.pencil()));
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
    for (row, seat) in inside.rows().zip(game.seats()) {
        let [mark, plot, gifts] =
            row.layout(&Layout::horizontal([Length(4), Fill(1), Length(GIFTS_WIDTH)]));
        canvas.row(mark, seat_chip(palette, record, seat));
        canvas.row(gifts, TextRow::new().plain(format!(" gave {:>2}", review.gifts_by(seat))));
        for (x, lines) in stretches(plot, record.len()) {
            let height = (score_after(seat, lines.end) * (HEIGHTS.len() - 1)).div_ceil(top);
            let style = if lines.start < shown {
                palette.ink(record.player(seat).ink)
            } else {
                palette.frame()
            };
            canvas.buffer.put(Position::new(x, plot.y), HEIGHTS[height], style);
            canvas.clickable(Rect { x, width: 1, ..plot }, Command::ShowLines(lines.end));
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
