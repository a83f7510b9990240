//! Someone whose screens run on the host's machine, and all that those screens are given: a way to
//! this listener's tables, a share of its coach, and a note of their own.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::coaching::{Coaching, Searcher};
use crate::ai::Limit;
use crate::coach::{Attempt, Finding, Learner, Task};
use crate::net::protocol::room::{Placement, RoomRefusal, VisitorId};
use crate::net::{Address, Caller, InProcess, NewTable, RoomService, TableKey};
use crate::store::{Settings, VisitorFiles, VisitorNote};
use crate::table::{Name, Phase, Record, TableId, Token};

pub struct Visitor {
    pub id: VisitorId,
    pub route: InProcess,
    /// At which they reached the listener.
    pub address: Address,
    coaching: Arc<Coaching>,
    /// `None` if their file could not be read, and so must not be replaced.
    files: Option<VisitorFiles>,
    note: Mutex<VisitorNote>,
    is_cut_off: AtomicBool,
}

/// Its cause would name a file of the host's.
#[derive(Debug, thiserror::Error)]
#[error("The host cannot keep your name and settings just now.")]
pub struct NotKept;

impl fmt::Debug for Visitor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Visitor({})", self.route.from)
    }
}

impl Visitor {
    /// It reads their note from the disk.
    pub fn new(
        id: VisitorId,
        route: InProcess,
        address: Address,
        coaching: Arc<Coaching>,
        files: VisitorFiles,
    ) -> Visitor {
        let note = files.read(id).ok();
        let files = note.is_some().then_some(files);
        let note = Mutex::new(note.unwrap_or_default());
        Visitor { id, route, address, coaching, files, note, is_cut_off: AtomicBool::new(false) }
    }

    /// Their connection has gone, so they are away from any table, and have not left it.
    pub fn cut_off(&self) {
        self.is_cut_off.store(true, Ordering::Relaxed);
    }

    pub fn is_cut_off(&self) -> bool {
        self.is_cut_off.load(Ordering::Relaxed)
    }

    /// The same at every visit, so nothing need be stored for them to get their seat back.
    pub fn token_for(&self, table: TableId) -> Token {
        let subject = format!("{} {table}", self.id);
        first_half(self.route.port.key.derive("seat", subject.as_bytes()))
    }

    fn note(&self) -> MutexGuard<'_, VisitorNote> {
        self.note.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change_note(&self, change: impl FnOnce(&mut VisitorNote)) -> Result<(), NotKept> {
        let mut note = self.note();
        let before = note.clone();
        change(&mut note);
        let files = self.files.as_ref().ok_or(NotKept)?;
        if *note == before { Ok(()) } else { files.write(self.id, &note).map_err(|_| NotKept) }
    }

    pub fn settings(&self) -> Settings {
        self.note().settings.clone()
    }

    pub fn keep_settings(&self, settings: &Settings) -> Result<(), NotKept> {
        self.change_note(|note| note.settings = settings.clone())
    }

    /// The name that they accepted, unless they have come under another login since.
    pub fn known_name(&self, login: Option<&str>) -> Option<Name> {
        let note = self.note();
        note.settings.guest_name().filter(|_| login.is_none() || login == note.login.as_deref())
    }

    pub fn keep_name(&self, name: &Name, login: Option<&str>) -> Result<(), NotKept> {
        self.change_note(|note| {
            note.settings.remember_guest_name(name);
            note.login = login.map(str::to_owned).or(note.login.take());
        })
    }

    pub fn room(&self) -> Option<&dyn RoomService> {
        self.route.port.room()
    }

    pub fn caller<'a>(&self, code: Option<&'a str>) -> Caller<'a> {
        Caller { from: self.route.from, code, visitor: Some(self.id) }
    }

    pub fn address_of(&self, key: Option<TableKey>) -> Address {
        Address { table: key, ..self.address.clone() }
    }

    pub fn open_table(
        &self,
        code: Option<&str>,
        table: NewTable,
    ) -> Result<Placement, RoomRefusal> {
        let room = self.room().ok_or(RoomRefusal::NoSuchTable)?;
        self.route.runtime.block_on(room.open(self.caller(code), table))
    }

    /// If the disk refuses, the table's own command still leads back to it.
    pub fn note_table(&self, key: TableKey) {
        let _ = self.change_note(|note| note.table = Some(key.to_string()));
    }

    /// The last of a room's tables that they chose, while it keeps their seat in an unfinished game.
    pub fn unfinished_table(&self) -> Option<TableKey> {
        let key = self.note().table.as_ref()?.parse().ok()?;
        let image = self.room()?.image_of(key)?;
        let token = self.token_for(image.credentials.table);
        (image.state.phase != Phase::Over && image.credentials.tokens.contains(&Some(token)))
            .then_some(key)
    }

    /// Only a room keeps one.
    pub fn learner(&self) -> Learner {
        self.room().and_then(|room| room.learner(self.caller(None)).ok()).unwrap_or_default()
    }

    pub fn count_task(&self, task: &Task, attempt: Attempt) {
        if let Some(room) = self.room().filter(|room| room.learner(self.caller(None)).is_ok()) {
            self.route.runtime.block_on(room.count_task(self.id, task, attempt));
        }
    }

    pub(super) fn search<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Searcher) -> T + Send + 'static,
    ) -> Option<T> {
        self.route.runtime.block_on(self.coaching.search(self.route.from, job)).ok()
    }

    pub(super) fn work<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        self.route.runtime.block_on(self.coaching.work(self.route.from, job)).ok()
    }

    pub(super) fn review(&self, record: Record, limit: Limit) -> Receiver<Finding> {
        self.coaching.reviews.findings(self.route.from, record, limit)
    }
}

/// Of a derived secret, where a number is wanted.
pub fn first_half(secret: [u8; 32]) -> u128 {
    u128::from_be_bytes(std::array::from_fn(|index| secret[index]))
}
