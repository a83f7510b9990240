//! The games that have been saved.

use std::path::{Path, PathBuf};

use super::index::{candidates, record_paths};
use super::naming::path_for;
use super::note::resume_info;
use crate::store::error::{FileError, in_file};
use crate::store::files::lock::Lock;
use crate::store::home::Home;
use crate::store::network::ResumeInfo;
use crate::store::record::read_record;
use crate::table::{Record, Who};

#[derive(Debug)]
pub struct SavedGame {
    pub path: PathBuf,
    pub record: Record,
    /// `None` for a game at one keyboard, and for one that is over.
    pub table: Option<ResumeInfo>,
}

impl SavedGame {
    pub fn read(home: &Home, path: &Path) -> Result<SavedGame, FileError> {
        let record = read_record(path)?.record;
        // If this is damaged, resuming says so. The record can still be replayed.
        let table = resume_info(home, path);
        Ok(SavedGame { path: path.to_owned(), record, table })
    }

    /// Whether nothing would be lost with it: it has no line and no table.
    pub fn is_blank(&self) -> bool {
        !self.record.is_begun() && self.table.is_none()
    }
}

/// Every saved game, the last played first. A file is read only when its turn comes.
pub fn saved_games(home: &Home) -> impl Iterator<Item = Result<SavedGame, FileError>> {
    record_paths(home).into_iter().map(|path| SavedGame::read(home, &path))
}

/// The games that can be gone on with, the last played first. An error says why one is passed over.
pub fn unfinished_games(home: &Home) -> impl Iterator<Item = Result<SavedGame, FileError>> {
    candidates(home).into_iter().filter_map(|path| resumable(home, &path).transpose())
}

fn resumable(home: &Home, path: &Path) -> Result<Option<SavedGame>, FileError> {
    let game = SavedGame::read(home, path)?;
    // A host that was killed at the last line still owes its guests the result.
    if game.record.is_over() && !matches!(game.table, Some(ResumeInfo::Host(_))) {
        return Ok(None);
    }
    // Where a host and a guest share a folder and both have stopped, the host must come back first.
    let hosts = path_for(home, &game.record, Who::Keyboard);
    let is_hosted_here = matches!(resume_info(home, &hosts), Some(ResumeInfo::Host(_)));
    if hosts != path && is_hosted_here && Lock::take(home, &hosts).is_ok() {
        return Ok(None);
    }
    if let Some(reason) = game.table.as_ref().and_then(ResumeInfo::reason_to_pass_over) {
        return Err(in_file(path)(reason));
    }
    Lock::take(home, path).map_err(in_file(path))?;
    Ok(Some(game))
}
