//! Every table of a room, awake or not, and how long each is kept.

use std::collections::{BTreeMap, HashMap};
use std::net::IpAddr;

use jiff::{SignedDuration, Timestamp};

use crate::net::limits::Allowance;
use crate::net::protocol::room::{Limited, Placement, Progress, RoomRefusal, TableOutline};
use crate::net::{Permit, Quota, TableKey};
use crate::store::SavedTable;
use crate::table::{GameId, Kind, Phase, State};

/// A table with a game to play is abandoned when nobody has been at it for this long.
const ABANDONED_AFTER: SignedDuration = SignedDuration::from_hours(14 * 24);
/// The same for one whose game is over, or that nobody has sat at.
const SPENT_AFTER: SignedDuration = SignedDuration::from_hours(24);

pub struct Entry {
    pub key: TableKey,
    pub table: SavedTable,
    pub is_awake: bool,
    /// By ink, the guests who are at it now.
    pub present: [bool; 4],
    /// The batch of changes that added it. Nobody is sent to it before that is stored.
    pub batch: u64,
    /// Counts it against the address that opened it. Addresses are not kept on disk.
    opener: Option<Permit>,
}

impl Entry {
    pub fn new(key: TableKey, table: SavedTable, batch: u64, opener: Option<Permit>) -> Entry {
        Entry { key, table, is_awake: false, present: [false; 4], batch, opener }
    }

    pub fn state(&self) -> &State {
        &self.table.image.state
    }

    /// `side` is 0 for the first of two who were paired, and 1 for the second.
    pub fn placement(&self, side: Option<usize>) -> Placement {
        let credentials = &self.table.image.credentials;
        let token = side.and_then(|side| credentials.tokens[side]);
        Placement { key: self.key, table: credentials.table, token }
    }

    pub fn outline(&self) -> TableOutline {
        let (state, record) = (self.state(), &self.state().record);
        let taken = record
            .game()
            .seats()
            .filter(|&seat| state.phase != Phase::Lobby || record.player(seat).kind != Kind::Open);
        TableOutline {
            key: self.key,
            size: (record.game().grid().columns(), record.game().grid().rows()),
            scores: taken
                .map(|seat| (record.player(seat).name.to_string(), record.game().score(seat) as u8))
                .collect(),
            progress: match state.phase {
                Phase::Lobby => Progress::NotStarted,
                Phase::Playing | Phase::Paused => Progress::Playing(
                    state.seat_to_draw().map(|seat| record.player(seat).ink as u8),
                ),
                Phase::Over => Progress::Over,
            },
        }
    }

    pub fn is_abandoned(&self, now: Timestamp) -> bool {
        let is_spent = self.state().phase == Phase::Over || self.outline().scores.is_empty();
        let patience = if is_spent { SPENT_AFTER } else { ABANDONED_AFTER };
        !self.is_awake && now.duration_since(self.table.visited) > patience
    }

    fn can_make_way(&self) -> bool {
        !self.is_awake && self.state().phase == Phase::Over
    }
}

pub struct Directory {
    entries: BTreeMap<TableKey, Entry>,
    /// The game that each table had when it was added.
    keys: HashMap<GameId, TableKey>,
    allowance: Allowance,
    openers: Quota,
}

impl Directory {
    pub fn new(allowance: Allowance) -> Directory {
        let openers = Quota::new(allowance);
        Directory { entries: BTreeMap::new(), keys: HashMap::new(), allowance, openers }
    }

    pub fn get(&self, key: TableKey) -> Option<&Entry> {
        self.entries.get(&key)
    }

    pub fn get_mut(&mut self, key: TableKey) -> Option<&mut Entry> {
        self.entries.get_mut(&key)
    }

    pub fn table_of(&self, game: GameId) -> Option<&Entry> {
        self.get(*self.keys.get(&game)?)
    }

    pub fn insert(&mut self, entry: Entry) {
        self.keys.insert(entry.state().record.id, entry.key);
        self.entries.insert(entry.key, entry);
    }

    pub fn remove(&mut self, key: TableKey) -> Option<Entry> {
        self.keys.retain(|_, &mut kept| kept != key);
        self.entries.remove(&key)
    }

    pub fn all(&self) -> impl Iterator<Item = &Entry> {
        self.entries.values()
    }

    /// Those in use first, and then the newest.
    pub fn in_order(&self) -> Vec<&Entry> {
        let mut entries: Vec<&Entry> = self.all().collect();
        entries.sort_by_key(|entry| std::cmp::Reverse((entry.is_awake, entry.batch)));
        entries
    }

    pub fn permit_for(&self, opener: IpAddr) -> Result<Permit, RoomRefusal> {
        self.openers.take(opener)
    }

    /// The oldest finished table among those that this address opened.
    pub fn to_make_way_for(&self, opener: IpAddr) -> Option<TableKey> {
        let is_own =
            |entry: &&Entry| entry.opener.as_ref().is_some_and(|permit| permit.is_held_by(opener));
        let finished = self.all().filter(|entry| entry.can_make_way()).filter(is_own);
        finished.min_by_key(|entry| entry.table.visited).map(|entry| entry.key)
    }

    /// The oldest finished tables that must go if so many are to be added.
    pub fn to_make_room_for(&self, count: usize) -> Result<Vec<TableKey>, RoomRefusal> {
        let excess = (self.entries.len() + count).saturating_sub(self.allowance.in_all);
        if excess == 0 {
            return Ok(Vec::new());
        }
        let mut finished: Vec<&Entry> = self.all().filter(|entry| entry.can_make_way()).collect();
        finished.sort_by_key(|entry| entry.table.visited);
        let oldest = finished.get(..excess).ok_or(RoomRefusal::RoomLimit(Limited::Tables))?;
        Ok(oldest.iter().map(|entry| entry.key).collect())
    }
}
