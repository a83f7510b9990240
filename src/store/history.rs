//! The games that have been saved.

use std::cmp::Reverse;
use std::ffi::OsStr;
use std::path::PathBuf;

use super::{FileError, Home, read_record};
use crate::table::Record;

pub(super) const EXTENSION: &str = "dots";

#[derive(Debug)]
pub struct SavedGame {
    pub path: PathBuf,
    pub record: Record,
}

pub(super) fn path_for(home: &Home, record: &Record) -> PathBuf {
    home.games().join(format!("{}-{}.{EXTENSION}", record.started.strftime("%Y-%m-%d"), record.id))
}

/// Every saved game, the last played first. A file is read only when its turn comes.
pub fn saved_games(home: &Home) -> impl Iterator<Item = Result<SavedGame, FileError>> + use<> {
    let mut files: Vec<_> = std::fs::read_dir(home.games())
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| path.extension() == Some(OsStr::new(EXTENSION)))
        .filter_map(|path| {
            let file = path.metadata().ok().filter(|file| file.is_file())?;
            Some((Reverse(file.modified().ok()), path))
        })
        .collect();
    files.sort();
    files.into_iter().map(|(_, path)| Ok(SavedGame { record: read_record(&path)?.record, path }))
}

/// The first unfinished game of `games`, and the damaged files that come before it.
pub fn latest_unfinished(
    games: impl Iterator<Item = Result<SavedGame, FileError>>,
) -> (Option<SavedGame>, Vec<FileError>) {
    let mut damaged = Vec::new();
    let latest = games
        .filter_map(|game| game.map_err(|error| damaged.push(error)).ok())
        .find(|game| !game.record.is_over());
    (latest, damaged)
}
