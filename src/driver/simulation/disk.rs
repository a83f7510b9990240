//! What outlives a kill: a host's two files, or a room's one.

use crate::driver::room::saved_table::{Identity, opened};
use crate::net::NewTable;
use crate::table::fixtures::next_stamp;
use crate::table::{
    Credentials, GameId, Phase, Record, Rules, Setup, State, TableImage, TablePlan,
};

pub enum Disk {
    Hosts { note: TableImage, record: Record },
    Rooms(TableImage),
}

fn identity() -> Identity {
    Identity { table: 7, stamp: next_stamp(GameId(0)), seed: 1 }
}

impl Disk {
    pub fn of_a_host(setup: &Setup, starts_when_full: bool) -> Disk {
        let Identity { table, stamp, seed } = identity();
        let rules = Rules { timer: setup.timer, starts_when_full, ..Rules::default() };
        let record = setup.record(stamp, seed).unwrap();
        let state = State::at_network_table(record.clone(), Phase::Lobby, rules);
        let credentials = Credentials { table, ..Credentials::default() };
        Disk::Hosts { note: TableImage { state, credentials }, record }
    }

    pub fn of_a_room(setup: Setup, starts_when_full: bool) -> Disk {
        let table = NewTable::ForFriends { plan: TablePlan::new(setup), starts_when_full };
        Disk::Rooms(opened(table, identity()).unwrap().image)
    }

    pub fn is_a_rooms(&self) -> bool {
        matches!(self, Disk::Rooms(_))
    }

    pub fn record(&self) -> &Record {
        match self {
            Disk::Hosts { record, .. } => record,
            Disk::Rooms(image) => &image.state.record,
        }
    }

    pub fn image(&self) -> TableImage {
        match self {
            Disk::Hosts { note, record } => note.clone().with_record(record.clone()),
            Disk::Rooms(image) => image.clone(),
        }
    }

    /// By way of the file's text.
    pub fn reopen(&self) -> TableImage {
        let text = serde_json::to_string(&self.image()).unwrap();
        serde_json::from_str::<TableImage>(&text).unwrap().reopened()
    }

    pub fn store(&mut self, image: TableImage) {
        match self {
            Disk::Hosts { note, record } => {
                *record = image.state.record.clone();
                *note = image.without_lines();
            }
            Disk::Rooms(stored) => *stored = image,
        }
    }

    /// A host is killed between its note and its record. A room's file comes whole or not at all,
    /// and a new game's note is a new file.
    pub fn store_half(&mut self, image: TableImage) {
        if let Disk::Hosts { note, record } = self
            && record.id == image.state.record.id
        {
            *note = image.without_lines();
        }
    }
}
