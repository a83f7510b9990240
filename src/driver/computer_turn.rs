//! The computer's turn: having its line chosen, and holding that back to a pace people can follow.

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use super::computer_worker::ComputerWorker;
use super::inbox::Message;
use crate::engine::Line;
use crate::table::{Revision, State};

pub struct ComputerTurn {
    worker: ComputerWorker,
    pub pace: Duration,
    pending: Option<PendingLine>,
}

struct PendingLine {
    answers: Revision,
    asked_at: Instant,
    /// `None` while the worker is choosing.
    line: Option<Line>,
    is_hurried: bool,
}

impl ComputerTurn {
    pub fn new(pace: Duration, inbox: Sender<Message>) -> ComputerTurn {
        let reply = move |revision, line| drop(inbox.send(Message::ComputerChose(revision, line)));
        ComputerTurn { worker: ComputerWorker::spawn(reply), pace, pending: None }
    }

    /// Starts the worker if the computer is to draw, and stops it if not.
    pub fn follow(&mut self, state: &State) {
        let Some(level) = state.computer_to_draw() else {
            self.worker.stop();
            self.pending = None;
            return;
        };
        if self.pending.as_ref().is_none_or(|pending| pending.answers != state.revision) {
            let is_hurried = self.pending.as_ref().is_some_and(|pending| pending.is_hurried);
            self.pending = Some(PendingLine {
                answers: state.revision,
                asked_at: Instant::now(),
                line: None,
                is_hurried,
            });
            self.worker.think(&state.record, state.revision, level);
        }
    }

    pub fn accept(&mut self, answers: Revision, line: Line) {
        if let Some(pending) = self.pending.as_mut().filter(|pending| pending.answers == answers) {
            pending.line = Some(line);
        }
    }

    /// Drops the pauses until a person is to draw.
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

    pub fn take_if_due(&mut self, now: Instant) -> Option<(Revision, Line)> {
        self.due_at().filter(|&due| due <= now)?;
        let pending = self.pending.as_mut()?;
        Some((pending.answers, pending.line.take()?))
    }
}
