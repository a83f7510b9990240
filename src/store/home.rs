//! Where things are kept.

use std::path::PathBuf;

use etcetera::BaseStrategy;

#[derive(Clone, Debug)]
pub struct Home {
    data: PathBuf,
    config: PathBuf,
}

impl Home {
    /// `DOTS_HOME` if it is set, or else the system's usual folders.
    pub fn find() -> Home {
        if let Some(folder) = std::env::var_os("DOTS_HOME").filter(|folder| !folder.is_empty()) {
            return Home::at(folder);
        }
        match etcetera::choose_base_strategy() {
            Ok(base) => {
                Home { data: base.data_dir().join("dots"), config: base.config_dir().join("dots") }
            }
            Err(_) => Home::at(".dots"),
        }
    }

    pub fn at(folder: impl Into<PathBuf>) -> Home {
        let data = folder.into();
        Home { config: data.clone(), data }
    }

    pub fn games(&self) -> PathBuf {
        self.data.join("games")
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub(super) fn progress(&self) -> PathBuf {
        self.data.join("progress.toml")
    }

    /// Only progress in format 1 has this second file.
    pub(super) fn people(&self) -> PathBuf {
        self.data.join("people.toml")
    }

    pub(super) fn analyses(&self) -> PathBuf {
        self.data.join("analyses")
    }

    pub(super) fn pictures(&self) -> PathBuf {
        self.data.join("pictures")
    }

    pub(super) fn tables(&self) -> PathBuf {
        self.data.join("tables")
    }

    pub(super) fn host_key(&self) -> PathBuf {
        self.data.join("key.toml")
    }

    pub(super) fn room(&self) -> PathBuf {
        self.data.join("room")
    }

    /// Where the keeper's copies of a round's games go.
    pub(super) fn round_records(&self, tournament: u32, round: u32) -> PathBuf {
        self.data.join(format!("tournament-{tournament}")).join(format!("round-{round}"))
    }

    pub(super) fn visited_rooms(&self) -> PathBuf {
        self.data.join("visited-rooms")
    }

    pub(super) fn visitors(&self) -> PathBuf {
        self.data.join("visitors")
    }

    pub(super) fn notes(&self) -> PathBuf {
        self.data.join("notes")
    }

    pub(super) fn index(&self) -> PathBuf {
        self.data.join("index")
    }

    pub(super) fn locks(&self) -> PathBuf {
        self.data.join("locks")
    }
}
