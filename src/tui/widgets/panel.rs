//! What stands around the page: the title, the scores and the last lines.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::area::{after, below, row};
use super::canvas::Canvas;
use super::pixels::foreground;
use crate::engine::{Outcome, Seat};
use crate::store::Strokes;
use crate::table::{Ink, Origin, Record, View, marks};

/// Returns the room that is left in the row.
pub fn title(canvas: &mut Canvas, area: Rect, heading: &str, view: &View) -> Rect {
    let room = canvas.write(area, heading, Style::new().bold());
    canvas.write(after(room, 2), &canvas.words.about(view), canvas.palette.pencil())
}

pub fn chip(canvas: &mut Canvas, area: Rect, ink: Ink, mark: char) -> Rect {
    canvas.write(area, &format!(" {mark} "), canvas.palette.chip(ink))
}

pub fn seat_chip(canvas: &mut Canvas, area: Rect, record: &Record, seat: Seat) -> Rect {
    let mark = marks(record.players(), canvas.palette.ascii)[seat.index()];
    chip(canvas, area, record.player(seat).ink, mark)
}

/// Each of these takes its room from the top of `area`.
pub fn scores(canvas: &mut Canvas, area: &mut Rect, title: &str, view: &View) {
    let record = view.record();
    let mut inside = canvas.panel(area, title, record.players().len() as u16 + 1);
    for seat in record.game().seats() {
        score_row(canvas, row(inside, 0), view, seat);
        inside = below(inside, 1);
    }
    race_bar(canvas, inside, record);
}

fn score_row(canvas: &mut Canvas, area: Rect, view: &View, seat: Seat) {
    let (record, palette) = (view.record(), canvas.palette);
    let player = record.player(seat);
    let has_won = record.outcome().iter().flat_map(Outcome::winners).any(|&winner| winner == seat);
    let pointer =
        if has_won { Some("★") } else { (record.turn() == Some(seat)).then_some("▶") };
    if let Some(pointer) = pointer {
        canvas.restyle(area, palette.wash(player.ink));
        canvas.write(area, pointer, Style::new());
    }
    let room = after(seat_chip(canvas, after(area, 2), record, seat), 1);
    let mut room =
        canvas.write_right(room, &format!(" {} ", record.game().score(seat)), Style::new().bold());
    if view.seat_status(seat).is_unusual() {
        let word = canvas.words.seat_status(view.seat_status(seat));
        room = canvas.write_right(room, &format!(" {word} "), palette.alert());
    }
    canvas.write(room, player.name.as_str(), Style::new());
}

/// Two players fill it from its ends, and whoever passes the middle has won. More fill it in turn.
fn race_bar(canvas: &mut Canvas, area: Rect, record: &Record) {
    /// By ink, for a terminal with no colour.
    const SHADES: [char; 4] = ['█', '▒', '▓', '░'];
    let (game, palette) = (record.game(), canvas.palette);
    let is_between_two = record.players().len() == 2;
    // With an odd width, the middle has a cell of its own.
    let bar = Rect { width: area.width.saturating_sub(1 - area.width % 2), ..row(area, 0) };
    let boxes = game.grid().squares().len();
    let cells = |score: usize| {
        let length = usize::from(bar.width) * score;
        // Even one box shows, and only more than half reaches the middle.
        let rounded = if 2 * score > boxes {
            length.div_ceil(boxes)
        } else {
            (length / boxes).max(score.min(1))
        };
        rounded as u16
    };
    let fill = |canvas: &mut Canvas, part: Rect, symbol, style| match palette.strokes {
        Strokes::Solid => canvas.paint(Rect { y: 2 * part.y + 1, ..part }, foreground(style)),
        Strokes::Thin => canvas.fill(part, symbol, style),
    };
    fill(canvas, bar, '─', palette.frame());
    let mut before = 0;
    for seat in game.seats() {
        let (ink, score) = (record.player(seat).ink, game.score(seat));
        let (start, end) = if is_between_two && seat != Seat::FIRST {
            (bar.width - cells(score), bar.width)
        } else {
            (cells(before), cells(before + score))
        };
        let symbol = if palette.has_colour() { '━' } else { SHADES[ink.index()] };
        fill(canvas, Rect { width: end - start, ..after(bar, start) }, symbol, palette.ink(ink));
        before += score;
    }
    if is_between_two && !bar.is_empty() {
        fill(canvas, Rect { width: 1, ..after(bar, bar.width / 2) }, '╂', palette.pen());
    }
}

/// The newest is at the top.
pub fn last_lines(canvas: &mut Canvas, area: &mut Rect, record: &Record) {
    const MOST_SHOWN: usize = 16;
    let own = record.moves().rev().take_while(|&(_, origin)| origin != Origin::Quick);
    let lines: Vec<_> = own.take(MOST_SHOWN).collect();
    if lines.is_empty() {
        return;
    }
    let inside = canvas.panel(area, "Last lines", MOST_SHOWN as u16);
    let (marks, palette) = (marks(record.players(), canvas.palette.ascii), canvas.palette);
    for (offset, (played, origin)) in (0..inside.height).zip(lines) {
        let ink = palette.ink(record.player(played.seat).ink);
        canvas.write(row(inside, offset), &marks[played.seat.index()].to_string(), ink);
        let style = if offset == 0 { Style::new().bold() } else { Style::new() };
        let mut room = canvas.write(after(row(inside, offset), 3), &played.line.to_string(), style);
        if !played.claimed.is_empty() {
            room = canvas.write(room, &format!("  +{}", played.claimed.len()), ink);
        }
        let note = canvas.words.origin(origin).unwrap_or_default();
        canvas.write(after(room, 2), &note, palette.pencil());
    }
}
