//! The mouse, as commands on the picture that was last drawn.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::command::Command;
use super::widgets::canvas::Targets;
use crate::engine::LineSet;

/// A click that brought the window or the pane forward, and is meant for nothing in it.
pub struct FocusingClick;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Focus {
    #[default]
    Held,
    Lost,
    /// Nothing has happened since, so a click is the one that gave it.
    JustGained,
}

#[derive(Default)]
pub struct Mouse {
    /// Where the left button went down on the board, and the lines that were drawn then.
    press: Option<(Position, LineSet)>,
    focus: Focus,
}

impl Mouse {
    pub fn lose_focus(&mut self) {
        *self = Mouse { press: None, focus: Focus::Lost };
    }

    /// Some terminals report the press first, and the focus that it gave afterwards.
    pub fn gain_focus(&mut self) {
        *self = Mouse { press: None, focus: Focus::JustGained };
    }

    /// A key shows that the person is here, and ends any drag.
    pub fn note_key(&mut self) {
        *self = Mouse::default();
    }

    pub fn command(
        &mut self,
        event: MouseEvent,
        targets: &Targets,
    ) -> Result<Option<Command>, FocusingClick> {
        let at = Position::new(event.column, event.row);
        let is_press = event.kind == MouseEventKind::Down(MouseButton::Left);
        if is_press && self.focus != Focus::Held {
            self.focus = Focus::Held;
            return Err(FocusingClick);
        }
        if self.focus == Focus::JustGained {
            self.focus = Focus::Held;
        }
        Ok(match event.kind {
            _ if is_press => self.press(at, targets),
            MouseEventKind::Up(MouseButton::Left) => self.release(at, targets),
            MouseEventKind::Moved | MouseEventKind::Drag(_) => self.motion(at, targets),
            MouseEventKind::ScrollUp => Some(Command::Earlier),
            MouseEventKind::ScrollDown => Some(Command::Later),
            _ => None,
        })
    }

    fn press(&mut self, at: Position, targets: &Targets) -> Option<Command> {
        self.press = None;
        if let Some(command) = targets.at(at) {
            return Some(command);
        }
        let (board, drawn) = targets.board.filter(|(board, _)| board.paper.contains(at))?;
        self.press = Some((at, drawn));
        board.line_at(at).map(Command::Hover)
    }

    /// A press on a page that has changed since is forgotten.
    fn release(&mut self, at: Position, targets: &Targets) -> Option<Command> {
        let (from, drawn_then) = self.press.take()?;
        let (board, _) = targets.board.filter(|&(_, drawn)| drawn == drawn_then)?;
        Some(Command::Click(board.spot(from, at)))
    }

    fn motion(&self, at: Position, targets: &Targets) -> Option<Command> {
        if let Some(Command::Pick(index) | Command::Step(index, _)) = targets.at(at) {
            return Some(Command::Point(index));
        }
        let (board, _) = targets.board.filter(|_| self.focus == Focus::Held)?;
        let line = match self.press {
            Some((from, _)) => board.line_dragged(from, at),
            None => board.line_at(at),
        };
        line.map(Command::Hover)
    }
}
