//! A TOML file that people edit, and that other copies and later versions of `dots` share.

use std::io;
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

use super::editing::edited;
use super::unknown_keys::unknown_keys;
use crate::engine::quoted;
use crate::store::error::{Damage, FileError, Problem, in_file};
use crate::store::files::atomic::{self, Readers};
use crate::store::files::lock::Lock;
use crate::store::files::stray_bytes::{NAME_NOT_UTF8, has_stray_byte};
use crate::store::files::text_file::TextFile;
use crate::store::files::toml_file;
use crate::store::home::Home;

const VERSION: i64 = 1;

/// What a file holds, and anything wrong with it that does not stop its use.
#[derive(Debug, Default)]
pub struct Loaded<T> {
    pub value: T,
    pub warning: Option<FileError>,
}

/// The file as it was read. `T` must write every key that it reads, or that key counts as unknown.
struct Contents<T> {
    file: TextFile,
    table: Table,
    value: T,
    known: Table,
}

/// A missing file holds the default.
pub fn load<T: Serialize + DeserializeOwned>(path: &Path) -> Result<Loaded<T>, FileError> {
    let Contents { file, table, value, known } = read::<T>(path).map_err(in_file(path))?;
    let unknown = unknown_keys(&table, &known);
    let problem = if unknown.is_empty() {
        name_with_stray_byte(&file).map(Problem::Damaged)
    } else {
        Some(Problem::UnknownKeys(unknown.iter().map(|key| quoted(key)).collect()))
    };
    Ok(Loaded { value, warning: problem.map(in_file(path)) })
}

/// Changes the file as it is now, unless it is damaged or newer. Other copies of `dots` wait.
pub fn change<T: Serialize + DeserializeOwned>(
    home: &Home,
    path: &Path,
    change: impl FnOnce(T) -> T,
) -> Result<(), FileError> {
    let _lock = Lock::wait_for(home, path);
    rewrite(path, change).map_err(in_file(path))
}

fn rewrite<T: Serialize + DeserializeOwned>(
    path: &Path,
    change: impl FnOnce(T) -> T,
) -> Result<(), Problem> {
    let Contents { file, value, known, .. } = read(path)?;
    let value = change(value);
    let changed = table_of(&value)?;
    if changed == known {
        return Ok(());
    }
    let text = if file.text.is_empty() {
        toml::to_string(&value).map_err(io::Error::other)?
    } else {
        edited(&file.text, &known, &changed).map_err(io::Error::other)?
    };
    let bytes = file.stray_bytes.restored_in(&text);
    Ok(atomic::replace(path, bytes, Readers::Anyone)?)
}

fn read<T: Serialize + DeserializeOwned>(path: &Path) -> Result<Contents<T>, Problem> {
    let file = toml_file::text_at(path)?.unwrap_or_default();
    let table: Table = toml_file::parse(&file.text)?;
    // The version comes first, since a newer format may give any key another meaning.
    if let Some(&Value::Integer(found)) = table.get("version")
        && found > VERSION
    {
        return Err(Problem::NewerFormat { found, known: VERSION });
    }
    let value = toml_file::parse(&file.text)?;
    Ok(Contents { known: table_of(&value)?, file, table, value })
}

fn table_of(value: &impl Serialize) -> io::Result<Table> {
    Table::try_from(value).map_err(io::Error::other)
}

fn name_with_stray_byte(file: &TextFile) -> Option<Damage> {
    let before_comment = file.text.lines().filter_map(|row| row.split('#').next());
    let (row, _) = (1..).zip(before_comment).find(|(_, text)| has_stray_byte(text))?;
    (!file.stray_bytes.is_empty()).then(|| Damage { row, cause: NAME_NOT_UTF8.to_owned() })
}
