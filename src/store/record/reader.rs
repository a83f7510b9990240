//! Reads a record, or a bare list of lines, by replaying it through the rules.

use std::io::Read;
use std::path::Path;

use super::format::{MAGIC, full_record, version_in};
use super::rows::split_rows;
use super::typed_list::bare_list;
use crate::store::error::{Damage, FileError, in_file};
use crate::store::files::stray_bytes::{NAME_NOT_UTF8, StrayBytes, has_stray_byte};
use crate::store::files::text_file::{self, TextFile};
use crate::table::Record;

#[derive(Debug)]
pub struct Parsed {
    pub record: Record,
    /// False for a list or a record typed by hand, which names no game.
    pub identified: bool,
    pub comments: Vec<String>,
    pub stray_bytes: StrayBytes,
    /// What is wrong with the file, though it opens.
    pub warning: Option<FileError>,
}

impl Parsed {
    fn new(record: Record, identified: bool, comments: Vec<String>) -> Parsed {
        Parsed { record, identified, comments, stray_bytes: StrayBytes::default(), warning: None }
    }
}

pub fn read_record(path: &Path) -> Result<Parsed, FileError> {
    read_record_from(std::fs::File::open(path).map_err(in_file(path))?, path)
}

/// `name` is what errors call the source.
pub fn read_record_from(source: impl Read, name: &Path) -> Result<Parsed, FileError> {
    let TextFile { text, stray_bytes } = text_file::read(source).map_err(in_file(name))?;
    let mut parsed = parse_record(&text).map_err(in_file(name))?;
    if !stray_bytes.is_empty() {
        parsed.warning = name_with_stray_byte(&text).map(in_file(name));
        parsed.stray_bytes = stray_bytes;
    }
    Ok(parsed)
}

fn name_with_stray_byte(text: &str) -> Option<Damage> {
    let (rows, _) = split_rows(text);
    // In a record that opens, only a name can hold one below the first row.
    let mut header = rows.iter().skip_while(|row| version_in(row).is_none());
    let row = header.find(|row| has_stray_byte(row.text))?;
    Some(Damage { row: row.number, cause: NAME_NOT_UTF8.to_owned() })
}

pub fn parse_record(text: &str) -> Result<Parsed, Damage> {
    let (rows, mut comments) = split_rows(text);
    let Some(start) = rows.iter().position(|row| version_in(row).is_some()) else {
        if rows.iter().any(|row| row.text.starts_with("player:")) {
            return Err(rows[0].damage(format!("a record with players must begin \"{MAGIC} 1\"")));
        }
        return Ok(Parsed::new(bare_list(&rows)?, false, comments));
    };
    comments.extend(rows[..start].iter().map(|title| title.text.to_owned()));
    let (record, identified) = full_record(&rows[start], &rows[start + 1..])?;
    Ok(Parsed::new(record, identified, comments))
}
