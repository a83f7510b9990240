//! The structure of the page, laid over it. Shapes and numbers carry it, so it needs no colour.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::geometry::Geometry;
use crate::coach::Structure;
use crate::engine::{Game, Seat};
use crate::tui::widgets::area::{below, centred};
use crate::tui::widgets::canvas::{Canvas, Key, letter_key};

pub const KEY: Key = letter_key("o", "chains");

pub fn draw(canvas: &mut Canvas, board: &Geometry, game: &Game) {
    let (structure, palette) = (Structure::of(game.position()), canvas.palette);
    for line in structure.safe_lines.iter() {
        canvas.put(centred(board.line(line), 1, 1).as_position(), '+', palette.pen());
    }
    for chain in &structure.chains {
        let length = chain.squares.len();
        // Two digits and both brackets do not fit the smallest box.
        let label = match (chain.is_loop, length) {
            (true, ..10) => format!("({length})"),
            (true, _) => format!("({length}"),
            (false, ..10) => format!("[{length}]"),
            (false, _) => format!("[{length}"),
        };
        let style = if chain.is_long() { palette.pen().bold() } else { palette.pencil() };
        for area in chain.squares.iter().map(|square| board.square(square)) {
            let closing = if length >= 10 && area.width > 3 {
                if chain.is_loop { ")" } else { "]" }
            } else {
                ""
            };
            canvas.write(
                centred(area, 3 + closing.len() as u16, 1),
                &format!("{label}{closing}"),
                style,
            );
        }
        for line in chain.lines.iter() {
            canvas.put(centred(board.line(line), 1, 1).as_position(), '∙', style);
        }
    }
}

/// The legend and the counts, for `viewer`. Returns the room that is left below.
pub fn legend(canvas: &mut Canvas, area: Rect, game: &Game, viewer: Seat) -> Rect {
    let structure = Structure::of(game.position());
    let counts = canvas.words.chain_counts(&structure, structure.wanted_by(game, viewer));
    below(canvas.paragraph(area, &counts.join("\n"), Style::new()), 1)
}
