//! Chat, and news of who comes and goes.

use std::collections::VecDeque;

use ratatui::layout::Rect;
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

    /// Writes the latest entries at the foot of `area`, and returns how many rows they took.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, news_style: Style) -> u16 {
        let rows = self.log.iter().flat_map(|(text, kind)| {
            let options =
                textwrap::Options::new(usize::from(area.width).max(3)).subsequent_indent("  ");
            let mut rows = textwrap::wrap(text, options);
            // A message too long for the room keeps its beginning, which says whose it is.
            rows.truncate(area.height.into());
            rows.into_iter().rev().map(move |text| {
                (text, if *kind == EntryKind::News { news_style } else { Style::new() })
            })
        });
        let written = (0..area.height)
            .rev()
            .zip(rows)
            .map(|(offset, (text, style))| canvas.write(row(area, offset), &text, style));
        written.count() as u16
    }
}
