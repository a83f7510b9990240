//! Chat, and news of who comes and goes.

use std::collections::VecDeque;

use ratatui::layout::Rect;
use ratatui::style::Style;
use tui_input::Input;

use super::area::row;
use super::canvas::{Canvas, Key};
use super::text_field::edit;
use crate::table::Chat;
use crate::tui::command::Command;

const KEPT: usize = 30;

#[derive(Default)]
pub struct ChatLog {
    /// Each entry, and whether it is only news.
    log: VecDeque<(String, bool)>,
    typed: Option<Input>,
}

impl ChatLog {
    pub const KEY: Key = ("c", "chat", Some(Command::Letter('c')));
    pub const TYPING_KEYS: [Key; 2] =
        [("Enter", "send", Some(Command::Enter)), ("Esc", "cancel", Some(Command::Back))];

    pub fn hear(&mut self, chat: &Chat) {
        self.push(format!("{}: {}", chat.from, chat.text()), false);
    }

    pub fn note(&mut self, news: String) {
        self.push(news, true);
    }

    fn push(&mut self, text: String, is_news: bool) {
        self.log.truncate(KEPT - 1);
        self.log.push_front((text, is_news));
    }

    pub fn is_typing(&self) -> bool {
        self.typed.is_some()
    }

    pub fn begin(&mut self) {
        self.typed = Some(Input::default());
    }

    /// The text to send, once it is finished.
    pub fn type_in(&mut self, command: Command) -> Option<String> {
        match (command, &mut self.typed) {
            (Command::Edit(request), Some(input)) => edit(input, request),
            (Command::Enter, _) => return self.typed.take().map(String::from),
            (Command::Back, _) => self.typed = None,
            _ => {}
        }
        None
    }

    pub fn draw_prompt(&self, canvas: &mut Canvas, area: Rect) {
        if let Some(input) = &self.typed {
            let room = canvas.write(area, "Say: ", Style::new().bold());
            canvas.input(room, input, Style::new());
        }
    }

    /// Writes the latest entries at the foot of `area`, and returns how many rows they took.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, news_style: Style) -> u16 {
        let rows = self.log.iter().flat_map(|(text, is_news)| {
            let options =
                textwrap::Options::new(usize::from(area.width).max(3)).subsequent_indent("  ");
            let mut rows = textwrap::wrap(text, options);
            // A message too long for the room keeps its beginning, which says whose it is.
            rows.truncate(area.height.into());
            rows.into_iter()
                .rev()
                .map(move |text| (text, if *is_news { news_style } else { Style::new() }))
        });
        let written = (0..area.height)
            .rev()
            .zip(rows)
            .map(|(offset, (text, style))| canvas.write(row(area, offset), &text, style));
        written.count() as u16
    }
}
