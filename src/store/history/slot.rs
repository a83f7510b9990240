//! One game's place in the history: its record, its lock and what it takes to resume it.

use std::fs;
use std::path::{Path, PathBuf};

use crate::store::error::{FileError, Problem, in_file};
use crate::store::files::atomic::{self, Readers};
use crate::store::files::lock::Lock;
use crate::store::files::toml_file;
use crate::store::home::Home;
use crate::store::network::ResumeInfo;

#[derive(Debug)]
pub struct Slot {
    path: PathBuf,
    info_path: PathBuf,
    lock: Option<Lock>,
    /// As it is on disk.
    info: Option<ResumeInfo>,
}

impl Slot {
    /// For a game that nobody else can have yet.
    pub fn fresh(home: &Home, path: PathBuf) -> Slot {
        let (info_path, lock) = (ResumeInfo::path(home, &path), Lock::take(home, &path).ok());
        Slot { path, info_path, lock, info: None }
    }

    /// For a game that may be open in another `dots`. `asked_for` is the file that the user named.
    pub fn existing(home: &Home, path: PathBuf, asked_for: &Path) -> Result<Slot, FileError> {
        let lock = Lock::take(home, &path).map_err(in_file::<Problem>(asked_for))?;
        let info = ResumeInfo::read(home, &path)?;
        Ok(Slot { info_path: ResumeInfo::path(home, &path), path, lock: Some(lock), info })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn info(&self) -> Option<&ResumeInfo> {
        self.info.as_ref()
    }

    /// Writes both files if it can, and reports the first that it cannot.
    pub fn write(&mut self, text: &str, info: Option<ResumeInfo>) -> Result<(), FileError> {
        let mut result = Ok(());
        // The tokens go first: a seat that is in the record must have one.
        if let Some(info) = info.filter(|info| self.info() != Some(info)) {
            result = toml_file::write(&self.info_path, &info, Readers::Owner);
            self.info = result.is_ok().then_some(info);
        }
        result.and(atomic::replace(&self.path, text, Readers::Anyone).map_err(in_file(&self.path)))
    }

    /// Removes what only a game in progress needs.
    pub fn finish(&self) {
        let _ = fs::remove_file(&self.info_path);
        if let Some(lock) = &self.lock {
            lock.remove_file();
        }
    }

    pub fn delete(&self) {
        let _ = fs::remove_file(&self.path);
        self.finish();
    }
}
