//! One game's place in the history: its record, its lock and its note.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::note::GameNote;
use crate::store::error::{FileError, Problem, in_file};
use crate::store::files::atomic::{self, Readers};
use crate::store::files::lock::Lock;
use crate::store::home::Home;
use crate::store::network::Ticket;

#[derive(Debug)]
pub struct Slot {
    home: Home,
    path: PathBuf,
    lock: Option<Lock>,
    /// As it is on disk.
    note: GameNote,
    /// Why the note could not be read.
    pub damage: Option<FileError>,
}

/// Deletes a game of the history, damaged or not, unless it is open in another `dots`.
pub fn delete_game(home: &Home, path: &Path) -> Result<(), FileError> {
    let lock = Lock::take(home, path).map_err(in_file(path))?;
    Slot::new(home, path.to_owned(), Some(lock)).delete()?;
    Ticket::delete_that_of(home, path);
    Ok(())
}

impl Slot {
    fn new(home: &Home, path: PathBuf, lock: Option<Lock>) -> Slot {
        Slot { home: home.clone(), path, lock, note: GameNote::default(), damage: None }
    }

    /// For a game that nobody else can have yet.
    pub fn fresh(home: &Home, path: PathBuf) -> Slot {
        let lock = Lock::take(home, &path).ok();
        Slot::new(home, path, lock)
    }

    /// For a game that may be open in another `dots`. `asked_for` is the file that the user named.
    pub fn existing(home: &Home, path: PathBuf, asked_for: &Path) -> Result<Slot, FileError> {
        let lock = Lock::take(home, &path).map_err(in_file::<Problem>(asked_for))?;
        let mut slot = Slot::new(home, path, Some(lock));
        match GameNote::read(home, &slot.path) {
            Ok(note) => slot.note = note,
            Err(error) => {
                // A damaged note must not let a game be counted twice.
                slot.note.counted = true;
                slot.damage = Some(error);
            }
        }
        Ok(slot)
    }

    pub fn is_locked(&self) -> bool {
        self.lock.as_ref().is_some_and(Lock::is_held)
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn note(&self) -> &GameNote {
        &self.note
    }

    pub fn write_note(&mut self, note: &GameNote) -> Result<(), FileError> {
        if self.note != *note {
            note.write(&self.home, &self.path)?;
            self.note = note.clone();
        }
        Ok(())
    }

    pub fn write_record(&mut self, bytes: &[u8], readers: Readers) -> Result<(), FileError> {
        atomic::replace(&self.path, bytes, readers).map_err(in_file(&self.path))
    }

    /// Removes what only a game in progress needs.
    pub fn finish(&self) {
        GameNote::remove(&self.home, &self.path);
    }

    pub fn delete(self) -> Result<(), FileError> {
        match fs::remove_file(&self.path) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(in_file(&self.path)(error)),
            _ => {
                self.finish();
                Ok(())
            }
        }
    }
}
