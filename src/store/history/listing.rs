//! The games that have been saved.

use std::cmp::Reverse;
use std::path::PathBuf;

use super::naming::{is_record_name, path_for};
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
}

/// Every saved game, the last played first. A file is read only when its turn comes.
pub fn saved_games(home: &Home) -> impl Iterator<Item = Result<SavedGame, FileError>> + use<> {
    let mut files: Vec<_> = std::fs::read_dir(home.games())
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| is_record_name(path))
        .filter_map(|path| {
            let file = path.metadata().ok().filter(|file| file.is_file())?;
            Some((Reverse(file.modified().ok()), path))
        })
        .collect();
    files.sort();
    files.into_iter().map(|(_, path)| Ok(SavedGame { record: read_record(&path)?.record, path }))
}

/// The first of `games` that can be gone on with, and those before it that are damaged or in use.
pub fn latest_unfinished(
    home: &Home,
    games: impl Iterator<Item = Result<SavedGame, FileError>>,
) -> (Option<SavedGame>, Vec<FileError>) {
    let mut passed_over = Vec::new();
    let latest = games
        .filter_map(|game| game.and_then(|game| resumable(home, game)).transpose())
        .find_map(|game| game.map_err(|error| passed_over.push(error)).ok());
    (latest, passed_over)
}

fn resumable(home: &Home, game: SavedGame) -> Result<Option<SavedGame>, FileError> {
    // A host that was killed at the last line still owes its guests the result.
    if game.record.is_over() && !ResumeInfo::is_hosts(home, &game.path) {
        return Ok(None);
    }
    // Where a host and a guest share a folder and both have stopped, the host must come back first.
    let hosts = path_for(home, &game.record, Who::Keyboard);
    if hosts != game.path && ResumeInfo::is_hosts(home, &hosts) && Lock::take(home, &hosts).is_ok()
    {
        return Ok(None);
    }
    Lock::take(home, &game.path).map_err(in_file(&game.path))?;
    Ok(Some(game))
}
