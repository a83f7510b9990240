//! A rematch, which begins when everyone who plays has asked for it. Computers always agree.

use super::event::Event;
use super::request::Who;
use super::state::{Phase, Presence, State, Venue};
use crate::engine::Seat;

/// What stands between a finished game and the next, for one viewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RematchStatus {
    /// This person has asked, and the viewer has not.
    AskedBy(Who),
    /// Whoever is in charge is choosing the next game.
    BeingChanged,
    /// The seat is open, or its guest is away or has left.
    EmptySeat(Seat),
    /// The viewer has asked, and someone who is here has not.
    WaitingForOthers,
}

impl State {
    pub fn has_asked_for_rematch(&self, who: Who) -> bool {
        self.rematch_askers.contains(&who)
    }

    pub(super) fn ask_for_rematch(&mut self, who: Who) -> Event {
        self.rematch_askers.push(who);
        Event::AskedForRematch(who)
    }

    pub(super) fn forget_rematch_wish(&mut self, who: Who) {
        self.rematch_askers.retain(|&asker| asker != who);
    }

    /// Whether a rematch has been asked for, and `who` plays and has yet to agree.
    pub(super) fn rematch_awaits(&self, who: Who) -> bool {
        let plays = self.record.game().seats().any(|seat| self.occupant(seat) == who);
        let is_wanted = !self.rematch_askers.is_empty();
        is_wanted && plays && who != Who::Computer && !self.has_asked_for_rematch(who)
    }

    pub(super) fn rematch_is_due(&self) -> bool {
        if self.phase != Phase::Over || self.rematch_askers.is_empty() {
            return false;
        }
        let mut occupants = self.record.game().seats().map(|seat| self.occupant(seat));
        let is_agreed = !occupants.any(|who| self.rematch_awaits(who));
        self.rules.venue == Venue::OneKeyboard
            || (is_agreed && self.first_empty_seat().is_none() && !self.is_being_changed)
    }

    pub(super) fn rematch_status_for(&self, viewer: Who) -> Option<RematchStatus> {
        let waits_for_change = self.is_being_changed && viewer != self.in_charge;
        let Some(&first_asker) = self.rematch_askers.first() else {
            return waits_for_change.then_some(RematchStatus::BeingChanged);
        };
        Some(if self.rematch_awaits(viewer) {
            RematchStatus::AskedBy(first_asker)
        } else if waits_for_change {
            RematchStatus::BeingChanged
        } else if let Some(seat) = self.first_empty_seat() {
            RematchStatus::EmptySeat(seat)
        } else if self.has_asked_for_rematch(viewer) {
            RematchStatus::WaitingForOthers
        } else {
            RematchStatus::AskedBy(first_asker)
        })
    }

    /// Even a guest who has asked is waited for, or the game and its clock would begin without them.
    fn first_empty_seat(&self) -> Option<Seat> {
        self.record.game().seats().find(|&seat| {
            matches!(self.occupant(seat), Who::Guest(ink) if self.presence(ink) != Presence::Here)
        })
    }
}
