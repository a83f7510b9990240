//! Choosing a line with the keys, the mouse or by typing it.

use ratatui::layout::Rect;
use ratatui::style::Style;
use tui_input::Input;

use super::canvas::{Canvas, Key, sentence};
use super::card::edit;
use super::command::Command;
use super::geometry::Geometry;
use super::ghost::Ghost;
use super::sheet::{GhostLook, Sheet, draw_ghost};
use crate::engine::{Line, Position};
use crate::table::Ink;

pub struct Pen {
    ghost: Ghost,
    /// The ghost is still on the line that it drew, and should not hide it.
    is_resting: bool,
    /// The line that one more press will draw.
    armed: Option<Line>,
    typed: Option<Input>,
    /// Where the page was last drawn, for the mouse.
    page: Option<Geometry>,
}

impl Pen {
    pub const KEYS: [Key; 3] = [
        ("←↑↓→", "move", None),
        ("Tab", "rotate", Some(Command::Tab)),
        ("Enter", "draw", Some(Command::Enter)),
    ];
    pub const TAKE_KEY: Key = ("t", "take", Some(Command::Letter('t')));
    pub const TYPING_KEYS: [Key; 2] =
        [("Enter", "draw", Some(Command::Enter)), ("Esc", "cancel", Some(Command::Back))];

    pub fn new(position: Position) -> Pen {
        Pen {
            ghost: Ghost::near_the_middle(position),
            is_resting: false,
            armed: None,
            typed: None,
            page: None,
        }
    }

    pub fn line(&self) -> Line {
        self.ghost.line()
    }

    pub fn armed(&self) -> Option<Line> {
        self.armed
    }

    pub fn point_at(&mut self, line: Line) {
        self.ghost.place(line);
        self.disarm();
    }

    pub fn disarm(&mut self) {
        self.armed = None;
    }

    pub fn is_typing(&self) -> bool {
        self.typed.is_some()
    }

    /// The line that this command draws, if it draws one, or why it cannot.
    pub fn handle(
        &mut self,
        command: Command,
        position: Position,
        confirm: bool,
    ) -> Result<Option<Line>, String> {
        if self.is_typing() {
            return self.type_in(command, position);
        }
        let before = self.line();
        let under = |at| self.page.and_then(|page| page.nearest_line(at));
        let pressed = match command {
            Command::Enter | Command::Space => Some(self.armed.unwrap_or(before)),
            Command::Letter('t') => Some(position.line_to_take().ok_or("No box is on offer")?),
            Command::Click(at) => under(at),
            _ => None,
        };
        match command {
            Command::Left => self.ghost.step(-1, 0),
            Command::Right => self.ghost.step(1, 0),
            Command::Up => self.ghost.step(0, 1),
            Command::Down => self.ghost.step(0, -1),
            Command::Tab => self.ghost.turn(),
            Command::Hover(at) | Command::Click(at) => {
                under(at).into_iter().for_each(|line| self.ghost.place(line))
            }
            Command::Letter(':') => self.typed = Some(Input::default()),
            _ => {}
        }
        if self.line() != before || matches!(command, Command::Back | Command::Letter(':')) {
            self.disarm();
        }
        self.is_resting =
            pressed.unwrap_or(before) == self.line() && (self.is_resting || pressed.is_some());
        let Some(line) = pressed else { return Ok(None) };
        { position }.draw(line).map_err(sentence)?;
        self.armed = (confirm && self.armed != Some(line)).then_some(line);
        Ok(self.armed.is_none().then_some(line))
    }

    fn type_in(
        &mut self,
        command: Command,
        mut position: Position,
    ) -> Result<Option<Line>, String> {
        let Some(input) = &mut self.typed else { return Ok(None) };
        match command {
            Command::Edit(request) => edit(input, request),
            Command::Enter if !input.value().trim().is_empty() => {
                let typed = input.value().parse();
                self.typed = None;
                let line = typed.map_err(sentence)?;
                position.draw(line).map_err(sentence)?;
                self.ghost.place(line);
                self.is_resting = true;
                return Ok(Some(line));
            }
            Command::Enter | Command::Back | Command::Click(_) => self.typed = None,
            _ => {}
        }
        Ok(None)
    }

    /// Draws the ghost, in `ink` if someone here may draw now.
    pub fn draw(&mut self, canvas: &mut Canvas, page: &Geometry, sheet: &Sheet, ink: Option<Ink>) {
        self.page = Some(*page);
        let typed = self.typed.as_ref().and_then(|input| input.value().parse().ok());
        let line = typed
            .filter(|&line| page.grid.lines().contains(line))
            .or(self.armed)
            .unwrap_or(self.line());
        let look = match sheet.drawn.contains(line) {
            true if self.is_resting && line == self.line() => GhostLook::Resting,
            true => GhostLook::Blocked,
            false if self.armed.is_some() => GhostLook::Armed,
            false => GhostLook::Open,
        };
        draw_ghost(canvas, page, line, ink, look);
    }

    pub fn draw_prompt(&self, canvas: &mut Canvas, area: Rect) {
        if let Some(input) = &self.typed {
            let room = canvas.write(area, "Line, like a1-b1: ", Style::new().bold());
            canvas.input(room, input, Style::new());
        }
    }
}
