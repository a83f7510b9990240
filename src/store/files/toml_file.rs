//! What the TOML files share: a version, errors by row, and values that are checked as they are read.

use std::io::{self, ErrorKind};
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::atomic::{self, Readers};
use super::stray_bytes::{NOT_UTF8, has_stray_byte};
use super::text_file::{self, TextFile};
use crate::engine::is_unprintable;
use crate::store::error::{Damage, FileError, Problem, in_file};
pub use crate::table::Text;

/// `None` if there is no such file.
pub fn read<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, FileError> {
    let Some(file) = text_at(path).map_err(in_file(path))? else { return Ok(None) };
    parse(&file.text).map(Some).map_err(in_file(path))
}

/// `None` if there is no such file.
pub fn text_at(path: &Path) -> Result<Option<TextFile>, Problem> {
    match text_file::read_path(path) {
        Ok(file) => Ok(Some(file)),
        Err(Problem::Io(error))
            if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
        {
            Ok(None)
        }
        Err(problem) => Err(problem),
    }
}

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Damage> {
    toml::from_str(text).map_err(|error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        let row = before.matches('\n').count() + 1;
        let uncommented = text.lines().nth(row - 1).and_then(|row| row.split('#').next());
        let uncommented = uncommented.unwrap_or_default();
        let cause = if has_stray_byte(uncommented) {
            NOT_UTF8.to_owned()
        } else {
            advice_on_value(uncommented).unwrap_or_else(|| error.message().to_owned())
        };
        Damage { row, cause: cause.replace(is_unprintable, " ") }
    })
}

/// For a row like `pace = instant`. The parser guesses at a value's type from its first letter, and
/// would call that one an invalid float.
fn advice_on_value(row: &str) -> Option<String> {
    let before_quotes = row.split(['"', '\'']).next()?;
    if before_quotes.contains('\u{a0}') {
        return Some("this row has a no-break space: type an ordinary one".to_owned());
    }
    let (key, value) = row.split_once('=')?;
    let (key, value) = (key.trim(), value.trim());
    let word = value.trim_matches(['“', '”', '‘', '’']);
    let has_quotes = word.contains(['"', '\'']);
    if word.is_empty() || has_quotes || value.parse::<toml_edit::Value>().is_ok() {
        return None;
    }
    if let Some(list) = value.strip_prefix('[') {
        let has_words = list.contains(char::is_alphabetic);
        return has_words.then(|| format!("each word in the list for {key} needs straight quotes"));
    }
    match word.to_lowercase().as_str() {
        "true" | "yes" | "on" => Some(format!("{value} is not a value: write {key} = true")),
        "false" | "no" | "off" => Some(format!("{value} is not a value: write {key} = false")),
        _ if word.starts_with('{') => None,
        _ => Some(format!("text needs straight quotes: write {key} = \"{word}\"")),
    }
}

pub fn write(path: &Path, value: &impl Serialize, readers: Readers) -> Result<(), FileError> {
    let text = toml::to_string(value).map_err(io::Error::other);
    text.and_then(|text| atomic::replace(path, text, readers)).map_err(in_file(path))
}

/// A `version` field that must be `N`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Version<const N: u32>;

impl<const N: u32> From<Version<N>> for u32 {
    fn from(_: Version<N>) -> u32 {
        N
    }
}

impl<const N: u32> TryFrom<u32> for Version<N> {
    type Error = String;

    fn try_from(version: u32) -> Result<Version<N>, String> {
        let newer = || format!("the file is in format {version}, and this dots reads format {N}");
        (version == N).then_some(Version).ok_or_else(newer)
    }
}
