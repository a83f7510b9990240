//! Taking in a room of format 1, which had `room.json` and a file for each table.
//!
//! A file's contents and its name are committed together, and only then is it deleted. So a kill at
//! any point leaves each file either still to be read, or known to have been.

use std::fs;
use std::path::Path;

use rusqlite::Connection;
use serde::Deserialize;

use super::contents::RoomContents;
use crate::store::error::FileError;
use crate::store::files::json_file;
use crate::store::files::toml_file::Version;
use crate::store::network::version_1::parse_room_table;
use crate::table::Name;
use crate::tournament::{Person, PersonId, Results};

const ROOM_FILE: &str = "room.json";
pub const TABLES_FOLDER: &str = "tables";

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct RoomFile {
    #[serde(rename = "version")]
    _version: Version<1>,
    ports: Option<(u16, u16)>,
    forbids_chat: bool,
    standings: Vec<NamedResults>,
}

#[derive(Deserialize)]
struct NamedResults {
    name: Name,
    won: u32,
    drawn: u32,
    lost: u32,
}

/// Adds the files that are not among `moved_in` yet to both that and `contents`. Returns why any
/// could not be read, and those are left as they are.
pub fn take_in(
    folder: &Path,
    contents: &mut RoomContents,
    moved_in: &mut Vec<String>,
) -> Vec<FileError> {
    let mut files = vec![ROOM_FILE.to_owned()];
    for entry in fs::read_dir(folder.join(TABLES_FOLDER)).into_iter().flatten().flatten() {
        let file = format!("{TABLES_FOLDER}/{}", entry.file_name().to_string_lossy());
        files.extend(key_of(&file).is_some().then(|| file.clone()));
    }
    files.retain(|file| !moved_in.contains(file));

    let mut faults = Vec::new();
    for file in files {
        match take_in_file(folder, &file, contents) {
            Ok(true) => moved_in.push(file),
            Ok(false) => {}
            Err(fault) => faults.push(fault),
        }
    }
    faults
}

/// `None` for what is not a table's file, such as a copy of one that someone has made.
fn key_of(file: &str) -> Option<&str> {
    let key = file.strip_prefix(TABLES_FOLDER)?.strip_prefix('/')?.strip_suffix(".json")?;
    (key.len() == 20 && key.bytes().all(|digit| digit.is_ascii_hexdigit())).then_some(key)
}

/// Returns whether there was such a file.
fn take_in_file(folder: &Path, file: &str, contents: &mut RoomContents) -> Result<bool, FileError> {
    let path = folder.join(file);
    if let Some(key) = key_of(file) {
        let Some(table) = json_file::read_with(&path, parse_room_table)? else { return Ok(false) };
        contents.tables.entry(key.to_lowercase()).or_insert(table);
        return Ok(true);
    }
    let Some(room) = json_file::read::<RoomFile>(&path)? else { return Ok(false) };
    contents.settings.ports = room.ports;
    contents.settings.forbids_chat = room.forbids_chat;
    for NamedResults { name, won, drawn, lost } in room.standings {
        let id = PersonId(contents.people.last_key_value().map_or(0, |(id, _)| id.0) + 1);
        let mut person = Person { has_results: true, ..Person::new(None, name) };
        person.name = person.name.distinct_from(contents.people.values().map(|other| &other.name));
        contents.people.insert(id, person);
        contents.tournament.carried_over.insert(id, Results { won, drawn, lost, byes: 0 });
    }
    Ok(true)
}

/// Deletes the files whose names have been committed, and then forgets those that have gone.
pub fn delete_moved_in<'a>(
    folder: &Path,
    database: &mut Connection,
    files: impl Iterator<Item = &'a str>,
) -> rusqlite::Result<()> {
    let mut deleted = Vec::new();
    for file in files.filter(|&file| file == ROOM_FILE || key_of(file).is_some()) {
        let _ = fs::remove_file(folder.join(file));
        deleted.extend(matches!(fs::exists(folder.join(file)), Ok(false)).then_some(file));
    }
    // A power cut must not bring back a file that has been forgotten.
    for folder in [folder.join(TABLES_FOLDER), folder.to_owned()] {
        let _ = fs::File::open(folder).and_then(|folder| folder.sync_all());
    }
    let _ = fs::remove_dir(folder.join(TABLES_FOLDER));
    let transaction = database.transaction()?;
    for file in deleted {
        transaction.execute("DELETE FROM moved_in WHERE file = ?", [file])?;
    }
    transaction.commit()
}
