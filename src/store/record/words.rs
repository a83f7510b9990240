//! Splits a row of a hand-typed list into sizes, numbers, lines and tags.

use crate::engine::is_dash;

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;|()\"'“”‘’\u{feff}\u{200b}".contains(c)
}

/// The row's words, with those of `4 x 4` or `a1 - b1` joined and those of `1.a1-b1` parted.
pub fn words(row: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    // A bracket after a move number, as in `1)`, stands for the full stop.
    let row = row.replace(')', ". ");
    for word in row.split(is_separator).flat_map(|word| word.split_inclusive('.')) {
        let word = if is_move_number(word) { word } else { word.trim_end_matches('.') };
        match words.last_mut() {
            _ if word.is_empty() => {}
            Some(last) if belong_together(last, word) => *last += &format!(" {word}"),
            _ => words.push(word.to_owned()),
        }
    }
    words
}

pub fn is_move_number(word: &str) -> bool {
    word.strip_suffix('.').is_some_and(is_number)
}

/// Whether a word was meant as a size, valid or not.
pub fn looks_like_size(word: &str) -> bool {
    word.split(is_times).all(|side| is_number(side.trim()))
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_times(c: char) -> bool {
    matches!(c, 'x' | 'X' | '×')
}

fn is_dot(word: &str) -> bool {
    word.strip_prefix(|c: char| c.is_ascii_alphabetic()).is_some_and(is_number)
}

fn belong_together(first: &str, second: &str) -> bool {
    let open_line = first.strip_suffix(is_dash).is_some_and(|dot| is_dot(dot.trim_end()));
    let open_size = first.strip_suffix(is_times).is_some_and(|side| is_number(side.trim_end()));
    open_line
        || (open_size && is_number(second))
        || (is_dot(first) && (second.starts_with(is_dash) || is_dot(second)))
        || (is_number(first)
            && second.strip_prefix(is_times).is_some_and(|rest| rest.is_empty() || is_number(rest)))
}
