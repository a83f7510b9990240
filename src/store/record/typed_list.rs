//! A size and a list of lines, as a person types them, perhaps under a title.

use super::rows::{Row, draw_rows, draw_words};
use super::words::{is_move_number, looks_like_size, words};
use crate::engine::Line;
use crate::store::error::Damage;
use crate::table::{Entrant, Record, Setup};

pub fn bare_list(rows: &[Row]) -> Result<Record, Damage> {
    let no_size = "no size comes before the lines: begin with one, like 4x4";
    let is_line = |word: &String| word.parse::<Line>().is_ok();
    let mut start = None;
    for (index, row) in rows.iter().enumerate() {
        let mut words = words(row.text);
        words.retain(|word| !word.trim_end_matches(':').eq_ignore_ascii_case("size"));
        let sized = words.first().is_some_and(|word| looks_like_size(word));
        let mut moves = words.iter().skip(sized.into()).filter(|word| !is_move_number(word));
        let has_lines = moves.next().is_some_and(is_line);
        // A title may begin with a number or a size too, so the last size before the lines counts.
        let size_alone = words.len() == 1 || has_lines;
        let numbered_line = has_lines && start.is_some() && words[0].parse() == Ok(1);
        if sized && !numbered_line && (size_alone || start.is_none()) {
            start = Some((index, words));
        }
        if has_lines {
            start.as_ref().ok_or_else(|| row.damage(no_size))?;
            break;
        }
    }
    let cause = "this is not a game: it has no size, like 4x4, and no lines, like a1-b1";
    let nothing =
        || Damage { row: rows.first().map_or(1, |row| row.number), cause: cause.to_owned() };
    let (index, first_words) = start.ok_or_else(nothing)?;
    let row = &rows[index];
    let grid = first_words[0].parse().map_err(|error| row.damage(error))?;
    let setup = Setup {
        grid,
        entrants: (0..2).map(Entrant::unnamed).collect(),
        first: 0,
        quick: false,
        timer: None,
    };
    let mut record = Record::new(grid, setup.players()).map_err(|error| row.damage(error))?;
    draw_words(&mut record, row, &first_words[1..])?;
    draw_rows(record, &rows[index + 1..])
}
