//! The rules of Dots and Boxes, on bitboards.
//!
//! A [`Grid`] is the size of a page, a [`Position`] is a page with some [`Line`]s drawn, and a
//! [`Game`] adds the seats, the scores and whose turn it is.
//!
//! ```
//! use dots::engine::{Game, Outcome};
//!
//! let mut game = Game::new("1x1".parse()?, 2)?;
//! for line in ["a1-b1", "a1-a2", "a2-b2", "b1-b2"] {
//!     game.draw(line.parse()?)?;
//! }
//! assert_eq!(game.scores(), [0, 1]);
//! assert!(matches!(game.outcome(), Some(Outcome::Win(seat)) if seat.index() == 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bitboard;
mod chain;
mod game;
mod grid;
mod line;
mod notation;
mod position;
mod seat;
mod square;
mod start;
mod untrusted_text;

pub use game::{Game, Outcome, SeatCountError};
pub use grid::Grid;
pub use line::{Line, LineSet};
pub use notation::{ParseLineError, ParseSizeError};
pub use position::{DrawError, Position};
pub use seat::Seat;

pub(crate) use game::Move;
pub(crate) use line::Direction;
pub(crate) use notation::{column_letter, is_dash};
pub(crate) use seat::SEATS;
pub(crate) use square::{Square, SquareSet};
pub(crate) use start::Start;
pub(crate) use untrusted_text::{is_unprintable, quoted};
