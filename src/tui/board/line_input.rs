//! Choosing lines with the keys, the mouse or by typing them.
//!
//! The ghost is aimed or resting, and Enter draws only an aimed line. The player aims it by moving
//! it. The program aims it only on a blank page, at the next box of a chain that the player is
//! taking, and at a hint that was asked for.

use tui_input::InputRequest;

use super::geometry::Dot;
use super::ghost::{Arrow, Ghost};
use super::look::GhostLook;
use super::pointing::{Spot, line_between};
use super::view::Mark;
use crate::engine::{Game, Line, Position};
use crate::table::{Ink, Refusal};
use crate::tui::command::{ARROWS, Command, Offer};
use crate::tui::context::Context;
use crate::tui::keymap::Keymap;
use crate::tui::widgets::text_field::TextField;
use crate::tui::widgets::text_row::TextRow;

/// The one column whose letter moves the ghost, and so cannot begin a typed line.
const COLUMN_H: u8 = 7;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    Resting,
    Aimed,
    /// Aimed at the last boxes of a chain, where `t` has stopped.
    AtTheChoice,
    /// With "Confirm each line", one more press will draw it.
    Armed,
    /// This dot has been clicked, and a click on its neighbour will draw the line between them.
    DotChosen(Dot),
}

pub struct LineInput {
    ghost: Ghost,
    aim: Aim,
    typed: Option<TextField>,
    /// Whether the lines last chosen were taken by `t`.
    is_taking: bool,
}

impl LineInput {
    /// As at the beginning of a turn.
    pub fn new(game: &Game) -> LineInput {
        let position = game.position();
        LineInput {
            ghost: game.lines().last().map_or(Ghost::near_the_middle(position), Ghost::on),
            aim: if position.drawn_lines().is_empty() { Aim::Aimed } else { Aim::Resting },
            typed: None,
            is_taking: false,
        }
    }

    /// The page has changed, so whatever was aimed at on the old one is forgotten.
    pub fn follow(&mut self, game: &Game) {
        let LineInput { ghost, aim, .. } = LineInput::new(game);
        (self.ghost, self.aim) = (ghost, aim);
        self.is_taking &= game.moves().last().is_some_and(|played| !played.claimed.is_empty());
        if self.is_taking && game.position().boxes_to_hand_back().is_some() {
            if let Some(line) = game.position().line_to_take() {
                (self.ghost, self.aim) = (Ghost::on(line), Aim::AtTheChoice);
            }
        } else if let Some(line) = game.next_line_of_chain() {
            self.aim_at(line);
        }
    }

    pub fn aim_at(&mut self, line: Line) {
        (self.ghost, self.aim) = (Ghost::on(line), Aim::Aimed);
    }

    /// Also drops a line that was being typed.
    pub fn rest(&mut self) {
        (self.aim, self.typed) = (Aim::Resting, None);
    }

    pub fn aimed_line(&self) -> Option<Line> {
        matches!(self.aim, Aim::Aimed | Aim::AtTheChoice | Aim::Armed).then_some(self.ghost.line)
    }

    pub fn is_typing(&self) -> bool {
        self.typed.is_some()
    }

    /// Whether there is something for Esc to let go of.
    pub fn is_half_chosen(&self) -> bool {
        self.is_typing() || matches!(self.aim, Aim::Armed | Aim::DotChosen(_))
    }

    /// `position` is `None` if no line can be drawn now.
    pub fn offers(&self, position: Option<Position>) -> Vec<Offer> {
        if self.is_typing() {
            return TextField::offers("draw");
        }
        let can_take = position.is_some_and(|position| !position.claiming_lines().is_empty());
        let mut offers = vec![
            Offer::group(&ARROWS, "aim").explained("Aim at the nearest open line that way"),
            Offer::called(Command::Enter, "draw")
                .explained("Draw the aimed line; a click draws too"),
            Offer::new(Command::Take).possible_if(can_take),
            Offer::called(Command::Tab, "turn between across and down").only_in_help(),
            Offer::new(Command::TypeLine).only_in_help(),
        ];
        if self.is_half_chosen() {
            offers.push(Offer::called(Command::Back, "cancel"));
        }
        offers.into_iter().map(|offer| offer.possible_if(position.is_some())).collect()
    }

    /// Whether a command only types, which can be done before one's turn.
    pub fn only_types(&self, command: Command) -> bool {
        match command {
            Command::TypeLine | Command::Edit(_) | Command::Back => true,
            Command::Enter => {
                self.typed.as_ref().is_some_and(|typed| typed.parse::<Line>().is_err())
            }
            _ => false,
        }
    }

    /// The lines that a command draws, in order, or why it cannot.
    pub fn handle(
        &mut self,
        command: Command,
        position: Position,
        context: &Context,
    ) -> Result<Vec<Line>, String> {
        match command {
            Command::Left => self.go(self.ghost.moved(Arrow::Left, position), position)?,
            Command::Up => self.go(self.ghost.moved(Arrow::Up, position), position)?,
            Command::Down => self.go(self.ghost.moved(Arrow::Down, position), position)?,
            Command::Right => self.go(self.ghost.moved(Arrow::Right, position), position)?,
            Command::Tab => {
                let turned =
                    self.ghost.turned(position).ok_or("No open line runs the other way")?;
                self.go(Some(turned), position)?;
            }
            Command::TypeLine => self.typed = Some(TextField::default()),
            Command::Edit(request) => self.type_in(request, position)?,
            Command::Back if self.is_typing() => self.typed = None,
            Command::Back if self.aim == Aim::Armed => self.aim = Aim::Aimed,
            Command::Back => self.rest(),
            Command::Hover(line) => self.hover(line, position),
            Command::Enter => return self.press_enter(position, context),
            Command::Take => return self.take(position, context),
            Command::Click(spot) => return self.click(spot, position, context),
            _ => {}
        }
        Ok(Vec::new())
    }

    fn go(&mut self, ghost: Option<Ghost>, position: Position) -> Result<(), String> {
        let stays = position.open_lines().contains(self.ghost.line) && self.aim == Aim::Resting;
        self.ghost = ghost.or(stays.then_some(self.ghost)).ok_or("No other line is open")?;
        self.aim = Aim::Aimed;
        Ok(())
    }

    fn type_in(&mut self, request: InputRequest, position: Position) -> Result<(), String> {
        if !self.is_typing() && matches!(request, InputRequest::InsertChar('0'..='9')) {
            self.rest();
            if position.grid().columns() < COLUMN_H {
                return Err("A typed line begins with its column's letter, like a1-b1".to_owned());
            }
            self.typed = Some(TextField::holding("h"));
        }
        self.typed.get_or_insert_default().edit(request);
        Ok(())
    }

    fn hover(&mut self, line: Line, position: Position) {
        let is_busy = self.is_typing() || matches!(self.aim, Aim::DotChosen(_));
        if !is_busy && position.open_lines().contains(line) && self.aimed_line() != Some(line) {
            self.aim_at(line);
        }
    }

    fn press_enter(&mut self, position: Position, context: &Context) -> Result<Vec<Line>, String> {
        if let Some(typed) = self.typed.take() {
            // After text that is no line, a second Enter must not draw some other one.
            self.rest();
            let line = open_line(typed.parse()?, position, context)?;
            self.aim_at(line);
            self.is_taking = false;
            return Ok(vec![line]);
        }
        let Some(line) = self.aimed_line() else {
            self.rest();
            let take = context.keymap.key_for(Command::Take);
            return Err(if position.claiming_lines().is_empty() {
                "Nothing is aimed at: press an arrow first".to_owned()
            } else {
                format!("Nothing is aimed at: press an arrow, or {take} to take")
            });
        };
        self.is_taking = false;
        Ok(self.once_confirmed(vec![line], context))
    }

    fn take(&mut self, position: Position, context: &Context) -> Result<Vec<Line>, String> {
        let lines = position.lines_to_take();
        if lines.is_empty() {
            return Err(context.words.refusal(&Refusal::NothingToTake));
        }
        self.is_taking = true;
        Ok(self.once_confirmed(lines, context))
    }

    fn click(
        &mut self,
        spot: Spot,
        position: Position,
        context: &Context,
    ) -> Result<Vec<Line>, String> {
        self.typed = None;
        let line = match (spot, self.aim) {
            (Spot::Line(line), _) => line,
            (Spot::Dot(dot), Aim::DotChosen(first))
                if let Some(line) = line_between(first, dot) =>
            {
                line
            }
            (Spot::Dot(dot), aim) => {
                self.aim =
                    if aim == Aim::DotChosen(dot) { Aim::Resting } else { Aim::DotChosen(dot) };
                return Ok(Vec::new());
            }
            (Spot::Square(_) | Spot::Unclear, _) => {
                self.rest();
                return Err("Click on a line, or drag from a dot to its neighbour".to_owned());
            }
        };
        if matches!(self.aim, Aim::DotChosen(_)) {
            self.rest();
        }
        self.is_taking = false;
        Ok(self.once_confirmed(vec![open_line(line, position, context)?], context))
    }

    /// With "Confirm each line", the first press only arms the first of the lines.
    fn once_confirmed(&mut self, lines: Vec<Line>, context: &Context) -> Vec<Line> {
        let is_armed = self.aim == Aim::Armed && self.ghost.line == lines[0];
        self.aim_at(lines[0]);
        if context.settings.confirm_lines && !is_armed {
            self.aim = Aim::Armed;
            return Vec::new();
        }
        lines
    }

    /// What the ghost is on, or what to press, to follow whose turn it is.
    pub fn advice(&self, position: Position, keymap: &Keymap) -> String {
        let (line, take) = (self.ghost.line, keymap.key_for(Command::Take));
        match self.aim {
            Aim::Resting if position.claiming_lines().is_empty() => "aim with ←↑↓→".to_owned(),
            Aim::Resting => format!("{take} takes"),
            Aim::Aimed => line.to_string(),
            Aim::AtTheChoice => {
                let boxes = position.boxes_to_hand_back().unwrap_or_default();
                format!("{line} · {take} takes the last {boxes}, or leave them")
            }
            Aim::Armed => format!("press again to draw {line}"),
            Aim::DotChosen(_) => "now click a dot beside it".to_owned(),
        }
    }

    /// In place of the status, while a line is being typed.
    pub fn prompt(&self, columns: u16) -> Option<TextRow> {
        Some(self.typed.as_ref()?.after(TextRow::new().bold("Line, like a1-b1: "), columns))
    }

    /// How it shows on the board, in the ink of whoever is to draw.
    pub fn mark(&self, position: Position, ink: Ink) -> Mark {
        let look_of = |line| {
            if position.open_lines().contains(line) { GhostLook::Aimed } else { GhostLook::Blocked }
        };
        if let Some(typed) = &self.typed {
            return match typed.parse().ok().filter(|&line| position.grid().lines().contains(line)) {
                Some(line) => Mark::Ghost(line, ink, look_of(line)),
                None => Mark::Ghost(self.ghost.line, ink, GhostLook::Resting),
            };
        }
        let line = self.ghost.line;
        match self.aim {
            Aim::Resting => Mark::Ghost(line, ink, GhostLook::Resting),
            Aim::Aimed | Aim::AtTheChoice => Mark::Ghost(line, ink, look_of(line)),
            Aim::Armed => Mark::Ghost(line, ink, GhostLook::Armed),
            Aim::DotChosen(dot) => Mark::Dot(dot, ink),
        }
    }
}

fn open_line(line: Line, mut position: Position, context: &Context) -> Result<Line, String> {
    position.draw(line).map_err(|error| context.words.refusal(&error.into()))?;
    Ok(line)
}
