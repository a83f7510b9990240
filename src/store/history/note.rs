//! What this machine remembers about an unfinished game, besides its record.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::store::files::toml_file::Version;
use crate::store::home::Home;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct GameNote {
    pub version: Version<1>,
    /// Its result has been counted already, or must never be.
    pub counted: bool,
    /// A hint was taken, or a line undone.
    pub helped: bool,
    /// The turn timer of a game at one keyboard.
    pub timer_seconds: Option<u16>,
}

impl GameNote {
    pub fn path(home: &Home, record: &Path) -> PathBuf {
        home.notes().join(record.file_name().unwrap_or_default()).with_extension("toml")
    }

    pub fn for_rematch(self) -> GameNote {
        GameNote { timer_seconds: self.timer_seconds, ..GameNote::default() }
    }
}
