//! The structure of the page, laid over it. Shapes and numbers carry it, so it needs no colour.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::{Canvas, Key, below, centred};
use super::command::Command;
use super::geometry::Geometry;
use crate::coach::{Structure, boxes};
use crate::engine::{Game, Line, Seat};

pub const KEY: Key = ("o", "chains", Some(Command::Letter('o')));

pub fn draw(canvas: &mut Canvas, page: &Geometry, game: &Game) {
    let (structure, palette) = (Structure::of(game.position()), canvas.palette);
    for line in structure.safe_lines.iter() {
        canvas.put(centred(page.line(line), 1, 1).as_position(), '+', palette.pen());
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
        let style = if length >= 3 { palette.pen().bold() } else { palette.pencil() };
        for area in chain.squares.iter().map(|square| page.square(square)) {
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
            canvas.put(centred(page.line(line), 1, 1).as_position(), '∙', style);
        }
    }
}

/// The legend and the counts, for `viewer`. Returns the room that is left below.
pub fn legend(canvas: &mut Canvas, area: Rect, game: &Game, viewer: Seat) -> Rect {
    let structure = Structure::of(game.position());
    let mut text = format!(
        "+ safe line: {}\n[n] chain  (n) loop: {}",
        structure.safe_lines.len(),
        structure.loops()
    );
    text += &format!("\nLong chains: {}", structure.long_chains());
    // Once no safe line is left the count is settled, and advice about it would only mislead.
    if game.scores().len() == 2 && !structure.safe_lines.is_empty() {
        let wants_odd = structure.mover_wants_odd == (game.turn() == Some(viewer));
        text += if wants_odd { "; you want odd" } else { "; you want even" };
    }
    below(canvas.paragraph(area, &text, Style::new()), 1)
}

/// What the ghost's line would do.
pub fn consequence(game: &Game, line: Line) -> String {
    let position = game.position();
    match (position.claimed_by(line).len(), position.gift(line)) {
        (0, 0) => "is safe".to_owned(),
        (0, gift) => format!("gives away {}", boxes(gift)),
        (claimed, _) => format!("claims {}", boxes(claimed)),
    }
}
