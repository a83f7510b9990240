//! Listing the whole folder, and reading only the records that are new or have changed.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::entry::{Entry, Standing};
use super::file;
use super::folder::marked_folder_time;
use super::shortlist::{self, Shortlist};
use crate::store::files::toml_file::Version;
use crate::store::history::naming::is_record_name;
use crate::store::home::Home;

/// The games that nobody is expected to go on with.
#[derive(Default, Serialize, Deserialize)]
struct Settled {
    version: Version<1>,
    entries: Vec<Entry>,
}

/// Every record, the last played first, and their shortlist. The index is brought up to date.
pub fn scan(home: &Home) -> (Vec<Entry>, Shortlist) {
    // Taken first, so that a file which arrives during the scan outdates its result.
    let folder = marked_folder_time(home);
    let mut entries = list_folder(home);
    let settled_path = home.index().join("settled.json");
    let settled: Settled = file::read(&settled_path).unwrap_or_default();
    let known: HashMap<&OsStr, &Entry> =
        settled.entries.iter().map(|entry| (entry.name.as_os_str(), entry)).collect();

    let (mut unfinished, mut newly_settled) = (0, 0);
    for entry in &mut entries {
        match known.get(entry.name.as_os_str()) {
            Some(earlier) if entry.is_unchanged_since(earlier) => entry.standing = earlier.standing,
            // Older records can stay unread until the shortlist has room for them.
            _ if unfinished >= shortlist::LENGTH => {}
            _ => {
                entry.read_standing(home);
                match entry.standing {
                    Standing::Unfinished => unfinished += 1,
                    Standing::Finished | Standing::SetAside => newly_settled += 1,
                }
            }
        }
    }

    // Reading a few records again is quicker than rewriting a long list.
    if newly_settled > shortlist::LENGTH {
        // JSON cannot hold a name that is not Unicode.
        let is_kept = |entry: &&Entry| {
            entry.standing != Standing::Unfinished && entry.name.to_str().is_some()
        };
        let entries = entries.iter().filter(is_kept).cloned().collect();
        file::write(&settled_path, &Settled { version: Version, entries });
    }
    let shortlist = Shortlist::of(&entries, folder);
    if folder.is_some() {
        shortlist.write(home);
    }
    (entries, shortlist)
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
