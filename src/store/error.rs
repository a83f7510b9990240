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
    #[error("it is over 1 MiB, far more than any game needs")]
    TooLarge,
    #[error("this game is open in another dots; leave it there first")]
    InUse,
    #[error(
        "it exists and is not an earlier copy of this game, so it was left alone; choose another path"
    )]
    NotOurs,
    #[error("its folder does not exist")]
    NoFolder,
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
