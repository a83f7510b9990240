//! Reads a record, or a bare list of lines, by replaying it through the rules.

use std::io::Read;
use std::path::Path;

use super::format::{MAGIC, full_record, version_in};
use super::rows::split_rows;
use super::typed_list::bare_list;
use crate::store::error::{Damage, FileError, in_file};
use crate::store::files::text_file;
use crate::table::Record;

#[derive(Debug)]
pub struct Parsed {
    pub record: Record,
    /// False for a list or a record typed by hand, which names no game.
    pub identified: bool,
    pub comments: Vec<String>,
}

pub fn read_record(path: &Path) -> Result<Parsed, FileError> {
    read_record_from(std::fs::File::open(path).map_err(in_file(path))?, path)
}

/// `name` is what errors call the source.
pub fn read_record_from(source: impl Read, name: &Path) -> Result<Parsed, FileError> {
    parse_record(&text_file::read(source).map_err(in_file(name))?).map_err(in_file(name))
}

pub fn parse_record(text: &str) -> Result<Parsed, Damage> {
    let (rows, mut comments) = split_rows(text);
    let Some(start) = rows.iter().position(|row| version_in(row).is_some()) else {
        if rows.iter().any(|row| row.text.starts_with("player:")) {
            return Err(rows[0].damage(format!("a record with players must begin \"{MAGIC} 1\"")));
        }
        return Ok(Parsed { record: bare_list(&rows)?, identified: false, comments });
    };
    comments.extend(rows[..start].iter().map(|title| title.text.to_owned()));
    let (record, identified) = full_record(&rows[start], &rows[start + 1..])?;
    Ok(Parsed { record, identified, comments })
}
