//! Carrying a file's comments over to the text that replaces it.

use super::format::{MAGIC, version_in};
use super::rows::{Row, split_comment};
use super::words::{is_move_number, words};

/// The comments above a row and at its end.
#[derive(Default)]
struct Remarks<'a> {
    /// What the row says, whatever its spacing and its number.
    row: Vec<String>,
    above: Vec<String>,
    beside: Option<&'a str>,
}

/// `new`, with each comment of `old` at the row that it was at. One whose row has gone is at the end.
pub fn with_comments_of(old: &str, new: &str) -> String {
    let mut unplaced = remarks_in(old);
    let new_rows: Vec<Vec<String>> = new.lines().map(meaning).collect();
    let mut rows = Vec::new();
    for (row, said) in new.lines().zip(&new_rows) {
        let is_for_row = |remarks: &Remarks| {
            // A variation's row grows when more lines are drawn in it.
            let has_grown = !new_rows.contains(&remarks.row) && said.starts_with(&remarks.row);
            !remarks.row.is_empty() && (remarks.row == *said || has_grown)
        };
        let place = unplaced.iter().position(is_for_row);
        let remarks = place.map(|place| unplaced.remove(place)).unwrap_or_default();
        rows.extend(remarks.above);
        rows.push(match remarks.beside {
            Some(comment) => format!("{row} #{comment}"),
            None => row.to_owned(),
        });
    }
    for remarks in unplaced {
        rows.extend(remarks.above);
        rows.extend(remarks.beside.map(|comment| format!("#{comment}")));
    }
    rows.join("\n") + "\n"
}

fn remarks_in(text: &str) -> Vec<Remarks<'_>> {
    let mut found = Vec::new();
    let mut above = Vec::new();
    let mut is_in_title = true;
    for whole_row in text.lines() {
        let (row, comment) = split_comment(whole_row);
        is_in_title &= version_in(&Row { number: 0, text: row }).is_none();
        if row.trim().is_empty() {
            above.extend(comment.map(|comment| format!("#{comment}")));
        } else if is_in_title {
            above.push(whole_row.to_owned());
        } else if comment.is_some() || !above.is_empty() {
            found.push(Remarks { row: meaning(row), above, beside: comment });
            above = Vec::new();
        }
    }
    found.push(Remarks { above, ..Remarks::default() });
    found
}

fn meaning(row: &str) -> Vec<String> {
    if version_in(&Row { number: 0, text: row }).is_some() {
        return vec![MAGIC.to_owned()];
    }
    words(&row.to_lowercase()).into_iter().filter(|word| !is_move_number(word)).collect()
}
