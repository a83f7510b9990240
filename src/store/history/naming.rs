//! Which file of the history a game belongs in.

use std::fs;
use std::path::{Path, PathBuf};

use super::note::GameNote;
use crate::store::home::Home;
use crate::table::{Ink, Record, Who};

const EXTENSION: &str = "dots";

/// A host, its guests and its spectators may share a folder, so each has a name of their own.
pub fn file_name(record: &Record, keeper: Who) -> String {
    let suffix = match keeper {
        Who::Keyboard | Who::Computer => String::new(),
        Who::Guest(ink) => format!("-{}", ink.keyword()),
        Who::Spectator => "-watched".to_owned(),
    };
    format!("{}-{}{suffix}.{EXTENSION}", record.started.strftime("%Y-%m-%d"), record.id)
}

pub fn path_for(home: &Home, record: &Record, keeper: Who) -> PathBuf {
    home.games().join(file_name(record, keeper))
}

/// Where the history keeps a game: as its host or a guest had it, if its table is known here
/// or its note is damaged.
pub fn known_path_for(home: &Home, record: &Record) -> PathBuf {
    let keepers =
        [Who::Keyboard].into_iter().chain(Ink::ALL.map(Who::Guest)).chain([Who::Spectator]);
    keepers
        .map(|keeper| path_for(home, record, keeper))
        .find(|path| !GameNote::read(home, path).is_ok_and(|note| note.network.is_none()))
        .unwrap_or_else(|| path_for(home, record, Who::Keyboard))
}

pub fn is_record_name(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == EXTENSION)
}

pub fn is_in_history(home: &Home, path: &Path) -> bool {
    let is_in_folder =
        |path: PathBuf| path.parent().is_some_and(|folder| same_file(folder, &home.games()));
    is_record_name(path) && path.canonicalize().is_ok_and(is_in_folder)
}

pub fn same_file(a: &Path, b: &Path) -> bool {
    a == b || fs::canonicalize(a).is_ok_and(|a| fs::canonicalize(b).is_ok_and(|b| a == b))
}
