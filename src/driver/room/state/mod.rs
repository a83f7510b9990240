//! A room as one state machine: its people, its tables and its tournament. It does no I/O and reads
//! no clock.
//!
//! After any call that changes it, take its [`Effects`]. Their changes must be committed in order,
//! each batch whole, and [`RoomState::note_stored`] told of that.

mod directory;
mod keeper;
mod learners;
mod overview;
mod people;
mod tables;
mod visits;

use std::collections::{BTreeMap, HashMap};

use directory::{Directory, Entry};
pub use keeper::{KeeperCommand, KeeperRefusal};
pub use overview::{Attendance, GameAtTable, RoomOverview};
use rand::RngExt;
use rand::rngs::StdRng;
use visits::Visitor;

use super::update::RoomUpdate;
use crate::net::limits::{KEPT_TABLES, ROOM_GUESSES, VISITORS};
use crate::net::protocol::room::VisitorId;
use crate::net::{CodeCheck, Quota, TableKey};
use crate::store::{RoomChange, RoomContents, RoomSettings, SavedLearner};
use crate::table::{Code, RoomNotice};
use crate::tournament::{GameResult, Person, PersonId, Standing, Tournament};

#[derive(Debug, Default)]
pub struct Effects {
    /// Batches are numbered upwards.
    pub batch: u64,
    pub changes: Vec<RoomChange>,
    /// For tables that are awake.
    pub orders: Vec<(TableKey, TableOrder)>,
    pub updates: Vec<RoomUpdate>,
    has_heard_from_disk: bool,
}

impl Effects {
    /// Whether a visit might now hear something else. A seat is offered only once it is stored.
    pub fn may_be_news(&self) -> bool {
        !self.changes.is_empty() || self.has_heard_from_disk
    }
}

#[derive(Debug)]
pub enum TableOrder {
    Heed(RoomNotice),
    /// For good.
    Close,
}

pub struct RoomState {
    code: Option<Code>,
    code_check: CodeCheck,
    settings: RoomSettings,
    people: BTreeMap<PersonId, Person>,
    by_secret: HashMap<VisitorId, PersonId>,
    learners: BTreeMap<VisitorId, SavedLearner>,
    /// Those who have lately been here, with a name or without.
    visitors: BTreeMap<VisitorId, Visitor>,
    visitor_quota: Quota,
    directory: Directory,
    tournament: Tournament,
    /// Worked out again whenever `edition` changes.
    standings: Vec<Standing>,
    edition: u32,
    /// The last batch that is on the disk.
    stored: u64,
    is_unsaved: bool,
    /// What the keeper is told once a batch is stored.
    held_updates: Vec<(u64, RoomUpdate)>,
    effects: Effects,
    random: StdRng,
}

impl RoomState {
    /// With every table asleep, and nobody here.
    pub fn new(contents: RoomContents, code: Option<Code>, mut random: StdRng) -> RoomState {
        let RoomContents { settings, people, tournament, tables, learners } = contents;
        let mut directory = Directory::new(KEPT_TABLES);
        for (key, table) in tables {
            if let Ok(key) = key.parse() {
                directory.insert(Entry::new(key, table, 0, None));
            }
        }
        let by_secret =
            people.iter().filter_map(|(&id, person)| Some((person.secret?, id))).collect();
        let mut room = RoomState {
            code,
            code_check: CodeCheck::new(ROOM_GUESSES),
            settings,
            people,
            by_secret,
            learners,
            visitors: BTreeMap::new(),
            visitor_quota: Quota::new(VISITORS),
            directory,
            tournament,
            standings: Vec::new(),
            // By chance, so that it is not one that a visitor has from before a restart.
            edition: random.random(),
            stored: 0,
            is_unsaved: false,
            held_updates: Vec::new(),
            effects: Effects { batch: 1, ..Effects::default() },
            random,
        };
        room.void_games_without_tables();
        room.new_edition();
        room
    }

    pub fn take_effects(&mut self) -> Effects {
        let next = Effects { batch: self.effects.batch + 1, ..Effects::default() };
        std::mem::replace(&mut self.effects, next)
    }

    pub fn set_ports(&mut self, asked: u16, given: u16) {
        self.change_settings(|settings| settings.ports = Some((asked, given)));
    }

    /// Every batch up to this one is on the disk.
    pub fn note_stored(&mut self, batch: u64) {
        self.stored = batch;
        self.effects.has_heard_from_disk = true;
        if self.is_unsaved {
            self.is_unsaved = false;
            self.tell_every_table(RoomNotice::Saving(true));
            self.effects.updates.push(RoomUpdate::SavingWorksAgain);
        }
        let due = self.held_updates.extract_if(.., |&mut (held_for, _)| held_for <= batch);
        self.effects.updates.extend(due.map(|(_, update)| update));
    }

    /// Play goes on, and everyone is told.
    pub fn note_not_stored(&mut self, cause: String) {
        self.effects.has_heard_from_disk = true;
        if !self.is_unsaved {
            self.is_unsaved = true;
            self.tell_every_table(RoomNotice::Saving(false));
            self.effects.updates.push(RoomUpdate::NotSaved(cause));
        }
    }

    /// Only a damaged database can have lost a game's table, and its players must not wait for it.
    fn void_games_without_tables(&mut self) {
        let unfinished = self.tournament.unfinished();
        let lost =
            unfinished.filter(|(_, pairing)| self.directory.table_of(pairing.game).is_none());
        for number in lost.map(|(number, _)| number).collect::<Vec<_>>() {
            self.set_result(number, GameResult::Void);
        }
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut RoomSettings)) {
        change(&mut self.settings);
        self.effects.changes.push(RoomChange::Settings(self.settings));
    }

    fn tell_every_table(&mut self, notice: RoomNotice) {
        for entry in self.directory.all().filter(|entry| entry.is_awake) {
            self.effects.orders.push((entry.key, TableOrder::Heed(notice.clone())));
        }
    }

    fn tell_keeper_once_stored(&mut self, update: RoomUpdate) {
        self.held_updates.push((self.effects.batch, update));
    }

    /// After any change to the tournament, or to the people in it.
    fn new_edition(&mut self) {
        self.standings = self.tournament.standings(&self.people);
        self.edition = self.edition.wrapping_add(1);
    }
}
