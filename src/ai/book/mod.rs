//! The opening book for 4×4: for either seat, a reply that keeps the tie in every position that
//! the opponent can bring about, until a live search can take over.
//!
//! It is a sorted list of six-byte numbers: the drawn lines, seen from whichever symmetry makes
//! them smallest (40 bits), the mover's lead (2 bits) and the reply (6 bits).

pub mod builder;
mod flaw;
mod symmetry;
pub mod value_builder;
mod values;

use rand::seq::IndexedRandom;
use symmetry::Symmetry;
pub(crate) use values::{value, values_every_line};

use super::Random;

use crate::engine::{Grid, Line, Position};

/// With this many lines open or fewer, the live search takes over from the book.
pub(crate) const HAND_OVER_LINES: usize = 32;
const REPLY_BITS: u32 = 6;

#[derive(Clone, Copy)]
struct Book<'a>(&'a [[u8; 6]]);

const EMBEDDED: Book = Book(include_bytes!("4x4.bin").as_chunks().0);

/// The position's number in the book, and the symmetries that give it. Two boxes are the most
/// that either player can have while it lasts.
fn key(position: Position, lead: i32) -> Option<(u64, impl Iterator<Item = Symmetry>)> {
    let is_covered = position.grid() == Grid::default() && (-1..=2).contains(&lead);
    let drawn = position.grid().lines() - position.open_lines();
    let least =
        Symmetry::all().filter(|_| is_covered).map(|symmetry| symmetry.bits(drawn)).min()?;
    Some((
        least << 2 | (lead + 1) as u64,
        Symmetry::all().filter(move |symmetry| symmetry.bits(drawn) == least),
    ))
}

fn entry(bytes: [u8; 6]) -> u64 {
    bytes.into_iter().fold(0, |entry, byte| entry << 8 | u64::from(byte))
}

impl Book<'_> {
    /// Every reply that it has here, mirror images included.
    fn replies(self, position: Position, lead: i32) -> Vec<Line> {
        let Some((key, symmetries)) = key(position, lead) else { return Vec::new() };
        let from_here =
            &self.0[self.0.partition_point(|&bytes| entry(bytes) >> REPLY_BITS < key)..];
        let entries = from_here
            .iter()
            .map(|&bytes| entry(bytes))
            .take_while(|entry| entry >> REPLY_BITS == key);
        let numbers: Vec<usize> = entries.map(|entry| entry as usize % (1 << REPLY_BITS)).collect();
        symmetries
            .flat_map(|symmetry| numbers.iter().filter_map(move |&number| symmetry.line(number)))
            .collect()
    }
}

/// A line after which the mover, who leads by `lead`, cannot be beaten.
pub(crate) fn line(position: Position, lead: i32, random: &mut Random) -> Option<Line> {
    EMBEDDED.replies(position, lead).choose(random).copied()
}
