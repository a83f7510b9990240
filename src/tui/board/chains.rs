//! The structure of the page, laid over it: a corridor through each chain, and the safe lines.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::geometry::Geometry;
use super::look::Look;
use super::thin::swatch;
use crate::coach::Structure;
use crate::engine::{Game, Position, Seat};
use crate::tui::widgets::canvas::{Canvas, panel_text};
use crate::tui::widgets::palette::Palette;
use crate::tui::widgets::pixels::Paint;
use crate::tui::widgets::text_row::TextRow;

/// The most that the legend needs.
pub const LEGEND_ROWS: u16 = 8;

/// With no colour or font to tell it by, a plus would be taken for a junction.
fn safe_mark(palette: Palette) -> char {
    if palette.ascii { 's' } else { '+' }
}

pub(super) fn draw(
    buffer: &mut Buffer,
    look: &dyn Look,
    board: &Geometry,
    position: Position,
    palette: Palette,
) {
    let structure = Structure::of(position);
    for chain in &structure.chains {
        look.corridor(buffer, board, chain, chain.kind());
    }
    for chain in &structure.chains {
        let length = chain.squares.len();
        let Some(square) = chain.squares.iter().nth(length / 2) else { continue };
        look.number(buffer, board, square, length, palette.chain(chain.kind()));
    }
    for line in structure.safe_lines.iter() {
        buffer.put(board.middle_of_line(line), safe_mark(palette), palette.pencil());
    }
}

/// A panel with the counts, and what `viewer` wants of them.
pub fn legend(canvas: &mut Canvas, area: &mut Rect, game: &Game, viewer: Seat) {
    let (structure, words, palette) =
        (Structure::of(game.position()), canvas.words, canvas.palette);
    let entry =
        |sample: String, style, text| TextRow::new().styled(sample, style).tab_to(3).plain(text);
    let safe_lines = words.safe_lines_left(&structure);
    let mut rows = vec![entry(safe_mark(palette).into(), palette.pencil(), safe_lines)];
    for kind in structure.kinds_to_count() {
        let sample = swatch(palette, kind).to_string().repeat(2);
        rows.push(entry(sample, palette.chain(kind), words.chain_count(&structure, kind)));
    }
    if let Some(parity) = structure.wanted_by(game, viewer) {
        rows.extend(panel_text(*area, &[(words.wanted_chains(parity), Style::new().bold())]));
    }
    canvas.panel_of(area, "Chains", rows);
}
