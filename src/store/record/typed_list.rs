//! A size and a list of lines, as a person types them, perhaps under a title.

use super::fault::RowFault;
use super::rows::{Row, draw_rows, draw_words};
use super::words::{is_move_number, is_number, looks_like_size, words};
use crate::engine::{Grid, Line};
use crate::store::error::Damage;
use crate::store::files::stray_bytes::{NOT_UTF8, has_stray_byte};
use crate::table::Record;

pub fn bare_list(rows: &[Row]) -> Result<Record, Damage> {
    let SizeRow { index, words, .. } = find_size(rows)?;
    let row = &rows[index];
    let grid = words[0].parse().map_err(|error| row.damage(error))?;
    let mut record = Record::unnamed(grid, 2).map_err(|error| row.damage(error))?;
    draw_words(&mut record, row, &words[1..])?;
    draw_rows(record, &rows[index + 1..])
}

/// A row whose first word could be the size.
struct SizeRow {
    index: usize,
    words: Vec<String>,
    /// Other words follow that are not lines, as in "2 friends".
    may_be_title: bool,
}

impl SizeRow {
    fn new(index: usize, text: &str) -> Option<SizeRow> {
        let words = words_without_label(text);
        let (first, rest) = words.split_first()?;
        let may_be_title = !rest.is_empty() && !begins_with_line(rest);
        looks_like_size(first).then_some(SizeRow { index, words, may_be_title })
    }

    fn grid(&self) -> Option<Grid> {
        self.words[0].parse().ok()
    }

    /// Like `5x5`, and not just `5`.
    fn gives_both_sides(&self) -> bool {
        !is_number(&self.words[0])
    }

    /// Whether a number in a later row cannot be the size in its place.
    fn outranks_a_number(&self) -> bool {
        self.gives_both_sides() || (!self.may_be_title && self.grid().is_some())
    }
}

/// A title may begin with a number or a size too, so each row before the lines is weighed.
fn find_size(rows: &[Row]) -> Result<SizeRow, Damage> {
    let mut found: Option<SizeRow> = None;
    for (index, row) in rows.iter().enumerate() {
        if has_stray_byte_in_size(row) {
            return Err(row.damage(NOT_UTF8));
        }
        let candidate = SizeRow::new(index, row.text);
        let has_lines =
            begins_with_line(&words_without_label(row.text)[usize::from(candidate.is_some())..]);
        if let Some(later) = candidate {
            found = Some(match found {
                Some(earlier) => {
                    likelier_size(earlier, later).map_err(|cause| row.damage(cause))?
                }
                None => later,
            });
        }
        if has_lines {
            let cause = "no size comes before the lines: begin with one, like 4x4";
            return found.ok_or_else(|| row.damage(cause));
        }
    }
    let cause = "this is not a game: it has no size, like 4x4, and no lines, like a1-b1";
    found.ok_or_else(|| rows.first().unwrap_or(&Row { number: 1, text: "" }).damage(cause))
}

fn likelier_size(earlier: SizeRow, later: SizeRow) -> Result<SizeRow, RowFault> {
    let is_first_move_number =
        later.words[0] == "1" && (later.words.len() > 1 || earlier.outranks_a_number());
    if later.may_be_title || is_first_move_number {
        return Ok(earlier);
    }
    let is_ambiguous = if later.gives_both_sides() {
        earlier.gives_both_sides() && !earlier.may_be_title
    } else {
        earlier.outranks_a_number()
    };
    if is_ambiguous && earlier.grid() != later.grid() {
        let (earlier, later) = (earlier.words[0].clone(), later.words[0].clone());
        return Err(RowFault::TwoSizes { earlier, later });
    }
    Ok(later)
}

fn words_without_label(text: &str) -> Vec<String> {
    let mut words = words(text);
    words.retain(|word| !word.trim_end_matches(':').eq_ignore_ascii_case("size"));
    words
}

fn begins_with_line(words: &[String]) -> bool {
    let first = words.iter().find(|word| !is_move_number(word));
    first.is_some_and(|word| word.parse::<Line>().is_ok())
}

/// Whether the row would give the size if its stray bytes were a times sign or a space. It must
/// not be skipped as a title.
fn has_stray_byte_in_size(row: &Row) -> bool {
    let is_size_with = |sign: &str| {
        let text = row.text.replace(char::REPLACEMENT_CHARACTER, sign);
        SizeRow::new(0, &text).is_some_and(|size| !size.may_be_title && size.grid().is_some())
    };
    has_stray_byte(row.text) && (is_size_with("x") || is_size_with(" "))
}
