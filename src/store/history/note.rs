//! What this machine remembers about an unfinished game, besides its record.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::store::error::FileError;
use crate::store::files::json_file;
use crate::store::files::toml_file::{self, Version};
use crate::store::home::Home;
use crate::store::network::{ResumeInfo, version_1};
use crate::table::{TimeControl, TimeSpent};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct GameNote {
    pub version: Version<2>,
    /// Its result has been counted already, or must never be.
    pub counted: bool,
    /// A hint was taken, or a line undone.
    pub helped: bool,
    /// These two are of a game at one keyboard.
    pub time: TimeControl,
    pub time_spent: TimeSpent,
    pub network: Option<ResumeInfo>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct Version1 {
    counted: bool,
    helped: bool,
    timer_seconds: Option<u16>,
}

impl GameNote {
    /// A game with no file has the default.
    pub fn read(home: &Home, record: &Path) -> Result<GameNote, FileError> {
        match json_file::read(&path(home, record))? {
            Some(note) => Ok(note),
            None => GameNote::read_version_1(home, record),
        }
    }

    fn read_version_1(home: &Home, record: &Path) -> Result<GameNote, FileError> {
        let [of_game, of_table] = version_1_paths(home, record);
        let old: Version1 = toml_file::read(&of_game)?.unwrap_or_default();
        Ok(GameNote {
            version: Version,
            counted: old.counted,
            helped: old.helped,
            time: old.timer_seconds.map_or(TimeControl::Untimed, TimeControl::Timer),
            time_spent: TimeSpent::default(),
            network: version_1::read_table_note(&of_table, record)?,
        })
    }

    pub fn write(&self, home: &Home, record: &Path) -> Result<(), FileError> {
        json_file::write(&path(home, record), self)?;
        remove_files(version_1_paths(home, record));
        Ok(())
    }

    pub fn remove(home: &Home, record: &Path) {
        remove_files(version_1_paths(home, record));
        remove_files([path(home, record)]);
    }

    /// The time has been set for the rematch already.
    pub fn for_rematch(&self) -> GameNote {
        GameNote { time: self.time, time_spent: self.time_spent.clone(), ..GameNote::default() }
    }
}

/// How to get back to a game's table, if that is known and can be read.
pub fn resume_info(home: &Home, record: &Path) -> Option<ResumeInfo> {
    GameNote::read(home, record).ok()?.network
}

fn path(home: &Home, record: &Path) -> PathBuf {
    home.notes().join(record.file_name().unwrap_or_default()).with_extension("json")
}

/// Format 1 had one file for the game and another for its table.
fn version_1_paths(home: &Home, record: &Path) -> [PathBuf; 2] {
    let name = record.file_name().unwrap_or_default();
    [home.notes(), home.tables()].map(|folder| folder.join(name).with_extension("toml"))
}

fn remove_files(paths: impl IntoIterator<Item = PathBuf>) {
    for path in paths {
        let _ = fs::remove_file(path);
    }
}
