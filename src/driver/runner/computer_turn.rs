//! The computer's turn: waiting for its line, and holding that back to a pace people can follow.

use std::time::{Duration, Instant};

use crate::engine::Line;
use crate::table::{Chooser, Revision, State};

pub struct ComputerTurn {
    pub pace: Duration,
    pending: Option<PendingLine>,
}

struct PendingLine {
    answers: Revision,
    asked_at: Instant,
    /// `None` while it is being chosen.
    line: Option<Line>,
    is_hurried: bool,
}

/// What a change at the table means for whoever chooses the computer's lines.
pub enum Thought {
    Begins(Chooser),
    Ends,
    Unchanged,
}

impl ComputerTurn {
    pub fn new(pace: Duration) -> ComputerTurn {
        ComputerTurn { pace, pending: None }
    }

    pub fn follow(&mut self, now: Instant, state: &State) -> Thought {
        match (state.computer_to_draw(), &self.pending) {
            (None, None) => Thought::Unchanged,
            (None, Some(_)) => {
                self.forget();
                Thought::Ends
            }
            (Some(_), Some(pending)) if pending.answers == state.revision => Thought::Unchanged,
            (Some(chooser), earlier) => {
                let is_hurried = earlier.as_ref().is_some_and(|earlier| earlier.is_hurried);
                let answers = state.revision;
                self.pending = Some(PendingLine { answers, asked_at: now, line: None, is_hurried });
                Thought::Begins(chooser)
            }
        }
    }

    pub fn forget(&mut self) {
        self.pending = None;
    }

    pub fn accept(&mut self, answers: Revision, line: Line) {
        if let Some(pending) = self.pending.as_mut().filter(|pending| pending.answers == answers) {
            pending.line = Some(line);
        }
    }

    pub fn hurry(&mut self) {
        if let Some(pending) = &mut self.pending {
            pending.is_hurried = true;
        }
    }

    /// When the line that has been chosen is to be drawn.
    pub fn due_at(&self) -> Option<Instant> {
        let pending = self.pending.as_ref().filter(|pending| pending.line.is_some())?;
        Some(if pending.is_hurried { pending.asked_at } else { pending.asked_at + self.pace })
    }

    pub fn take_due_line(&mut self, now: Instant) -> Option<(Revision, Line)> {
        if self.due_at()? > now {
            return None;
        }
        let pending = self.pending.as_mut()?;
        Some((pending.answers, pending.line.take()?))
    }
}
