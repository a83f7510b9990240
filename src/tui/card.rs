//! The sheet of paper that menus and forms are written on.

use ratatui::layout::Rect;
use ratatui::style::Style;
use tui_input::{Input, InputRequest};

use super::canvas::{Canvas, Key, after, below, centred, row, width};
use super::command::Command;
use super::sheet::blank_paper;
use crate::engine::is_unprintable;

const SMALLEST: (u16, u16) = (60, 20);
const LARGEST: (u16, u16) = (76, 24);
/// Rows at the foot for a hint or a warning.
const NOTE_ROWS: u16 = 3;
const LABEL_WIDTH: u16 = 20;
const VALUE_WIDTH: usize = 10;

pub struct Card {
    pub paper: Rect,
    pub body: Rect,
    pub note: Rect,
}

impl Card {
    /// Draws the paper, its heading and the keys under it, unless the window is too small.
    pub fn draw(canvas: &mut Canvas, heading: &str, keys: &[Key]) -> Option<Card> {
        if !canvas.require(SMALLEST.0, SMALLEST.1) {
            return None;
        }
        let whole = centred(canvas.area(), LARGEST.0, LARGEST.1);
        let paper = Rect { height: whole.height - 1, ..whole };
        blank_paper(canvas, paper);
        canvas.keys(below(whole, paper.height), keys);
        let writing = Rect::new(paper.x + 5, paper.y + 1, paper.width - 7, paper.height - 1);
        canvas.write(after(writing, 2), heading, Style::new().bold());
        let note = after(below(writing, writing.height - NOTE_ROWS), 2);
        Some(Card {
            paper,
            body: below(Rect { height: writing.height - NOTE_ROWS, ..writing }, 2),
            note,
        })
    }

    /// A warning if there is one, or else the hint.
    pub fn note(&self, canvas: &mut Canvas, hint: &str, warning: Option<&str>) {
        let style =
            if warning.is_some() { canvas.palette.alert() } else { canvas.palette.pencil() };
        let text = warning.unwrap_or(hint);
        // A long warning grows upwards, so that its cause is never cut off.
        let rows = textwrap::wrap(text, usize::from(self.note.width)).len() as u16;
        let extra = rows.saturating_sub(NOTE_ROWS).min(self.body.height);
        let area = Rect { y: self.note.y - extra, height: NOTE_ROWS + extra, ..self.note };
        canvas.fill(area, ' ', canvas.palette.paper());
        canvas.paragraph(area, text, style);
    }
}

/// Which item of a list is chosen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Choice(pub usize);

impl Choice {
    const PAGE: usize = 3;

    /// Follows the keys and the mouse through a list of `count` items.
    pub fn follow(&mut self, command: Command, count: usize) {
        let last = count.saturating_sub(1);
        self.0 = match command {
            Command::Up => cycled(self.0, -1, count),
            Command::Down | Command::Tab => cycled(self.0, 1, count),
            Command::PageUp => self.0.saturating_sub(Self::PAGE),
            Command::PageDown => self.0 + Self::PAGE,
            Command::First => 0,
            Command::Last => last,
            Command::Point(index) | Command::Pick(index) | Command::Step(index, _) => index,
            _ => self.0,
        }
        .min(last);
    }

    /// Draws an item's row as chosen or not, and returns the room for its text.
    pub fn item(self, canvas: &mut Canvas, area: Rect, index: usize) -> Rect {
        let area = row(area, 0);
        canvas.clickable(area, Command::Pick(index));
        if index == self.0 {
            canvas.fill(area, ' ', canvas.palette.highlight());
            canvas.write(area, "▶", Style::new());
        }
        after(area, 2)
    }

    /// Draws a form's row with a value between arrows, and returns the room after it.
    pub fn field(
        self,
        canvas: &mut Canvas,
        area: Rect,
        index: usize,
        label: &str,
        value: &str,
    ) -> Rect {
        let room = self.item(canvas, area, index);
        canvas.write(room, label, Style::new());
        let arrows = canvas.palette.pencil();
        let room = canvas.button(after(room, LABEL_WIDTH), " ◂ ", arrows, Command::Step(index, -1));
        let padding = " ".repeat(VALUE_WIDTH.saturating_sub(width(value).into()));
        let room = canvas.button(
            room,
            &format!("{value}{padding}"),
            Style::new().bold(),
            Command::Step(index, 1),
        );
        after(canvas.button(room, " ▸ ", arrows, Command::Step(index, 1)), 1)
    }
}

/// How far a command turns a form's value.
pub fn step_of(command: Command) -> Option<isize> {
    match command {
        Command::Left => Some(-1),
        Command::Right | Command::Space => Some(1),
        Command::Step(_, step) => Some(step),
        _ => None,
    }
}

pub fn cycled(index: usize, step: isize, count: usize) -> usize {
    (index as isize + step).rem_euclid(count.max(1) as isize) as usize
}

/// The value `step` places on from `current`, round the list.
pub fn next_of<T: Copy + PartialEq>(values: &[T], current: T, step: isize) -> T {
    let index = values.iter().position(|&value| value == current);
    values[index.map_or(0, |index| cycled(index, step, values.len()))]
}

pub fn on_off(is_on: bool) -> &'static str {
    if is_on { "On" } else { "Off" }
}

/// Applies a keystroke to a field, keeping out what could not be shown and keeping it short.
pub fn edit(input: &mut Input, request: InputRequest) {
    const MAX_BYTES: usize = 800;
    match request {
        InputRequest::InsertChar(c) if is_unprintable(c) || input.value().len() >= MAX_BYTES => {}
        _ => drop(input.handle(request)),
    }
}

/// A field whose text is as if selected: typing replaces it, and an arrow keeps it.
pub struct Prefilled {
    pub input: Input,
    is_untouched: bool,
}

impl Prefilled {
    pub fn new(text: &str) -> Prefilled {
        Prefilled { input: Input::new(text.to_owned()), is_untouched: true }
    }

    /// A field in which typing has begun already.
    pub fn begun(text: &str) -> Prefilled {
        Prefilled { is_untouched: false, ..Prefilled::new(text) }
    }

    pub fn edit(&mut self, request: InputRequest) {
        if std::mem::take(&mut self.is_untouched) && matches!(request, InputRequest::InsertChar(_))
        {
            self.input.reset();
        }
        edit(&mut self.input, request);
    }
}
