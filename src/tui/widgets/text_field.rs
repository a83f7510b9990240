//! Text that is being typed.

use std::str::FromStr;

use ratatui::style::Style;
use tui_input::{Input, InputRequest};
use unicode_segmentation::UnicodeSegmentation;

use super::canvas::Canvas;
use super::form_frame::FormFrame;
use super::text_row::{TextRow, width};
use crate::engine::is_unprintable;
use crate::present::sentence;
use crate::tui::command::{Command, Offer};

const MAX_BYTES: usize = 800;
pub const NAME_QUESTION: &str = "What should the others call you? It will be remembered.";

#[derive(Default)]
pub struct TextField {
    input: Input,
    /// Typing replaces all of the text, and an arrow keeps it.
    is_selected: bool,
}

impl TextField {
    /// With the caret after `text`.
    pub fn holding(text: &str) -> TextField {
        TextField { input: Input::new(text.to_owned()), is_selected: false }
    }

    pub fn suggesting(text: &str) -> TextField {
        TextField { is_selected: true, ..TextField::holding(text) }
    }

    /// What a screen offers while it is being typed in.
    pub fn offers(enter: &'static str) -> Vec<Offer> {
        vec![Offer::called(Command::Enter, enter), Offer::called(Command::Back, "cancel")]
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    /// The error is a sentence.
    pub fn parse<T: FromStr<Err: ToString>>(&self) -> Result<T, String> {
        self.text().parse().map_err(sentence)
    }

    /// Keeps out what could not be shown, and keeps the text short.
    pub fn edit(&mut self, request: InputRequest) {
        if let InputRequest::InsertChar(letter) = request {
            if self.is_selected {
                self.input.reset();
            }
            if is_unprintable(letter) || self.text().len() >= MAX_BYTES {
                return;
            }
        }
        self.is_selected = false;
        self.input.handle(request);
    }

    /// After `label`, with a block for the caret, which is kept within `columns`.
    pub fn after(&self, label: TextRow, columns: u16) -> TextRow {
        let text = self.text();
        let caret = text.char_indices().nth(self.input.cursor()).map_or(text.len(), |(at, _)| at);
        let (mut before, rest) = text.split_at(caret);
        while label.width() + width(before) + 2 > columns
            && let Some(letter) = before.graphemes(true).next()
        {
            before = &before[letter.len()..];
        }
        let under = rest.graphemes(true).next().unwrap_or_default();
        let style = if self.is_selected { Style::new().underlined() } else { Style::new() };
        label
            .styled(before, style)
            .styled(if under.is_empty() { " " } else { under }, Style::new().reversed())
            .plain(&rest[under.len()..])
    }

    /// As the whole of a form.
    pub fn draw_under(&self, canvas: &mut Canvas, frame: &FormFrame, question: &str) {
        let answer = self.after(TextRow::new(), frame.text().width);
        canvas.rows(frame.text(), [TextRow::new().plain(question), TextRow::new(), answer]);
    }
}
