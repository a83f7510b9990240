//! Keeps the game being played on disk, in the history and in any extra copies.

use std::path::{Path, PathBuf};

use super::copies::Copies;
use super::counting;
use super::naming::path_for;
use super::note::GameNote;
use super::slot::Slot;
use super::source_file::{FileExtras, FileRemarks};
use super::superseded::delete_superseded;
use crate::store::error::FileError;
use crate::store::home::Home;
use crate::store::network::ResumeInfo;
use crate::table::{GameId, Origin, Record, TimeControl, TimeSpent, Who};

#[derive(Debug)]
pub struct Saver {
    game: GameId,
    keeper: Who,
    slot: Slot,
    pub(super) note: GameNote,
    pub(super) copies: Copies,
    pub(super) extras: FileExtras,
    pub(super) remarks: FileRemarks,
    /// As of the last save, and not counting those of a quick start.
    lines: usize,
    is_saved: bool,
    was_ever_played: bool,
}

impl Saver {
    /// For a new game, as `keeper` has it. Nothing is written until [`Saver::save`].
    pub fn new(home: &Home, record: &Record, keeper: Who) -> Saver {
        Saver::in_slot(record, keeper, Slot::fresh(home, path_for(home, record, keeper)))
    }

    pub(super) fn in_slot(record: &Record, keeper: Who, slot: Slot) -> Saver {
        Saver {
            game: record.id,
            keeper,
            slot,
            note: GameNote { counted: record.is_over(), ..GameNote::default() },
            copies: Copies::default(),
            extras: FileExtras::default(),
            remarks: FileRemarks::default(),
            lines: 0,
            is_saved: false,
            was_ever_played: false,
        }
    }

    pub fn home(&self) -> &Home {
        self.slot.home()
    }

    pub fn path(&self) -> &Path {
        self.slot.path()
    }

    pub fn copies(&self) -> &[PathBuf] {
        &self.copies.paths
    }

    pub fn resume_info(&self) -> Option<&ResumeInfo> {
        self.note.network.as_ref()
    }

    pub fn take_remarks(&mut self) -> FileRemarks {
        std::mem::take(&mut self.remarks)
    }

    /// False if nothing stops another `dots` from opening the same game.
    pub fn is_locked(&self) -> bool {
        self.slot.is_locked()
    }

    pub fn time(&self) -> (TimeControl, TimeSpent) {
        (self.note.time, self.note.time_spent.clone())
    }

    /// Kept from the next save on.
    pub fn set_time(&mut self, time: TimeControl, spent: TimeSpent) {
        (self.note.time, self.note.time_spent) = (time, spent);
    }

    pub fn never_count_result(&mut self) {
        self.note.counted = true;
    }

    pub fn note_hint(&mut self) {
        self.note.helped = true;
        // The next save tries again, and reports it.
        let _ = self.slot.write_note(&self.note);
    }

    /// Adds a game that has just ended to the person's results. False if it was counted before.
    pub fn count_result(&mut self, record: &Record) -> Result<bool, FileError> {
        if self.note.counted {
            return Ok(false);
        }
        self.note.counted = true;
        counting::count_result(self.home(), record, self.note.helped)?;
        Ok(true)
    }

    /// Remembers that this guest has no table to go back to, unless they join it again.
    pub fn note_table_closed(&mut self) {
        if let Some(ResumeInfo::Guest(info)) = &mut self.note.network {
            info.closed = true;
            // If the disk refuses, resuming finds out by asking the host.
            let _ = self.slot.write_note(&self.note);
        }
    }

    /// Also keeps the game at `path`, if that would overwrite nothing but an earlier copy.
    pub fn copy_to(&mut self, path: &Path, record: &Record) -> Result<(), FileError> {
        let comments = self.copies.add(path, record)?;
        self.extras.add_comments(comments);
        Ok(())
    }

    /// Writes every file that it can, and reports the first that it cannot.
    pub fn save(&mut self, record: &Record, info: Option<ResumeInfo>) -> Result<(), FileError> {
        if record.id != self.game {
            return self.save_rematch(record, info);
        }
        let lines = record.moves().filter(|&(_, origin)| origin != Origin::Quick).count();
        let has_undone = lines < self.lines;
        self.note.helped |= has_undone;
        self.lines = lines;
        self.was_ever_played |=
            lines > 0 || !record.resignations().is_empty() || record.ruling().is_some();

        // The record goes last: a seat that is in it must have a token, and an undo its note.
        if info.is_some() {
            self.note.network = info;
        }
        let needs_note = !record.is_over() || self.note.network.is_some();
        let mut result = if needs_note { self.slot.write_note(&self.note) } else { Ok(()) };
        let bytes = self.extras.bytes_with(record);
        result = result.and(self.slot.write_record(&bytes, self.extras.readers));
        if result.is_ok() && !self.is_saved && self.keeper != Who::Keyboard {
            delete_superseded(self.slot.home(), record, self.keeper);
        }
        self.is_saved = result.is_ok();
        result.and(self.copies.write(&bytes, self.game))
    }

    /// The new game is written before the old one is finished, so a kill leaves one to resume.
    fn save_rematch(&mut self, record: &Record, info: Option<ResumeInfo>) -> Result<(), FileError> {
        let earlier = std::mem::replace(self, Saver::new(self.slot.home(), record, self.keeper));
        self.note = earlier.note.for_rematch();
        self.extras.stray_bytes = earlier.extras.stray_bytes;
        let result = self.save(record, info);
        earlier.slot.finish();
        result
    }

    /// Lets go of the game, and says where it now is if its last line was saved.
    pub fn close(mut self, record: &Record, keep_if_blank: bool) -> Option<PathBuf> {
        if !keep_if_blank && !self.was_ever_played && self.copies.source.is_none() {
            let _ = self.slot.delete();
            return None;
        }
        if !self.is_saved {
            // No later line will try again. A second failure shows in what is returned.
            let _ = self.save(record, None);
        }
        if record.is_over() && self.is_saved {
            self.slot.finish();
        }
        self.is_saved.then(|| self.slot.path().to_owned())
    }
}
