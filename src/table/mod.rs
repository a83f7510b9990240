//! Refereeing people. Every game, at one keyboard or over a network, changes only through
//! [`Table::handle`]. Nothing here does I/O, reads a clock or makes sentences.

mod event;
mod permission;
mod player;
mod record;
mod referee;
mod refusal;
mod request;
mod seating;
mod setup;
mod state;
mod status;
mod tally;
mod text;
mod timer;
mod view;

pub use event::{DrawnLine, Event, SeatChange};
pub use permission::Action;
pub use player::{Ink, Kind, Player, marks};
pub use record::{GameId, GameStamp, Origin, Record};
pub use referee::{Handled, Table};
pub use refusal::Refusal;
pub use request::{Input, Request, Revision, Shift, Who};
pub use setup::{Entrant, MAX_GUESTS, Setup, TIMER_SECONDS};
pub use state::{Phase, Presence, Rules, State};
pub use status::{LobbyStatus, SeatStatus, Status, Turn};
pub use tally::Tally;
pub use text::{Chat, Code, CodeError, Name};
pub use view::{Connection, View};

#[cfg(test)]
pub mod fixtures;
#[cfg(test)]
mod tests;
