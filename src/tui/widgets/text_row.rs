//! One row of text in several styles, parts of which can be clicked.

use std::ops::Range;

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::engine::is_unprintable;
use crate::tui::command::Command;

pub fn width(text: &str) -> u16 {
    text.graphemes(true).map(|letter| letter.width()).sum::<usize>().try_into().unwrap_or(u16::MAX)
}

/// All text reaches the screen through one of these, so none of it can control the terminal.
#[derive(Clone, Default)]
pub struct TextRow {
    spans: Vec<Span<'static>>,
    width: u16,
    /// The columns of each part that can be clicked.
    pub(super) buttons: Vec<(Range<u16>, Command)>,
    /// In a list with room to spare, a blank row comes before it.
    pub(super) starts_group: bool,
}

impl TextRow {
    pub fn new() -> TextRow {
        TextRow::default()
    }

    pub fn width(&self) -> u16 {
        self.width
    }

    pub fn styled(mut self, text: impl AsRef<str>, style: Style) -> TextRow {
        // Paths and other programs' messages have not been cleaned on arrival, as names have.
        let text = text.as_ref().replace(is_unprintable, " ");
        self.width = self.width.saturating_add(width(&text));
        self.spans.push(Span::styled(text, style));
        self
    }

    pub fn plain(self, text: impl AsRef<str>) -> TextRow {
        self.styled(text, Style::new())
    }

    pub fn bold(self, text: impl AsRef<str>) -> TextRow {
        self.styled(text, Style::new().bold())
    }

    pub fn button(self, text: impl AsRef<str>, style: Style, command: Command) -> TextRow {
        let start = self.width;
        let mut row = self.styled(text, style);
        row.buttons.push((start..row.width, command));
        row
    }

    pub fn then(mut self, rest: TextRow) -> TextRow {
        for (columns, command) in rest.buttons {
            self.buttons.push((self.width + columns.start..self.width + columns.end, command));
        }
        self.width = self.width.saturating_add(rest.width);
        self.spans.extend(rest.spans);
        self
    }

    /// Pads it, or cuts it short of a gap, so that what follows begins in this column.
    pub fn tab_to(self, column: u16) -> TextRow {
        let row = self.cut_to(column.saturating_sub(1));
        let gap = " ".repeat(column.saturating_sub(row.width).into());
        row.plain(gap)
    }

    /// Cut between letters, and ending in an ellipsis, if it is wider than `room`.
    pub fn cut_to(mut self, room: u16) -> TextRow {
        if self.width <= room {
            return self;
        }
        let whole = std::mem::take(&mut self.spans);
        self.width = 0;
        for span in whole {
            let mut kept = String::new();
            for letter in span.content.graphemes(true) {
                if self.width + width(&kept) + width(letter) >= room {
                    let ellipsis = if room > 0 { "…" } else { "" };
                    return self.styled(kept + ellipsis, span.style);
                }
                kept += letter;
            }
            self = self.styled(kept, span.style);
        }
        self
    }

    pub fn starting_a_group_if(self, starts_group: bool) -> TextRow {
        TextRow { starts_group, ..self }
    }
}

impl From<TextRow> for Line<'static> {
    fn from(row: TextRow) -> Line<'static> {
        Line::from(row.spans)
    }
}

/// A paragraph as rows. A line such as a1-b1 is never broken at its hyphen, nor a link at a slash.
pub fn wrapped(text: &str, style: Style, columns: u16) -> Vec<TextRow> {
    wrapped_in_parts(&[(text.to_owned(), style)], columns)
}

/// The same, for a paragraph whose parts each have a style.
pub fn wrapped_in_parts(parts: &[(String, Style)], columns: u16) -> Vec<TextRow> {
    let options = textwrap::Options::new(usize::from(columns).max(1))
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let whole: String = parts.iter().map(|(text, _)| text.as_str()).collect();
    let (mut rows, mut row_end) = (Vec::new(), 0);
    for text in textwrap::wrap(&whole, options) {
        // Wrapping only drops the spaces between rows, so each row is next in the whole.
        let row_start = row_end + whole[row_end..].find(&*text).unwrap_or(0);
        row_end = row_start + text.len();
        let (mut row, mut part_start) = (TextRow::new(), 0);
        for (part, style) in parts {
            let part_end = part_start + part.len();
            if let Some(overlap) = whole.get(row_start.max(part_start)..row_end.min(part_end)) {
                row = row.styled(overlap, *style);
            }
            part_start = part_end;
        }
        rows.push(row);
    }
    rows
}
