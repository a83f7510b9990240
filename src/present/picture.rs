//! A game as an SVG picture, for sharing.

use super::catalogue::Catalogue;
use crate::engine::column_letter;
use crate::table::{Ink, Record, wide_marks};

const PITCH: u32 = 80;
const MARGIN: u32 = 56;
const ROW_HEIGHT: u32 = 34;
/// Room for the longest sentence under a small page.
const LEAST_WIDTH: u32 = 460;
const LETTER_WIDTH: u32 = 10;

const PAPER: &str = "#fbf6e7";
const PEN: &str = "#2b2c38";
const PENCIL: &str = "#6f6c64";
const STROKE: &str = "#5d6070";

/// A player's writing, and the wash of their boxes.
fn colours(ink: Ink) -> (&'static str, &'static str) {
    [("#2257c9", "#cbdaf6"), ("#c4262e", "#f8d0ca"), ("#17783f", "#c9e7ca"), ("#8236bd", "#e5d1f3")]
        [ink.index()]
}

fn text((x, y): (u32, u32), size: u32, colour: &str, anchor: &str, words: &str) -> String {
    let escaped = words.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    // XML allows these two nowhere, not even escaped.
    let escaped = escaped.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    format!(
        r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}" text-anchor="{anchor}">{escaped}</text>"#
    )
}

impl Catalogue {
    pub fn picture(&self, record: &Record) -> String {
        let (game, grid) = (record.game(), record.game().grid());
        let caption = self.verdict(record).or_else(|| self.unfinished(record)).unwrap_or_default();
        let longest =
            record.players().iter().map(|player| player.name.as_str().chars().count() + 10);
        let letters = longest.chain([caption.chars().count()]).max().unwrap_or(0) as u32;
        let page_width = PITCH * u32::from(grid.columns());
        let width = (page_width.max(letters * LETTER_WIDTH) + 2 * MARGIN).max(LEAST_WIDTH);
        let (left, foot) = ((width - page_width) / 2, MARGIN + PITCH * u32::from(grid.rows()));
        let height = foot + MARGIN + ROW_HEIGHT * (record.players().len() as u32 + 2);
        let at = |(x, y): (u8, u8)| (left + PITCH * u32::from(x), foot - PITCH * u32::from(y));

        let mut parts = vec![
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif">"#
            ),
            format!(r#"<rect width="{width}" height="{height}" fill="{PAPER}"/>"#),
        ];
        let marks = wide_marks(record.players());
        for (square, seat) in game.claims() {
            let ((x, y), (ink, wash)) = (at(square.place()), colours(record.player(seat).ink));
            parts.push(format!(
                r#"<rect x="{x}" y="{}" width="{PITCH}" height="{PITCH}" fill="{wash}"/>"#,
                y - PITCH
            ));
            parts.push(text(
                (x + PITCH / 2, y - PITCH / 2 + 11),
                32,
                ink,
                "middle",
                &marks[seat.index()],
            ));
        }
        let last = game.moves().last();
        for line in game.position().drawn_lines().iter() {
            let [(x1, y1), (x2, y2)] = line.dots().map(at);
            let newest = last.filter(|played| played.line == line);
            let colour = newest.map_or(STROKE, |played| colours(record.player(played.seat).ink).0);
            parts.push(format!(r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" stroke="{colour}" stroke-width="6"/>"#));
        }
        for column in 0..=grid.columns() {
            for (x, y) in (0..=grid.rows()).map(|row| at((column, row))) {
                parts.push(format!(r#"<circle cx="{x}" cy="{y}" r="7" fill="{PEN}"/>"#));
            }
            parts.push(text(
                (at((column, 0)).0, foot + 30),
                15,
                PENCIL,
                "middle",
                &column_letter(column).to_string(),
            ));
        }
        for row in 0..=grid.rows() {
            parts.push(text(
                (left - 24, at((0, row)).1 + 5),
                15,
                PENCIL,
                "middle",
                &(row + 1).to_string(),
            ));
        }

        let mut y = foot + MARGIN + ROW_HEIGHT / 2;
        for seat in game.seats() {
            let (player, ink) = (record.player(seat), colours(record.player(seat).ink).0);
            parts.push(text((MARGIN, y), 20, ink, "start", &marks[seat.index()]));
            parts.push(text((MARGIN + 56, y), 20, ink, "end", &game.score(seat).to_string()));
            parts.push(text((MARGIN + 72, y), 20, PEN, "start", player.name.as_str()));
            y += ROW_HEIGHT;
        }
        parts.push(text((MARGIN, y + 8), 16, PENCIL, "start", &caption));
        parts.push("</svg>".to_owned());
        parts.join("\n")
    }
}
