//! Reads a record, a bare list of lines or another program's record, by replaying it through the rules.

use std::io::Read;
use std::path::Path;

use super::fence::unfenced;
use super::foreign;
use super::format::{MAGIC, VERSION, full_record, version_in};
use super::rows::{Row, split_rows};
use super::typed_list::bare_list;
use super::variations::{is_variation, read_variation};
use crate::engine::Line;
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
    /// What was assumed about another program's file, or does not add up in it.
    pub notes: Vec<String>,
    /// Of a saved analysis. Each is all of its lines.
    pub variations: Vec<Vec<Line>>,
}

impl Parsed {
    fn new(record: Record, identified: bool, comments: Vec<String>) -> Parsed {
        Parsed {
            record,
            identified,
            comments,
            stray_bytes: StrayBytes::default(),
            warning: None,
            notes: Vec::new(),
            variations: Vec::new(),
        }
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
    match unfenced(text) {
        // Keeping such a file up to date would drop its Markdown.
        Some(text) => Ok(Parsed { identified: false, ..parse_unfenced(&text)? }),
        None => parse_unfenced(text),
    }
}

fn parse_unfenced(text: &str) -> Result<Parsed, Damage> {
    let (rows, mut comments) = split_rows(text);
    let Some(start) = rows.iter().position(|row| version_in(row).is_some()) else {
        if let Some(read) = foreign::read(text, &rows) {
            let (record, notes) = read?;
            return Ok(Parsed { notes, ..Parsed::new(record, false, Vec::new()) });
        }
        if rows.iter().any(|row| row.text.starts_with("player:")) {
            return Err(
                rows[0].damage(format!("a record with players must begin \"{MAGIC} {VERSION}\""))
            );
        }
        return Ok(Parsed::new(bare_list(&rows)?, false, comments));
    };
    comments.extend(rows[..start].iter().map(|title| title.text.to_owned()));
    let (branches, own): (Vec<Row>, Vec<Row>) =
        rows[start + 1..].iter().partition(|row| is_variation(row));
    let (record, is_named) = full_record(&rows[start], &own)?;
    let variations =
        branches.iter().map(|row| read_variation(&record, row)).collect::<Result<_, _>>()?;
    // Keeping such a file up to date would drop its variations.
    Ok(Parsed { variations, ..Parsed::new(record, is_named && branches.is_empty(), comments) })
}

/// Whether this is in the record format, and not a list, another program's file or Markdown.
pub fn is_in_record_format(text: &str) -> bool {
    let (rows, _) = split_rows(text);
    rows.iter().any(|row| version_in(row).is_some()) && unfenced(text).is_none()
}
