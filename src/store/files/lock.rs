//! Keeps two running copies of `dots` out of one game.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use crate::store::error::Problem;
use crate::store::home::Home;

/// Held for as long as a game is open. The system releases it if the process dies.
#[derive(Debug)]
pub struct Lock {
    path: PathBuf,
    _file: Option<File>,
}

impl Lock {
    /// Fails only if someone else holds it: a disk that cannot lock must not stop play.
    pub fn take(home: &Home, guarded: &Path) -> Result<Lock, Problem> {
        let path =
            home.locks().join(guarded.file_name().unwrap_or_default()).with_extension("lock");
        let _ = fs::create_dir_all(home.locks());
        let file = File::options().create(true).append(true).open(&path).ok();
        match file.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => Err(Problem::InUse),
            _ => Ok(Lock { path, _file: file }),
        }
    }

    /// Removes the lock's file. That could let two others in at once, so it is only for a game
    /// that nobody can go on with.
    pub fn remove_file(&self) {
        let _ = fs::remove_file(&self.path);
    }
}
