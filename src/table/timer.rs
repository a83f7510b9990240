//! The turn timer: each line that a person is to draw has its own allowance.

use std::time::Instant;

use super::player::Ink;
use super::request::{Revision, Who};
use super::state::{Presence, State};

#[derive(Debug, Default)]
pub(super) struct TurnTimer {
    /// The revision whose allowance is running.
    timed: Option<Revision>,
    /// By ink, whether that guest has been here since the table opened. One who has not may not
    /// know that it is open again, so the timer does not run for them.
    has_been_here: [bool; 4],
}

impl TurnTimer {
    /// Has the current line's allowance begin afresh.
    pub fn reset(&mut self) {
        self.timed = None;
    }

    /// When the current line must be drawn by. A new allowance is counted from `start`.
    pub fn deadline(&mut self, state: &State, start: Instant) -> Option<Instant> {
        for ink in Ink::ALL {
            let is_open = state.open_seats().any(|open| open == ink);
            let has_been_here = &mut self.has_been_here[ink.index()];
            *has_been_here = !is_open && (*has_been_here || state.presence(ink) == Presence::Here);
        }
        let is_timed = match state.who_is_to_draw() {
            Some(Who::Guest(ink)) => self.has_been_here[ink.index()],
            who => who == Some(Who::Keyboard),
        };
        let was_timed = std::mem::replace(&mut self.timed, is_timed.then_some(state.revision));
        match self.timed {
            None => None,
            timed if timed == was_timed => state.deadline,
            Some(_) => state.rules.timer.map(|allowance| start + allowance),
        }
    }
}
