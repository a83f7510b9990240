//! What a room's connections, its tables and its keeper share, and what each may do with it.

use std::net::{IpAddr, Ipv4Addr};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::directory::Directory;
use super::running_table::{TableOptions, TableOwner, wake};
use super::saved_table::{self, Identity, outline};
use super::standings;
use super::visitors::{Pair, Visitors};
use crate::driver::computer::worker::ComputerThreads;
use crate::driver::session::launch::fresh_stamp;
use crate::engine::Grid;
use crate::net::limits::{AWAKE_TABLES, MAX_LISTED_TABLES, ROOM_GUESSES};
use crate::net::protocol::greeting::RoomSummary;
use crate::net::protocol::room::{Placement, Progress, RoomNews, RoomRefusal, TableOutline, Visit};
use crate::net::{Caller, CodeCheck, Listing, NewTable, Quota, RoomService, TableHandle, TableKey};
use crate::store::{FileError, Purpose, RoomFile, RoomFolder, SavedTable};
use crate::table::Code;

/// What a room tells its keeper.
#[derive(Debug)]
pub enum RoomUpdate {
    NotSaved(FileError),
    SavingWorksAgain,
    /// A table's file is passed over, and left as it is.
    Unreadable(FileError),
}

pub struct RoomConfig {
    pub summary: RoomSummary,
    pub code: Option<Code>,
    pub pace: Duration,
    pub idle_time: Duration,
    pub updates: Sender<RoomUpdate>,
}

impl RoomConfig {
    fn notify(&self, update: RoomUpdate) {
        let _ = self.updates.send(update);
    }
}

/// `visitors`, `directory` and `file` are only ever locked in that order.
pub struct RoomState {
    config: RoomConfig,
    folder: RoomFolder,
    threads: ComputerThreads,
    awake_tables: Quota,
    save_failed: AtomicBool,
    this: Weak<RoomState>,
    code_check: Mutex<CodeCheck>,
    visitors: Mutex<Visitors>,
    directory: Mutex<Directory>,
    file: Mutex<RoomFile>,
    /// Held while `file` is written, so that `file` itself never waits for the disk.
    writing_file: Mutex<()>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn fresh_identity() -> Identity {
    Identity { table: rand::random(), stamp: fresh_stamp(), seed: rand::random() }
}

impl RoomState {
    /// With every table that the folder holds, asleep.
    pub fn restore(
        folder: RoomFolder,
        file: RoomFile,
        config: RoomConfig,
    ) -> Result<Arc<RoomState>, FileError> {
        let mut tables = Vec::new();
        for key in folder.table_names()?.iter().filter_map(|name| name.parse::<TableKey>().ok()) {
            match folder.read_table(&key.to_string()) {
                Ok(table) => tables.extend(table.map(|table| {
                    (table.visited.0, table.purpose, outline(key, &table.image.state))
                })),
                Err(error) => config.notify(RoomUpdate::Unreadable(error)),
            }
        }
        tables.sort_by_key(|&(visited, ..)| visited);
        let mut directory = Directory::new();
        for (visited, purpose, outline) in tables {
            directory.insert(purpose, outline, visited, None);
        }
        Ok(Arc::new_cyclic(|this| RoomState {
            config,
            folder,
            threads: ComputerThreads::for_a_room(),
            awake_tables: Quota::new(AWAKE_TABLES),
            save_failed: AtomicBool::new(false),
            this: this.clone(),
            code_check: Mutex::new(CodeCheck::new(ROOM_GUESSES)),
            visitors: Mutex::new(Visitors::new()),
            directory: Mutex::new(directory),
            file: Mutex::new(file),
            writing_file: Mutex::new(()),
        }))
    }

    pub fn visitors(&self) -> MutexGuard<'_, Visitors> {
        locked(&self.visitors)
    }

    pub fn directory(&self) -> MutexGuard<'_, Directory> {
        locked(&self.directory)
    }

    pub fn file(&self) -> RoomFile {
        locked(&self.file).clone()
    }

    pub fn change_file(&self, change: impl FnOnce(&mut RoomFile)) {
        change(&mut locked(&self.file));
        let _writing = locked(&self.writing_file);
        self.report_save(self.folder.write_room(&self.file()));
    }

    pub fn close_table(&self, key: TableKey) {
        let entry = self.directory().remove(key);
        match entry.and_then(|entry| entry.awake) {
            Some(table) => table.close(),
            None => self.discard(key),
        }
    }

    pub fn remove_abandoned(&self) {
        let mut directory = self.directory();
        for key in directory.expired(Timestamp::now()) {
            directory.remove(key);
            self.discard(key);
        }
    }

    /// `visitors` is held by the caller, so that nobody is given two tables.
    pub fn seat(
        &self,
        visitors: &mut Visitors,
        pair: Pair,
        grid: Grid,
        opener: IpAddr,
    ) -> Result<(), RoomRefusal> {
        let table = saved_table::paired(grid, pair.1.is_some(), fresh_identity())?;
        visitors.place(pair, self.add(opener, &table)?);
        Ok(())
    }

    /// Returns how many tables that made.
    pub fn pair_everyone(&self, grid: Grid) -> Result<usize, RoomRefusal> {
        let (standings, mut visitors) = (self.file().standings, self.visitors());
        let pairs = visitors.round(Instant::now(), |name| standings::points_of(&standings, name));
        for &pair in &pairs {
            self.seat(&mut visitors, pair, grid, Ipv4Addr::LOCALHOST.into())?;
        }
        Ok(pairs.len())
    }

    fn add(&self, opener: IpAddr, table: &SavedTable) -> Result<Placement, RoomRefusal> {
        let mut directory = self.directory();
        let permit = directory.permit_for(opener).or_else(|refusal| {
            let finished = directory.to_make_way(opener, refusal).ok_or(refusal)?;
            directory.remove(finished);
            self.discard(finished);
            directory.permit_for(opener)
        })?;
        let key = TableKey::random();
        if !self.report_save(self.folder.write_table(&key.to_string(), table)) {
            return Err(RoomRefusal::DiskFailed);
        }
        directory.insert(
            table.purpose,
            outline(key, &table.image.state),
            table.visited.0,
            Some(permit),
        );
        Ok(Placement { key, table: table.image.credentials.table })
    }

    fn admit(&self, Caller { from, code, visitor }: Caller) -> Result<(), RoomRefusal> {
        if visitor.is_some_and(|id| self.visitors().knows(id)) {
            return Ok(());
        }
        Ok(locked(&self.code_check).admit(Instant::now(), from, code, self.config.code.as_ref())?)
    }

    /// Tells the keeper when saving starts to fail, and when it works once more.
    fn report_save(&self, result: Result<(), FileError>) -> bool {
        let is_saved = result.is_ok();
        match (self.save_failed.swap(!is_saved, Ordering::Relaxed), result) {
            (false, Err(error)) => self.config.notify(RoomUpdate::NotSaved(error)),
            (true, Ok(())) => self.config.notify(RoomUpdate::SavingWorksAgain),
            _ => {}
        }
        is_saved
    }
}

impl RoomService for RoomState {
    fn summary(&self) -> RoomSummary {
        self.config.summary.clone()
    }

    fn enter(&self, from: IpAddr, key: TableKey) -> Result<TableHandle, RoomRefusal> {
        let mut directory = self.directory();
        let entry = directory.get(key).ok_or(RoomRefusal::NoSuchTable)?;
        if let Some(table) = &entry.awake {
            return Ok(table.handle.clone());
        }
        let permit = self.awake_tables.take(from)?;
        let saved = self.folder.read_table(&key.to_string()).map_err(|error| {
            self.config.notify(RoomUpdate::Unreadable(error));
            RoomRefusal::DiskFailed
        })?;
        let (saved, owner) = saved.zip(self.this.upgrade()).ok_or(RoomRefusal::NoSuchTable)?;
        let options = TableOptions {
            pace: self.config.pace,
            idle_time: self.config.idle_time,
            threads: self.threads.clone(),
            forbids_chat: locked(&self.file).forbids_chat,
        };
        Ok(entry.awake.insert(wake(key, saved, options, owner, permit)).handle.clone())
    }

    fn outline(&self, key: TableKey) -> Option<TableOutline> {
        self.directory().get(key).map(|entry| entry.outline.clone())
    }

    fn open(&self, caller: Caller, table: NewTable) -> Result<Placement, RoomRefusal> {
        self.admit(caller)?;
        let placement = self.add(caller.from, &saved_table::opened(table, fresh_identity())?)?;
        if let Some(id) = caller.visitor {
            self.visitors().note_gone(id);
        }
        Ok(placement)
    }

    fn list(&self, caller: Caller) -> Result<Listing, RoomRefusal> {
        self.admit(caller)?;
        let mut listing = Listing::default();
        for entry in self.directory().in_order().into_iter().filter(|entry| entry.awake.is_some()) {
            // Before the game starts, the key would let a stranger take a seat that is meant for someone.
            let is_public =
                entry.purpose == Purpose::Paired && entry.outline.progress != Progress::NotStarted;
            if is_public && listing.tables.len() < MAX_LISTED_TABLES {
                listing.tables.push(entry.outline.clone());
            } else {
                listing.unlisted += 1;
            }
        }
        Ok(listing)
    }

    fn visit(&self, from: IpAddr, visit: &Visit) -> Result<RoomNews, RoomRefusal> {
        self.admit(Caller { from, code: visit.code.as_deref(), visitor: Some(visit.visitor) })?;
        let (now, mut visitors) = (Instant::now(), self.visitors());
        visitors.note(now, from, visit)?;
        if let Some(opponent) = visitors.opponent_for(now, visit.visitor) {
            self.seat(&mut visitors, (opponent, Some(visit.visitor)), Grid::default(), from)?;
        }
        Ok(visitors.news_for(now, visit.visitor))
    }
}

impl TableOwner for RoomState {
    fn save(&self, key: TableKey, table: &SavedTable, counts_in_standings: bool) -> bool {
        let is_saved = self.report_save(self.folder.write_table(&key.to_string(), table));
        if counts_in_standings {
            self.change_file(|file| {
                standings::count(&mut file.standings, &table.image.state.record)
            });
        }
        is_saved
    }

    fn note(&self, outline: TableOutline) {
        if let Some(entry) = self.directory().get(outline.key) {
            entry.outline = outline;
        }
    }

    fn put_to_sleep(&self, key: TableKey) -> bool {
        let mut directory = self.directory();
        let Some(entry) = directory.get(key) else { return false };
        entry.visited = Timestamp::now();
        entry.awake.take_if(|table| !table.handle.is_shared()).is_some()
    }

    fn discard(&self, key: TableKey) {
        // A file that stays is found again at the next start, and removed when it is old.
        let _ = self.folder.remove_table(&key.to_string());
    }
}
