//! The structure of the page, laid over it: a corridor through each chain, and the safe lines.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::geometry::Geometry;
use super::thin::swatch;
use super::view::look_of;
use crate::coach::{ChainKind, Structure};
use crate::engine::{Game, Seat};
use crate::tui::widgets::area::{after, below, centred, row};
use crate::tui::widgets::canvas::{Canvas, Key, letter_key, rows_for};

pub const KEY: Key = letter_key("o", "chains");
/// The most that the legend needs.
pub const LEGEND_ROWS: u16 = 8;
const SAFE_MARK: char = '+';
/// With no colour or font to tell it by, the other would be taken for a junction.
const ASCII_SAFE_MARK: char = 's';

fn safe_mark(canvas: &Canvas) -> (char, Style) {
    (if canvas.palette.ascii { ASCII_SAFE_MARK } else { SAFE_MARK }, canvas.palette.pencil())
}

pub fn draw(canvas: &mut Canvas, board: &Geometry, game: &Game) {
    let structure = Structure::of(game.position());
    for chain in &structure.chains {
        look_of(canvas).corridor(canvas, board, chain);
    }
    for chain in &structure.chains {
        let length = chain.squares.len();
        let Some(square) = chain.squares.iter().nth(length / 2) else { continue };
        look_of(canvas).number(canvas, board, square, length, canvas.palette.chain(chain.kind()));
    }
    let (mark, style) = safe_mark(canvas);
    for line in structure.safe_lines.iter() {
        canvas.put(centred(board.line(line), 1, 1).as_position(), mark, style);
    }
}

/// A panel with the counts, and what `viewer` wants of them.
pub fn legend(canvas: &mut Canvas, area: &mut Rect, game: &Game, viewer: Seat) {
    let (structure, words) = (Structure::of(game.position()), canvas.words);
    let mut entries = vec![(None, words.safe_lines_left(&structure))];
    for kind in ChainKind::ALL {
        if kind == ChainKind::Long || structure.count(kind) > 0 {
            entries.push((Some(kind), words.chain_count(&structure, kind)));
        }
    }
    let advice = structure.wanted_by(game, viewer).map(|parity| words.wanted_chains(parity));
    let advice_rows =
        advice.as_ref().map_or(0, |text| rows_for(text, area.width.saturating_sub(4)));
    let mut inside = canvas.panel(area, "Chains", entries.len() as u16 + advice_rows);
    for (kind, text) in entries {
        let sample = Rect { width: inside.width.min(2), ..row(inside, 0) };
        match kind {
            Some(kind) => canvas.fill(sample, swatch(canvas, kind), canvas.palette.chain(kind)),
            None => {
                let (mark, style) = safe_mark(canvas);
                canvas.write(sample, &mark.to_string(), style);
            }
        }
        canvas.write(after(inside, 3), &text, Style::new());
        inside = below(inside, 1);
    }
    canvas.paragraph(inside, &advice.unwrap_or_default(), Style::new().bold());
}
