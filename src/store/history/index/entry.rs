//! What the index knows of one record.

use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use serde::{Deserialize, Serialize};

use crate::store::files::text_file;
use crate::store::history::note::resume_info;
use crate::store::home::Home;
use crate::store::network::ResumeInfo;
use crate::store::record::{lists_every_line, parse_record};

/// When a file was last changed, in nanoseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Modified(u64);

impl Modified {
    pub fn of(file: &Metadata) -> Modified {
        let since = file.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Modified(since.unwrap_or_default().as_nanos() as u64)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameStatus {
    Finished,
    /// Unfinished, but blank, only watched, or at a table that has closed.
    SetAside,
    /// Or damaged, or not read yet.
    Unfinished,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub name: PathBuf,
    pub modified: Modified,
    bytes: u64,
    pub standing: GameStatus,
}

impl Entry {
    pub fn unread(name: PathBuf, file: &Metadata) -> Option<Entry> {
        let (modified, bytes) = (Modified::of(file), file.len());
        file.is_file().then_some(Entry { name, modified, bytes, standing: GameStatus::Unfinished })
    }

    /// `None` if there is no such record.
    pub fn look_up(home: &Home, name: &Path) -> Option<Entry> {
        Entry::unread(name.to_owned(), &fs::metadata(home.games().join(name)).ok()?)
    }

    pub fn is_unchanged_since(&self, earlier: &Entry) -> bool {
        (self.modified, self.bytes) == (earlier.modified, earlier.bytes)
    }

    pub fn read_standing(&mut self, home: &Home) {
        self.standing = standing_of(home, &home.games().join(&self.name));
    }
}

fn standing_of(home: &Home, path: &Path) -> GameStatus {
    let Ok(file) = text_file::read_path(path) else { return GameStatus::Unfinished };
    let info = resume_info(home, path);
    // A host keeps this until its guests have had the result, so even a full page may be resumed.
    if matches!(info, Some(ResumeInfo::Host(_))) {
        return GameStatus::Unfinished;
    }
    if lists_every_line(&file.text) {
        return GameStatus::Finished;
    }
    let Ok(parsed) = parse_record(&file.text) else { return GameStatus::Unfinished };
    match info {
        _ if parsed.record.is_over() => GameStatus::Finished,
        Some(info) if info.reason_to_pass_over().is_some() => GameStatus::SetAside,
        None if !parsed.record.is_begun() => GameStatus::SetAside,
        _ => GameStatus::Unfinished,
    }
}
