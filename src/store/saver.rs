//! Keeps the game being played on disk, in the history and in any extra copies.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::lock::Lock;
use super::writer::record_text;
use super::{FileError, Home, Problem, at, atomic, history, read_record};
use crate::table::{GameId, Record};

#[derive(Debug)]
pub struct Saver {
    home: Home,
    id: GameId,
    path: PathBuf,
    lock: Option<Lock>,
    copies: Vec<PathBuf>,
    /// The file that the game was resumed from, and what it held.
    source: Option<(PathBuf, Record)>,
    notes: Vec<String>,
    is_saved: bool,
}

impl Saver {
    /// For a new game. Nothing is written until [`Saver::save`].
    pub fn new(home: &Home, record: &Record) -> Saver {
        let path = history::path_for(home, record);
        let lock = Lock::take(home, &path).ok();
        let (copies, notes) = (Vec::new(), Vec::new());
        Saver {
            home: home.clone(),
            id: record.id,
            path,
            lock,
            copies,
            source: None,
            notes,
            is_saved: false,
        }
    }

    /// Opens a game to go on with. A record is kept up to date where it is; a bare list is not.
    pub fn resume(home: &Home, path: &Path) -> Result<(Saver, Record), FileError> {
        let in_history = path.extension().is_some_and(|extension| extension == history::EXTENSION)
            && fs::canonicalize(path).is_ok_and(|path| {
                path.parent().is_some_and(|folder| same_file(folder, &home.games()))
            });
        let slot = if in_history {
            path.to_owned()
        } else {
            history::path_for(home, &read_record(path)?.record)
        };
        let lock = Lock::take(home, &slot).map_err(at(path))?;
        // Read under the lock, so that no last line from another copy of dots is missed.
        let parsed = read_record(path)?;
        let mut record = parsed.record.clone();
        let would_lose_lines =
            slot.exists() && !read_record(&slot).is_ok_and(|kept| record.continues(&kept.record));
        let mut saver = if parsed.identified && !would_lose_lines {
            Saver { path: slot, lock: Some(lock), ..Saver::new(home, &record) }
        } else {
            (record.id, record.started) = (GameId(rand::random()), Timestamp::now());
            Saver::new(home, &record)
        };
        if parsed.identified && !in_history {
            saver.copies.push(path.to_owned());
        }
        saver.source = Some((path.to_owned(), parsed.record));
        saver.notes = parsed.notes;
        Ok((saver, record))
    }

    /// Also keeps the game at `path`, if that would overwrite nothing else.
    pub fn copy_to(&mut self, path: &Path, record: &Record) -> Result<(), FileError> {
        self.check_is_ours(path, record)?;
        if !self.copies.iter().any(|copy| same_file(copy, path)) {
            self.copies.push(path.to_owned());
        }
        Ok(())
    }

    fn check_is_ours(&self, path: &Path, record: &Record) -> Result<(), FileError> {
        let is_ours = match fs::metadata(path) {
            Err(_) => true,
            Ok(file) if !file.is_file() => false,
            Ok(file) if file.len() == 0 => true,
            Ok(_) => read_record(path).is_ok_and(|found| match &self.source {
                _ if found.identified && found.record.id == record.id => true,
                Some((source, held)) if found.identified || same_file(source, path) => {
                    found.record.id == held.id && held.continues(&found.record)
                }
                _ => false,
            }),
        };
        if is_ours { Ok(()) } else { Err(at(path)(Problem::NotOurs)) }
    }

    /// Writes every copy that it can, and reports the first that it cannot.
    pub fn save(&mut self, record: &Record) -> Result<(), FileError> {
        if record.id != self.id {
            self.retire_lock();
            *self = Saver::new(&self.home, record);
        }
        let text = record_text(record, &self.notes);
        let mut result = atomic::replace(&self.path, &text).map_err(at(&self.path));
        self.is_saved = result.is_ok();
        for copy in &self.copies {
            let written = self
                .check_is_ours(copy, record)
                .and_then(|()| atomic::replace(copy, &text).map_err(at(copy)));
            result = result.and(written);
        }
        result
    }

    /// Ends the sitting, and says where the game now is if its last line was saved.
    pub fn close(self, record: &Record, keep_if_blank: bool) -> Option<PathBuf> {
        let discard = !keep_if_blank && !record.is_begun() && self.source.is_none();
        if discard {
            let _ = fs::remove_file(&self.path);
        }
        if discard || record.is_over() {
            self.retire_lock();
        }
        (self.is_saved && !discard).then_some(self.path)
    }

    fn retire_lock(&self) {
        self.lock.iter().for_each(Lock::retire);
    }
}

fn same_file(a: &Path, b: &Path) -> bool {
    a == b || fs::canonicalize(a).is_ok_and(|a| fs::canonicalize(b).is_ok_and(|b| a == b))
}
