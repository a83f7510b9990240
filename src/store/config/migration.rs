//! Bringing progress in format 1, which is `progress.toml` and perhaps `people.toml`, into one file.
//!
//! The one step that counts is replacing `progress.toml`. Before it, both files are untouched. After
//! it, the file's version says that `people.toml` has been taken in, and that is never read again.

use std::{fs, io};

use toml_edit::{DocumentMut, TomlError, value};

use super::config_file::ConfigFile;
use super::editing::with_comments_of;
use super::progress::{FORMAT, ProgressFile};
use crate::store::error::{FileError, in_file};
use crate::store::files::lock::Lock;
use crate::store::files::text_file::TextFile;
use crate::store::home::Home;

pub fn is_due(home: &Home, progress: &ConfigFile) -> bool {
    let has_anything = !progress.contents.text.is_empty() || home.people().exists();
    has_anything && progress.version() != Some(FORMAT)
}

/// The caller must have held the lock of `progress` since before reading it.
pub fn migrate(home: &Home, progress: ConfigFile) -> Result<ConfigFile, FileError> {
    let _lock = Lock::wait_for(home, &home.people());
    let people = ConfigFile::read(home.people(), 1)?;
    // Each is checked alone, so that any damage is reported by its own file and row.
    progress.value::<ProgressFile>()?;
    let has_people = !people.value::<ProgressFile>()?.people.is_empty();

    let text = merged(&progress.contents.text, &people.contents.text, has_people);
    let text = text.map_err(io::Error::other).map_err(in_file(&progress.path))?;
    let stray_bytes = progress.contents.stray_bytes.followed_by(&people.contents.stray_bytes);
    let file = ConfigFile::holding(progress.path, TextFile { text, stray_bytes })?;
    // On a disk that refuses, the progress can still be read. The next change reports the fault.
    if file.write(&file.contents.text).is_ok() {
        let _ = fs::remove_file(&people.path);
    }
    Ok(file)
}

fn merged(progress_text: &str, people_text: &str, has_people: bool) -> Result<String, TomlError> {
    let mut progress: DocumentMut = progress_text.parse()?;
    let mut people: DocumentMut = people_text.parse()?;
    progress["version"] = value(FORMAT);
    people.remove("version");
    // Once anyone is known by name, the totals only repeat what the people have.
    let results = progress.get("results").and_then(|results| results.as_table_like());
    if has_people || results.is_some_and(|results| results.is_empty()) {
        progress.remove("results");
    }

    let keys: Vec<String> = people.iter().map(|(key, _)| key.to_owned()).collect();
    for key in keys {
        let is_taken = progress.contains_key(&key);
        // A key with no heading above it would fall into the last table of the first file.
        let has_heading = people[&key].as_table().is_some_and(|table| !table.is_dotted());
        if has_heading && !is_taken {
            continue;
        }
        if let Some(item) = people.remove(&key) {
            let key = if is_taken { format!("{key}-of-people") } else { key };
            progress.insert(&key, item);
        }
    }
    let text = format!("{progress}{people}");
    Ok(with_comments_of(&format!("{progress_text}\n{people_text}"), text))
}
