//! What outlives a kill: a host's two files, or a room's one.

use jiff::Timestamp;

use crate::driver::reopening::{reopened, table_info};
use crate::driver::room::saved_table::{Identity, opened, restored, saved};
use crate::net::{Host, HostConfig, NewTable};
use crate::store::{SavedTable, TableInfo};
use crate::table::fixtures::next_stamp;
use crate::table::{GameId, Phase, Record, Rules, Setup, State, TablePlan};

pub enum Disk {
    Hosts(Record, TableInfo),
    Rooms(SavedTable),
}

fn identity() -> Identity {
    Identity { table: 7, stamp: next_stamp(GameId(0)), seed: 1 }
}

impl Disk {
    pub fn of_a_host(setup: &Setup) -> Disk {
        let Identity { table, stamp, seed } = identity();
        let rules = Rules { timer: setup.timer, starts_when_full: true, ..Rules::default() };
        let state =
            State::at_network_table(setup.record(stamp, seed).unwrap(), Phase::Lobby, rules);
        let info = table_info(&state, &HostConfig { table, ..HostConfig::default() }, 0);
        Disk::Hosts(state.record, info)
    }

    pub fn of_a_room(setup: Setup) -> Disk {
        let table = NewTable::ForFriends { plan: TablePlan::new(setup), starts_when_full: true };
        Disk::Rooms(opened(table, identity()).unwrap())
    }

    pub fn is_a_rooms(&self) -> bool {
        matches!(self, Disk::Rooms(_))
    }

    pub fn record(&self) -> &Record {
        match self {
            Disk::Hosts(record, _) | Disk::Rooms(SavedTable { record, .. }) => record,
        }
    }

    /// The new count of restarts is saved before anything is announced.
    pub fn reopen(&mut self) -> (State, HostConfig) {
        let (table, info) = match self {
            Disk::Hosts(record, info) => (reopened(record.clone(), info), info),
            Disk::Rooms(table) => {
                let read: SavedTable =
                    serde_json::from_str(&serde_json::to_string(table).unwrap()).unwrap();
                (restored(&read), &mut table.table)
            }
        };
        info.restarts += 1;
        table
    }

    /// A host's first step is its note, and its second the record. A room's file comes whole, second.
    pub fn save(&mut self, host: &Host, steps_done: u32) {
        let (state, config) = (host.state(), host.config());
        match self {
            Disk::Hosts(record, info) if steps_done >= 1 => {
                *info = table_info(state, config, info.restarts);
                if steps_done >= 2 {
                    *record = state.record.clone();
                }
            }
            Disk::Rooms(table) if steps_done >= 2 => {
                *table = saved(
                    table.purpose,
                    state,
                    config,
                    table.table.restarts,
                    Timestamp::UNIX_EPOCH,
                );
            }
            _ => {}
        }
    }
}
