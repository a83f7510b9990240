//! Rows of input, whatever bytes they hold and however long they are.

use std::io::{BufRead, Read};

/// Room for the longest game on one row, several times over.
const MAX_ROW_BYTES: u64 = 8192;

/// The next row, or `None` at the end of input. An overlong row is cut and ends in an ellipsis,
/// which makes it valid as nothing.
pub fn read_row(input: &mut impl BufRead) -> Option<String> {
    let mut bytes = Vec::new();
    let length = input
        .take(MAX_ROW_BYTES)
        .read_until(b'\n', &mut bytes)
        .ok()
        .filter(|&length| length > 0)?;
    if length as u64 == MAX_ROW_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
        bytes.extend(b"...");
    }
    Some(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim_end().to_owned())
}
