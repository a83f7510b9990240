//! The latest games and the latest unfinished ones: all that starting `dots` needs to read.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::entry::{Entry, Modified, Standing};
use super::file;
use super::folder::{FolderWatch, folder_time};
use crate::store::files::lock::Lock;
use crate::store::files::toml_file::Version;
use crate::store::home::Home;

/// How many of each are kept.
pub const LENGTH: usize = 20;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Shortlist {
    version: Version<1>,
    /// The folder's time when this was true.
    folder: Option<Modified>,
    /// Whether older games may be unfinished too.
    pub has_more: bool,
    entries: Vec<Entry>,
}

impl Shortlist {
    /// `entries` come with the last played first.
    pub fn of(entries: &[Entry], folder: Option<Modified>) -> Shortlist {
        let mut shortlist = Shortlist { folder, ..Shortlist::default() };
        let mut unfinished = 0;
        for (place, entry) in entries.iter().enumerate() {
            let is_unfinished = entry.standing == Standing::Unfinished;
            unfinished += usize::from(is_unfinished);
            if place < LENGTH || (is_unfinished && unfinished <= LENGTH) {
                shortlist.entries.push(entry.clone());
            }
        }
        shortlist.has_more = unfinished > LENGTH;
        shortlist
    }

    /// The stored one, unless the folder or any record in the list has changed since.
    pub fn current(home: &Home) -> Option<Shortlist> {
        let shortlist: Shortlist = file::read(&path(home))?;
        // Editing a file in place leaves its folder's time alone.
        let is_unchanged = |entry: &Entry| {
            Entry::look_up(home, &entry.name).is_some_and(|now| now.is_unchanged_since(entry))
        };
        let holds =
            shortlist.folder == folder_time(home) && shortlist.entries.iter().all(is_unchanged);
        holds.then_some(shortlist)
    }

    pub fn into_candidates(self) -> impl Iterator<Item = PathBuf> {
        let entries = self.entries.into_iter();
        entries.filter(|entry| entry.standing != Standing::Finished).map(|entry| entry.name)
    }

    pub fn write(&self, home: &Home) {
        let _lock = Lock::wait_for(home, &path(home));
        file::write(&path(home), self);
    }

    /// Takes in one record as it is now.
    pub fn amend(home: &Home, name: &Path, watch: &FolderWatch) {
        let _lock = Lock::wait_for(home, &path(home));
        let Some(mut stored) = file::read::<Shortlist>(&path(home)) else { return };
        stored.entries.retain(|entry| entry.name != name);
        if let Some(mut entry) = Entry::look_up(home, name) {
            entry.read_standing(home);
            stored.entries.insert(0, entry);
        }
        stored.entries.sort_by_key(|entry| Reverse(entry.modified));
        if let FolderWatch::OnlyOurChanges { before, after } = *watch
            && before == stored.folder
        {
            stored.folder = after;
        }
        let mut amended = Shortlist::of(&stored.entries, stored.folder);
        amended.has_more |= stored.has_more;
        file::write(&path(home), &amended);
    }
}

fn path(home: &Home) -> PathBuf {
    home.index().join("shortlist.json")
}
