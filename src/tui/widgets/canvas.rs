//! Drawing that is always clipped, and that remembers what can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use tui_input::Input;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::area::{after, below, centred, row};
use super::palette::Palette;
use crate::engine::is_unprintable;
use crate::present::Catalogue;
use crate::tui::command::Command;

/// Where the red margin runs, from the left of the paper.
pub const MARGIN_COLUMN: u16 = 3;

/// An entry of the key bar: the key, what it does, and the command that a click on it gives.
pub type Key = (&'static str, &'static str, Option<Command>);

pub const fn letter_key(name: &'static str, action: &'static str) -> Key {
    (name, action, Some(Command::Letter(name.as_bytes()[0] as char)))
}

pub const HELP_KEY: Key = ("?", "help", Some(Command::Help));
pub const BACK_KEY: Key = ("Esc", "back", Some(Command::Back));

/// What a finished picture says about input.
#[derive(Default)]
pub struct Targets {
    clickable: Vec<(Rect, Command)>,
    /// The window was too small, so nobody can see what a key would do.
    pub is_too_small: bool,
}

impl Targets {
    pub fn at(&self, position: Position) -> Option<Command> {
        self.clickable
            .iter()
            .rev()
            .find(|(area, _)| area.contains(position))
            .map(|&(_, command)| command)
    }
}

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub palette: Palette,
    pub words: &'static Catalogue,
    pub targets: Targets,
}

pub fn width(text: &str) -> u16 {
    text.graphemes(true).map(|letter| letter.width()).sum::<usize>().try_into().unwrap_or(u16::MAX)
}

/// The text, cut between letters and ending in an ellipsis if it is wider than `room`.
pub fn fitted(text: &str, room: u16) -> String {
    if width(text) <= room {
        return text.to_owned();
    }
    let mut used = 1;
    let kept = text.graphemes(true).take_while(|letter| {
        used += width(letter);
        used <= room
    });
    kept.chain((room > 0).then_some("…")).collect()
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, palette: Palette, words: &'static Catalogue) -> Canvas<'a> {
        Canvas { buffer, palette, words, targets: Targets::default() }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    /// Whether the window is this large. If not, it is told so and nothing else should be drawn.
    pub fn require(&mut self, width: u16, height: u16) -> bool {
        let area = self.area();
        self.targets.is_too_small = area.width < width || area.height < height;
        if self.targets.is_too_small {
            let (now_across, now_down) = (area.width, area.height);
            let text = format!(
                "The window is too small: it is {now_across}×{now_down} and needs {width}×{height}."
            );
            self.paragraph(
                centred(area, 30, 5),
                &format!("{text} Enlarge it, or leave with q."),
                Style::new(),
            );
        }
        !self.targets.is_too_small
    }

    /// Ruled paper's background and margin.
    pub fn blank_paper(&mut self, paper: Rect) {
        self.fill(paper, ' ', self.palette.paper());
        if self.palette.has_colour() {
            self.fill(
                Rect { x: paper.x + MARGIN_COLUMN, width: 1, ..paper },
                '│',
                self.palette.margin(),
            );
        }
    }

    pub fn put(&mut self, at: Position, symbol: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut(at) {
            cell.set_char(symbol).set_style(style);
        }
    }

    pub fn fill(&mut self, area: Rect, symbol: char, style: Style) {
        area.positions().for_each(|at| self.put(at, symbol, style));
    }

    pub fn restyle(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    /// Writes on the first row of `area`, and returns the room that is left after the text.
    pub fn write(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let area = row(area, 0).intersection(self.area());
        if area.is_empty() {
            return Rect::ZERO;
        }
        // Paths and other programs' messages have not been cleaned on arrival, as names have.
        let text = fitted(&text.replace(is_unprintable, " "), area.width);
        // Ratatui resets the cells that a wide letter covers, which would punch holes in the paper.
        let fill = style.bg.unwrap_or(self.buffer[area.as_position()].bg);
        let (end, _) = self.buffer.set_stringn(area.x, area.y, &text, area.width.into(), style);
        self.buffer.set_style(Rect { width: end - area.x, ..area }, Style::new().bg(fill));
        after(area, end - area.x)
    }

    /// Like [`Canvas::write`], on a patch that stands out.
    pub fn alert(&mut self, area: Rect, text: &str) -> Rect {
        self.write(area, &format!(" {text} "), self.palette.alert())
    }

    /// Like [`Canvas::write`], and a click on the text gives `command`.
    pub fn button(&mut self, area: Rect, text: &str, style: Style, command: Command) -> Rect {
        self.clickable(Rect { width: width(text).min(area.width), ..row(area, 0) }, command);
        self.write(area, text, style)
    }

    /// Writes wrapped text, and returns the room that is left below it.
    pub fn paragraph(&mut self, mut area: Rect, text: &str, style: Style) -> Rect {
        for line in textwrap::wrap(text, usize::from(area.width).max(1)) {
            self.write(area, &line, style);
            area = below(area, 1);
        }
        area
    }

    /// Text being typed, with a block for the caret.
    pub fn input(&mut self, area: Rect, input: &Input, style: Style) {
        let caret = input
            .value()
            .char_indices()
            .nth(input.cursor())
            .map_or(input.value().len(), |(at, _)| at);
        let (mut before, rest) = input.value().split_at(caret);
        while width(before) + 2 > area.width
            && let Some(letter) = before.graphemes(true).next()
        {
            before = &before[letter.len()..];
        }
        let under = rest.graphemes(true).next().unwrap_or_default();
        let room = self.write(area, before, style);
        let room = self.write(room, if under.is_empty() { " " } else { under }, style.reversed());
        self.write(room, &rest[under.len()..], style);
    }

    /// A label, and the text that is being typed after it.
    pub fn prompt(&mut self, area: Rect, label: &str, input: &Input) {
        let room = self.write(area, label, Style::new().bold());
        self.input(room, input, Style::new());
    }

    pub fn clickable(&mut self, area: Rect, command: Command) {
        self.targets.clickable.push((area, command));
    }

    /// A row of keys. Where they do not all fit, the last two stay and those before them give way.
    pub fn keys(&mut self, mut area: Rect, keys: &[Key]) {
        let span = |&(key, action, _): &Key| width(key) + 1 + width(action);
        let mut keys = keys.to_vec();
        while keys.len() > 2 && keys.iter().map(|key| span(key) + 2).sum::<u16>() > area.width + 2 {
            keys.remove(keys.len() - 3);
        }
        for entry @ (key, action, command) in keys {
            if let Some(command) = command {
                self.clickable(Rect { width: span(&entry), ..row(area, 0) }, command);
            }
            area = self.write(area, key, Style::new().bold());
            area = after(self.write(after(area, 1), action, self.palette.quiet()), 2);
        }
    }
}
