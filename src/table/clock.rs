//! The clock for a whole game. What a player has left is worked out from the time that each line
//! took, so taking lines back puts every clock back to where it was.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::record::Origin;
use super::request::Who;
use super::state::State;
use crate::engine::Seat;

/// The milliseconds that each line took, and last any that the next has taken so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeSpent(Vec<u32>);

impl TimeSpent {
    /// Lines are counted from 0.
    pub(super) fn add(&mut self, line: usize, time: Duration) {
        self.0.resize(line + 1, 0);
        let milliseconds = time.as_millis().try_into().unwrap_or(u32::MAX);
        self.0[line] = self.0[line].saturating_add(milliseconds);
    }

    pub(super) fn keep_first(&mut self, lines: usize) {
        self.0.truncate(lines);
    }

    fn on(&self, line: usize) -> Duration {
        Duration::from_millis(self.0.get(line).copied().unwrap_or(0).into())
    }
}

impl State {
    /// What a seat had when its clock last stopped. The computer has no clock.
    pub(super) fn time_in_hand(&self, seat: Seat) -> Option<Duration> {
        let clock = self.rules.time.clock().filter(|_| self.occupant(seat) != Who::Computer)?;
        let mut given = Duration::from_secs(clock.seconds.into());
        let mut spent = Duration::ZERO;
        for (line, (played, origin)) in self.record.moves().enumerate() {
            if played.seat != seat {
                continue;
            }
            spent += self.time_spent.on(line);
            let ends_own_turn = origin == Origin::Player && played.claimed.is_empty();
            if ends_own_turn {
                given += Duration::from_secs(clock.increment.into());
            }
        }
        if self.record.game().turn() == Some(seat) {
            spent += self.time_spent.on(self.record.len());
        }
        Some(given.saturating_sub(spent))
    }

    pub fn is_clock_running(&self, seat: Seat) -> bool {
        self.deadline.is_some() && self.seat_to_draw() == Some(seat)
    }

    /// What a seat's clock shows, if it has one.
    pub fn clock_at(&self, now: Instant, seat: Seat) -> Option<Duration> {
        let in_hand = self.time_in_hand(seat)?;
        match self.deadline.filter(|_| self.is_clock_running(seat)) {
            // During a grace the deadline is further off than that, and the clock stands still.
            Some(deadline) => Some(in_hand.min(deadline.saturating_duration_since(now))),
            None => Some(in_hand),
        }
    }
}
