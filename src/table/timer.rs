//! The turn timer: each line that a person is to draw has its own allowance.

use std::time::{Duration, Instant};

use super::player::Ink;
use super::request::{Revision, Who};
use super::state::{Presence, State};

#[derive(Debug, Default)]
pub(super) struct TurnTimer {
    /// The revision whose allowance is running.
    timed: Option<Revision>,
    /// What is left of the allowance, while a request to take a line back holds it.
    held: Option<Duration>,
    /// By ink, whether that guest has been here since the table opened. One who has not may not
    /// know that it is open again, so the timer does not run for them.
    has_been_here: [bool; 4],
}

impl TurnTimer {
    /// Has the current line's allowance begin afresh.
    pub fn reset(&mut self) {
        self.timed = None;
    }

    /// Whether someone is to draw whose time should run, by the timer or by a clock.
    pub fn is_timed(&mut self, state: &State) -> bool {
        for ink in Ink::ALL {
            let is_open = state.open_seats().any(|open| open == ink);
            let has_been_here = &mut self.has_been_here[ink.index()];
            *has_been_here = !is_open && (*has_been_here || state.presence(ink) == Presence::Here);
        }
        match state.who_is_to_draw() {
            Some(Who::Guest(ink)) => self.has_been_here[ink.index()],
            who => who == Some(Who::Keyboard),
        }
    }

    /// When the current line must be drawn by. A new allowance is counted from `start`.
    pub fn deadline(&mut self, state: &State, start: Instant) -> Option<Instant> {
        let is_timed = self.is_timed(state);
        let was_timed = std::mem::replace(&mut self.timed, is_timed.then_some(state.revision));
        let held = self.held.take();
        let left = match self.timed {
            None => None,
            timed if timed != was_timed => state.rules.time.timer(),
            Some(_) if held.is_some() => held,
            Some(_) if state.take_backs.pending.is_none() => return state.deadline,
            Some(_) => state.deadline.map(|deadline| deadline.saturating_duration_since(start)),
        };
        if state.take_backs.pending.is_some() {
            self.held = left;
            return None;
        }
        left.map(|left| start + left)
    }
}
