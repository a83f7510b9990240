//! Files that only `dots` writes. They hold secrets, so only their owner can read them.

use std::io;
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::atomic::{self, Readers};
use super::toml_file::text_at;
use crate::engine::is_unprintable;
use crate::store::error::{Damage, FileError, in_file};

/// `None` if there is no such file.
pub fn read<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, FileError> {
    read_with(path, parse)
}

pub fn read_with<T>(
    path: &Path,
    parse: fn(&str) -> Result<T, Damage>,
) -> Result<Option<T>, FileError> {
    let Some(file) = text_at(path).map_err(in_file(path))? else { return Ok(None) };
    parse(&file.text).map(Some).map_err(in_file(path))
}

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Damage> {
    serde_json::from_str(text).map_err(|error| {
        let place = format!(" at line {} column {}", error.line(), error.column());
        let cause = error.to_string().trim_end_matches(&place).replace(is_unprintable, " ");
        Damage { row: error.line(), cause }
    })
}

pub fn write(path: &Path, value: &impl Serialize) -> Result<(), FileError> {
    let text = serde_json::to_string(value).map_err(io::Error::other);
    text.and_then(|text| atomic::replace(path, text, Readers::Owner)).map_err(in_file(path))
}
