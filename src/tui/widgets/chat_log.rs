//! Chat, and news of who comes and goes.

use std::collections::VecDeque;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;

use super::canvas::{Canvas, PANEL_ROWS};
use super::palette::Palette;
use super::text_row::TextRow;
use crate::table::Chat;

const KEPT: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
enum EntryKind {
    Chat,
    News,
}

#[derive(Default)]
pub struct ChatLog {
    /// The newest first.
    log: VecDeque<(String, EntryKind)>,
}

impl ChatLog {
    pub fn add_chat(&mut self, chat: &Chat) {
        self.push(format!("{}: {}", chat.from, chat.text()), EntryKind::Chat);
    }

    pub fn add_news(&mut self, news: String) {
        self.push(news, EntryKind::News);
    }

    fn push(&mut self, text: String, kind: EntryKind) {
        self.log.truncate(KEPT - 1);
        self.log.push_front((text, kind));
    }

    /// The latest rows, as many as `area` holds.
    pub fn rows(&self, palette: Palette, area: Rect) -> Vec<TextRow> {
        let options =
            textwrap::Options::new(usize::from(area.width).max(3)).subsequent_indent("  ");
        let newest_first = self.log.iter().flat_map(|(text, kind)| {
            let style = if *kind == EntryKind::News { palette.pencil() } else { Style::new() };
            let mut rows = textwrap::wrap(text, &options);
            // A message too long for the room keeps its beginning, which says whose it is.
            rows.truncate(area.height.into());
            rows.into_iter().rev().map(move |text| TextRow::new().styled(text, style))
        });
        let mut rows: Vec<TextRow> = newest_first.take(area.height.into()).collect();
        rows.reverse();
        rows
    }

    /// In a panel of at most `height` rows, which it takes from the foot of `area`.
    pub fn draw_panel(&self, canvas: &mut Canvas, area: &mut Rect, title: &str, height: u16) {
        let most = Rect { height: height.min(area.height), ..*area }.inner(Margin::new(2, 1));
        let rows = self.rows(canvas.palette, most);
        if !rows.is_empty() {
            let [above, mut foot] =
                area.layout(&Layout::vertical([Fill(1), Length(rows.len() as u16 + PANEL_ROWS)]));
            *area = above;
            canvas.panel_of(&mut foot, title, rows);
        }
    }
}
