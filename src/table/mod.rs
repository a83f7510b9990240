//! Refereeing people. Every game, at one keyboard or over a network, changes only through
//! [`Table::handle`]. Nothing here does I/O or reads a clock.

mod message;
mod player;
mod record;
mod referee;
mod setup;
mod state;
mod text;
mod view;

pub use message::{Event, Input, Refusal, Request, Revision, Who};
pub use player::{Ink, Kind, Player, marks};
pub use record::{GameId, Origin, Record};
pub use referee::Table;
pub use setup::{Entrant, Setup};
pub use state::State;
pub use text::Name;
pub use view::View;

#[cfg(test)]
pub mod fixtures;
#[cfg(test)]
mod tests;
