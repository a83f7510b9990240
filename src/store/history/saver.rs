//! Keeps the game being played on disk, in the history and in any extra copies.

use std::path::{Path, PathBuf};

use super::copies::Copies;
use super::naming::path_for;
use super::slot::Slot;
use crate::store::error::FileError;
use crate::store::home::Home;
use crate::store::network::ResumeInfo;
use crate::store::record::record_text;
use crate::table::{GameId, Record, Who};

#[derive(Debug)]
pub struct Saver {
    home: Home,
    game: GameId,
    keeper: Who,
    slot: Slot,
    pub(super) copies: Copies,
    pub(super) comments: Vec<String>,
    is_saved: bool,
    was_ever_drawn_on: bool,
}

impl Saver {
    /// For a new game, as `keeper` has it. Nothing is written until [`Saver::save`].
    pub fn new(home: &Home, record: &Record, keeper: Who) -> Saver {
        Saver::in_slot(home, record, keeper, Slot::fresh(home, path_for(home, record, keeper)))
    }

    pub(super) fn in_slot(home: &Home, record: &Record, keeper: Who, slot: Slot) -> Saver {
        Saver {
            home: home.clone(),
            game: record.id,
            keeper,
            slot,
            copies: Copies::default(),
            comments: Vec::new(),
            is_saved: false,
            was_ever_drawn_on: false,
        }
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    pub fn copies(&self) -> &[PathBuf] {
        &self.copies.paths
    }

    pub fn resume_info(&self) -> Option<&ResumeInfo> {
        self.slot.info()
    }

    /// Also keeps the game at `path`, if that would overwrite nothing but an earlier copy.
    pub fn copy_to(&mut self, path: &Path, record: &Record) -> Result<(), FileError> {
        let mut comments = self.copies.add(path, record)?;
        comments.retain(|comment| !self.comments.contains(comment));
        self.comments.extend(comments);
        Ok(())
    }

    /// Writes every file that it can, and reports the first that it cannot.
    pub fn save(&mut self, record: &Record, info: Option<ResumeInfo>) -> Result<(), FileError> {
        if record.id != self.game {
            // The new game is written before the old one is finished, so a kill leaves one to resume.
            let earlier = std::mem::replace(self, Saver::new(&self.home, record, self.keeper));
            let result = self.save(record, info);
            earlier.slot.finish();
            return result;
        }
        self.was_ever_drawn_on |= record.len() > 0;
        let text = record_text(record, &self.comments);
        let result = self.slot.write(&text, info);
        self.is_saved = result.is_ok();
        result.and(self.copies.write(&text, self.game))
    }

    /// Lets go of the game, and says where it now is if its last line was saved.
    pub fn close(self, record: &Record, keep_if_blank: bool) -> Option<PathBuf> {
        if !keep_if_blank && !self.was_ever_drawn_on && self.copies.source.is_none() {
            self.slot.delete();
            return None;
        }
        if record.is_over() && self.is_saved {
            self.slot.finish();
        }
        self.is_saved.then(|| self.slot.path().to_owned())
    }
}
