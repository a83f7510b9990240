//! Writes that a killed process cannot leave half done.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::mpsc::{self, SyncSender};
use std::time::Duration;

pub const TEMPORARY_PREFIX: &str = ".dots-";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readers {
    /// Whoever the user's other files are open to.
    Anyone,
    Owner,
}

impl Readers {
    /// Who may read the file at `path`, so that a copy of a private file can be private too.
    pub fn of(path: &Path) -> Readers {
        if fs::metadata(path).is_ok_and(is_private) { Readers::Owner } else { Readers::Anyone }
    }
}

#[cfg(unix)]
fn is_private(file: fs::Metadata) -> bool {
    std::os::unix::fs::MetadataExt::mode(&file) & 0o077 == 0
}

#[cfg(not(unix))]
fn is_private(_: fs::Metadata) -> bool {
    false
}

/// Replaces a file whole, creating its folder if need be. For [`Readers::Anyone`], a file that is
/// there keeps its permissions.
pub fn replace(path: &Path, contents: impl AsRef<[u8]>, readers: Readers) -> io::Result<()> {
    // Renaming would replace a link and not its target, and would ignore a read-only file.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let permissions = fs::metadata(&path).ok().map(|file| file.permissions());
    if permissions.as_ref().is_some_and(|permissions| permissions.readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let folder = folder_of(&path);
    fs::create_dir_all(folder)?;
    let mut builder = tempfile::Builder::new();
    builder.prefix(TEMPORARY_PREFIX);
    let mut temporary = match (readers, permissions) {
        (Readers::Owner, _) => builder.tempfile_in(folder)?,
        (Readers::Anyone, None) => builder.make_in(folder, |path| File::create_new(path))?,
        (Readers::Anyone, Some(permissions)) => {
            let temporary = builder.tempfile_in(folder)?;
            // Some disks, such as memory sticks, have no permissions to set.
            let _ = temporary.as_file().set_permissions(permissions);
            temporary
        }
    };
    temporary.as_file_mut().write_all(contents.as_ref())?;
    // On Windows, tempfile's own `persist` fails while the target is open, as it is while being synced.
    let temporary = temporary.into_temp_path().keep()?;
    once_let_go(|| fs::rename(&temporary, &path))
        .inspect_err(|_| drop(fs::remove_file(&temporary)))?;
    sync_soon(path);
    Ok(())
}

/// On Windows a virus scanner or an indexer holds a new file for a moment, and so does our own sync.
/// Some disks then refuse to replace it.
fn once_let_go(mut rename: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    const PAUSES_IN_MILLISECONDS: [u64; 5] = [2, 8, 30, 60, 150];
    const WINDOWS_SHARING_VIOLATION: i32 = 32;
    for pause in PAUSES_IN_MILLISECONDS {
        match rename() {
            Err(error)
                if error.kind() == io::ErrorKind::PermissionDenied
                    || error.raw_os_error() == Some(WINDOWS_SHARING_VIOLATION) =>
            {
                std::thread::sleep(Duration::from_millis(pause));
            }
            result => return result,
        }
    }
    rename()
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Waiting for the disk guards against a power cut, and is too slow to come before each line.
fn sync_soon(path: PathBuf) {
    static QUEUE: OnceLock<SyncSender<PathBuf>> = OnceLock::new();
    let queue = QUEUE.get_or_init(|| {
        let (queue, paths) = mpsc::sync_channel::<PathBuf>(8);
        std::thread::spawn(move || {
            for path in paths {
                let _ = File::options().append(true).open(&path).and_then(|file| file.sync_all());
                let _ = File::open(folder_of(&path)).and_then(|folder| folder.sync_all());
            }
        });
        queue
    });
    // A full queue holds this path already, unless many files are being written at once.
    let _ = queue.try_send(path);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_is_held_for_a_moment_is_still_replaced_and_a_lasting_fault_is_reported() {
        let tries_until_done = |refusals: usize, error: fn() -> io::Error| {
            let mut tries = 0;
            let result = once_let_go(|| {
                tries += 1;
                if tries > refusals { Ok(()) } else { Err(error()) }
            });
            (tries, result.is_ok())
        };
        let denied = || io::ErrorKind::PermissionDenied.into();
        assert_eq!(tries_until_done(2, denied), (3, true));
        assert_eq!(tries_until_done(1, || io::Error::from_raw_os_error(32)), (2, true));
        assert_eq!(tries_until_done(99, denied), (6, false));
        assert_eq!(tries_until_done(99, || io::ErrorKind::StorageFull.into()), (1, false));
    }

    /// Each replacement races the sync of the last, which on Windows holds the file.
    #[test]
    fn every_one_of_many_quick_saves_lands() {
        let folder = tempfile::TempDir::new().unwrap();
        let path = folder.path().join("game.dots");
        for line in 0..200 {
            replace(&path, line.to_string(), Readers::Anyone).unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), line.to_string());
        }
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
