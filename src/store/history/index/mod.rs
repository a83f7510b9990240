//! Finding the unfinished games without reading the whole history.
//!
//! The records are the truth. The index lists those that nobody is expected to go on with, so that
//! they are read again only if they change. One that is missing or damaged costs only time.

mod entry;

use std::collections::HashMap;
use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;

use entry::{Entry, GameStatus};
use serde::{Deserialize, Serialize};

use super::naming::is_record_name;
use crate::store::files::atomic::{self, Readers};
use crate::store::files::toml_file::Version;
use crate::store::home::Home;

/// A game that is set aside is mentioned only while it is among this many of the latest.
const RECENT_GAMES: usize = 20;
/// Once this many unfinished games are found, older records stay unread until someone asks for them.
const UNFINISHED_READ_AHEAD: usize = 20;
/// Reading this many records again is quicker than rewriting a long index.
const MOST_LEFT_OUT: usize = 20;

#[derive(Default, Serialize, Deserialize)]
struct Index {
    version: Version<1>,
    entries: Vec<Entry>,
}

/// Every record of the history, the last played first.
pub fn record_paths(home: &Home) -> Vec<PathBuf> {
    let games = home.games();
    list_folder(home).into_iter().map(|entry| games.join(entry.name)).collect()
}

/// The records that may be unfinished, the last played first. It brings the index up to date.
pub fn candidates(home: &Home) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for (place, entry) in scan(home).into_iter().enumerate() {
        let is_candidate = match entry.standing {
            GameStatus::Unfinished => true,
            GameStatus::SetAside => place < RECENT_GAMES,
            GameStatus::Finished => false,
        };
        if is_candidate {
            paths.push(home.games().join(entry.name));
        }
    }
    paths
}

/// Every record with its standing. Only those that are new or have changed are read.
fn scan(home: &Home) -> Vec<Entry> {
    let mut entries = list_folder(home);
    let index = read_index(home).unwrap_or_default();
    let known: HashMap<&OsStr, &Entry> =
        index.entries.iter().map(|entry| (entry.name.as_os_str(), entry)).collect();

    let (mut unfinished, mut left_out) = (0, 0);
    for entry in &mut entries {
        match known.get(entry.name.as_os_str()) {
            Some(earlier) if entry.is_unchanged_since(earlier) => entry.standing = earlier.standing,
            _ if unfinished >= UNFINISHED_READ_AHEAD => {}
            _ => {
                entry.read_standing(home);
                match entry.standing {
                    GameStatus::Unfinished => unfinished += 1,
                    GameStatus::Finished | GameStatus::SetAside => left_out += 1,
                }
            }
        }
    }
    if left_out > MOST_LEFT_OUT {
        write_index(home, &entries);
    }
    entries
}

fn index_path(home: &Home) -> PathBuf {
    home.index().join("settled.json")
}

fn read_index(home: &Home) -> Option<Index> {
    serde_json::from_str(&fs::read_to_string(index_path(home)).ok()?).ok()
}

fn write_index(home: &Home, entries: &[Entry]) {
    // JSON cannot hold a name that is not Unicode.
    let is_kept =
        |entry: &&Entry| entry.standing != GameStatus::Unfinished && entry.name.to_str().is_some();
    let entries = entries.iter().filter(is_kept).cloned().collect();
    if let Ok(text) = serde_json::to_string(&Index { version: Version, entries }) {
        let _ = atomic::replace(&index_path(home), text, Readers::Anyone);
    }
}

fn list_folder(home: &Home) -> Vec<Entry> {
    let mut entries = Vec::new();
    for file in fs::read_dir(home.games()).into_iter().flatten().flatten() {
        let name = PathBuf::from(file.file_name());
        if !is_record_name(&name) {
            continue;
        }
        match file.metadata() {
            Ok(link) if link.is_symlink() => entries.extend(Entry::look_up(home, &name)),
            Ok(file) => entries.extend(Entry::unread(name, &file)),
            Err(_) => {}
        }
    }
    entries.sort_unstable_by(|a, b| {
        b.modified.cmp(&a.modified).then_with(|| a.name.as_os_str().cmp(b.name.as_os_str()))
    });
    entries
}
