//! Who sits where at a network table. Each change returns its event, if it changed anything.

use super::event::{Event, SeatChange};
use super::player::{Ink, Kind, Player};
use super::refusal::Refusal;
use super::request::{Shift, Who};
use super::setup::{Entrant, MAX_GUESTS, Setup, TablePlan};
use super::state::{Phase, Presence, State};
use super::text::Name;
use crate::ai::Level;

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
        self.forget_rematch_wish(Who::Guest(ink));
        self.fill_seat(
            ink,
            &if in_lobby { Name::of_open_seat() } else { name.clone() },
            Kind::Open,
        );
        if self.presence(ink) != Presence::Covered {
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
        if presence == Presence::Left {
            self.forget_rematch_wish(Who::Guest(ink));
        }
        self.seat_event(ink, change)
    }

    /// The table as it is, to be changed. After a game it is as a rematch would have it.
    pub fn plan_for_next_game(&self) -> TablePlan {
        let players = self.record.players();
        let entrant = |(place, player): (usize, &Player)| match player.kind {
            Kind::Computer(_) | Kind::Matched(_) => Entrant::of_kind(player.kind, place),
            Kind::Guest if self.presence(player.ink) == Presence::Left => Entrant::open(place),
            Kind::Open => Entrant::open(place),
            kind => Entrant { kind, name: player.name.clone() },
        };
        let setup = Setup {
            grid: self.record.game().grid(),
            entrants: players.iter().enumerate().map(entrant).collect(),
            first: usize::from(self.phase == Phase::Over),
            quick: self.record.is_quick(),
            time: self.rules.time,
        };
        TablePlan {
            setup,
            inks: players.iter().map(|player| player.ink).collect(),
            forbids_take_backs: self.rules.forbids_take_backs,
        }
    }

    pub(super) fn plan_with_another_seat(&self) -> Result<TablePlan, Refusal> {
        let mut plan = self.plan_for_next_game();
        let unused = Ink::ALL.into_iter().find(|ink| !plan.inks.contains(ink));
        plan.setup.entrants.push(Entrant::open(plan.inks.len()));
        plan.inks.push(unused.ok_or(Refusal::NoMoreSeats)?);
        Ok(plan)
    }

    pub fn seat_added_event(&self, seats_before: usize) -> Option<Event> {
        let has_grown = self.record.players().len() > seats_before;
        (has_grown && self.open_seats().next().is_some()).then_some(Event::SeatAdded)
    }

    /// The plan's players. Guests keep their seats, even one who came after the plan was made.
    pub fn players_for(&self, plan: &TablePlan) -> Result<Vec<Player>, Refusal> {
        let mut players = plan.players();
        let needs_a_host = |player: &Player| matches!(player.kind, Kind::Person | Kind::Bot);
        if self.ink_in_charge().is_some() && players.iter().any(needs_a_host) {
            return Err(Refusal::SeatNeedsAHost);
        }
        for player in players.iter_mut().filter(|player| player.kind == Kind::Guest) {
            (player.kind, player.name) = (Kind::Open, Name::of_open_seat());
        }
        for guest in self.record.players().iter().filter(|player| self.is_staying(player.ink)) {
            match players.iter_mut().find(|player| player.ink == guest.ink) {
                Some(player) => *player = guest.clone(),
                None => players.push(guest.clone()),
            }
        }
        for seat in 0..players.len() {
            if players[seat].kind == Kind::Guest {
                continue;
            }
            let others = players.iter().filter(|other| other.ink != players[seat].ink);
            players[seat].name = players[seat].name.distinct_from(others.map(|other| &other.name));
        }
        let is_invited = |player: &&Player| {
            player.kind.needs_network() && Some(player.ink) != self.ink_in_charge()
        };
        if players.iter().filter(is_invited).count() > MAX_GUESTS {
            return Err(Refusal::TooManyGuests);
        }
        Ok(players)
    }

    /// In the lobby the computer stands in for nobody, and someone who has left has no seat.
    pub(super) fn forget_absent_guests(&mut self) {
        for ink in Ink::ALL {
            if self.presence(ink) != Presence::Here {
                self.presence[ink.index()] = Presence::Away;
            }
        }
    }

    /// Moves each matched seat to `level`. It takes that level's name, and keeps its wins.
    pub(super) fn match_seats_to(&mut self, level: Level) {
        for old in self.record.players().to_vec() {
            if matches!(old.kind, Kind::Matched(old_level) if old_level != level) {
                self.fill_seat(old.ink, &Name::made_up(level), Kind::Matched(level));
                if let Some(new) = self.player_with(old.ink).map(|player| player.name.clone()) {
                    self.earlier_games.rename(&old.name, new);
                }
            }
        }
    }

    /// The keeper of its room has given a guest another name.
    pub fn rename_guest(&mut self, ink: Ink, name: &Name) {
        let Some(old) = self.player_with(ink).filter(|old| old.kind == Kind::Guest).cloned() else {
            return;
        };
        self.fill_seat(ink, name, Kind::Guest);
        self.earlier_games.rename(&old.name, name.clone());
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
            (_, Presence::Left) => Some(SeatChange::Left),
            (_, Presence::Away) => Some(SeatChange::WentAway),
        }
    }
}
