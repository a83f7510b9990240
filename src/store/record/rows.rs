//! The numbered rows of a file, and drawing the lines that they list.

use super::fault::RowFault;
use super::words::{is_move_number, is_separator, words};
use crate::engine::Line;
use crate::store::error::Damage;
use crate::store::files::stray_bytes::{NOT_UTF8, has_stray_byte};
use crate::table::{Forfeit, Origin, Record};

/// A row that holds more than a comment.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl Row<'_> {
    /// A stray byte is the cause of whatever else seems wrong with its row.
    pub fn damage(&self, cause: impl ToString) -> Damage {
        let cause = if has_stray_byte(self.text) { NOT_UTF8.to_owned() } else { cause.to_string() };
        Damage { row: self.number, cause }
    }
}

/// The rows of a text, and its comments.
pub fn split_rows(text: &str) -> (Vec<Row<'_>>, Vec<String>) {
    let (mut rows, mut comments) = (Vec::new(), Vec::new());
    for (number, row) in (1..).zip(text.lines()) {
        let (text, comment) = split_comment(row);
        comments.extend(comment.map(|comment| comment.trim().to_owned()));
        if !text.chars().all(is_separator) {
            rows.push(Row { number, text: text.trim_matches(is_edge) });
        }
    }
    (rows, comments)
}

/// What a spreadsheet or a typist leaves at the ends of a row.
fn is_edge(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}')
}

/// A `#` starts a comment, except inside the quotes of a player's name.
pub fn split_comment(row: &str) -> (&str, Option<&str>) {
    let names_player =
        row.trim_start().get(..6).is_some_and(|key| key.eq_ignore_ascii_case("player"));
    let (mut in_quotes, mut escaped) = (false, false);
    for (index, c) in row.char_indices() {
        match c {
            '#' if !in_quotes => return (&row[..index], Some(&row[index + 1..])),
            '"' if names_player && !escaped => in_quotes = !in_quotes,
            _ => {}
        }
        escaped = c == '\\' && !escaped;
    }
    (row, None)
}

pub fn draw_rows(mut record: Record, rows: &[Row]) -> Result<Record, Damage> {
    for row in rows {
        draw_words(&mut record, row, &words(row.text))?;
    }
    Ok(record)
}

pub fn draw_words(record: &mut Record, row: &Row, words: &[String]) -> Result<(), Damage> {
    let tagged = |word: &String| {
        Origin::ALL
            .into_iter()
            .find(|origin| origin.tag().is_some_and(|tag| tag.eq_ignore_ascii_case(word)))
    };
    let mut words = words.iter().peekable();
    while let Some(word) = words.next() {
        // A number with no full stop might be a stray side of the size, so it must be the right one.
        if is_move_number(word) || word.parse() == Ok(record.len() + 1) {
            continue;
        }
        if let Some(cause) = words.peek().and_then(|next| forfeit_called(next)) {
            words.next();
            forfeit(record, word, cause).map_err(|fault| row.damage(fault))?;
            continue;
        }
        let line = word.parse::<Line>().map_err(|error| row.damage(error))?;
        if record.contenders().count() == 1 {
            return Err(
                row.damage(format!("{line} comes after the resignation that ended the game"))
            );
        }
        let origin = words.next_if(|word| tagged(word).is_some()).and_then(tagged);
        record.draw(line, origin.unwrap_or(Origin::Player)).map_err(|error| row.damage(error))?;
    }
    Ok(())
}

fn forfeit_called(word: &str) -> Option<Forfeit> {
    Forfeit::ALL.into_iter().find(|cause| cause.keyword().eq_ignore_ascii_case(word))
}

fn forfeit(record: &mut Record, ink: &str, cause: Forfeit) -> Result<(), RowFault> {
    let seat = record.seat_with_ink(ink).ok_or_else(|| RowFault::NobodyToResign(ink.to_owned()))?;
    if record.forfeit(seat, cause) {
        Ok(())
    } else {
        Err(RowFault::ResignedAlready(ink.to_owned()))
    }
}
