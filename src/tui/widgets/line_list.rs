//! A game's lines in order, each of which can be clicked to see the page after it.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Block;

use super::canvas::{Canvas, PANEL_ROWS};
use super::selection::scrollbar;
use super::text_row::TextRow;
use crate::table::{Origin, Record, marks};
use crate::tui::command::Command;

/// How many lines a quick start drew. They are nobody's, and are not listed.
pub fn quick_lines(record: &Record) -> usize {
    record.moves().take_while(|&(_, origin)| origin == Origin::Quick).count()
}

/// How many lines to show after a command that steps through a game, or why it goes no further.
pub fn stepped(
    command: Command,
    shown: usize,
    range: RangeInclusive<usize>,
) -> Result<usize, String> {
    let (wanted, is_earlier) = match command {
        Command::ShowLines(lines) => return Ok(lines.clamp(*range.start(), *range.end())),
        Command::Earlier | Command::Left | Command::Up => (shown.saturating_sub(1), true),
        Command::First => (*range.start(), true),
        Command::Later | Command::Right | Command::Down => (shown + 1, false),
        Command::Last => (*range.end(), false),
        _ => return Ok(shown),
    };
    if wanted != shown && range.contains(&wanted) {
        return Ok(wanted);
    }
    Err(format!("No line comes {} this", if is_earlier { "before" } else { "after" }))
}

/// It grows to fill `area`. The page has `shown` of the lines, the last of which is marked if
/// more follow.
pub fn draw(canvas: &mut Canvas, area: Rect, record: &Record, shown: usize) {
    draw_with_notes(canvas, area, record, shown, |_| None);
}

/// `note` gives a word for a line, by its number from 0.
pub fn draw_with_notes(
    canvas: &mut Canvas,
    mut area: Rect,
    record: &Record,
    shown: usize,
    note: impl Fn(usize) -> Option<String>,
) {
    let (first, count) = (quick_lines(record), record.len());
    let height = area.height.saturating_sub(PANEL_ROWS).min((count - first) as u16);
    if height == 0 {
        return;
    }
    let [earlier, later] = [Command::Earlier, Command::Later].map(|key| canvas.keymap.key_for(key));
    let inside = canvas.panel(&mut area, &format!("Lines ({earlier} {later} step)"), height);
    // Whole pages turn, counted from the newest line, so that a click does not move the list.
    let rows = usize::from(height);
    let pages_back = (count - shown.max(first + 1)) / rows;
    let top = count.saturating_sub((pages_back + 1) * rows).max(first);
    let (marks, palette) = (marks(record.players(), canvas.palette.ascii), canvas.palette);
    for (place, (index, (played, origin))) in
        inside.rows().zip(record.moves().enumerate().skip(top))
    {
        let (number, ink) = (index + 1, palette.ink(record.player(played.seat).ink));
        if number == shown && shown < count {
            canvas.render(Block::new().style(palette.highlight()), place);
        }
        let style = match number.cmp(&shown) {
            Ordering::Less => Style::new(),
            Ordering::Equal => Style::new().bold(),
            Ordering::Greater => palette.pencil(),
        };
        let mut row = TextRow::new()
            .styled(format!("{number:>3} "), palette.pencil())
            .styled(marks[played.seat.index()].to_string(), ink)
            .tab_to(7)
            .styled(played.line.to_string(), style);
        if !played.claimed.is_empty() {
            row = row.styled(format!(" +{}", played.claimed.len()), ink);
        }
        if let Some(note) = canvas.words.origin(origin).or_else(|| note(index)) {
            row = row.styled(format!(" {note}"), palette.pencil());
        }
        canvas.row(place, row);
        canvas.clickable(place, Command::ShowLines(number));
    }
    let in_view = top - first..count.min(top + rows) - first;
    scrollbar(canvas, Rect { width: inside.width + 1, ..inside }, in_view, count - first);
}
