//! Every table of a room, awake or not, and how long each is kept. It does no I/O.

use std::collections::HashMap;
use std::net::IpAddr;

use jiff::{SignedDuration, Timestamp};

use super::running_table::Awake;
use crate::net::limits::{Allowance, KEPT_TABLES};
use crate::net::protocol::room::{Limited, Progress, RoomRefusal, TableOutline};
use crate::net::{Permit, Quota, TableKey};
use crate::store::Purpose;

/// A table with a game to play is removed when nobody has been at it for this long.
const ABANDONED_AFTER: SignedDuration = SignedDuration::from_hours(14 * 24);
/// The same for one whose game is over, or that nobody has sat at.
const SPENT_AFTER: SignedDuration = SignedDuration::from_hours(24);

pub struct Entry {
    pub purpose: Purpose,
    pub outline: TableOutline,
    pub visited: Timestamp,
    pub awake: Option<Awake>,
    /// Counts it against the address that opened it. Addresses are not kept on disk.
    pub opener: Option<Permit>,
    /// Its place in lists.
    number: u64,
}

impl Entry {
    fn is_spent(&self) -> bool {
        self.outline.progress == Progress::Over || self.outline.scores.is_empty()
    }
}

pub struct Directory {
    entries: HashMap<TableKey, Entry>,
    allowance: Allowance,
    openers: Quota,
    last_number: u64,
}

impl Directory {
    pub fn new() -> Directory {
        Directory::with_allowance(KEPT_TABLES)
    }

    pub fn with_allowance(allowance: Allowance) -> Directory {
        Directory {
            entries: HashMap::new(),
            allowance,
            openers: Quota::new(allowance),
            last_number: 0,
        }
    }

    pub fn get(&mut self, key: TableKey) -> Option<&mut Entry> {
        self.entries.get_mut(&key)
    }

    pub fn insert(
        &mut self,
        purpose: Purpose,
        outline: TableOutline,
        visited: Timestamp,
        opener: Option<Permit>,
    ) {
        self.last_number += 1;
        self.entries.insert(
            outline.key,
            Entry { purpose, outline, visited, awake: None, opener, number: self.last_number },
        );
    }

    pub fn remove(&mut self, key: TableKey) -> Option<Entry> {
        self.entries.remove(&key)
    }

    /// Those in use first, and then the newest.
    pub fn in_order(&self) -> Vec<&Entry> {
        let mut entries: Vec<&Entry> = self.entries.values().collect();
        entries.sort_by_key(|entry| (entry.awake.is_none(), std::cmp::Reverse(entry.number)));
        entries
    }

    pub fn awake(&self) -> impl Iterator<Item = &Awake> {
        self.entries.values().filter_map(|entry| entry.awake.as_ref())
    }

    pub fn permit_for(&self, opener: IpAddr) -> Result<Permit, RoomRefusal> {
        let permit = self.openers.take(opener)?;
        // Tables that were restored hold no permit.
        if self.entries.len() >= self.allowance.in_all {
            return Err(RoomRefusal::RoomLimit(Limited::Tables));
        }
        Ok(permit)
    }

    /// The oldest finished table whose removal would lift this refusal.
    pub fn to_make_way(&self, opener: IpAddr, refusal: RoomRefusal) -> Option<TableKey> {
        let would_help = |entry: &&Entry| match refusal {
            RoomRefusal::AddressLimit(_) => {
                entry.opener.as_ref().is_some_and(|permit| permit.is_held_by(opener))
            }
            _ => true,
        };
        let finished = self.asleep().filter(|entry| entry.outline.progress == Progress::Over);
        finished.filter(would_help).min_by_key(|entry| entry.visited).map(|entry| entry.outline.key)
    }

    pub fn expired(&self, now: Timestamp) -> Vec<TableKey> {
        let has_expired = |entry: &&Entry| {
            now.duration_since(entry.visited)
                > if entry.is_spent() { SPENT_AFTER } else { ABANDONED_AFTER }
        };
        self.asleep().filter(has_expired).map(|entry| entry.outline.key).collect()
    }

    fn asleep(&self) -> impl Iterator<Item = &Entry> {
        self.entries.values().filter(|entry| entry.awake.is_none())
    }
}
