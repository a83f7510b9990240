//! Who sits where at a network table. Each change returns its event, if it changed anything.

use super::event::{Event, SeatChange};
use super::player::{Ink, Kind, Player};
use super::refusal::Refusal;
use super::request::Shift;
use super::state::{Phase, Presence, State};
use super::text::Name;

impl State {
    pub fn seat_event(&self, ink: Ink, change: SeatChange) -> Option<Event> {
        self.player_with(ink).map(|player| Event::Seat { ink, name: player.name.clone(), change })
    }

    pub(super) fn seat_guest(&mut self, ink: Ink, name: &Name) -> Result<Event, Refusal> {
        self.open_seats().find(|&open| open == ink).ok_or(Refusal::SeatTaken)?;
        self.fill_seat(ink, name, Kind::Guest);
        self.set_presence(ink, Presence::Here);
        self.seat_event(ink, SeatChange::Joined).ok_or(Refusal::SeatTaken)
    }

    /// Once play has begun the seat keeps its name, which its lines were drawn under.
    pub(super) fn free(&mut self, ink: Ink) -> Option<Event> {
        let name = self.player_with(ink)?.name.clone();
        let in_lobby = self.phase == Phase::Lobby;
        self.fill_seat(
            ink,
            &if in_lobby { Name::of_open_seat() } else { name.clone() },
            Kind::Open,
        );
        if self.presence(ink) == Presence::Here {
            self.set_presence(ink, Presence::Away);
        }
        Some(Event::Seat { ink, name, change: SeatChange::Opened })
    }

    pub(super) fn move_seat(&mut self, ink: Ink, shift: Shift) -> Option<Event> {
        let players = self.record.players_mut();
        let from = players.iter().position(|player| player.ink == ink)?;
        players.swap(from, shift.applied_to(from, players.len()));
        self.seat_event(ink, SeatChange::Moved)
    }

    pub(super) fn set_presence(&mut self, ink: Ink, presence: Presence) -> Option<Event> {
        let change =
            std::mem::replace(&mut self.presence[ink.index()], presence).change_to(presence)?;
        self.wants_rematch[ink.index()] = false;
        self.seat_event(ink, change)
    }

    fn fill_seat(&mut self, ink: Ink, name: &Name, kind: Kind) {
        let others = self.record.players().iter().filter(|player| player.ink != ink);
        let name = name.distinct_from(others.map(|player| &player.name));
        if let Some(player) = self.record.players_mut().iter_mut().find(|player| player.ink == ink)
        {
            *player = Player { name, ink, kind };
        }
    }
}

impl Presence {
    pub fn change_to(self, now: Presence) -> Option<SeatChange> {
        match (self, now) {
            _ if self == now => None,
            (_, Presence::Here) => Some(SeatChange::CameBack),
            (_, Presence::Covered) => Some(SeatChange::Covered),
            (Presence::Covered, Presence::Away) => Some(SeatChange::Uncovered),
            (_, Presence::Away) => Some(SeatChange::WentAway),
        }
    }
}
