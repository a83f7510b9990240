//! Reads a small text file however an editor saved it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::store::error::Problem;

const MAX_BYTES: u64 = 1 << 20;

pub fn read_path(path: &Path) -> Result<String, Problem> {
    read(File::open(path)?)
}

/// The text, with `\n` ending each row.
pub fn read(source: impl Read) -> Result<String, Problem> {
    let mut bytes = Vec::new();
    if source.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
        return Err(Problem::TooLarge);
    }
    let encoding = match bytes[..] {
        [1..=255, 0, 1..=255, 0, ..] => encoding_rs::UTF_16LE,
        [0, 1..=255, 0, 1..=255, ..] => encoding_rs::UTF_16BE,
        _ if str::from_utf8(&bytes).is_ok() => encoding_rs::UTF_8,
        _ => encoding_rs::WINDOWS_1252,
    };
    // A byte-order mark overrides the guess. Old Windows tools end a file with Ctrl-Z.
    let (text, ..) = encoding.decode(&bytes);
    Ok(text.trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n"))
}
