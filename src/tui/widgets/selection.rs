//! The chosen row of a list or a form, and stepping through a row's values.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::area::{after, row};
use super::canvas::{Canvas, width};
use crate::tui::command::Command;

const LABEL_WIDTH: u16 = 20;
const VALUE_WIDTH: usize = 10;

/// Which item of a list is chosen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Selection(pub usize);

impl Selection {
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
            canvas.write(area, "▶", Style::new().bold());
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

/// The items of a list of `count` that `rows` rows show, with the chosen one among them.
pub fn in_view(selection: Selection, count: usize, rows: u16) -> std::ops::Range<usize> {
    let first = (selection.0 + 1).saturating_sub(rows.into());
    first..count.min(first + usize::from(rows))
}
