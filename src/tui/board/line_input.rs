//! Choosing a line with the keys, the mouse or by typing it.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use tui_input::{Input, InputRequest};

use super::geometry::{Dot, Geometry};
use super::ghost::Ghost;
use super::look::GhostLook;
use super::pointing::line_between;
use super::view::{draw_chosen_dot, draw_ghost};
use crate::engine::{Line, ParseLineError, Position};
use crate::present::{Catalogue, sentence};
use crate::table::{Ink, Refusal};
use crate::tui::command::Command;
use crate::tui::widgets::canvas::{Canvas, Key, letter_key};
use crate::tui::widgets::text_field::edit;

/// Presses closer together than this are one double tap, or a key that is held down.
const DOUBLE_PRESS: Duration = Duration::from_millis(600);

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
    /// This dot has been clicked, and a click on its neighbour will draw the line between them.
    DotChosen(Dot),
    /// A letter key has just been refused. It may be the start of some text, so Enter only arms.
    AfterStrayLetter(char),
    Typing(Input),
}

pub struct LineInput {
    ghost: Ghost,
    mode: Mode,
    /// When Enter or Space was pressed, if nothing else has been since.
    pressed_at: Option<Instant>,
    /// Whether the mouse button went down on the page as it is now.
    is_mouse_down: bool,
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
        LineInput {
            ghost: Ghost::near_the_middle(position),
            mode: Mode::Aiming,
            pressed_at: None,
            is_mouse_down: false,
        }
    }

    pub fn line(&self) -> Line {
        self.ghost.line()
    }

    pub fn armed(&self) -> Option<Line> {
        if let Mode::Armed(line) = self.mode { Some(line) } else { None }
    }

    pub fn point_at(&mut self, line: Line) {
        self.ghost.place(line);
        self.pressed_at = None;
        if !self.is_typing() {
            self.mode = Mode::Aiming;
        }
    }

    /// The page has changed, so whatever was half chosen on the old one is forgotten.
    pub fn page_changed(&mut self) {
        self.is_mouse_down = false;
        if matches!(self.mode, Mode::Armed(_) | Mode::DotChosen(_)) {
            self.mode = Mode::Aiming;
        }
    }

    /// A line is to be drawn here, so the ghost must not be on one that is drawn.
    pub fn begin_turn(&mut self, position: Position) {
        self.ghost.move_to_an_open_line(position);
        if matches!(self.mode, Mode::Resting) {
            self.mode = Mode::Aiming;
        }
    }

    /// Enter or Space was used for something else, and more of the same must not draw.
    pub fn note_press(&mut self) {
        self.pressed_at = Some(Instant::now());
    }

    /// Some other key was used, so the next press is no repeat.
    pub fn note_other_key(&mut self) {
        self.pressed_at = None;
    }

    pub fn note_stray_letter(&mut self, letter: char) {
        self.mode = Mode::AfterStrayLetter(letter);
    }

    pub fn follows_a_stray_letter(&self) -> bool {
        matches!(self.mode, Mode::AfterStrayLetter(_))
    }

    /// The timer has ended the turn, so what was being typed for it must not be drawn for the next.
    pub fn abandon_typing(&mut self) {
        if self.is_typing() {
            self.note_stray_letter(' ');
        }
    }

    pub fn is_typing(&self) -> bool {
        matches!(self.mode, Mode::Typing(_))
    }

    pub fn chosen_dot(&self) -> Option<Dot> {
        if let Mode::DotChosen(dot) = self.mode { Some(dot) } else { None }
    }

    /// The line that this command draws, if it draws one.
    pub fn handle(
        &mut self,
        command: Command,
        board: &Geometry,
        position: Position,
        mut presses: Presses,
    ) -> Result<Option<Line>, InputError> {
        let is_press = matches!(command, Command::Enter | Command::Space);
        let is_repeat = is_press && self.pressed_at.is_some_and(|at| at.elapsed() < DOUBLE_PRESS);
        self.pressed_at = is_press.then(Instant::now);
        if self.is_typing() {
            return self.type_in(command, position);
        }
        if self.follows_a_stray_letter() && !matches!(command, Command::Drop { .. }) {
            presses = Presses::Two;
        }
        let before = self.line();
        let mut pressed = None;
        match command {
            Command::Left => self.ghost.step(-1, 0),
            Command::Right => self.ghost.step(1, 0),
            Command::Up => self.ghost.step(0, 1),
            Command::Down => self.ghost.step(0, -1),
            Command::Tab => self.ghost.turn(),
            Command::Hover(_) | Command::Click(_) | Command::Drag { .. } | Command::Drop { .. } => {
                return self.point(command, board, position, presses);
            }
            _ if is_press && self.armed().is_some() => pressed = self.armed(),
            _ if is_press => {
                pressed = (!is_repeat && self.chosen_dot().is_none()).then_some(before)
            }
            Command::Letter('t') => {
                pressed = Some(position.line_to_take().ok_or(Refusal::NothingToTake)?)
            }
            Command::Letter(':') => self.mode = Mode::Typing(Input::default()),
            Command::Letter(letter) | Command::Edit(InputRequest::InsertChar(letter)) => {
                self.begin_typing(letter)
            }
            Command::Back => self.mode = Mode::Aiming,
            _ => {}
        }
        // The letters h, j, k and l move the ghost, and may be more of the same text.
        if self.line() != before && !self.follows_a_stray_letter() {
            self.mode = Mode::Aiming;
        }
        pressed.map_or(Ok(None), |line| self.press(line, position, presses))
    }

    /// A key with no meaning of its own begins a typed line, so that what follows it is text too.
    fn begin_typing(&mut self, letter: char) {
        let mut input = match self.mode {
            Mode::AfterStrayLetter(column) if letter.is_ascii_digit() => {
                Input::new(column.to_string())
            }
            _ => Input::default(),
        };
        edit(&mut input, InputRequest::InsertChar(letter));
        self.mode = Mode::Typing(input);
    }

    /// The ghost follows the mouse, and a line is drawn when the button comes up.
    fn point(
        &mut self,
        command: Command,
        board: &Geometry,
        position: Position,
        presses: Presses,
    ) -> Result<Option<Line>, InputError> {
        let line = match command {
            Command::Hover(at) | Command::Click(at) => board.line_at(at),
            Command::Drag { from, to } | Command::Drop { from, to } => board.line_dragged(from, to),
            _ => None,
        };
        if let Some(line) = line.filter(|&line| line != self.line()) {
            self.ghost.place(line);
            if self.chosen_dot().is_none() {
                self.mode = Mode::Aiming;
            }
        }
        self.is_mouse_down |= matches!(command, Command::Click(_));
        let Command::Drop { from, to } = command else { return Ok(None) };
        if !std::mem::take(&mut self.is_mouse_down) {
            return Ok(None);
        }
        let clicked_dot = board.dot_at(from).filter(|_| from == to);
        let joined = clicked_dot.zip(self.chosen_dot()).and_then(|(a, b)| line_between(a, b));
        if let Some(line) = joined.or(line) {
            self.ghost.place(line);

            return self.press(line, position, presses);
        }
        self.mode = clicked_dot
            .filter(|&dot| Some(dot) != self.chosen_dot())
            .map_or(Mode::Aiming, Mode::DotChosen);
        Ok(None)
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
            Command::Enter
            | Command::Back
            | Command::Click(_)
            | Command::Up
            | Command::Down
            | Command::Tab => self.mode = Mode::Aiming,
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
        if let Some(dot) = self.chosen_dot() {
            return draw_chosen_dot(canvas, board, dot, ink);
        }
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
