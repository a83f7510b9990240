//! What the coach says, as rows. Words that name shaded boxes are shaded alike.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::{Canvas, PANEL_COLUMNS, PANEL_ROWS};
use super::palette::Palette;
use super::text_row::{TextRow, wrapped_in_parts};
use crate::present::{Prose, RemarkKind};
use crate::tui::board::view::LineTag;

pub struct CoachText {
    palette: Palette,
    columns: u16,
    rows: Vec<TextRow>,
    whole: String,
}

impl CoachText {
    pub fn new(palette: Palette, columns: u16) -> CoachText {
        CoachText { palette, columns, rows: Vec::new(), whole: String::new() }
    }

    /// For a panel that is as wide as `area`.
    pub fn for_panel(palette: Palette, area: Rect) -> CoachText {
        CoachText::new(palette, area.width.saturating_sub(PANEL_COLUMNS))
    }

    pub fn add(&mut self, prose: impl Into<Prose>, style: Style) {
        self.add_after(Vec::new(), prose.into(), style);
    }

    /// A remark about one of two lines begins with the tag that the line has on the page.
    pub fn add_remark(&mut self, prose: Prose, kind: RemarkKind) {
        let tag = match kind {
            RemarkKind::Plain => return self.add(prose, Style::new()),
            RemarkKind::Mistake => return self.add(prose, Style::new().bold()),
            RemarkKind::AfterWorse => LineTag::Worse,
            RemarkKind::AfterBetter => LineTag::Better,
        };
        let parts = vec![
            (tag.symbol().to_string(), tag.style(self.palette)),
            (" ".to_owned(), Style::new()),
        ];
        self.add_after(parts, prose, Style::new());
    }

    fn add_after(&mut self, mut parts: Vec<(String, Style)>, prose: Prose, style: Style) {
        self.whole += &format!("{prose} ");
        for (text, tint) in prose.0 {
            parts.push((text, tint.map_or(style, |tint| self.palette.tinted_words(tint))));
        }
        self.rows.extend(wrapped_in_parts(&parts, self.columns));
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn height(&self) -> u16 {
        self.rows.len() as u16
    }

    pub fn panel_height(&self) -> u16 {
        if self.is_empty() { 0 } else { self.height() + PANEL_ROWS }
    }

    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        canvas.targets.coach_text += &self.whole;
        canvas.rows(area, self.rows);
    }

    /// Takes its room from the top of `area`, unless it is empty.
    pub fn draw_panel(self, canvas: &mut Canvas, area: &mut Rect, title: &str) {
        if !self.is_empty() {
            let inside = canvas.panel(area, title, self.height());
            self.draw(canvas, inside);
        }
    }
}
