//! Claiming the win from an opponent who has gone or never came, at a table that a room has paired.
//! Any other table has someone in charge, who can let the computer stand in.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::countdown::seconds_until;
use super::player::{Ink, Kind};
use super::state::{Phase, Presence, State};

pub const CLAIM_WAIT: Duration = Duration::from_secs(60);

/// One player is at the table, and the other is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Absence {
    pub ink: Ink,
    /// Until the win can be claimed.
    pub seconds_left: u8,
}

/// The wait counts only while the other player is there, so a network that fails for both beats neither.
#[derive(Debug, Default)]
pub(super) struct AbsenceWatch {
    since: Option<(Ink, Instant)>,
    /// When the win can be claimed, until it can.
    pub due: Option<Instant>,
}

impl AbsenceWatch {
    pub fn follow(&mut self, state: &State, now: Instant) -> Option<Absence> {
        let Some(ink) = state.absent_opponent() else {
            *self = AbsenceWatch::default();
            return None;
        };
        self.since.take_if(|(watched, _)| *watched != ink);
        let due = self.since.get_or_insert((ink, now)).1 + CLAIM_WAIT;
        self.due = (now < due).then_some(due);
        Some(Absence { ink, seconds_left: seconds_until(due, now) })
    }
}

impl State {
    fn absent_opponent(&self) -> Option<Ink> {
        let [first, second] = self.record.players() else { return None };
        let are_guests = first.kind == Kind::Guest && second.kind == Kind::Guest;
        if !self.rules.is_paired || !are_guests || self.phase != Phase::Playing {
            return None;
        }
        match [first, second].map(|player| self.presence(player.ink) == Presence::Here) {
            [true, false] => Some(second.ink),
            [false, true] => Some(first.ink),
            _ => None,
        }
    }
}
