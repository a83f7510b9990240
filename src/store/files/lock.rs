//! Keeps two running copies of `dots` out of one file.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use same_file::Handle;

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
        Lock::take_with(home, guarded, File::try_lock)
    }

    fn take_with(
        home: &Home,
        guarded: &Path,
        try_lock: fn(&File) -> Result<(), TryLockError>,
    ) -> Result<Lock, Problem> {
        let path = lock_path(home, guarded, "lock");
        while let Some(file) = open(home, &path) {
            match try_lock(&file) {
                Ok(()) if is_still_at(&file, &path) => return Ok(Lock { path, file: Some(file) }),
                Ok(()) => {}
                Err(TryLockError::WouldBlock) => return Err(Problem::InUse),
                Err(TryLockError::Error(_)) => break,
            }
        }
        Ok(Lock { path, file: None })
    }

    /// For the moment that it takes to read a file and write it back.
    pub fn wait_for(home: &Home, guarded: &Path) -> Lock {
        // Another extension, so that an open game called `progress.dots` holds nobody up.
        let path = lock_path(home, guarded, "changing");
        while let Some(file) = open(home, &path) {
            match file.lock() {
                Ok(()) if is_still_at(&file, &path) => return Lock { path, file: Some(file) },
                Ok(()) => {}
                Err(_) => break,
            }
        }
        Lock { path, file: None }
    }

    /// False on a disk that cannot lock, where another `dots` may be using the file too.
    pub fn is_held(&self) -> bool {
        self.file.is_some()
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if self.is_held() {
            let _ = fs::remove_file(&self.path);
        }
    }
}

fn lock_path(home: &Home, guarded: &Path, extension: &str) -> PathBuf {
    home.locks().join(guarded.file_name().unwrap_or_default()).with_extension(extension)
}

fn open(home: &Home, path: &Path) -> Option<File> {
    let _ = fs::create_dir_all(home.locks());
    // Windows cannot lock a file that is opened only to append.
    File::options().create(true).write(true).truncate(false).open(path).ok()
}

/// The last holder may have removed the file since it was opened, and then it guards nothing.
fn is_still_at(file: &File, path: &Path) -> bool {
    let Ok(held) = file.try_clone().and_then(Handle::from_file) else { return true };
    Handle::from_path(path).is_ok_and(|named| named == held)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(unix)]
    #[test]
    fn a_lock_is_taken_where_a_file_opened_to_append_cannot_be_locked() {
        let like_windows = |file: &File| {
            if rustix::fs::fcntl_getfl(file).unwrap().contains(rustix::fs::OFlags::APPEND) {
                return Err(TryLockError::Error(std::io::ErrorKind::PermissionDenied.into()));
            }
            file.try_lock()
        };
        let folder = tempfile::TempDir::new().unwrap();
        let lock = Lock::take_with(&Home::at(folder.path()), Path::new("game.dots"), like_windows);
        assert!(lock.unwrap().is_held());
    }

    #[test]
    fn a_lock_that_fails_unexpectedly_is_not_held_and_leaves_its_holder_alone() {
        let folder = tempfile::TempDir::new().unwrap();
        let (home, game) = (Home::at(folder.path()), Path::new("game.dots"));
        let holder = Lock::take(&home, game).unwrap();
        let denied =
            |_: &File| Err(TryLockError::Error(std::io::ErrorKind::PermissionDenied.into()));
        assert!(!Lock::take_with(&home, game, denied).unwrap().is_held());
        assert!(holder.is_held() && matches!(Lock::take(&home, game), Err(Problem::InUse)));
    }
}
