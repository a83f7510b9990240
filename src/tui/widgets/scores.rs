//! The players beside the page: their marks, their scores, and the race between them.

use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Block, Widget};

use super::canvas::Canvas;
use super::palette::Palette;
use super::pixels::{Paint, foreground};
use super::text_row::TextRow;
use crate::engine::{Outcome, Seat};
use crate::present::clock_text;
use crate::store::Strokes;
use crate::table::{Ink, Record, View, marks};

const SHORT_OF_TIME: Duration = Duration::from_secs(10);

pub fn chip(palette: Palette, ink: Ink, mark: char) -> TextRow {
    TextRow::new().styled(format!(" {mark} "), palette.chip(ink))
}

pub fn seat_chip(palette: Palette, record: &Record, seat: Seat) -> TextRow {
    chip(palette, record.player(seat).ink, marks(record.players(), palette.ascii)[seat.index()])
}

/// The height of the panel, with its frame.
pub fn height(record: &Record) -> u16 {
    record.players().len() as u16 + 3
}

/// Takes its room from the top of `area`.
pub fn draw(canvas: &mut Canvas, area: &mut Rect, title: &str, view: &View) {
    let record = view.record();
    let mut rows = canvas.panel(area, title, record.players().len() as u16 + 1).rows();
    for (seat, row) in record.game().seats().zip(&mut rows) {
        draw_seat(canvas, row, view, seat);
    }
    if let Some(row) = rows.next() {
        canvas.render(RaceBar { record, palette: canvas.palette }, row);
    }
}

fn draw_seat(canvas: &mut Canvas, area: Rect, view: &View, seat: Seat) {
    let (record, palette) = (view.record(), canvas.palette);
    let player = record.player(seat);
    let has_won = record.outcome().iter().flat_map(Outcome::winners).any(|&winner| winner == seat);
    let pointer =
        if has_won { Some("★ ") } else { (record.turn() == Some(seat)).then_some("▶ ") };
    if pointer.is_some() {
        canvas.render(Block::new().style(palette.wash(player.ink)), area);
    }
    let mut score = TextRow::new();
    if view.seat_status(seat).is_unusual() {
        let word = canvas.words.seat_status(view.seat_status(seat));
        score = score.styled(format!(" {word} "), palette.alert());
    }
    if let Some(left) = view.state.clock_at(Instant::now(), seat) {
        let style = match view.state.is_clock_running(seat) {
            true if left <= SHORT_OF_TIME => palette.alert(),
            true => Style::new().reversed(),
            false => Style::new(),
        };
        score = score.styled(format!(" {} ", clock_text(left)), style);
    }
    score = score.bold(format!(" {} ", record.game().score(seat)));
    let name = TextRow::new()
        .plain(pointer.unwrap_or("  "))
        .then(seat_chip(palette, record, seat))
        .plain(format!(" {}", player.name));
    canvas.row(area, name.tab_to(area.width.saturating_sub(score.width())).then(score));
}

/// Two players fill it from its ends, and whoever passes the middle has won. More fill it in turn.
struct RaceBar<'a> {
    record: &'a Record,
    palette: Palette,
}

impl Widget for RaceBar<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        /// By ink, for a terminal with no colour.
        const SHADES: [char; 4] = ['█', '▒', '▓', '░'];
        let RaceBar { record, palette } = self;
        let game = record.game();
        let is_between_two = record.players().len() == 2;
        // With an odd width, the middle has a cell of its own.
        let width = area.width.saturating_sub(1 - area.width % 2);
        let boxes = game.grid().squares().len();
        let cells = |score: usize| {
            let length = usize::from(width) * score;
            // Even one box shows, and only more than half reaches the middle.
            let rounded = if 2 * score > boxes {
                length.div_ceil(boxes)
            } else {
                (length / boxes).max(score.min(1))
            };
            width.min(rounded as u16)
        };
        let mut fill = |start: u16, end: u16, symbol, style| {
            let part = Rect::new(area.x + start, area.y, end - start, 1);
            match palette.strokes {
                Strokes::Solid => {
                    buffer.paint(Rect { y: 2 * part.y + 1, ..part }, foreground(style))
                }
                Strokes::Thin => buffer.fill(part, symbol, style),
            }
        };
        fill(0, width, '─', palette.frame());
        let mut before = 0;
        for seat in game.seats() {
            let (ink, score) = (record.player(seat).ink, game.score(seat));
            let symbol = if palette.has_colour() { '━' } else { SHADES[ink.index()] };
            if is_between_two && seat != Seat::FIRST {
                fill(width - cells(score), width, symbol, palette.ink(ink));
            } else {
                fill(cells(before), cells(before + score), symbol, palette.ink(ink));
            }
            before += score;
        }
        if is_between_two && width > 0 {
            fill(width / 2, width / 2 + 1, '╂', palette.pen());
        }
    }
}
