//! Keeps two running copies of `dots` out of one file.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use crate::store::error::Problem;
use crate::store::home::Home;

/// Its file is there only while it is held. The system releases it if the process dies.
#[derive(Debug)]
pub struct Lock {
    path: PathBuf,
    /// `None` on a disk that cannot lock, which must not stop play.
    file: Option<File>,
}

impl Lock {
    /// For as long as a game is open. Fails only if someone else holds it.
    pub fn take(home: &Home, guarded: &Path) -> Result<Lock, Problem> {
        let path = lock_path(home, guarded, "lock");
        while let Some(file) = open(home, &path) {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => return Err(Problem::InUse),
                Ok(()) if !is_still_at(&file, &path) => {}
                _ => return Ok(Lock { path, file: Some(file) }),
            }
        }
        Ok(Lock { path, file: None })
    }

    /// For the moment that it takes to read a file and write it back.
    pub fn wait_for(home: &Home, guarded: &Path) -> Lock {
        // Another extension, so that an open game called `progress.dots` holds nobody up.
        let path = lock_path(home, guarded, "changing");
        while let Some(file) = open(home, &path) {
            if file.lock().is_err() || is_still_at(&file, &path) {
                return Lock { path, file: Some(file) };
            }
        }
        Lock { path, file: None }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if self.file.is_some() {
            let _ = fs::remove_file(&self.path);
        }
    }
}

fn lock_path(home: &Home, guarded: &Path, extension: &str) -> PathBuf {
    home.locks().join(guarded.file_name().unwrap_or_default()).with_extension(extension)
}

fn open(home: &Home, path: &Path) -> Option<File> {
    let _ = fs::create_dir_all(home.locks());
    File::options().create(true).append(true).open(path).ok()
}

/// The last holder may have removed the file since it was opened, and then it guards nothing.
#[cfg(unix)]
fn is_still_at(file: &File, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let Ok(held) = file.metadata() else { return true };
    fs::metadata(path).is_ok_and(|named| named.ino() == held.ino())
}

#[cfg(not(unix))]
fn is_still_at(_: &File, path: &Path) -> bool {
    path.exists()
}
