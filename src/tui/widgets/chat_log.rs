//! Chat, and news of who comes and goes.

use std::borrow::Cow;
use std::collections::VecDeque;

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::area::row;
use super::canvas::Canvas;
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

    /// The rows that would fill `area`, the newest first.
    fn rows(&self, area: Rect) -> Vec<(Cow<'_, str>, EntryKind)> {
        let options =
            textwrap::Options::new(usize::from(area.width).max(3)).subsequent_indent("  ");
        let rows = self.log.iter().flat_map(|(text, kind)| {
            let mut rows = textwrap::wrap(text, &options);
            // A message too long for the room keeps its beginning, which says whose it is.
            rows.truncate(area.height.into());
            rows.into_iter().rev().map(|text| (text, *kind))
        });
        rows.take(area.height.into()).collect()
    }

    /// Writes the latest entries at the foot of `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        for (offset, (text, kind)) in (0..area.height).rev().zip(self.rows(area)) {
            let style =
                if kind == EntryKind::News { canvas.palette.pencil() } else { Style::new() };
            canvas.write(row(area, offset), &text, style);
        }
    }

    /// The same in a panel of at most `height` rows, which it takes from the foot of `area`.
    pub fn draw_panel(&self, canvas: &mut Canvas, area: &mut Rect, title: &str, height: u16) {
        let most = Rect { height: height.min(area.height), ..*area }.inner(Margin::new(2, 1));
        let rows = self.rows(most).len() as u16;
        if rows > 0 {
            area.height -= rows + 2;
            let inside = canvas.panel(
                &mut Rect { y: area.bottom(), height: rows + 2, ..*area },
                title,
                rows,
            );
            self.draw(canvas, inside);
        }
    }
}
