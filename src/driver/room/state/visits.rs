//! Visits, by which people say that they are here and hear how they stand.

use std::net::IpAddr;
use std::time::{Duration, Instant};

use super::RoomState;
use crate::driver::room::new_table::{self, Identity};
use crate::driver::runner::Time;
use crate::net::limits::BROWSER_SILENCE;
use crate::net::protocol::room::{
    Bulletin, Part, Placement, RoomNews, RoomRefusal, RoundGame, Visit, VisitorId,
};
use crate::net::{Caller, Permit, TableKey};
use crate::store::Purpose;
use crate::table::{Name, TimeControl};
use crate::tournament::{Pairing, PersonId, Round};

/// For this long they keep their name, their place in the limits, and the keeper's eye.
const KNOWN_FOR: Duration = Duration::from_secs(600);

pub struct Visitor {
    visited_at: Instant,
    is_leaving: bool,
    waiting_since: Option<Instant>,
    /// The table that they were waiting for and their side of it, until they have heard.
    offered: Option<(TableKey, usize)>,
    _permit: Permit,
}

impl Visitor {
    pub fn is_present(&self, now: Instant) -> bool {
        !self.is_leaving && now < self.visited_at + BROWSER_SILENCE
    }

    pub fn is_known(&self, now: Instant) -> bool {
        now < self.visited_at + KNOWN_FOR
    }
}

impl RoomState {
    /// Someone who has been let in already is not held up by others' wrong codes.
    pub(super) fn admit(&mut self, now: Instant, caller: Caller) -> Result<(), RoomRefusal> {
        let Caller { from, code, visitor } = caller;
        if !visitor.is_some_and(|secret| self.visitors.contains_key(&secret)) {
            self.code_check.admit(now, from, code, self.code.as_ref())?;
        }
        match visitor.and_then(|secret| self.person_with(secret)) {
            Some(person) if self.people[&person].is_removed => Err(RoomRefusal::Removed),
            _ => Ok(()),
        }
    }

    pub fn visit(
        &mut self,
        time: Time,
        from: IpAddr,
        visit: &Visit,
    ) -> Result<(RoomNews, Option<Bulletin>), RoomRefusal> {
        let (now, secret) = (time.steady, visit.visitor);
        self.admit(now, Caller { from, code: visit.code.as_deref(), visitor: Some(secret) })?;
        let name = visit.name.as_deref().map(str::parse::<Name>).transpose();
        let name = name.map_err(|_| RoomRefusal::BadName)?;
        let is_arriving = !self.visitors.get(&secret).is_some_and(|visitor| visitor.is_known(now));
        self.note_visit(now, from, visit)?;
        if let Some(name) = name {
            self.meet(now, secret, name, is_arriving)?;
        }
        let person = self.person_with(secret);
        if let (Some(person), Some(sits_out)) = (person, visit.sits_out) {
            self.change_person(person, |person| person.sits_out = sits_out);
        }
        self.pair_if_waiting(time, from, secret)?;
        self.look(now, visit)
    }

    /// How things now stand for someone whose visit was accepted. It is no sign that they are still here.
    pub fn look(
        &self,
        now: Instant,
        visit: &Visit,
    ) -> Result<(RoomNews, Option<Bulletin>), RoomRefusal> {
        let (secret, person) = (visit.visitor, self.person_with(visit.visitor));
        if person.is_some_and(|person| self.people[&person].is_removed) {
            return Err(RoomRefusal::Removed);
        }
        let is_bulletin_due = visit.wants_bulletin && visit.edition != Some(self.edition);
        Ok((self.news_for(now, secret), is_bulletin_due.then(|| self.bulletin_for(person))))
    }

    fn note_visit(&mut self, now: Instant, from: IpAddr, visit: &Visit) -> Result<(), RoomRefusal> {
        let (waiting_since, offered, _permit) = match self.visitors.remove(&visit.visitor) {
            Some(known) => (known.waiting_since, known.offered, known._permit),
            None => {
                self.visitors.retain(|_, visitor| visitor.is_known(now));
                (None, None, self.visitor_quota.take(from)?)
            }
        };
        // Someone who has stopped waiting is not sent to a table, even if they were too late to say so.
        let offered = offered.filter(|&(key, _)| {
            visit.is_waiting
                && Some(key) != visit.last_placement
                && self.directory.get(key).is_some()
        });
        let is_waiting = visit.is_waiting && offered.is_none();
        let waiting_since = is_waiting.then(|| waiting_since.unwrap_or(now));
        let visitor = Visitor {
            visited_at: now,
            is_leaving: visit.is_leaving,
            waiting_since,
            offered,
            _permit,
        };
        self.visitors.insert(visit.visitor, visitor);
        Ok(())
    }

    /// Those who are here with a name, and have no game of a round to finish.
    fn waiting(&self, now: Instant) -> impl Iterator<Item = (VisitorId, PersonId, Instant)> {
        self.visitors.iter().filter_map(move |(&secret, visitor)| {
            let since = visitor.waiting_since.filter(|_| visitor.is_present(now))?;
            let person = self.person_with(secret)?;
            let is_free = !self.people[&person].is_removed
                && self.tournament.unfinished_game_of(person).is_none();
            is_free.then_some((secret, person, since))
        })
    }

    /// Each must have visited since the other began to wait, so a phone that has gone offline is
    /// paired with nobody who comes later.
    fn pair_if_waiting(
        &mut self,
        time: Time,
        from: IpAddr,
        secret: VisitorId,
    ) -> Result<(), RoomRefusal> {
        let waiting: Vec<_> = self.waiting(time.steady).collect();
        let Some(&(_, person, since)) = waiting.iter().find(|&&(waiter, ..)| waiter == secret)
        else {
            return Ok(());
        };
        let has_visited_since =
            |other: VisitorId| other != secret && self.visitors[&other].visited_at >= since;
        let longest = waiting
            .iter()
            .filter(|&&(other, ..)| has_visited_since(other))
            .min_by_key(|&&(.., since)| since);
        let Some(&(other_secret, other, _)) = longest else { return Ok(()) };

        let permit = self.make_way_for(from)?;
        let names = [person, other].map(|id| self.people[&id].name.clone());
        let friendly = Round { time: TimeControl::Untimed, ..Round::default() };
        let identity = Identity::new(time.timestamp(), &mut self.random);
        let key = self
            .add_table(new_table::paired(Purpose::Paired, names, friendly, identity), Some(permit));
        for (side, secret) in [secret, other_secret].into_iter().enumerate() {
            if let Some(visitor) = self.visitors.get_mut(&secret) {
                (visitor.waiting_since, visitor.offered) = (None, Some((key, side)));
            }
        }
        Ok(())
    }

    fn news_for(&self, now: Instant, secret: VisitorId) -> RoomNews {
        let id = self.person_with(secret);
        let person = id.map(|id| &self.people[&id]);
        let is_another_here = |&(&other, visitor): &(&VisitorId, &Visitor)| {
            other != secret && visitor.is_present(now) && self.by_secret.contains_key(&other)
        };
        let standing = self.standings.iter().find(|standing| Some(standing.person) == id);
        RoomNews {
            person: id.map(|id| (self.people[&id].name.clone(), self.part_of(id))),
            has_namesake: person.is_some_and(|person| person.name != person.wanted_name),
            is_named_by_keeper: person.is_some_and(|person| person.is_named_by_keeper),
            standing: standing.map(|standing| (standing.clone(), self.standings.len() as u32)),
            others_present: self.visitors.iter().filter(is_another_here).count() as u32,
            is_someone_waiting: self.waiting(now).any(|(other, ..)| other != secret),
            placement: id.and_then(|id| self.placement_for(secret, id)),
            is_unsaved: self.is_unsaved,
            sits_out: person.is_some_and(|person| person.sits_out),
        }
    }

    fn part_of(&self, person: PersonId) -> Part {
        let is_current = |pairing: &Pairing| pairing.round == self.tournament.last_round();
        match self.tournament.pairings_of(person).next() {
            Some((_, pairing)) if pairing.result.is_none() => Part::Playing(pairing.round),
            Some(_) if self.settings.is_finished => Part::Finished,
            _ if self.people[&person].sits_out => Part::SittingOut,
            Some((_, pairing)) if pairing.second.is_none() && is_current(pairing) => {
                Part::HasBye(pairing.round)
            }
            _ => Part::Ready,
        }
    }

    /// A round's game is offered for as long as it lasts.
    fn placement_for(&self, secret: VisitorId, person: PersonId) -> Option<Placement> {
        let (entry, side) = match self.tournament.unfinished_game_of(person) {
            Some((_, pairing)) => {
                (self.directory.table_of(pairing.game)?, pairing.side_of(person)?)
            }
            None => {
                let (key, side) = self.visitors.get(&secret)?.offered?;
                (self.directory.get(key)?, side)
            }
        };
        (entry.batch <= self.stored).then(|| entry.placement(Some(side)))
    }

    fn bulletin_for(&self, reader: Option<PersonId>) -> Bulletin {
        let is_of_interest = |(_, pairing): &(u32, &Pairing)| {
            pairing.result.is_none() || pairing.people().any(|person| Some(person) == reader)
        };
        let games = self.tournament.numbered().filter(is_of_interest);
        Bulletin {
            edition: self.edition,
            rounds: self.tournament.last_round(),
            is_finished: self.settings.is_finished,
            reader,
            standings: self.standings.clone(),
            games: games.map(|(number, pairing)| self.round_game(number, pairing)).collect(),
        }
    }

    pub(super) fn round_game(&self, number: u32, pairing: &Pairing) -> RoundGame {
        let name_of = |id| {
            let person = self.people.get(&id).filter(|person| !person.is_removed);
            (id, person.map(|person| person.name.clone()))
        };
        RoundGame {
            number,
            round: pairing.round,
            players: pairing.people().map(name_of).collect(),
            result: pairing.result,
            key: self.directory.table_of(pairing.game).map(|entry| entry.key),
        }
    }
}
