//! Being in charge of a table in a room: a guest's role, which passes on when they go.

use std::time::Duration;

use super::event::Event;
use super::player::{Ink, Kind};
use super::request::Who;
use super::state::{Presence, State};

/// How long the role waits for someone who is away. They may be sending the table's link to a friend.
pub const CHARGE_WAIT: Duration = Duration::from_secs(30);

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
    pub(super) fn next_in_charge(&self) -> Option<Ink> {
        self.ink_in_charge().filter(|&holder| self.presence(holder) != Presence::Here)?;
        let mut inks = self.record.players().iter().map(|player| player.ink);
        inks.find(|&ink| self.presence(ink) == Presence::Here)
    }

    /// Whether the holder has only lost their link, as against having left.
    pub(super) fn charge_is_worth_a_wait(&self) -> bool {
        let holder = self.ink_in_charge().and_then(|ink| self.player_with(ink));
        holder.is_some_and(|holder| {
            holder.kind == Kind::Guest && self.presence(holder.ink) == Presence::Away
        })
    }

    pub(super) fn pass_charge(&mut self) -> Option<Event> {
        self.in_charge = Who::Guest(self.next_in_charge()?);
        self.charge_event()
    }

    pub fn charge_event(&self) -> Option<Event> {
        let holder = self.player_with(self.ink_in_charge()?)?;
        Some(Event::TookCharge { ink: holder.ink, name: holder.name.clone() })
    }
}
