//! Writes that a killed process cannot leave half done.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::mpsc::{self, SyncSender};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Readers {
    /// Whoever the user's other files are open to.
    Anyone,
    Owner,
}

/// Replaces a file whole, creating its folder if need be.
pub fn replace(path: &Path, text: &str, readers: Readers) -> io::Result<()> {
    // Renaming would replace a link and not its target, and would ignore a read-only file.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if fs::metadata(&path).is_ok_and(|file| file.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let folder = folder_of(&path);
    fs::create_dir_all(folder)?;
    let mut builder = tempfile::Builder::new();
    let mut temporary = match readers {
        Readers::Anyone => builder.prefix(".dots-").make_in(folder, |path| File::create_new(path)),
        Readers::Owner => builder.prefix(".dots-").tempfile_in(folder),
    }?;
    temporary.as_file_mut().write_all(text.as_bytes())?;
    temporary.persist(&path).map_err(|failure| failure.error)?;
    sync_soon(path);
    Ok(())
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
