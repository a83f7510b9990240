//! Refereeing people. Every game, at one keyboard or over a network, changes only through
//! [`Table::handle`]. Nothing here does I/O, reads a clock or makes sentences.

mod absence;
mod charge;
mod clock;
mod countdown;
mod encoding;
mod evening;
mod event;
mod image;
mod marks;
mod permission;
mod player;
mod record;
mod referee;
mod refusal;
mod rematch;
mod request;
mod seating;
mod setup;
mod state;
mod status;
mod take_back;
mod tally;
mod text;
mod time_control;
mod timer;
mod view;

pub use absence::CLAIM_WAIT;
pub use charge::Remedy;
pub use clock::TimeSpent;
pub use encoding::{Text, as_text};
pub use evening::Evening;
pub use event::{DrawnLine, Event, SeatChange};
pub use image::{Credentials, TableId, TableImage, Token};
pub use marks::{marks, wide_marks};
pub use permission::Action;
pub use player::{Ink, Kind, ParseKindError, Player};
pub use record::{Forfeit, GameId, GameStamp, Origin, Record, Ruling};
pub use referee::{Handled, Table};
pub use refusal::Refusal;
pub use rematch::RematchStatus;
pub use request::{Input, Request, Revision, RoomNotice, Shift, Who};
pub use setup::{Entrant, MAX_GUESTS, Setup, TablePlan};
pub use state::{Chooser, Phase, Presence, Rules, State, Venue};
pub use status::{LobbyStatus, SeatStatus, Status, Turn};
pub use take_back::{OwnLine, WhyLineStands};
pub use tally::Tally;
pub use text::{Chat, Code, CodeError, Name, NameError};
pub use time_control::{Clock, TimeControl, TimeError};
pub use view::{Connection, CostOfLeaving, View};

#[cfg(test)]
pub mod fixtures;
#[cfg(test)]
mod tests;
