//! The games that have been saved.

use std::cmp::Reverse;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::lock::Lock;
use super::saver::same_file;
use super::{FileError, Home, TableNote, at, read_record};
use crate::table::{Ink, Record};

const EXTENSION: &str = "dots";
/// Ends the name of a spectator's file, as their ink ends a guest's.
pub const WATCHED: &str = "watched";

#[derive(Debug)]
pub struct SavedGame {
    pub path: PathBuf,
    pub record: Record,
}

pub(super) fn path_for(home: &Home, record: &Record, suffix: &str) -> PathBuf {
    let dash = if suffix.is_empty() { "" } else { "-" };
    home.games().join(format!(
        "{}-{}{dash}{suffix}.{EXTENSION}",
        record.started.strftime("%Y-%m-%d"),
        record.id
    ))
}

/// Where the history keeps a game: as its host or a guest had it, if its table is known here.
pub(super) fn slot_for(home: &Home, record: &Record) -> PathBuf {
    let suffixes = [""].into_iter().chain(Ink::ALL.map(Ink::keyword)).chain([WATCHED]);
    let mut slots = suffixes.map(|suffix| path_for(home, record, suffix));
    slots
        .find(|slot| TableNote::path(home, slot).exists())
        .unwrap_or_else(|| path_for(home, record, ""))
}

/// Whether a file is one of the history's.
pub(super) fn holds(home: &Home, path: &Path) -> bool {
    let is_in_folder =
        |path: PathBuf| path.parent().is_some_and(|folder| same_file(folder, &home.games()));
    path.extension() == Some(OsStr::new(EXTENSION)) && path.canonicalize().is_ok_and(is_in_folder)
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
    if game.record.is_over() && !TableNote::is_hosts(home, &game.path) {
        return Ok(None);
    }
    // Where a host and a guest share a folder and both have stopped, the host must come back first.
    let hosts = path_for(home, &game.record, "");
    if hosts != game.path && TableNote::is_hosts(home, &hosts) && Lock::take(home, &hosts).is_ok() {
        return Ok(None);
    }
    Lock::take(home, &game.path).map_err(at(&game.path))?;
    Ok(Some(game))
}
