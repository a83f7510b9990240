//! A TOML file that people edit, and that other copies and later versions of `dots` share.

use std::io;
use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

use super::editing::edited;
use super::unknown_keys::unknown_keys;
use crate::engine::quoted;
use crate::store::error::{Damage, FileError, Problem, in_file};
use crate::store::files::atomic::{self, Readers};
use crate::store::files::stray_bytes::{NAME_NOT_UTF8, has_stray_byte};
use crate::store::files::text_file::TextFile;
use crate::store::files::toml_file;

/// What a file holds, and anything wrong with it that does not stop its use.
#[derive(Debug, Default)]
pub struct Loaded<T> {
    pub value: T,
    pub warning: Option<FileError>,
}

/// A file as it was read.
pub struct ConfigFile {
    pub path: PathBuf,
    pub contents: TextFile,
    pub table: Table,
}

impl ConfigFile {
    /// A missing file is empty. One in a format after `newest` is an error.
    pub fn read(path: PathBuf, newest: i64) -> Result<ConfigFile, FileError> {
        let contents = toml_file::text_at(&path).map_err(in_file(&path))?.unwrap_or_default();
        let file = ConfigFile::holding(path, contents)?;
        // The version comes first, since a newer format may give any key another meaning.
        match file.version() {
            Some(found) if found > newest => {
                Err(in_file(&file.path)(Problem::NewerFormat { found, known: newest }))
            }
            _ => Ok(file),
        }
    }

    pub fn holding(path: PathBuf, contents: TextFile) -> Result<ConfigFile, FileError> {
        let table = toml_file::parse(&contents.text).map_err(in_file(&path))?;
        Ok(ConfigFile { path, contents, table })
    }

    pub fn version(&self) -> Option<i64> {
        self.table.get("version").and_then(Value::as_integer)
    }

    pub fn value<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        toml_file::parse(&self.contents.text).map_err(in_file(&self.path))
    }

    /// `T` must write every key that it reads, or that key counts as unknown.
    pub fn load<T: Serialize + DeserializeOwned>(&self) -> Result<Loaded<T>, FileError> {
        let value = self.value()?;
        let unknown = unknown_keys(&self.table, &table_of(&value).map_err(in_file(&self.path))?);
        let problem = if unknown.is_empty() {
            name_with_stray_byte(&self.contents).map(Problem::Damaged)
        } else {
            Some(Problem::UnknownKeys(unknown.iter().map(|key| quoted(key)).collect()))
        };
        Ok(Loaded { value, warning: problem.map(in_file(&self.path)) })
    }

    /// The caller must have held the file's lock since before reading it.
    pub fn change<T: Serialize + DeserializeOwned>(
        &self,
        change: impl FnOnce(T) -> T,
    ) -> Result<(), FileError> {
        let value = self.value()?;
        let before = table_of(&value).map_err(in_file(&self.path))?;
        self.rewrite(&before, &change(value)).map_err(in_file(&self.path))
    }

    fn rewrite(&self, before: &Table, value: &impl Serialize) -> io::Result<()> {
        let after = table_of(value)?;
        if after == *before {
            return Ok(());
        }
        let text = if self.contents.text.is_empty() {
            toml::to_string(value).map_err(io::Error::other)?
        } else {
            edited(&self.contents.text, before, &after).map_err(io::Error::other)?
        };
        self.write(&text)
    }

    pub fn write(&self, text: &str) -> io::Result<()> {
        atomic::replace(&self.path, self.contents.stray_bytes.restored_in(text), Readers::Anyone)
    }
}

fn table_of(value: &impl Serialize) -> io::Result<Table> {
    Table::try_from(value).map_err(io::Error::other)
}

fn name_with_stray_byte(file: &TextFile) -> Option<Damage> {
    let before_comment = file.text.lines().filter_map(|row| row.split('#').next());
    let (row, _) = (1..).zip(before_comment).find(|(_, text)| has_stray_byte(text))?;
    (!file.stray_bytes.is_empty()).then(|| Damage { row, cause: NAME_NOT_UTF8.to_owned() })
}
