//! The panel for a game that is over: who won, the wins so far, and what to do next.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::widgets::Block;

use crate::engine::Seat;
use crate::present::final_score;
use crate::store::Strokes;
use crate::table::{Action, Kind, Player, Request, State, View};
use crate::tui::command::Command;
use crate::tui::widgets::big_text::{self, BigText};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::pixels::{foreground, pixels_of};
use crate::tui::widgets::scores::seat_chip;
use crate::tui::widgets::text_row::TextRow;

/// A headline, two rows of wins, two buttons and the frame.
pub const LEAST_ROWS: u16 = 7;
/// Above and between the groups, if there is room.
const GAP_ROWS: u16 = 2;

/// It grows no larger than leaves `rows_to_leave` below it.
pub fn draw(canvas: &mut Canvas, area: &mut Rect, view: &View, rows_to_leave: u16) {
    let height = area.height.saturating_sub(rows_to_leave);
    let (record, result) = (view.record(), canvas.words.result(view));
    let gap = u16::from(height >= LEAST_ROWS + GAP_ROWS);
    let spare = height.saturating_sub(LEAST_ROWS + GAP_ROWS);
    let is_scored = record.resignations().is_empty()
        && record.ruling().is_none()
        && canvas.palette.strokes == Strokes::Solid;
    let score = BigText::new(&final_score(record)).filter(|_| is_scored);
    let rows_at = |zoom: u16| (zoom * big_text::HEIGHT).div_ceil(2) + 1;
    let enlarged = score.and_then(|score| {
        let fits = |&zoom: &u16| zoom * score.width() + 6 <= area.width && rows_at(zoom) <= spare;
        [2, 1]
            .into_iter()
            .filter(|&zoom| zoom == 1 || spare >= 2 * rows_at(zoom))
            .find(fits)
            .map(|zoom| (score, zoom))
    });
    let banner_rows = 1 + enlarged.as_ref().map_or(0, |&(_, zoom)| rows_at(zoom));
    let inside = canvas.panel(area, "Game over", banner_rows + 4 + 2 * gap);

    let style = match result.subject {
        Some(seat) => canvas.palette.chip(record.player(seat).ink),
        None => canvas.palette.shade().bold(),
    };
    let [banner, tally, buttons] =
        inside.layout(&Layout::vertical([Length(banner_rows), Length(2), Fill(1)]).spacing(gap));
    let [headline, large] = banner.layout(&Layout::vertical([Length(1), Fill(1)]));
    canvas.render(Block::new().style(style), banner);
    if let Some((score, zoom)) = enlarged {
        score.draw(canvas.buffer, pixels_of(large), zoom, foreground(style));
    }
    let text = TextRow::new().plain(result.headline);
    canvas.row(headline.centered_horizontally(Length(text.width())), text);
    draw_tally(canvas, tally, &view.state);
    draw_buttons(canvas, buttons, view);
}

fn draw_tally(canvas: &mut Canvas, area: Rect, state: &State) {
    let (record, tally, palette) = (&state.record, state.tally(), canvas.palette);
    let mut seats: Vec<Seat> = record.game().seats().collect();
    seats.sort_by_key(|&seat| record.player(seat).ink);
    let mut wins = TextRow::new();
    for seat in seats {
        let gap = if wins.width() == 0 { "" } else { "  " };
        let count = tally.firsts_of(&record.player(seat).name);
        wins = wins.plain(gap).then(seat_chip(palette, record, seat)).bold(format!(" {count}"));
    }
    canvas.rows(area, [TextRow::new().styled(canvas.words.tally(&tally), palette.pencil()), wins]);
}

fn draw_buttons(canvas: &mut Canvas, area: Rect, view: &View) {
    let starts = match &view.record().players()[1] {
        // Its level, and so its name, may be about to change.
        Player { kind: Kind::Matched(_), .. } => "computer starts".to_owned(),
        Player { name, .. } => format!("{name} starts"),
    };
    let buttons = [
        (Request::Rematch.into(), Command::Rematch, "Rematch", starts.as_str()),
        (Action::Review, Command::Review, "Review", "with the coach"),
    ];
    let mut rows = Vec::new();
    for (_, command, label, detail) in buttons.into_iter().filter(|&(action, ..)| view.may(action))
    {
        let key = format!(" {} ", canvas.keymap.key_for(command));
        let row = TextRow::new().button(key, canvas.palette.highlight().bold(), command).button(
            format!(" {label:<9}"),
            Style::new().bold(),
            command,
        );
        rows.push(row.styled(detail, canvas.palette.pencil()));
    }
    canvas.rows(area, rows);
}
