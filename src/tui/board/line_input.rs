//! Choosing a line with the keys, the mouse or by typing it.

use ratatui::layout::Rect;

use tui_input::Input;

use super::geometry::Geometry;
use super::ghost::Ghost;
use super::view::{GhostLook, draw_ghost};
use crate::engine::{Line, ParseLineError, Position};
use crate::present::{Catalogue, sentence};
use crate::table::{Ink, Refusal};
use crate::tui::command::Command;
use crate::tui::widgets::canvas::{Canvas, Key, letter_key};
use crate::tui::widgets::text_field::edit;

/// Why a command that was meant to draw a line does not.
pub enum InputError {
    NotALine(ParseLineError),
    Refused(Refusal),
}

impl InputError {
    pub fn text(&self, words: &Catalogue) -> String {
        match self {
            InputError::NotALine(error) => sentence(error),
            InputError::Refused(refusal) => words.refusal(refusal),
        }
    }
}

impl<T: Into<Refusal>> From<T> for InputError {
    fn from(refusal: T) -> InputError {
        InputError::Refused(refusal.into())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Presses {
    One,
    /// The first press arms a line, and the second draws it.
    Two,
}

enum Mode {
    Aiming,
    /// The ghost is still on the line that it drew, and should not hide it.
    Resting,
    /// One more press will draw this line.
    Armed(Line),
    Typing(Input),
}

pub struct LineInput {
    ghost: Ghost,
    mode: Mode,
}

impl LineInput {
    pub const KEYS: [Key; 3] = [
        ("←↑↓→", "move", None),
        ("Tab", "rotate", Some(Command::Tab)),
        ("Enter", "draw", Some(Command::Enter)),
    ];
    pub const TAKE_KEY: Key = letter_key("t", "take");
    pub const TYPING_KEYS: [Key; 2] =
        [("Enter", "draw", Some(Command::Enter)), ("Esc", "cancel", Some(Command::Back))];

    pub fn new(position: Position) -> LineInput {
        LineInput { ghost: Ghost::near_the_middle(position), mode: Mode::Aiming }
    }

    pub fn line(&self) -> Line {
        self.ghost.line()
    }

    pub fn armed(&self) -> Option<Line> {
        if let Mode::Armed(line) = self.mode { Some(line) } else { None }
    }

    pub fn point_at(&mut self, line: Line) {
        self.ghost.place(line);
        self.disarm();
    }

    pub fn disarm(&mut self) {
        if self.armed().is_some() {
            self.mode = Mode::Aiming;
        }
    }

    pub fn is_typing(&self) -> bool {
        matches!(self.mode, Mode::Typing(_))
    }

    /// The line that this command draws, if it draws one.
    pub fn handle(
        &mut self,
        command: Command,
        board: &Geometry,
        position: Position,
        presses: Presses,
    ) -> Result<Option<Line>, InputError> {
        if self.is_typing() {
            return self.type_in(command, position);
        }
        let before = self.line();
        let mut pressed = None;
        match command {
            Command::Left => self.ghost.step(-1, 0),
            Command::Right => self.ghost.step(1, 0),
            Command::Up => self.ghost.step(0, 1),
            Command::Down => self.ghost.step(0, -1),
            Command::Tab => self.ghost.turn(),
            Command::Hover(at) | Command::Click(at) => {
                if let Some(line) = board.nearest_line(at) {
                    self.ghost.place(line);
                    pressed = matches!(command, Command::Click(_)).then_some(line);
                }
            }
            Command::Enter | Command::Space => pressed = Some(self.armed().unwrap_or(before)),
            Command::Letter('t') => {
                pressed = Some(position.line_to_take().ok_or(Refusal::NothingToTake)?)
            }
            Command::Letter(':') => self.mode = Mode::Typing(Input::default()),
            Command::Back => self.disarm(),
            _ => {}
        }
        if self.line() != before {
            self.mode = Mode::Aiming;
        }
        pressed.map_or(Ok(None), |line| self.press(line, position, presses))
    }

    fn press(
        &mut self,
        line: Line,
        mut position: Position,
        presses: Presses,
    ) -> Result<Option<Line>, InputError> {
        position.draw(line)?;
        if presses == Presses::Two && self.armed() != Some(line) {
            self.mode = Mode::Armed(line);
            return Ok(None);
        }
        self.mode = if line == self.line() { Mode::Resting } else { Mode::Aiming };
        Ok(Some(line))
    }

    fn type_in(
        &mut self,
        command: Command,
        position: Position,
    ) -> Result<Option<Line>, InputError> {
        let Mode::Typing(input) = &mut self.mode else { return Ok(None) };
        match command {
            Command::Edit(request) => edit(input, request),
            Command::Enter if !input.value().trim().is_empty() => {
                let typed = input.value().parse();
                self.mode = Mode::Aiming;
                let line = typed.map_err(InputError::NotALine)?;
                { position }.draw(line)?;
                self.ghost.place(line);
                return self.press(line, position, Presses::One);
            }
            Command::Enter | Command::Back | Command::Click(_) => self.mode = Mode::Aiming,
            _ => {}
        }
        Ok(None)
    }

    /// Draws the ghost, in `ink` if someone here may draw now.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        board: &Geometry,
        position: Position,
        ink: Option<Ink>,
    ) {
        let line = match &self.mode {
            Mode::Typing(input) => {
                input.value().parse().ok().filter(|&line| board.grid.lines().contains(line))
            }
            _ => self.armed(),
        };
        let line = line.unwrap_or(self.line());
        let look = match (&self.mode, position.open_lines().contains(line)) {
            (Mode::Armed(_), true) => GhostLook::Armed,
            (_, true) => GhostLook::Open,
            (Mode::Resting, false) => GhostLook::Resting,
            (_, false) => GhostLook::Blocked,
        };
        draw_ghost(canvas, board, line, ink, look);
    }

    pub fn draw_prompt(&self, canvas: &mut Canvas, area: Rect) {
        if let Mode::Typing(input) = &self.mode {
            canvas.prompt(area, "Line, like a1-b1: ", input);
        }
    }
}
