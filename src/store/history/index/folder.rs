//! Telling whether anyone else has added, replaced or removed a file in the folder of games.

use std::fs::{self, File};
use std::io;
use std::time::Duration;

use super::entry::Modified;
use crate::store::home::Home;

/// `None` if there is no such folder yet.
pub fn folder_time(home: &Home) -> Option<Modified> {
    fs::metadata(home.games()).ok().map(|folder| Modified::of(&folder))
}

/// The folder's time, first set back by under a millisecond. A file system's clock ticks slowly,
/// and a change within the same tick would otherwise leave the time as it was.
pub fn marked_folder_time(home: &Home) -> Option<Modified> {
    let set_back = || -> io::Result<()> {
        let folder = File::open(home.games())?;
        let by = Duration::from_nanos(rand::random_range(1_000..1_000_000));
        folder.set_modified(folder.metadata()?.modified()? - by)
    };
    let _ = set_back();
    folder_time(home)
}

/// Follows the folder's time through one game's writes, so that they do not outdate the index.
#[derive(Clone, Copy, Debug, Default)]
pub enum FolderWatch {
    #[default]
    NothingWritten,
    OnlyOurChanges {
        before: Option<Modified>,
        after: Option<Modified>,
    },
    OtherChangesToo,
}

impl FolderWatch {
    pub fn during<T>(&mut self, home: &Home, change: impl FnOnce() -> T) -> T {
        let found = folder_time(home);
        let result = change();
        *self = match *self {
            FolderWatch::NothingWritten => {
                FolderWatch::OnlyOurChanges { before: found, after: marked_folder_time(home) }
            }
            FolderWatch::OnlyOurChanges { before, after } if after == found => {
                FolderWatch::OnlyOurChanges { before, after: marked_folder_time(home) }
            }
            _ => FolderWatch::OtherChangesToo,
        };
        result
    }

    pub fn has_changed_folder(&self) -> bool {
        !matches!(self, FolderWatch::NothingWritten)
    }
}
