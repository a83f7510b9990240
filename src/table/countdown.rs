//! The waits that a table counts down in whole seconds: for a claim, and for its charge to pass on.

use std::time::Instant;

use super::state::State;

/// As a countdown shows it: 0 only when the time has come.
pub(super) fn seconds_until(due: Instant, now: Instant) -> u8 {
    due.saturating_duration_since(now).as_secs_f32().ceil() as u8
}

impl State {
    fn countdown(&mut self) -> Option<&mut u8> {
        let absence = self.absence.as_mut().map(|absence| &mut absence.seconds_left);
        absence.or(self.charge_passes_in.as_mut())
    }

    /// The table as it will be a second from now, if all that happens is that a wait gets shorter.
    pub fn a_second_later(&self) -> Option<State> {
        if self.absence.is_none() && self.charge_passes_in.is_none() {
            return None;
        }
        let mut later = self.clone();
        *later.countdown().filter(|seconds| **seconds > 1)? -= 1;
        Some(later)
    }
}
