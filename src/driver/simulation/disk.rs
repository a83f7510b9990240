//! What outlives a kill: a host's two files, or a room's row.

use jiff::Timestamp;
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::driver::room::{Identity, opened};
use crate::net::NewTable;
use crate::table::fixtures::next_stamp;
use crate::table::{
    Credentials, GameId, Phase, Record, Rules, Setup, State, TableImage, TablePlan,
};

pub struct Disk {
    image: TableImage,
    /// A host keeps this in a file of its own, and its image without the lines.
    hosts_record: Option<Record>,
}

impl Disk {
    pub fn of_a_host(setup: &Setup, starts_when_full: bool) -> Disk {
        let (table, stamp, seed) = (7, next_stamp(GameId(0)), 1);
        let rules = Rules { time: setup.time, starts_when_full, ..Rules::default() };
        let record = setup.record(stamp, seed).unwrap();
        let state = State::at_network_table(record.clone(), Phase::Lobby, rules);
        let credentials = Credentials { table, ..Credentials::default() };
        Disk { image: TableImage { state, credentials }, hosts_record: Some(record) }
    }

    pub fn of_a_room(setup: Setup, starts_when_full: bool) -> Disk {
        let table = NewTable::ForFriends { plan: TablePlan::new(setup), starts_when_full };
        let identity = Identity::new(Timestamp::UNIX_EPOCH, &mut StdRng::seed_from_u64(1));
        Disk { image: opened(table, identity).unwrap().image, hosts_record: None }
    }

    pub fn is_a_rooms(&self) -> bool {
        self.hosts_record.is_none()
    }

    pub fn record(&self) -> &Record {
        self.hosts_record.as_ref().unwrap_or(&self.image.state.record)
    }

    pub fn image(&self) -> TableImage {
        match &self.hosts_record {
            Some(record) => self.image.clone().with_record(record.clone()),
            None => self.image.clone(),
        }
    }

    /// By way of the file's text.
    pub fn reopen(&self) -> TableImage {
        let text = serde_json::to_string(&self.image()).unwrap();
        serde_json::from_str::<TableImage>(&text).unwrap().reopened()
    }

    pub fn store(&mut self, image: TableImage) {
        if self.is_a_rooms() {
            self.image = image;
        } else {
            self.hosts_record = Some(image.state.record.clone());
            self.image = image.without_lines();
        }
    }

    /// A host is killed between its note and its record. A room's row comes whole or not at all,
    /// and a new game's note is a new file.
    pub fn store_half(&mut self, image: TableImage) {
        if self.hosts_record.as_ref().is_some_and(|record| record.id == image.state.record.id) {
            self.image = image.without_lines();
        }
    }
}
