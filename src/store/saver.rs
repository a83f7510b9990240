//! Keeps the game being played on disk, in the history and in any extra copies.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::atomic::{self, Readers};
use super::lock::Lock;
use super::writer::record_text;
use super::{FileError, Home, Problem, TableNote, at, history, read_record, toml_file};
use crate::table::{GameId, Kind, Record};

#[derive(Debug)]
pub struct Saver {
    home: Home,
    id: GameId,
    /// Tells a guest's file from the host's and other guests', which may be in the same folder.
    suffix: &'static str,
    path: PathBuf,
    lock: Option<Lock>,
    copies: Vec<PathBuf>,
    /// The file that the game was resumed from, and the game's identity there.
    source: Option<(PathBuf, GameId)>,
    comments: Vec<String>,
    /// The note as it is on disk.
    note: Option<TableNote>,
    is_saved: bool,
    was_ever_drawn_on: bool,
}

impl Saver {
    /// For a new game. Nothing is written until [`Saver::save`].
    pub fn new(home: &Home, record: &Record) -> Saver {
        Saver::with_suffix(home, record, "")
    }

    pub fn with_suffix(home: &Home, record: &Record, suffix: &'static str) -> Saver {
        let path = history::path_for(home, record, suffix);
        Saver { suffix, ..Saver::at(home, record, Lock::take(home, &path).ok(), path) }
    }

    fn at(home: &Home, record: &Record, lock: Option<Lock>, path: PathBuf) -> Saver {
        Saver {
            home: home.clone(),
            id: record.id,
            suffix: "",
            path,
            lock,
            copies: Vec::new(),
            source: None,
            comments: Vec::new(),
            note: None,
            is_saved: false,
            was_ever_drawn_on: false,
        }
    }

    /// Opens a game to go on with. A record is kept up to date where it is; a bare list is not.
    /// A network game whose table is not known here becomes a new game at this keyboard.
    pub fn resume(home: &Home, path: &Path) -> Result<(Saver, Record), FileError> {
        let in_history = history::holds(home, path);
        let slot = if in_history {
            path.to_owned()
        } else {
            history::slot_for(home, &read_record(path)?.record)
        };
        let lock = Lock::take(home, &slot).map_err(at(path))?;
        // Read under the lock, so that no last line from another copy of dots is missed.
        let parsed = read_record(path)?;
        let note = TableNote::read(home, &slot)?;
        // Guests have seen the table's own record, so an extra copy cannot wind it back.
        let mut record =
            if note.is_some() { read_record(&slot)?.record } else { parsed.record.clone() };
        let mut is_same_game = parsed.identified;
        for player in record.players_mut().iter_mut().filter(|_| note.is_none()) {
            if matches!(player.kind, Kind::Guest | Kind::Open) {
                (player.kind, is_same_game) = (Kind::Person, false);
            }
        }
        let would_lose_lines =
            slot.exists() && !read_record(&slot).is_ok_and(|kept| record.continues(&kept.record));
        let mut saver = if is_same_game && !would_lose_lines {
            Saver { note, ..Saver::at(home, &record, Some(lock), slot) }
        } else {
            (record.id, record.started) = (GameId(rand::random()), Timestamp::now());
            Saver::new(home, &record)
        };
        if is_same_game && !in_history && record.continues(&parsed.record) {
            saver.copies.push(path.to_owned());
        }
        saver.source = Some((path.to_owned(), parsed.record.id));
        saver.comments = parsed.comments;
        Ok((saver, record))
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    pub fn copies(&self) -> &[PathBuf] {
        &self.copies
    }

    pub fn note(&self) -> Option<&TableNote> {
        self.note.as_ref()
    }

    /// Also keeps the game at `path`, if that would overwrite nothing but an earlier copy.
    pub fn copy_to(&mut self, path: &Path, record: &Record) -> Result<(), FileError> {
        if let Some(found) = Saver::found_at(path)? {
            if !self.is_ours(path, &found) || !record.continues(&found.record) {
                return Err(at(path)(Problem::NotOurs));
            }
            let unknown =
                found.comments.into_iter().filter(|comment| !self.comments.contains(comment));
            self.comments.extend(unknown.collect::<Vec<_>>());
        }
        if !self.copies.iter().any(|copy| same_file(copy, path)) {
            self.copies.push(path.to_owned());
        }
        Ok(())
    }

    /// The record where a copy is wanted, if there is one. Anything else there is an error.
    pub fn found_at(path: &Path) -> Result<Option<super::Parsed>, FileError> {
        match fs::metadata(path) {
            Err(_) if atomic::folder_of(path).is_dir() => Ok(None),
            Err(_) => Err(at(path)(Problem::NoFolder)),
            Ok(file) if file.is_file() && file.len() == 0 => Ok(None),
            Ok(file) if file.is_file() => {
                read_record(path).map(Some).map_err(|_| at(path)(Problem::NotOurs))
            }
            Ok(_) => Err(at(path)(Problem::NotOurs)),
        }
    }

    fn is_ours(&self, path: &Path, found: &super::Parsed) -> bool {
        let is_source = |(source, id): &(PathBuf, GameId)| {
            found.record.id == *id && (found.identified || same_file(source, path))
        };
        (found.identified && found.record.id == self.id)
            || self.source.as_ref().is_some_and(is_source)
    }

    /// Writes every file that it can, and reports the first that it cannot.
    pub fn save(&mut self, record: &Record, note: Option<TableNote>) -> Result<(), FileError> {
        if record.id != self.id {
            // The new game's note is written before the old one goes, so a kill finds one of them.
            let earlier =
                std::mem::replace(self, Saver::with_suffix(&self.home, record, self.suffix));
            let result = self.save(record, note);
            earlier.retire();
            return result;
        }
        self.was_ever_drawn_on |= record.len() > 0;
        let mut result = Ok(());
        // The note goes first: a seat that is in the record must have its token.
        if let Some(note) = note.filter(|note| self.note.as_ref() != Some(note)) {
            result =
                toml_file::write(&TableNote::path(&self.home, &self.path), &note, Readers::Owner);
            self.note = result.is_ok().then_some(note);
        }
        let text = record_text(record, &self.comments);
        let write = |path: &Path| atomic::replace(path, &text, Readers::Anyone).map_err(at(path));
        result = result.and(write(&self.path));
        self.is_saved = result.is_ok();
        for copy in &self.copies {
            result = result.and(Saver::found_at(copy).and_then(|found| match found {
                Some(found) if !self.is_ours(copy, &found) => Err(at(copy)(Problem::NotOurs)),
                _ => write(copy),
            }));
        }
        result
    }

    /// Ends the sitting, and says where the game now is if its last line was saved.
    pub fn close(self, record: &Record, keep_if_blank: bool) -> Option<PathBuf> {
        let discard = !keep_if_blank && !self.was_ever_drawn_on && self.source.is_none();
        if discard {
            let _ = fs::remove_file(&self.path);
        }
        if discard || (record.is_over() && self.is_saved) {
            self.retire();
        }
        (self.is_saved && !discard).then_some(self.path)
    }

    /// Removes what only a game in progress needs.
    fn retire(&self) {
        let _ = fs::remove_file(TableNote::path(&self.home, &self.path));
        self.lock.iter().for_each(Lock::retire);
    }
}

pub(super) fn same_file(a: &Path, b: &Path) -> bool {
    a == b || fs::canonicalize(a).is_ok_and(|a| fs::canonicalize(b).is_ok_and(|b| a == b))
}
