//! How a game ran, for its review.

use std::ops::Range;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};

use super::lines::grade_symbol;
use crate::coach::{Grade, Outlook, Review};
use crate::engine::Seat;
use crate::tui::command::Command;
use crate::tui::widgets::canvas::{Canvas, PANEL_ROWS};
use crate::tui::widgets::pixels::Paint;
use crate::tui::widgets::scores::seat_chip;
use crate::tui::widgets::text_row::TextRow;

/// The two players' rows, in their frame.
pub const SUMMARY_ROWS: u16 = 2 + PANEL_ROWS;
const ESTIMATE: char = '░';

/// The lines that each column of a plot stands for.
fn stretches(plot: Rect, lines: usize) -> impl Iterator<Item = (u16, Range<usize>)> {
    let columns = usize::from(plot.width).min(lines);
    (0..columns).map(move |column| {
        (plot.x + column as u16, column * lines / columns..(column + 1) * lines / columns)
    })
}

/// With the summary, the axis and the key.
pub fn rows_needed(rows_each_way: u16) -> u16 {
    SUMMARY_ROWS + 2 * rows_each_way + 2
}

/// A column that stands for several lines must hide neither a swing nor an estimate.
fn column_outlook(outlooks: impl Iterator<Item = Option<Outlook>>) -> Option<Outlook> {
    outlooks.max_by_key(|outlook| match outlook {
        Some(Outlook::Proven(margin)) => margin.abs(),
        _ => i32::MAX,
    })?
}

/// Between two: each player's accuracy and mistakes. Unless `rows_each_way` is 0, a graph lies
/// between them, and leans towards whoever was ahead.
pub fn summary(
    canvas: &mut Canvas,
    area: &mut Rect,
    review: &Review,
    shown: usize,
    rows_each_way: u16,
) {
    let has_graph = rows_each_way > 0;
    let title = match area.width {
        32.. if has_graph => "Accuracy, and who was ahead",
        _ => "Accuracy",
    };
    canvas.targets.coach_text += "accuracy blunder slip deep ";
    let rows = if has_graph { rows_needed(rows_each_way) } else { SUMMARY_ROWS };
    let inside = canvas.panel(area, title, rows - PANEL_ROWS);
    let [first, plot, second, key] =
        inside.layout(&Layout::vertical([Length(1), Fill(1), Length(1), Length(has_graph.into())]));
    for (seat, row) in review.record.game().seats().zip([first, second]) {
        let text = summary_row(canvas, review, seat, row.width);
        canvas.row(row, text);
    }
    if has_graph {
        draw_plot(canvas, plot, review, shown);
        let text = key_row(review, key.width);
        canvas.row(key, TextRow::new().styled(text, canvas.palette.pencil()));
    }
}

fn summary_row(canvas: &Canvas, review: &Review, seat: Seat, room: u16) -> TextRow {
    let (summary, chip) = (review.summary(seat), seat_chip(canvas.palette, &review.record, seat));
    let Some(accuracy) = summary.accuracy() else { return chip };
    let row = chip.bold(format!("{accuracy:>4}% "));
    let in_words = row.clone().plain(canvas.words.mistake_counts(summary));
    if in_words.width() <= room {
        return in_words;
    }
    let [blunder, slip] = [Grade::Blunder, Grade::Slip].map(grade_symbol);
    row.plain(format!("{blunder}{} {slip}{}", summary.blunders, summary.slips))
}

/// A narrow key leaves out what the graph does not have, and then what does not fit.
fn key_row(review: &Review, room: u16) -> String {
    let mut entries = Vec::new();
    if review.unproven_lines() > 1 {
        entries.push(format!("{ESTIMATE}estimate"));
    }
    for grade in Grade::ALL {
        if (0..review.record.len()).any(|index| review.grade(index) == Some(grade)) {
            entries.push(format!("{}{}", grade_symbol(grade), grade.keyword()));
        }
    }
    while entries.join(" ").chars().count() > room.into() {
        entries.pop();
    }
    entries.join(" ")
}

fn draw_plot(canvas: &mut Canvas, plot: Rect, review: &Review, shown: usize) {
    let (record, palette, rows_each_way) = (&review.record, canvas.palette, plot.height / 2);
    let widest = review.widest_margin();
    for (x, lines) in stretches(plot, record.len()) {
        let here = shown.checked_sub(1).filter(|index| lines.contains(index));
        let grades: Vec<Grade> = lines.clone().filter_map(|index| review.grade(index)).collect();
        let gravest = Grade::ALL.into_iter().find(|grade| grades.contains(grade));
        let axis = Position::new(x, plot.y + rows_each_way);
        let style = match (here, gravest) {
            (Some(_), _) => palette.alert(),
            (None, Some(Grade::Blunder | Grade::Slip)) => palette.pen(),
            (None, _) => palette.pencil(),
        };
        canvas.buffer.put(axis, gravest.map_or('─', grade_symbol), style);
        canvas.clickable(Rect { x, width: 1, ..plot }, Command::ShowLines(lines.end));

        let outlook = match here {
            Some(index) => review.outlook_after(index),
            None => column_outlook(lines.map(|index| review.outlook_after(index))),
        };
        let Some(outlook) = outlook else { continue };
        let lean = outlook.lean(widest);
        let style = palette.ink(record.players()[usize::from(lean < 0.0)].ink);
        let half_rows = (lean.abs() * f32::from(2 * rows_each_way)).ceil() as u16;
        for row in 1..=half_rows.div_ceil(2) {
            let symbol = match outlook {
                Outlook::Estimated(_) => ESTIMATE,
                Outlook::Proven(_) if 2 * row <= half_rows => '█',
                Outlook::Proven(_) if lean > 0.0 => '▄',
                Outlook::Proven(_) => '▀',
            };
            let y = if lean > 0.0 { axis.y - row } else { axis.y + row };
            canvas.buffer.put(Position::new(x, y), symbol, style);
        }
    }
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
    use super::column_outlook;
    use crate::coach::Outlook;

    #[test]
    fn a_column_shows_its_widest_margin_unless_one_is_unknown() {
        let shown = |margins: [Option<i32>; 2]| {
            column_outlook(margins.into_iter().map(|margin| margin.map(Outlook::Proven)))
        };
        assert_eq!(shown([Some(-2), Some(0)]), Some(Outlook::Proven(-2)));
        assert_eq!(shown([Some(2), Some(-2)]), Some(Outlook::Proven(-2)));
        assert_eq!(shown([None, Some(4)]), None);
    }
}
