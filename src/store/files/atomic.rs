//! Writes that neither a killed process nor a power cut can leave half done.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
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

/// Replaces a file whole, creating its folder if need be, and returns once the disk has it. For
/// [`Readers::Anyone`], a file that is there keeps its permissions.
pub fn replace(path: &Path, contents: impl AsRef<[u8]>, readers: Readers) -> io::Result<()> {
    replace_with(path, contents.as_ref(), readers, &mut File::sync_all)
}

/// Waits until the disk has a file or a folder. Tests put their own in its place.
type Syncer<'a> = &'a mut dyn FnMut(&File) -> io::Result<()>;

fn replace_with(path: &Path, contents: &[u8], readers: Readers, sync: Syncer) -> io::Result<()> {
    // Renaming would replace a link and not its target, and would ignore a read-only file.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let permissions = fs::metadata(&path).ok().map(|file| file.permissions());
    if permissions.as_ref().is_some_and(|permissions| permissions.readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let folder = folder_of(&path);
    create_folder(folder, sync)?;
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
    temporary.as_file_mut().write_all(contents)?;
    // A disk may store the rename before the data. A power cut would then leave an empty file.
    match sync(temporary.as_file()) {
        // Some network disks cannot sync at all, and must still be able to hold a game.
        Err(error) if cannot_sync(&error) => {}
        result => result?,
    }
    // On Windows, tempfile's own `persist` fails while anyone has the target open.
    let temporary = temporary.into_temp_path().keep()?;
    once_let_go(|| fs::rename(&temporary, &path))
        .inspect_err(|_| drop(fs::remove_file(&temporary)))?;
    sync_folder(folder, sync);
    Ok(())
}

fn cannot_sync(error: &io::Error) -> bool {
    // macOS has codes of its own for this, to which Rust gives no kind.
    #[cfg(unix)]
    if let Some(rustix::io::Errno::NOTSUP | rustix::io::Errno::NOTTY) =
        rustix::io::Errno::from_io_error(error)
    {
        return true;
    }
    matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
}

/// A new folder is itself a name in its parent, which the disk must have too.
fn create_folder(folder: &Path, sync: Syncer) -> io::Result<()> {
    let missing: Vec<&Path> = folder.ancestors().take_while(|folder| !folder.exists()).collect();
    fs::create_dir_all(folder)?;
    for created in missing {
        sync_folder(folder_of(created), sync);
    }
    Ok(())
}

/// Windows cannot open a folder, and some disks cannot sync one. The file is whole either way.
fn sync_folder(folder: &Path, sync: Syncer) {
    if let Ok(folder) = File::open(folder) {
        let _ = sync(&folder);
    }
}

/// On Windows a virus scanner or an indexer holds a new file for a moment. Some disks then refuse
/// to replace it.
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

    #[cfg(unix)]
    #[test]
    fn the_data_is_synced_before_the_rename_and_each_changed_folder_after_it() {
        let folder = tempfile::TempDir::new().unwrap();
        let path = folder.path().join("games/game.dots");
        let mut syncs = Vec::new();
        for contents in ["old", "newer"] {
            let mut sync = |file: &File| {
                let file = file.metadata()?;
                let what = if file.is_dir() {
                    "a folder".to_owned()
                } else {
                    format!("{} bytes", file.len())
                };
                let held = fs::read_to_string(&path).unwrap_or("nothing".to_owned());
                syncs.push(format!("{what} while it holds {held}"));
                Ok(())
            };
            replace_with(&path, contents.as_bytes(), Readers::Anyone, &mut sync).unwrap();
        }
        let expected = [
            "a folder while it holds nothing",
            "3 bytes while it holds nothing",
            "a folder while it holds old",
            "5 bytes while it holds old",
            "a folder while it holds newer",
        ];
        assert_eq!(syncs, expected);
    }

    #[test]
    fn a_failed_sync_keeps_the_old_file_unless_the_disk_can_never_sync() {
        let folder = tempfile::TempDir::new().unwrap();
        let path = folder.path().join("game.dots");
        fs::write(&path, "old").unwrap();
        for (kind, kept) in
            [(io::ErrorKind::StorageFull, "old"), (io::ErrorKind::Unsupported, "new")]
        {
            let result = replace_with(&path, b"new", Readers::Anyone, &mut |_| Err(kind.into()));
            assert_eq!(result.is_ok(), kept == "new");
            assert_eq!(fs::read_to_string(&path).unwrap(), kept);
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        }
    }
}
