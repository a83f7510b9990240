//! What can go wrong with a file.

use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
#[error("{}: {problem}", path.display())]
pub struct FileError {
    pub path: PathBuf,
    pub problem: Problem,
}

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Damaged(#[from] Damage),
    #[error(transparent)]
    Database(#[from] rusqlite::Error),
    #[error("one of its {0} cannot be read: {1}")]
    BadRow(&'static str, String),
    #[error("it is over 1 MiB, far more than any game needs")]
    TooLarge,
    #[error("this game is open in another dots; leave it there first")]
    InUse,
    #[error(
        "it exists and is not an earlier copy of this game, so it was left alone; choose another path"
    )]
    NotOurs,
    #[error(
        "this room is open in another dots; close it there, or give this one another DOTS_HOME"
    )]
    RoomInUse,
    #[error("its folder does not exist")]
    NoFolder,
    #[error("it is in format {found}, which is newer than this dots reads ({known}): update dots")]
    NewerFormat { found: i64, known: i64 },
    #[error("this dots does not know the key {}, which is kept but has no effect", .0.join(" or "))]
    UnknownKeys(Vec<String>),
    #[error("its table was closed; name the file to try it again")]
    TableClosed,
    #[error("that game was only watched; name the file to watch it again")]
    OnlyWatched,
}

/// Where a file stops making sense, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("row {row}: {cause}")]
pub struct Damage {
    pub row: usize,
    pub cause: String,
}

/// For `map_err`: says which file a problem is in.
pub fn in_file<E: Into<Problem>>(path: &Path) -> impl FnOnce(E) -> FileError + '_ {
    move |problem| FileError { path: path.to_owned(), problem: problem.into() }
}
