//! Finding the unfinished games without reading the whole history.
//!
//! The records are the truth. The index is two files that can be made again from them: a
//! shortlist, which holds while the folder's time of change does, and a list of the games that
//! need not be read again when it does not.

mod entry;
mod file;
mod folder;
mod scan;
mod shortlist;

use std::path::{Path, PathBuf};

use entry::{Entry, Standing};
pub use folder::FolderWatch;
use shortlist::Shortlist;

use crate::store::home::Home;

/// How hard to look once the shortlist has run out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Search {
    /// Trusts that no old, finished game has been edited in place.
    Quick,
    Thorough,
}

/// Every record of the history, the last played first. It also brings the index up to date.
pub fn record_paths(home: &Home) -> Vec<PathBuf> {
    let games = home.games();
    scan::scan(home).0.into_iter().map(|entry| games.join(entry.name)).collect()
}

/// The records that may be unfinished, the last played first.
pub fn candidates(home: &Home, search: Search) -> impl Iterator<Item = PathBuf> {
    let shortlist = Shortlist::current(home).unwrap_or_else(|| scan::scan(home).1);
    let looks_further = shortlist.has_more || search == Search::Thorough;
    let listed: Vec<PathBuf> = shortlist.into_candidates().collect();
    let seen = listed.clone();
    let is_further =
        move |entry: &Entry| entry.standing == Standing::Unfinished && !seen.contains(&entry.name);
    let further =
        std::iter::once_with(move || if looks_further { scan::scan(home).0 } else { Vec::new() });
    let names =
        listed.into_iter().chain(further.flatten().filter(is_further).map(|entry| entry.name));
    names.map(|name| home.games().join(name))
}

/// Tells the index of a record that this `dots` has written or deleted, under `watch`.
pub fn report_change(home: &Home, record: &Path, watch: &FolderWatch) {
    if let Some(name) = record.file_name().filter(|_| watch.has_changed_folder()) {
        Shortlist::amend(home, name.as_ref(), watch);
    }
}
