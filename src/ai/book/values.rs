//! The value of every 4×4 position in which only the first few lines are drawn.
//!
//! It is a sorted list of six-byte numbers: the drawn lines, seen from whichever symmetry makes
//! them smallest (40 bits), and the value (a signed byte).

use super::entry;
use super::symmetry::{LINES, Symmetry};
use crate::engine::{Grid, Position};

/// How many lines may be drawn.
pub(super) const DEPTH: usize = 4;

pub(super) const EMBEDDED: &[[u8; 6]] = include_bytes!("4x4-values.bin").as_chunks().0;

/// The same for a position and its mirror images.
pub(super) fn key(position: Position) -> u64 {
    Symmetry::all().map(|symmetry| symmetry.bits(position.drawn_lines())).fold(u64::MAX, u64::min)
}

pub(super) fn to_entry(key: u64, value: i32) -> [u8; 6] {
    let [_, _, bytes @ ..] = (key << 8 | u64::from(value as u8)).to_be_bytes();
    bytes
}

fn lines_drawn(position: Position) -> Option<usize> {
    (position.grid() == Grid::default()).then(|| LINES - position.open_lines().len())
}

pub(crate) fn value(position: Position) -> Option<i32> {
    lines_drawn(position).filter(|&count| count <= DEPTH)?;
    let place = EMBEDDED.binary_search_by_key(&key(position), |&bytes| entry(bytes) >> 8).ok()?;
    Some((EMBEDDED[place][5] as i8).into())
}

pub(crate) fn values_every_line(position: Position) -> bool {
    lines_drawn(position).is_some_and(|count| count < DEPTH)
}
