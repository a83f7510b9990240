//! The notation of Little Golem's forum, after a size. Its grid is doubled, so a line is one square:
//! `b1` is our a1-b1.

use super::raw_game::{RawGame, RawMove};
use super::{Reading, typed_size};
use crate::engine::{Direction, Line};
use crate::store::record::rows::Row;
use crate::store::record::words::{is_move_number, is_number, looks_like_size, words};

const ASSUMPTION: &str = "read in Little Golem's notation, with row 1 at the bottom";

pub fn read(rows: &[Row]) -> Reading {
    let all_words =
        rows.iter().flat_map(|row| words(row.text).into_iter().map(move |word| (row, word)));
    let mut all_words = all_words.filter(|(_, word)| !is_move_number(word));
    let (size_row, size) = all_words.find(|(_, word)| looks_like_size(word))?;
    let mut moves = Vec::new();
    for (row, word) in all_words {
        for text in squares_in(&word) {
            moves.push(RawMove { row: row.number, line: line_at(&text), text, stated_mover: None });
        }
    }
    // Of the two dots of one of our lines, one is always a dot or a box on this grid.
    let is_this_notation = moves.len() >= 2 && moves[..2].iter().all(|raw| raw.line.is_some());
    is_this_notation.then(|| {
        Ok(RawGame {
            notes: vec![ASSUMPTION.to_owned()],
            ..RawGame::new(typed_size(&size, size_row)?, moves)
        })
    })
}

/// `b1a2` gives `b1` and `a2`.
fn squares_in(word: &str) -> Vec<String> {
    let mut squares: Vec<String> = Vec::new();
    for letter in word.chars().filter(|&letter| letter != ' ') {
        match squares.last_mut() {
            Some(last)
                if !letter.is_alphabetic() || !last.ends_with(|end: char| end.is_ascii_digit()) =>
            {
                last.push(letter)
            }
            _ => squares.push(letter.to_string()),
        }
    }
    squares
}

fn line_at(square: &str) -> Option<Line> {
    let (letter, number) = square.split_at_checked(1).filter(|(_, number)| is_number(number))?;
    let x = letter.as_bytes()[0].to_ascii_lowercase().checked_sub(b'a')?;
    let y = number.parse::<u8>().ok()?.checked_sub(1)?;
    match (x % 2, y % 2) {
        (1, 0) => Line::from_dot(x / 2, y / 2, Direction::Across),
        (0, 1) => Line::from_dot(x / 2, y / 2, Direction::Down),
        _ => None,
    }
}
