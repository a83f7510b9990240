//! Reads a small text file, in UTF-8 or with a byte-order mark.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::stray_bytes::StrayBytes;
use crate::store::error::Problem;

const MAX_BYTES: u64 = 1 << 20;

#[derive(Default)]
pub struct TextFile {
    /// With `\n` ending each row, and U+FFFD for each byte that could not be decoded.
    pub text: String,
    pub stray_bytes: StrayBytes,
}

pub fn read_path(path: &Path) -> Result<TextFile, Problem> {
    read(File::open(path)?)
}

pub fn read(source: impl Read) -> Result<TextFile, Problem> {
    // Room for a whole record, so that one read fetches it.
    let mut bytes = Vec::with_capacity(4096);
    if source.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
        return Err(Problem::TooLarge);
    }
    let (text, _, has_stray_bytes) = encoding_rs::UTF_8.decode(&bytes);
    Ok(TextFile {
        // Old Windows tools end a file with Ctrl-Z.
        text: text.trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n"),
        stray_bytes: if has_stray_bytes { StrayBytes::of(&bytes) } else { StrayBytes::default() },
    })
}
