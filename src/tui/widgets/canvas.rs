//! Drawing that is always clipped, and that remembers what can be clicked.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Modifier, Style};
use tui_input::Input;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::area::{after, below, centred, row};
use super::palette::Palette;
use crate::engine::is_unprintable;
use crate::present::Catalogue;
use crate::tui::command::Command;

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
    pub(super) buffer: &'a mut Buffer,
    pub palette: Palette,
    pub words: &'static Catalogue,
    pub targets: Targets,
}

pub fn width(text: &str) -> u16 {
    text.graphemes(true).map(|letter| letter.width()).sum::<usize>().try_into().unwrap_or(u16::MAX)
}

/// A line such as a1-b1 is never broken at its hyphen.
pub fn wrapped(text: &str, columns: u16) -> Vec<Cow<'_, str>> {
    let options = textwrap::Options::new(usize::from(columns).max(1));
    textwrap::wrap(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
}

/// How many rows a paragraph takes.
pub fn rows_for(text: &str, columns: u16) -> u16 {
    wrapped(text, columns).len() as u16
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
    /// Begins with paper over the whole window.
    pub fn new(buffer: &'a mut Buffer, palette: Palette, words: &'static Catalogue) -> Canvas<'a> {
        buffer.set_style(buffer.area, palette.paper());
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

    /// The red line of an exercise book, down the whole window.
    pub fn margin(&mut self, x: u16) {
        if self.palette.has_colour() {
            self.fill(Rect { x, width: 1, ..self.area() }, '│', self.palette.margin());
        }
    }

    /// Draws a frame round `rows` rows at the top of `area`, or as many as fit. Returns the room
    /// inside it, and leaves in `area` the room below.
    pub fn panel(&mut self, area: &mut Rect, title: &str, rows: u16) -> Rect {
        let whole = Rect { height: rows.saturating_add(2).min(area.height), ..*area };
        *area = below(*area, whole.height);
        if whole.height < 3 || whole.width < 4 {
            return Rect::ZERO;
        }
        let style = self.palette.frame();
        let last = whole.height - 1;
        for y in 0..=last {
            let [left, middle, right] = match y {
                0 => ['╭', '─', '╮'],
                _ if y == last => ['╰', '─', '╯'],
                _ => ['│', ' ', '│'],
            };
            if middle != ' ' {
                self.fill(row(whole, y), middle, style);
            }
            self.put(Position::new(whole.x, whole.y + y), left, style);
            self.put(Position::new(whole.right() - 1, whole.y + y), right, style);
        }
        if !title.is_empty() {
            self.write(
                whole.inner(Margin::new(2, 0)),
                &format!(" {title} "),
                self.palette.pencil(),
            );
        }
        whole.inner(Margin::new(2, 1))
    }

    /// A panel just tall enough for some paragraphs.
    pub fn text_panel(&mut self, area: &mut Rect, title: &str, paragraphs: &[(String, Style)]) {
        let columns = area.width.saturating_sub(4);
        let rows = paragraphs.iter().map(|(text, _)| rows_for(text, columns)).sum();
        let mut inside = self.panel(area, title, rows);
        for (text, style) in paragraphs {
            inside = self.paragraph(inside, text, *style);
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
        let under = &self.buffer[area.as_position()];
        let colours = Style::new()
            .fg(under.fg)
            .bg(under.bg)
            .patch(Style { add_modifier: Modifier::empty(), ..style });
        let (end, _) = self.buffer.set_stringn(area.x, area.y, &text, area.width.into(), style);
        self.buffer.set_style(Rect { width: end - area.x, ..area }, colours);
        after(area, end - area.x)
    }

    /// Writes at the right of the first row of `area`, and returns the room that is left before it.
    pub fn write_right(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let before = area.width.saturating_sub(width(text));
        self.write(after(area, before), text, style);
        Rect { width: before, ..area }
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
        for line in wrapped(text, area.width) {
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

    /// The bar at the foot of the window, with its keys from column `x` where there is room. If they
    /// do not all fit, the last two stay and those before them give way.
    pub fn keys(&mut self, x: u16, keys: &[Key]) {
        let bar = below(self.area(), self.area().height.saturating_sub(1));
        self.fill(bar, ' ', self.palette.key_bar());
        let span = |&(key, action, _): &Key| width(key) + 1 + width(action);
        let mut keys = keys.to_vec();
        let needed =
            |keys: &[Key]| keys.iter().map(|key| span(key) + 2).sum::<u16>().saturating_sub(2);
        while keys.len() > 2 && needed(&keys) > bar.width {
            keys.remove(keys.len() - 3);
        }
        let spare = bar.width.saturating_sub(needed(&keys));
        let mut area = after(bar, if x < spare { x } else { spare / 2 });
        for entry @ (key, action, command) in keys {
            if let Some(command) = command {
                self.clickable(Rect { width: span(&entry), ..row(area, 0) }, command);
            }
            area = self.write(area, key, self.palette.key_name());
            area = after(self.write(after(area, 1), action, Style::new()), 2);
        }
    }
}
