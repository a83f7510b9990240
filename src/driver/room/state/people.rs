//! Who a visitor is, and what the room calls them.

use std::time::Instant;

use super::{RoomState, TableOrder};
use crate::net::limits::MAX_PEOPLE;
use crate::net::protocol::room::{Limited, RoomRefusal, VisitorId};
use crate::store::RoomChange;
use crate::table::{Ink, Name, RoomNotice};
use crate::tournament::{Person, PersonId};

impl RoomState {
    pub(super) fn person_with(&self, secret: VisitorId) -> Option<PersonId> {
        self.by_secret.get(&secret).copied()
    }

    /// Those who are in the standings, or have lately been here. No two of them have one name.
    pub(super) fn people_in_view(&self, now: Instant) -> Vec<PersonId> {
        let lately = self.visitors.iter().filter(|(_, visitor)| visitor.is_known(now));
        let mut people: Vec<PersonId> =
            lately.filter_map(|(&secret, _)| self.person_with(secret)).collect();
        people.extend(self.standings.iter().map(|standing| standing.person));
        people.sort();
        people.dedup();
        people
    }

    /// A visitor has given their name. `is_arriving` if they have not been here lately.
    pub(super) fn meet(
        &mut self,
        now: Instant,
        secret: VisitorId,
        name: Name,
        is_arriving: bool,
    ) -> Result<(), RoomRefusal> {
        let Some(id) = self.person_with(secret) else {
            let id = self.add_person(secret, name)?;
            self.settle_name(now, id, self.people[&id].name.clone());
            return Ok(());
        };
        let person = &self.people[&id];
        if person.wanted_name != name && !person.is_named_by_keeper {
            self.rename(now, id, name);
        } else if is_arriving {
            self.settle_name(now, id, person.name.clone());
        }
        Ok(())
    }

    pub(super) fn rename(&mut self, now: Instant, id: PersonId, name: Name) {
        self.change_person(id, |person| person.wanted_name = name.clone());
        self.settle_name(now, id, name);
    }

    /// Gives them `name` unless someone else in view has it, and then their own with a number.
    pub(super) fn settle_name(&mut self, now: Instant, id: PersonId, mut name: Name) {
        if self.is_name_taken(now, id, &name) {
            name = self.people[&id].wanted_name.distinct_from(self.others_names(now, id));
        }
        if self.people[&id].name == name {
            return;
        }
        self.change_person(id, |person| person.name = name.clone());
        self.new_edition();
        let seats = self.tournament.pairings_of(id).filter_map(|(_, pairing)| {
            Some((self.directory.table_of(pairing.game)?.key, Ink::ALL[pairing.side_of(id)?]))
        });
        for (key, ink) in seats.collect::<Vec<_>>() {
            self.change_table(key, |table| table.image.state.rename_guest(ink, &name));
            self.effects
                .orders
                .push((key, TableOrder::Heed(RoomNotice::Rename(ink, name.clone()))));
        }
    }

    pub(super) fn is_name_taken(&self, now: Instant, id: PersonId, name: &Name) -> bool {
        self.others_names(now, id).any(|other| Name::are_alike(other.as_str(), name.as_str()))
    }

    fn others_names(&self, now: Instant, id: PersonId) -> impl Iterator<Item = &Name> {
        let others = self.people_in_view(now).into_iter().filter(move |&other| other != id);
        let others = others.map(|other| &self.people[&other]).filter(|other| !other.is_removed);
        others.map(|other| &other.name)
    }

    /// An older room's results went by name, so the first to come with such a name has them.
    fn add_person(&mut self, secret: VisitorId, name: Name) -> Result<PersonId, RoomRefusal> {
        let is_theirs = |person: &Person| {
            person.secret.is_none()
                && !person.is_removed
                && Name::are_alike(person.name.as_str(), name.as_str())
        };
        let id = match self.people.iter().find(|(_, person)| is_theirs(person)) {
            Some((&id, _)) => id,
            None => {
                let id = PersonId(self.people.last_key_value().map_or(0, |(id, _)| id.0) + 1);
                self.make_room_for_a_person()?;
                self.people.insert(id, Person::new(None, name));
                id
            }
        };
        self.by_secret.insert(secret, id);
        self.change_person(id, |person| person.secret = Some(secret));
        // A bulletin marks its reader's own row.
        self.edition = self.edition.wrapping_add(u32::from(self.people[&id].has_results));
        Ok(id)
    }

    fn make_room_for_a_person(&mut self) -> Result<(), RoomRefusal> {
        if self.people.len() < MAX_PEOPLE {
            return Ok(());
        }
        let can_go = |person: &Person| {
            !person.has_results
                && person.secret.is_none_or(|secret| !self.visitors.contains_key(&secret))
        };
        let oldest = self.people.iter().find(|(_, person)| can_go(person));
        let (&id, _) = oldest.ok_or(RoomRefusal::RoomLimit(Limited::Visitors))?;
        self.people.remove(&id);
        self.by_secret.retain(|_, &mut kept| kept != id);
        self.effects.changes.push(RoomChange::Person(id, None));
        Ok(())
    }

    pub(super) fn change_person(&mut self, id: PersonId, change: impl FnOnce(&mut Person)) {
        if let Some(person) = self.people.get_mut(&id) {
            change(person);
            self.effects.changes.push(RoomChange::Person(id, Some(person.clone())));
        }
    }
}
