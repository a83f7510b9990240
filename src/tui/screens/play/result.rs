//! The panel for a game that is over: who won, the wins so far, and what to do next.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::engine::Seat;
use crate::present::final_score;
use crate::store::Strokes;
use crate::table::{Action, Kind, Player, Request, State, View};
use crate::tui::command::Command;
use crate::tui::widgets::area::{after, below, centred, row};
use crate::tui::widgets::big_text::{self, BigText};
use crate::tui::widgets::canvas::{Canvas, width};
use crate::tui::widgets::panel::seat_chip;
use crate::tui::widgets::pixels::foreground;

/// A headline, two rows of wins, two buttons and the frame.
pub const LEAST_ROWS: u16 = 7;
/// Above and between the groups, if there is room.
const GAP_ROWS: u16 = 2;

pub fn draw(canvas: &mut Canvas, area: &mut Rect, view: &View) {
    let (record, result) = (view.record(), canvas.words.result(view));
    let gap = u16::from(area.height >= LEAST_ROWS + GAP_ROWS);
    let spare = area.height.saturating_sub(LEAST_ROWS + GAP_ROWS);
    let is_scored = record.resignations().is_empty() && canvas.palette.strokes == Strokes::Solid;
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
    let banner = Rect { height: banner_rows.min(inside.height), ..inside };
    canvas.fill(banner, ' ', style);
    if let Some((score, zoom)) = enlarged {
        let pixels = Rect { y: 2 * (banner.y + 1), height: 2 * (banner.height - 1), ..banner };
        score.draw(canvas, pixels, zoom, foreground(style));
    }
    canvas.write(centred(row(banner, 0), width(&result.headline), 1), &result.headline, style);

    let rest = below(inside, banner_rows + gap);
    draw_tally(canvas, rest, &view.state);
    draw_buttons(canvas, below(rest, 2 + gap), view);
}

fn draw_tally(canvas: &mut Canvas, area: Rect, state: &State) {
    let (record, tally) = (&state.record, state.tally());
    canvas.write(area, &canvas.words.tally(&tally), canvas.palette.pencil());
    let mut seats: Vec<Seat> = record.game().seats().collect();
    seats.sort_by_key(|&seat| record.player(seat).ink);
    let mut room = row(area, 1);
    for seat in seats {
        room = seat_chip(canvas, room, record, seat);
        let wins = tally.firsts_of(&record.player(seat).name);
        room = after(canvas.write(after(room, 1), &wins.to_string(), Style::new().bold()), 2);
    }
}

fn draw_buttons(canvas: &mut Canvas, mut area: Rect, view: &View) {
    let starts = match &view.record().players()[1] {
        // Its level, and so its name, may be about to change.
        Player { kind: Kind::Matched(_), .. } => "computer starts".to_owned(),
        Player { name, .. } => format!("{name} starts"),
    };
    let buttons = [
        (Request::Rematch.into(), 'r', "Rematch", starts.as_str()),
        (Action::Review, 'v', "Review", "with the coach"),
    ];
    for (_, key, label, detail) in buttons.into_iter().filter(|&(action, ..)| view.may(action)) {
        let room = canvas.button(
            area,
            &format!(" {key} "),
            canvas.palette.highlight().bold(),
            Command::Letter(key),
        );
        let room =
            canvas.button(room, &format!(" {label:<9}"), Style::new().bold(), Command::Letter(key));
        canvas.write(room, detail, canvas.palette.pencil());
        area = below(area, 1);
    }
}
