//! The bar at the foot of the window, which lists a screen's commonest offers.

use ratatui::style::Style;
use ratatui::widgets::{Block, Clear};

use super::canvas::{Canvas, indented};
use super::text_row::TextRow;
use crate::tui::command::{Listing, Offer};

const GAP: &str = "  ";

/// If they do not all fit, the last two stay and those before them give way.
pub fn draw(canvas: &mut Canvas, offers: &[Offer]) {
    let Some(bar) = canvas.area().rows().next_back() else { return };
    let mut entries = Vec::new();
    for offer in offers.iter().filter(|offer| offer.listing == Listing::InBar) {
        let keys = canvas.keymap.short_keys(offer);
        if !keys.is_empty() {
            let label = format!(" {}", canvas.keymap.label(offer));
            let entry = TextRow::new().button(keys, canvas.palette.key_name(), offer.command());
            entries.push(entry.button(label, Style::new(), offer.command()));
        }
    }
    let joined = |entries: &[TextRow]| {
        let row = entries.iter().cloned().reduce(|row, entry| row.plain(GAP).then(entry));
        row.unwrap_or_default()
    };
    while entries.len() > 2 && joined(&entries).width() > bar.width {
        entries.remove(entries.len() - 3);
    }
    let row = joined(&entries);
    let spare = bar.width.saturating_sub(row.width());
    let indent = if canvas.notice_area.x < spare { canvas.notice_area.x } else { spare / 2 };
    canvas.render(Clear, bar);
    canvas.render(Block::new().style(canvas.palette.key_bar()), bar);
    canvas.row(indented(bar, indent), row);
}
