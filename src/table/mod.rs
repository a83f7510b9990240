//! Refereeing people. Every game, at one keyboard or over a network, changes only through
//! [`Table::handle`]. Nothing here does I/O or reads a clock.

mod message;
mod news;
mod player;
mod record;
mod referee;
mod seating;
mod setup;
mod state;
mod text;
mod view;
mod words;

pub use message::{Input, Manage, Refusal, Request, Revision, Who};
pub use player::{Ink, Kind, Player, marks};
pub use record::{GameId, Origin, Record};
pub use referee::Table;
pub use setup::{Entrant, MAX_GUESTS, Setup, TIMER_SECONDS};
pub use state::{Presence, Room, State, Tally};
pub use text::{Chat, Code, Name};
pub use view::View;

#[cfg(test)]
pub mod fixtures;
#[cfg(test)]
mod tests;
