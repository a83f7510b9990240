//! What stands around the page: the title, the scores, the last lines and the tally.
//!
//! A name always comes last in its row: terminals disagree about the width of some scripts, which
//! would shift whatever followed it.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::area::{after, below, row};
use super::canvas::Canvas;
use crate::engine::{Outcome, Seat};
use crate::table::{Ink, Origin, Record, State, View, marks};

/// The column of the chips, after the pointer to whose turn it is.
pub const INDENT: u16 = 2;

/// Returns the room that is left in the row.
pub fn title(canvas: &mut Canvas, area: Rect, heading: &str, view: &View) -> Rect {
    let room = canvas.write(area, heading, Style::new().bold());
    canvas.write(after(room, 2), &canvas.words.about(view), canvas.palette.quiet())
}

pub fn chip(canvas: &mut Canvas, area: Rect, ink: Ink, mark: char) -> Rect {
    canvas.write(area, &format!(" {mark} "), canvas.palette.chip(ink))
}

pub fn seat_chip(canvas: &mut Canvas, area: Rect, record: &Record, seat: Seat) -> Rect {
    let mark = marks(record.players(), canvas.palette.ascii)[seat.index()];
    chip(canvas, area, record.player(seat).ink, mark)
}

/// Each of these returns the room that is left below what it drew.
pub fn scores(canvas: &mut Canvas, area: Rect, view: &View) -> Rect {
    let record = view.record();
    let game = record.game();
    let outcome = record.outcome();
    let mut area = below(area, u16::from(area.height > 18));
    for seat in game.seats() {
        let (player, score) = (record.player(seat), game.score(seat));
        let has_won = outcome.iter().flat_map(Outcome::winners).any(|&winner| winner == seat);
        let pointer = if has_won {
            "★"
        } else if record.turn() == Some(seat) {
            "▶"
        } else {
            ""
        };
        canvas.write(area, pointer, Style::new());
        let room = seat_chip(canvas, after(area, INDENT), record, seat);
        let style = if pointer.is_empty() { Style::new() } else { Style::new().bold() };
        canvas.write(room, &format!(" {score:>2}  {}", player.name), style);

        let track = after(row(area, 1), INDENT + 4);
        let length = (usize::from(track.width) * score).div_ceil(game.grid().squares().len());
        canvas.fill(Rect { width: length as u16, ..track }, '▀', canvas.palette.bar(player.ink));
        if view.seat_status(seat).is_unusual() {
            let word = canvas.words.seat_status(view.seat_status(seat));
            canvas.write(after(row(area, 1), INDENT - 1), &word, canvas.palette.alert());
        }
        area = below(area, 2);
    }
    after(below(area, u16::from(area.height > 8)), INDENT)
}

pub fn last_lines(canvas: &mut Canvas, area: Rect, record: &Record) {
    let shown = usize::from(area.height.saturating_sub(1)).min(12);
    if shown == 0 || !record.is_begun() {
        return;
    }
    canvas.write(area, "Last lines", canvas.palette.quiet());
    let first = record
        .len()
        .saturating_sub(shown)
        .max(record.moves().take_while(|&(_, origin)| origin == Origin::Quick).count());
    for (offset, (played, origin)) in (1..).zip(record.moves().skip(first)) {
        let room = seat_chip(canvas, row(area, offset), record, played.seat);
        let mut room = canvas.write(room, &format!(" {}", played.line), Style::new());
        if !played.claimed.is_empty() {
            room = canvas.write(room, &format!("  +{}", played.claimed.len()), Style::new().bold());
        }
        canvas.write(
            after(room, 2),
            &canvas.words.origin(origin).unwrap_or_default(),
            canvas.palette.quiet(),
        );
    }
}

pub fn tally(canvas: &mut Canvas, area: Rect, state: &State) -> Rect {
    let (record, tally) = (&state.record, state.tally());
    canvas.write(area, &canvas.words.tally(&tally), canvas.palette.quiet());
    let mut seats: Vec<Seat> = record.game().seats().collect();
    seats.sort_by_key(|&seat| record.player(seat).ink);
    let mut room = row(area, 1);
    for seat in seats {
        room = seat_chip(canvas, room, record, seat);
        room = canvas.write(
            room,
            &format!(" {:<3}", tally.firsts_of(&record.player(seat).name)),
            Style::new(),
        );
    }
    below(area, 3)
}
