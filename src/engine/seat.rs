//! Places at the table.

use std::ops::RangeInclusive;

/// How many may play.
pub(crate) const SEATS: RangeInclusive<usize> = 2..=4;

/// A place in the order of play. Seat 0 starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    pub(crate) const FIRST: Seat = Seat(0);

    /// The first `count` seats, in order of play.
    pub(crate) fn first(count: usize) -> impl Iterator<Item = Seat> + Clone {
        (0..count.min(*SEATS.end()) as u8).map(Seat)
    }

    /// The seat's number, counted from 0.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub(crate) fn next(self, seats: usize) -> Seat {
        Seat((self.0 + 1) % seats as u8)
    }
}
