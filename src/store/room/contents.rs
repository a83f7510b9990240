//! What a room stores, and the changes that it makes to that.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::coach::Learner;
use crate::table::TableImage;
use crate::tournament::{Pairing, Person, PersonId, Results, Round, Tournament};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoomContents {
    pub settings: RoomSettings,
    pub people: BTreeMap<PersonId, Person>,
    /// Earlier ones stay on the disk.
    pub tournament: Tournament,
    /// By their keys.
    pub tables: BTreeMap<String, SavedTable>,
    /// By each visitor's secret, since someone can learn without giving a name.
    pub learners: BTreeMap<u128, SavedLearner>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct SavedLearner {
    /// When they last did anything that counts, in seconds since 1970.
    pub active_at: i64,
    pub learner: Learner,
}

/// Whose ladder a table's game against the computer is on, and how that game has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct LadderGame {
    #[serde(with = "crate::table::as_text")]
    pub learner: u128,
    /// A hint was taken, or a line undone.
    pub was_helped: bool,
    pub is_counted: bool,
}

impl LadderGame {
    pub fn of(learner: u128) -> LadderGame {
        LadderGame { learner, was_helped: false, is_counted: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomSettings {
    /// The port that was last asked for, and the one that the players' links then had.
    pub ports: Option<(u16, u16)>,
    pub forbids_chat: bool,
    /// The number of the current one, from 1.
    pub tournament: u32,
    pub is_finished: bool,
}

impl Default for RoomSettings {
    fn default() -> RoomSettings {
        RoomSettings { ports: None, forbids_chat: false, tournament: 1, is_finished: false }
    }
}

/// How a table came to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    AtOnePhone,
    ForFriends,
    /// For two who were waiting.
    Paired,
    ForARound,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct SavedTable {
    pub purpose: Purpose,
    /// When someone was last at it.
    #[serde(with = "crate::table::as_text")]
    pub visited: Timestamp,
    /// When the room first found it abandoned, in seconds since 1970.
    pub abandoned_since: Option<i64>,
    pub image: TableImage,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ladder: Option<LadderGame>,
}

impl SavedTable {
    pub fn new(purpose: Purpose, visited: Timestamp, image: TableImage) -> SavedTable {
        SavedTable { purpose, visited, abandoned_since: None, image, ladder: None }
    }
}

/// One row's new value. `None` deletes it.
#[derive(Clone, Debug)]
pub enum RoomChange {
    Settings(RoomSettings),
    Person(PersonId, Option<Person>),
    CarriedOver {
        tournament: u32,
        person: PersonId,
        results: Results,
    },
    Round {
        tournament: u32,
        number: u32,
        round: Round,
    },
    Pairing {
        tournament: u32,
        number: u32,
        pairing: Box<Pairing>,
    },
    Table(String, Option<Box<SavedTable>>),
    Learner(u128, Option<Box<SavedLearner>>),
    /// A file of an older room, by its path in the room's folder, is in the database now.
    MovedIn(String),
}

/// Changes that have yet to be committed. Only a row's latest is kept, so however long the disk
/// refuses them, they take no more memory than the room.
#[derive(Debug, Default)]
pub struct Backlog(pub(super) BTreeMap<String, RoomChange>);

impl Backlog {
    pub fn add(&mut self, changes: Vec<RoomChange>) {
        for change in changes {
            let row = match &change {
                RoomChange::Settings(_) => "settings".to_owned(),
                RoomChange::Person(person, _) => format!("person {}", person.0),
                RoomChange::CarriedOver { person, .. } => format!("carried over {}", person.0),
                RoomChange::Round { tournament, number, .. } => {
                    format!("round {tournament} {number}")
                }
                RoomChange::Pairing { tournament, number, .. } => {
                    format!("pairing {tournament} {number}")
                }
                RoomChange::Table(key, _) => format!("table {key}"),
                RoomChange::Learner(secret, _) => format!("learner {secret}"),
                RoomChange::MovedIn(file) => format!("file {file}"),
            };
            self.0.insert(row, change);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl RoomContents {
    /// What would make an empty database hold all this.
    pub(super) fn as_changes(&self) -> Vec<RoomChange> {
        let tournament = self.settings.tournament;
        let mut changes = vec![RoomChange::Settings(self.settings)];
        for (&id, person) in &self.people {
            changes.push(RoomChange::Person(id, Some(person.clone())));
        }
        for (&person, &results) in &self.tournament.carried_over {
            changes.push(RoomChange::CarriedOver { tournament, person, results });
        }
        for (&number, &round) in &self.tournament.rounds {
            changes.push(RoomChange::Round { tournament, number, round });
        }
        for (&number, pairing) in &self.tournament.pairings {
            let pairing = Box::new(pairing.clone());
            changes.push(RoomChange::Pairing { tournament, number, pairing });
        }
        for (key, table) in &self.tables {
            changes.push(RoomChange::Table(key.clone(), Some(Box::new(table.clone()))));
        }
        for (&secret, learner) in &self.learners {
            changes.push(RoomChange::Learner(secret, Some(Box::new(learner.clone()))));
        }
        changes
    }
}
