//! A room on disk: one file for the room, and one for each table, which is replaced whole.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::resume_info::TableInfo;
use crate::store::error::{Damage, FileError, Problem, in_file};
use crate::store::files::atomic::{self, Readers};
use crate::store::files::lock::Lock;
use crate::store::files::toml_file::{Text, Version, text_at};
use crate::store::home::Home;
use crate::store::record::{parse_record, record_text};
use crate::table::{Name, Record};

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

/// How a table came to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    AtOnePhone,
    ForFriends,
    /// By the room: for a round, or for two who were waiting.
    Paired,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct SavedTable {
    pub version: Version<1>,
    pub purpose: Purpose,
    /// When someone was last at it.
    pub visited: Text<Timestamp>,
    /// Inks, by their numbers from 0.
    pub in_charge: Option<usize>,
    pub covered: Vec<usize>,
    /// The token of the phone that is the table's keyboard.
    pub keyboard: Option<Text<u128>>,
    pub table: TableInfo,
    #[serde(with = "as_record_text")]
    pub record: Record,
}

mod as_record_text {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::{Record, parse_record, record_text};

    pub fn serialize<S: Serializer>(record: &Record, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&record_text(record, &[]))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Record, D::Error> {
        let parsed = parse_record(&String::deserialize(from)?);
        parsed
            .map(|parsed| parsed.record)
            .map_err(|damage| D::Error::custom(format!("in its record, {damage}")))
    }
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
        Ok(read(&self.path.join("room.json"))?.unwrap_or_default())
    }

    pub fn write_room(&self, room: &RoomFile) -> Result<(), FileError> {
        write(&self.path.join("room.json"), room)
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
        read(&self.table_path(name))
    }

    pub fn write_table(&self, name: &str, table: &SavedTable) -> Result<(), FileError> {
        write(&self.table_path(name), table)
    }

    pub fn remove_table(&self, name: &str) -> Result<(), FileError> {
        let path = self.table_path(name);
        fs::remove_file(&path).map_err(in_file(&path))
    }

    fn table_path(&self, name: &str) -> PathBuf {
        self.path.join("tables").join(name).with_extension("json")
    }
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, FileError> {
    let Some(file) = text_at(path).map_err(in_file(path))? else { return Ok(None) };
    let damage = |error: serde_json::Error| {
        let (whole, place) =
            (error.to_string(), format!(" at line {} column {}", error.line(), error.column()));
        Damage {
            row: error.line(),
            cause: whole.trim_end_matches(&place).replace(crate::engine::is_unprintable, " "),
        }
    };
    serde_json::from_str(&file.text).map(Some).map_err(damage).map_err(in_file(path))
}

fn write(path: &Path, value: &impl Serialize) -> Result<(), FileError> {
    let text = serde_json::to_string_pretty(value).map_err(io::Error::other);
    text.and_then(|text| atomic::replace(path, text, Readers::Owner)).map_err(in_file(path))
}
