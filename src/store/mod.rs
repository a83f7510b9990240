//! Records and settings on disk.

mod atomic;
mod history;
mod home;
mod lock;
mod notation;
mod progress;
mod reader;
mod saver;
mod settings;
mod tables;
mod text_file;
mod toml_file;
mod writer;

use std::io;
use std::path::{Path, PathBuf};

pub use history::{SavedGame, WATCHED, latest_unfinished, saved_games};
pub use home::Home;
pub use notation::words as notation_words;
pub use progress::{Progress, Results};
pub use reader::{Damage, Parsed, read_record, read_record_from};
pub use saver::Saver;
pub use settings::{Pace, Settings, Theme};
pub use tables::{GuestNote, HeldSeat, HostNote, TableNote, Ticket};
pub use toml_file::{Text, Version};
pub use writer::record_text;

#[cfg(test)]
mod tests;

/// What went wrong with which file.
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

fn at<E: Into<Problem>>(path: &Path) -> impl FnOnce(E) -> FileError + '_ {
    move |problem| FileError { path: path.to_owned(), problem: problem.into() }
}
