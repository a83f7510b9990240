//! Being in charge of a table in a room: a guest's role, which another holds while they are away,
//! and keeps if they leave.

use std::time::{Duration, Instant};

use super::countdown::seconds_until;
use super::event::Event;
use super::player::{Ink, Kind};
use super::request::Who;
use super::state::{Presence, State};

/// How long the role waits for someone who is away. They may be sending the table's link to a friend.
const CHARGE_WAIT: Duration = Duration::from_secs(30);

/// Who can end a wait for someone who is not there, as one viewer is told it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// The viewer can let the computer play.
    Cover,
    /// Whoever is in charge is away, and this guest will take their place.
    ChargePasses {
        to: Ink,
        seconds: u8,
    },
    UpToHost,
}

#[derive(Debug, Default)]
pub(super) struct ChargeWatch {
    /// When the role passes on, while it waits.
    pub due: Option<Instant>,
}

impl ChargeWatch {
    /// Gives the role to whoever should now have it.
    pub fn follow(&mut self, state: &mut State, now: Instant) -> Option<Event> {
        let (holder, seconds) = (state.in_charge, state.charge_passes_in);
        state.rightly_in_charge = state.rightly_in_charge.filter(|&ink| state.is_staying(ink));
        if let Some(ink) = state.rightly_in_charge.filter(|&ink| state.is_here(ink)) {
            state.in_charge = Who::Guest(ink);
        }

        let next = state.next_in_charge();
        let is_waiting = next.is_some() && state.charge_is_worth_a_wait();
        let due = is_waiting.then(|| self.due.unwrap_or(now + CHARGE_WAIT));
        self.due = due.filter(|&due| now < due);
        state.charge_passes_in = self.due.map(|due| seconds_until(due, now));
        if let Some(next) = next.filter(|_| self.due.is_none()) {
            state.in_charge = Who::Guest(next);
        }
        if state.rightly_in_charge.is_none() {
            state.rightly_in_charge = state.ink_in_charge().filter(|&ink| state.is_here(ink));
        }

        if state.in_charge != holder {
            state.is_being_changed = false;
            return state.charge_event();
        }
        (state.charge_passes_in != seconds).then_some(Event::TimerChanged)
    }
}

impl State {
    /// The seat of the guest who is in charge, unless the role is the keyboard's.
    pub fn ink_in_charge(&self) -> Option<Ink> {
        if let Who::Guest(ink) = self.in_charge { Some(ink) } else { None }
    }

    /// The seat that a new guest takes. Whoever opened the table comes first, and so takes charge.
    pub fn seat_for_newcomer(&self) -> Option<Ink> {
        self.open_seats().min_by_key(|&ink| Some(ink) != self.ink_in_charge())
    }

    /// Who would take the role, if its holder is not here and another guest is.
    fn next_in_charge(&self) -> Option<Ink> {
        self.ink_in_charge().filter(|&holder| !self.is_here(holder))?;
        self.record.players().iter().map(|player| player.ink).find(|&ink| self.is_here(ink))
    }

    /// Whether the holder has only lost their link, as against having left.
    fn charge_is_worth_a_wait(&self) -> bool {
        let holder = self.ink_in_charge();
        holder.is_some_and(|ink| self.is_staying(ink) && self.presence(ink) == Presence::Away)
    }

    fn is_here(&self, ink: Ink) -> bool {
        self.presence(ink) == Presence::Here
    }

    /// Whether the seat is a guest's who has neither left nor been removed.
    pub(super) fn is_staying(&self, ink: Ink) -> bool {
        let is_a_guest = self.player_with(ink).is_some_and(|player| player.kind == Kind::Guest);
        is_a_guest && self.presence(ink) != Presence::Left
    }

    pub(super) fn charge_passing(&self) -> Option<Remedy> {
        Some(Remedy::ChargePasses { to: self.next_in_charge()?, seconds: self.charge_passes_in? })
    }

    pub fn charge_event(&self) -> Option<Event> {
        let holder = self.player_with(self.ink_in_charge()?)?;
        Some(Event::TookCharge { ink: holder.ink, name: holder.name.clone() })
    }
}
