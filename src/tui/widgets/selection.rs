//! The chosen row of a list or a form, and stepping through a row's values.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{
    HighlightSpacing, List, ListItem, ListState, Scrollbar, ScrollbarOrientation, ScrollbarState,
    StatefulWidget,
};

use super::canvas::{Canvas, indented};
use super::form_frame::POINTER_COLUMNS;
use super::palette::Palette;
use super::text_row::{TextRow, width};
use crate::tui::command::{Command, Offer};

const LABEL_WIDTH: u16 = 20;
const VALUE_WIDTH: u16 = 10;
/// Where a form's values begin, after their label and an arrow.
pub const VALUE_COLUMN: u16 = LABEL_WIDTH + 3;

/// Which item of a list is chosen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Selection(pub usize);

impl Selection {
    const JUMP: usize = 3;

    /// A screen's own offers, among those for moving through its list.
    pub fn offers_with(own: impl IntoIterator<Item = Offer>) -> Vec<Offer> {
        let mut offers = vec![Offer::group(&[Command::Up, Command::Down], "choose")];
        offers.extend(own);
        offers.extend([
            Offer::group(&[Command::Earlier, Command::Later], "jump up or down").only_in_help(),
            Offer::group(&[Command::First, Command::Last], "go to either end").only_in_help(),
        ]);
        offers
    }

    /// Follows the keys and the mouse through a list of `count` items.
    pub fn follow(&mut self, command: Command, count: usize) {
        let last = count.saturating_sub(1);
        let wanted = match command {
            Command::Up => cycled(self.0, -1, count),
            Command::Down => cycled(self.0, 1, count),
            Command::Earlier => self.0.saturating_sub(Self::JUMP),
            Command::Later => self.0 + Self::JUMP,
            Command::First => 0,
            Command::Last => last,
            Command::Point(index) | Command::Pick(index) | Command::Step(index, _) => index,
            _ => self.0,
        };
        self.0 = wanted.min(last);
    }

    /// The items that are in view. A list turns whole pages, so that it stays still under the mouse.
    pub fn page(self, count: usize, area: Rect) -> Range<usize> {
        let rows = usize::from(area.height).max(1);
        let first = self.0.min(count.saturating_sub(1)) / rows * rows;
        first..count.min(first + rows)
    }

    pub fn draw(self, canvas: &mut Canvas, area: Rect, mut rows: Vec<TextRow>) {
        let count = rows.len();
        let in_view = rows.drain(self.page(count, area)).collect();
        self.draw_page(canvas, area, count, in_view);
    }

    /// For a list of `count` items, given only the rows of its [`Selection::page`].
    pub fn draw_page(self, canvas: &mut Canvas, area: Rect, count: usize, rows: Vec<TextRow>) {
        let page = self.page(count, area);
        let gaps = rows.iter().skip(1).filter(|row| row.starts_group).count();
        let has_gaps = count + gaps <= area.height.into();
        let mut places = area.rows();
        let mut items = Vec::new();
        let mut state = ListState::default();
        for (index, row) in page.clone().zip(rows) {
            if has_gaps && row.starts_group && index > 0 {
                items.push(ListItem::new(""));
                places.next();
            }
            let place = places.next().unwrap_or_default();
            let text = indented(place, POINTER_COLUMNS);
            canvas.clickable(place, Command::Pick(index));
            canvas.add_buttons(text, &row);
            // As the item's own style, the highlight lies under its inks and not over them.
            let mut item = ListItem::new(ratatui::text::Line::from(row.cut_to(text.width)));
            if index == self.0 {
                item = item.style(canvas.palette.highlight());
                state.select(Some(items.len()));
            }
            items.push(item);
        }
        let list = List::new(items)
            .highlight_symbol(Span::styled("▶ ", Style::new().bold()))
            .highlight_spacing(HighlightSpacing::Always);
        list.render(area, canvas.buffer, &mut state);
        scrollbar(canvas, area, page, count);
    }
}

/// Just right of `area`, if it shows only some of `count` rows.
pub fn scrollbar(canvas: &mut Canvas, area: Rect, shown: Range<usize>, count: usize) {
    let track = Rect { x: area.right(), width: 1, ..area }.intersection(canvas.area());
    if shown.len() >= count || track.is_empty() {
        return;
    }
    let mut state = ScrollbarState::new(count - shown.len() + 1)
        .viewport_content_length(shown.len())
        .position(shown.start);
    Scrollbar::new(ScrollbarOrientation::VerticalRight)
        .begin_symbol(None)
        .end_symbol(None)
        .track_symbol(Some("│"))
        .track_style(canvas.palette.frame())
        .thumb_symbol("┃")
        .thumb_style(canvas.palette.pencil())
        .render(track, canvas.buffer, &mut state);
}

/// A menu's row: a name, and a few words about it from column `column`.
pub fn entry(palette: Palette, name: &str, column: u16, about: &str) -> TextRow {
    TextRow::new().bold(name).tab_to(column).styled(about, palette.pencil())
}

/// A form's row, with a value between arrows.
pub fn field(palette: Palette, index: usize, label: TextRow, value: &str) -> TextRow {
    let padding = " ".repeat(VALUE_WIDTH.saturating_sub(width(value)).into());
    let value = TextRow::new().button(
        format!("{value}{padding}"),
        Style::new().bold(),
        Command::Step(index, 1),
    );
    label
        .tab_to(LABEL_WIDTH)
        .button(" ◂ ", palette.pencil(), Command::Step(index, -1))
        .then(value.cut_to(VALUE_WIDTH))
        .button(" ▸ ", palette.pencil(), Command::Step(index, 1))
}

pub fn change_offer() -> Offer {
    Offer::group(&[Command::Left, Command::Right], "change")
}

/// How far a command turns a form's value.
pub fn step_of(command: Command) -> Option<isize> {
    match command {
        Command::Left => Some(-1),
        Command::Right => Some(1),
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
