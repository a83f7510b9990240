//! Extra copies of a record outside the history, which never overwrite anything else.

use std::fs;
use std::path::{Path, PathBuf};

use super::naming::same_file;
use crate::store::error::{FileError, Problem, in_file};
use crate::store::files::atomic::{self, Readers};
use crate::store::record::{Parsed, read_record};
use crate::table::{GameId, Record};

#[derive(Debug, Default)]
pub struct Copies {
    pub paths: Vec<PathBuf>,
    /// The file that the game was resumed from, and the game's identity there.
    pub source: Option<(PathBuf, GameId)>,
}

/// Fails if `path` could not hold a copy of any game.
pub fn check_copy_path(path: &Path) -> Result<(), FileError> {
    record_at(path).map(drop)
}

/// The record where a copy is wanted, if there is one. Anything else there is an error.
fn record_at(path: &Path) -> Result<Option<Parsed>, FileError> {
    match fs::metadata(path) {
        Err(_) if atomic::folder_of(path).is_dir() => Ok(None),
        Err(_) => Err(in_file(path)(Problem::NoFolder)),
        Ok(file) if file.is_file() && file.len() == 0 => Ok(None),
        Ok(file) if file.is_file() => read_record(path).map(Some).map_err(|_| not_ours(path)),
        Ok(_) => Err(not_ours(path)),
    }
}

fn not_ours(path: &Path) -> FileError {
    in_file(path)(Problem::NotOurs)
}

impl Copies {
    /// Returns the comments of the earlier copy that is there, if there is one.
    pub fn add(&mut self, path: &Path, record: &Record) -> Result<Vec<String>, FileError> {
        let earlier = self.earlier_copy(path, record.id)?;
        if earlier.as_ref().is_some_and(|earlier| !record.continues(&earlier.record)) {
            return Err(not_ours(path));
        }
        if !self.paths.iter().any(|copy| same_file(copy, path)) {
            self.paths.push(path.to_owned());
        }
        Ok(earlier.map(|earlier| earlier.comments).unwrap_or_default())
    }

    /// Writes every copy that it can, and reports the first that it cannot.
    pub fn write(&self, bytes: &[u8], game: GameId) -> Result<(), FileError> {
        let write = |path: &Path| {
            self.earlier_copy(path, game)?;
            atomic::replace(path, bytes, Readers::Anyone).map_err(in_file(path))
        };
        let mut result = Ok(());
        for path in &self.paths {
            result = result.and(write(path));
        }
        result
    }

    /// What `path` holds of this game. Any other game there is an error.
    fn earlier_copy(&self, path: &Path, game: GameId) -> Result<Option<Parsed>, FileError> {
        let Some(found) = record_at(path)? else { return Ok(None) };
        let is_source = self.source.as_ref().is_some_and(|(source, id)| {
            found.record.id == *id && (found.identified || same_file(source, path))
        });
        if is_source || (found.identified && found.record.id == game) {
            Ok(Some(found))
        } else {
            Err(not_ours(path))
        }
    }
}
