//! A table's life in a room: opened, woken, played at, put to sleep and removed.

use std::net::IpAddr;

use jiff::{SignedDuration, Timestamp};

use super::directory::Entry;
use super::{RoomState, TableOrder};
use crate::driver::room::new_table::{self, Identity};
use crate::driver::room::update::RoomUpdate;
use crate::driver::runner::Time;
use crate::net::limits::MAX_LISTED_TABLES;
use crate::net::protocol::room::{Placement, RoomRefusal, TableOutline};
use crate::net::{Caller, Listing, NewTable, Permit, TableKey};
use crate::store::{LadderGame, Purpose, RoomChange, SavedTable};
use crate::table::{Ink, Kind, Phase, Presence, State, TableImage};
use crate::tournament::GameResult;

/// A table must be found abandoned twice, this far apart, so that one start with a wrong date
/// removes nothing.
const GRACE: SignedDuration = SignedDuration::from_hours(24);

impl RoomState {
    pub fn open(
        &mut self,
        time: Time,
        caller: Caller,
        mut table: NewTable,
    ) -> Result<Placement, RoomRefusal> {
        self.admit(time.steady, caller)?;
        if self.is_unsaved {
            return Err(RoomRefusal::DiskFailed);
        }
        if let Some(person) = caller.visitor.and_then(|secret| self.person_with(secret)) {
            let (NewTable::AtOnePhone(plan) | NewTable::ForFriends { plan, .. }) = &mut table;
            let mut people = plan.setup.entrants.iter_mut().filter(|one| one.kind == Kind::Person);
            // Those who pass a phone round have given names of their own.
            if let (Some(opener), None) = (people.next(), people.next()) {
                opener.name = self.people[&person].name.clone();
            }
        }
        let mut table =
            new_table::opened(table, Identity::new(time.timestamp(), &mut self.random))?;
        if table.purpose == Purpose::AtOnePhone {
            table.ladder = caller.visitor.map(LadderGame::of);
        }
        let permit = self.make_way_for(caller.from)?;
        let key = self.add_table(table, Some(permit));
        Ok(self.directory.get(key).ok_or(RoomRefusal::NoSuchTable)?.placement(None))
    }

    pub fn list(&mut self, time: Time, caller: Caller) -> Result<Listing, RoomRefusal> {
        self.admit(time.steady, caller)?;
        let mut listing = Listing::default();
        for entry in self.directory.in_order().into_iter().filter(|entry| entry.is_awake) {
            // Where a seat is open, the key would let a stranger take it.
            let is_public = entry.state().rules.is_paired && entry.state().phase != Phase::Lobby;
            // A visitor has a finished round's results from the bulletin.
            if entry.table.purpose == Purpose::ForARound && entry.state().phase == Phase::Over {
                continue;
            }
            if is_public && listing.tables.len() < MAX_LISTED_TABLES {
                listing.tables.push(entry.outline());
            } else {
                listing.unlisted += 1;
            }
        }
        Ok(listing)
    }

    pub fn outline(&self, key: TableKey) -> Option<TableOutline> {
        self.directory.get(key).map(Entry::outline)
    }

    pub fn image_of(&self, key: TableKey) -> Option<TableImage> {
        self.directory.get(key).map(|entry| entry.table.image.clone())
    }

    /// Gives the table as it is to be run.
    pub fn wake(&mut self, key: TableKey) -> Option<TableImage> {
        let entry = self.directory.get_mut(key)?;
        entry.is_awake = true;
        let mut image = entry.table.image.clone().reopened();
        image.state.rules.forbids_chat = self.settings.forbids_chat;
        image.state.is_unsaved = self.is_unsaved;
        Some(image)
    }

    /// A round's game gets its result in the same batch as its last line, so the two never disagree.
    pub fn store_table(&mut self, time: Time, key: TableKey, image: TableImage) {
        let (game, result) = (image.state.record.id, GameResult::of(&image.state.record));
        let ladder = self.follow_ladder(time, key, &image.state.record);
        self.change_table(key, |table| {
            *table =
                SavedTable { ladder, ..SavedTable::new(table.purpose, time.timestamp(), image) }
        });
        let Some(result) = result else { return };
        let in_a_round = self.tournament.unfinished().find(|(_, pairing)| pairing.game == game);
        if let Some((number, _)) = in_a_round {
            self.set_result(number, result);
        }
    }

    pub fn note_who_is_at(&mut self, key: TableKey, state: &State) {
        if let Some(entry) = self.directory.get_mut(key) {
            entry.present = Ink::ALL.map(|ink| state.presence(ink) == Presence::Here);
        }
    }

    pub fn put_to_sleep(&mut self, time: Time, key: TableKey) {
        if let Some(entry) = self.directory.get_mut(key) {
            entry.is_awake = false;
        }
        self.change_table(key, |table| table.visited = time.timestamp());
    }

    /// A round's game that is closed unfinished does not count.
    pub fn close_table(&mut self, key: TableKey) {
        let Some(game) = self.directory.get(key).map(|entry| entry.state().record.id) else {
            return;
        };
        let in_a_round = self.tournament.unfinished().find(|(_, pairing)| pairing.game == game);
        if let Some((number, _)) = in_a_round {
            self.set_result(number, GameResult::Void);
        }
        self.directory.remove(key);
        self.effects.changes.push(RoomChange::Table(key.to_string(), None));
        self.effects.orders.push((key, TableOrder::Close));
    }

    pub fn remove_abandoned(&mut self, now: Timestamp) {
        let findings: Vec<(TableKey, bool, Option<i64>)> = self
            .directory
            .all()
            .map(|entry| (entry.key, entry.is_abandoned(now), entry.table.abandoned_since))
            .collect();
        let (mut found, mut removed) = (0, 0);
        for (key, is_abandoned, since) in findings {
            match (is_abandoned, since) {
                (true, None) => {
                    self.change_table(key, |table| table.abandoned_since = Some(now.as_second()));
                    found += 1;
                }
                (true, Some(since)) if now.as_second().saturating_sub(since) >= GRACE.as_secs() => {
                    self.close_table(key);
                    removed += 1;
                }
                (false, Some(_)) => self.change_table(key, |table| table.abandoned_since = None),
                _ => {}
            }
        }
        self.effects.updates.extend((found > 0).then_some(RoomUpdate::WillRemoveTables(found)));
        self.effects.updates.extend((removed > 0).then_some(RoomUpdate::RemovedTables(removed)));
    }

    /// Finished tables go if the room, or the opener's address, has as many as it may.
    pub(super) fn make_way_for(&mut self, opener: IpAddr) -> Result<Permit, RoomRefusal> {
        self.make_room_for(1)?;
        self.directory.permit_for(opener).or_else(|refusal| {
            self.close_table(self.directory.to_make_way_for(opener).ok_or(refusal)?);
            self.directory.permit_for(opener)
        })
    }

    pub(super) fn make_room_for(&mut self, tables: usize) -> Result<(), RoomRefusal> {
        for key in self.directory.to_make_room_for(tables)? {
            self.close_table(key);
        }
        Ok(())
    }

    pub(super) fn add_table(&mut self, table: SavedTable, opener: Option<Permit>) -> TableKey {
        let key = TableKey::random(&mut self.random);
        self.effects
            .changes
            .push(RoomChange::Table(key.to_string(), Some(Box::new(table.clone()))));
        self.directory.insert(Entry::new(key, table, self.effects.batch, opener));
        key
    }

    /// Nothing happens if the table has been closed meanwhile.
    pub(super) fn change_table(&mut self, key: TableKey, change: impl FnOnce(&mut SavedTable)) {
        if let Some(entry) = self.directory.get_mut(key) {
            change(&mut entry.table);
            let table = Box::new(entry.table.clone());
            self.effects.changes.push(RoomChange::Table(key.to_string(), Some(table)));
        }
    }
}
