//! The window that a screen draws its widgets in. It remembers what can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Borders, Clear, Padding, Widget};

use super::ascii;
use super::capabilities::{Capabilities, ColourDepth};
use super::palette::Palette;
use super::text_row::{TextRow, wrapped};
use crate::engine::LineSet;
use crate::present::Catalogue;
use crate::tui::board::geometry::Geometry;
use crate::tui::command::Command;
use crate::tui::keymap::Keymap;

/// What a panel's frame and padding take of its width, and its frame of its height.
pub const PANEL_COLUMNS: u16 = 4;
pub const PANEL_ROWS: u16 = 2;

/// A paragraph of a panel.
pub type Passage = (String, Style);

/// What a finished picture says about input.
#[derive(Default)]
pub struct Targets {
    clickable: Vec<(Rect, Command)>,
    /// Where the board lies, if lines can be chosen on it, and the lines that it shows.
    pub board: Option<(Geometry, LineSet)>,
    /// The window was too small, so nobody can see what a key would do.
    pub is_too_small: bool,
    /// What the coach has said in it, whose terms may be asked about.
    pub coach_text: String,
}

impl Targets {
    pub fn at(&self, position: Position) -> Option<Command> {
        let topmost = self.clickable.iter().rfind(|(area, _)| area.contains(position));
        topmost.map(|&(_, command)| command)
    }
}

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub palette: Palette,
    pub words: &'static Catalogue,
    pub keymap: &'a Keymap,
    pub targets: Targets,
    /// Where a notice or a question goes. The key bar lines up with it.
    pub notice_area: Rect,
    /// The command that is waiting for a yes, so that a screen can show what it would do.
    pub in_question: Option<Command>,
}

/// The area without its first `columns` columns.
pub fn indented(area: Rect, columns: u16) -> Rect {
    Block::new().padding(Padding::left(columns)).inner(area)
}

/// Returns the top `rows` rows of `area`, or as many as it has, and leaves it the rest.
pub fn take_rows(area: &mut Rect, rows: u16) -> Rect {
    let [top, rest] =
        area.layout(&Layout::vertical([Constraint::Length(rows), Constraint::Fill(1)]));
    *area = rest;
    top
}

/// The rows of a panel's paragraphs, where the panel is as wide as `area`.
pub fn panel_text(area: Rect, passages: &[Passage]) -> Vec<TextRow> {
    let columns = area.width.saturating_sub(PANEL_COLUMNS);
    passages.iter().flat_map(|(text, style)| wrapped(text, *style, columns)).collect()
}

/// The height of a panel of text, with its frame.
pub fn panel_height(area: Rect, passages: &[Passage]) -> u16 {
    panel_text(area, passages).len() as u16 + PANEL_ROWS
}

impl<'a> Canvas<'a> {
    /// Begins with paper over the whole window.
    pub fn new(
        buffer: &'a mut Buffer,
        palette: Palette,
        words: &'static Catalogue,
        keymap: &'a Keymap,
    ) -> Canvas<'a> {
        buffer.set_style(buffer.area, palette.paper());
        let notice_area = buffer.area.rows().nth_back(1).unwrap_or_default();
        Canvas {
            buffer,
            palette,
            words,
            keymap,
            targets: Targets::default(),
            notice_area,
            in_question: None,
        }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.area()), self.buffer);
    }

    /// Whether the window is this large. If not, it is told so and nothing else should be drawn.
    pub fn require(&mut self, width: u16, height: u16) -> bool {
        let window = self.area();
        self.targets.is_too_small = window.width < width || window.height < height;
        if self.targets.is_too_small {
            let text = format!(
                "The window is too small: it is {}×{} and needs {width}×{height}. \
                 Enlarge it, or leave with Esc.",
                window.width, window.height
            );
            let middle = window.centered(Constraint::Length(30), Constraint::Length(5));
            self.paragraph(middle, &text, Style::new());
        }
        !self.targets.is_too_small
    }

    /// The red line of an exercise book, down the whole window.
    pub fn margin(&mut self, x: u16) {
        if self.palette.has_colour() {
            let rule = Block::new().borders(Borders::LEFT).border_style(self.palette.margin());
            self.render(rule, Rect { x, width: 1, ..self.area() });
        }
    }

    /// Draws a frame round `rows` rows at the top of `area`, or as many as fit. Returns the room
    /// inside it, and leaves in `area` the room below.
    pub fn panel(&mut self, area: &mut Rect, title: &str, rows: u16) -> Rect {
        let whole = take_rows(area, rows.saturating_add(PANEL_ROWS));
        if whole.height <= PANEL_ROWS || whole.width <= PANEL_COLUMNS {
            return Rect::ZERO;
        }
        let title = TextRow::new().styled(format!(" {title} "), self.palette.pencil());
        let title = TextRow::new().plain("─").then(title.cut_to(whole.width - PANEL_COLUMNS));
        let frame = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.palette.frame())
            .padding(Padding::horizontal(1))
            .title(title);
        let inside = frame.inner(whole);
        self.render(frame, whole);
        inside
    }

    /// A panel just tall enough for its rows.
    pub fn panel_of(&mut self, area: &mut Rect, title: &str, rows: Vec<TextRow>) {
        let inside = self.panel(area, title, rows.len() as u16);
        self.rows(inside, rows);
    }

    pub fn text_panel(&mut self, area: &mut Rect, title: &str, passages: &[Passage]) {
        self.panel_of(area, title, panel_text(*area, passages));
    }

    /// On the first row of `area`.
    pub fn row(&mut self, area: Rect, row: TextRow) {
        self.rows(area, [row]);
    }

    pub fn rows(&mut self, area: Rect, rows: impl IntoIterator<Item = TextRow>) {
        for (area, row) in area.rows().zip(rows) {
            self.add_buttons(area, &row);
            self.render(Line::from(row.cut_to(area.width)), area);
        }
    }

    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) {
        self.rows(area, wrapped(text, style, area.width));
    }

    /// Over whatever is in its place. A long one grows upwards, so that its cause is never cut off.
    pub fn notice(&mut self, text: &str) {
        let place = self.notice_area;
        let rows = wrapped(text, Style::new(), place.width.saturating_sub(2));
        let extra = (rows.len() as u16).saturating_sub(place.height).min(place.y);
        let area = Rect { y: place.y - extra, height: place.height + extra, ..place };
        self.render(Clear, area);
        self.render(Block::new().style(self.palette.paper()), area);
        for (area, row) in area.rows().zip(rows) {
            let patch = Rect { width: area.width.min(row.width() + 2), ..area };
            self.render(Block::new().style(self.palette.alert()), patch);
            self.row(indented(patch, 1), row);
        }
    }

    /// At the end of the top row, where it hides nothing that is needed.
    pub fn reminder(&mut self, text: &str) {
        let row = TextRow::new().styled(format!(" {text} "), self.palette.alert());
        let top = self.buffer.area.rows().next().unwrap_or_default();
        let width = row.width().min(top.width);
        let area = Rect { x: top.right() - width, width, ..top };
        self.render(Clear, area);
        self.row(area, row);
    }

    pub fn clickable(&mut self, area: Rect, command: Command) {
        self.targets.clickable.push((area, command));
    }

    /// For a row that is drawn in `area`.
    pub(super) fn add_buttons(&mut self, area: Rect, row: &TextRow) {
        for (columns, command) in &row.buttons {
            let button = Rect::new(area.x + columns.start, area.y, columns.len() as u16, 1);
            self.clickable(button.intersection(area), *command);
        }
    }

    /// Suits the picture to the terminal.
    pub fn finish(self, capabilities: Capabilities) -> Targets {
        let mut paper = Color::Reset;
        for cell in &mut self.buffer.content {
            // Ratatui resets the cells that a wide letter covers, which would punch holes in the paper.
            if cell.bg == Color::Reset {
                cell.bg = paper;
            }
            paper = cell.bg;
            // Many terminals brighten bold black to a faint grey.
            if capabilities.depth == ColourDepth::Sixteen && cell.fg == Color::Black {
                cell.modifier.remove(Modifier::BOLD);
            }
        }
        if self.palette.ascii {
            ascii::respell(self.buffer, capabilities.charset);
        }
        self.targets
    }
}
