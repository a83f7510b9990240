//! A room on disk: one file for the room, and one for each table, which is replaced whole.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::saved_table::SavedTable;
use super::version_1;
use crate::store::error::{Damage, FileError, Problem, in_file};
use crate::store::files::lock::Lock;
use crate::store::files::toml_file::{Text, Version};
use crate::store::files::{atomic, json_file};
use crate::store::home::Home;
use crate::table::Name;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct RoomFile {
    pub version: Version<1>,
    /// The port that was last asked for, and the one that the players' links then had.
    pub ports: Option<(u16, u16)>,
    pub forbids_chat: bool,
    pub standings: Vec<Standing>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub name: Text<Name>,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

/// While it is held, no other `dots` opens the same room.
#[derive(Debug)]
pub struct RoomFolder {
    path: PathBuf,
    _lock: Lock,
}

impl RoomFolder {
    pub fn open(home: &Home) -> Result<RoomFolder, FileError> {
        let path = home.room();
        let lock = Lock::take(home, Path::new("the room")).map_err(|_| Problem::RoomInUse);
        Ok(RoomFolder { _lock: lock.map_err(in_file(&path))?, path })
    }

    pub fn read_room(&self) -> Result<RoomFile, FileError> {
        Ok(json_file::read(&self.path.join("room.json"))?.unwrap_or_default())
    }

    pub fn write_room(&self, room: &RoomFile) -> Result<(), FileError> {
        json_file::write(&self.path.join("room.json"), room)
    }

    /// The name of each table's file, without its ending. What a kill left half written is removed.
    pub fn table_names(&self) -> Result<Vec<String>, FileError> {
        let folder = self.path.join("tables");
        let entries = match fs::read_dir(&folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(in_file(&folder))?,
        };
        let mut names = Vec::new();
        for entry in entries.flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.starts_with(atomic::TEMPORARY_PREFIX) {
                let _ = fs::remove_file(entry.path());
            }
            names.extend(name.strip_suffix(".json").map(str::to_owned));
        }
        Ok(names)
    }

    /// `None` if there is no such table.
    pub fn read_table(&self, name: &str) -> Result<Option<SavedTable>, FileError> {
        json_file::read_with(&self.table_path(name), parse_table)
    }

    pub fn write_table(&self, name: &str, table: &SavedTable) -> Result<(), FileError> {
        json_file::write(&self.table_path(name), table)
    }

    pub fn remove_table(&self, name: &str) -> Result<(), FileError> {
        let path = self.table_path(name);
        fs::remove_file(&path).map_err(in_file(&path))
    }

    fn table_path(&self, name: &str) -> PathBuf {
        self.path.join("tables").join(name).with_extension("json")
    }
}

fn parse_table(text: &str) -> Result<SavedTable, Damage> {
    #[derive(Deserialize)]
    struct Format {
        version: u32,
    }
    match json_file::parse::<Format>(text)?.version {
        1 => version_1::parse_room_table(text),
        _ => json_file::parse(text),
    }
}
