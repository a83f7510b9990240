//! Sizes and lines as text. Output has one form; input is forgiving.

use std::fmt;
use std::str::FromStr;

use super::{Direction, Grid, Line, quoted};

/// Text that is not a size of page.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a size: give boxes across and down, each 1 to 7, like 4x4 or 5x3", quoted(.0))]
pub struct ParseSizeError(String);

/// Text that is not a line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a line: {cause}", quoted(.text))]
pub struct ParseLineError {
    text: String,
    cause: &'static str,
}

pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

pub(crate) fn column_letter(x: u8) -> char {
    char::from(b'a' + x)
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.columns(), self.rows())
    }
}

impl FromStr for Grid {
    type Err = ParseSizeError;

    fn from_str(text: &str) -> Result<Grid, ParseSizeError> {
        let (columns, rows) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |digits: &str| digits.trim().parse().ok();
        side(columns)
            .zip(side(rows))
            .and_then(|(columns, rows)| Grid::new(columns, rows))
            .ok_or_else(|| ParseSizeError(text.to_owned()))
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [(x1, y1), (x2, y2)] = self.dots();
        write!(f, "{}{}-{}{}", column_letter(x1), y1 + 1, column_letter(x2), y2 + 1)
    }
}

impl FromStr for Line {
    type Err = ParseLineError;

    fn from_str(text: &str) -> Result<Line, ParseLineError> {
        let error = |cause| ParseLineError { text: text.trim().to_owned(), cause };
        let [first, second] =
            two_dots(text).ok_or_else(|| error("name two dots side by side, like a1-b1"))?;
        let ((x, y), far) = (first.min(second), first.max(second));
        let direction = match (far.0.abs_diff(x), far.1.abs_diff(y)) {
            (1, 0) => Direction::Across,
            (0, 1) => Direction::Down,
            (0, 0) => return Err(error("it needs two different dots")),
            (1, 1) => return Err(error("diagonals are not allowed")),
            _ => return Err(error("its dots are not neighbours")),
        };
        y.checked_sub(1)
            .and_then(|y| Line::from_dot(x, y, direction))
            .ok_or_else(|| error("it is off the page"))
    }
}

fn two_dots(text: &str) -> Option<[(u8, u8); 2]> {
    let (first, rest) = leading_dot(text.trim())?;
    let (second, rest) =
        leading_dot(rest.trim_start_matches(|c: char| c.is_whitespace() || is_dash(c)))?;
    rest.is_empty().then_some([first, second])
}

/// A dot's column from 0 and its row as written, and the text after it.
fn leading_dot(text: &str) -> Option<((u8, u8), &str)> {
    let letter = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let rest = text[1..].trim_start_matches(|c: char| c.is_ascii_digit());
    let row = text[1..text.len() - rest.len()].parse().ok()?;
    Some(((letter.to_ascii_lowercase() - b'a', row), rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_read_however_it_is_typed() {
        for text in
            ["a1-b1", "b1-a1", "A1-B1", "a1b1", "a1 - b1", "a1–b1", " a1 b1 ", "a1\u{a0}—b1"]
        {
            assert_eq!(text.parse::<Line>().unwrap().to_string(), "a1-b1", "{text}");
        }
    }

    #[test]
    fn every_line_reads_back() {
        for line in Grid::new(7, 7).unwrap().lines().iter() {
            assert_eq!(line.to_string().parse(), Ok(line));
        }
    }

    #[test]
    fn a_bad_line_is_quoted_with_its_cause() {
        for (text, cause) in [
            ("a1-b2", "diagonals"),
            ("a2-b1", "diagonals"),
            ("a1-c1", "not neighbours"),
            ("a1-a1", "different dots"),
            ("a0-a1", "off the page"),
            ("h1-i1", "off the page"),
            ("a8-a9", "off the page"),
            ("z255-z254", "off the page"),
            ("a1", "two dots"),
            ("é1-b1", "two dots"),
            ("a1-b1-c1", "two dots"),
        ] {
            let message = text.parse::<Line>().unwrap_err().to_string();
            assert!(message.contains(text) && message.contains(cause), "{message}");
        }
    }

    #[test]
    fn a_size_is_read_however_it_is_typed() {
        for text in ["4", "4x4", "4 X 4", "4×4"] {
            assert_eq!(text.parse(), Ok(Grid::default()));
        }
        for text in ["", "0", "8", "4x", "4x8", "4x4x4", "-4", "four"] {
            assert!(text.parse::<Grid>().is_err(), "{text}");
        }
    }
}
