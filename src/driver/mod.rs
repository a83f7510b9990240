//! Running a game: joins a table, here or elsewhere, to the computer players, the store and the clock.
//!
//! A front end holds a [`Session`], sends it requests and is sent [`Update`]s. The game runs on a
//! thread of its own, so neither a search, the disk nor the network ever holds up the screen.

mod bot;
mod coaching;
mod computer;
mod room;
mod rows;
mod runner;
mod serving;
mod session;
pub mod threads;
mod user;
mod visitor;

pub use bot::{Bot, BotCommand, BotFailure, Fault, Setting};
pub use coaching::{Coaching, ReviewProgress, Searcher};
pub use room::{
    Attendance, GameAtTable, Heard, KeeperCommand, Room, RoomOverview, RoomPlan, RoomUpdate,
    RoomVisitor, VISIT_INTERVAL,
};
pub use rows::read_row;
pub use serving::front_ends::FrontEnds;
pub use serving::invitation::Invitation;
pub use session::Session;
pub use session::launch::{HostPlan, JoinPlan, Launch, fresh_stamp};
pub use session::options::SessionOptions;
pub use session::update::{SessionEnd, Update, Warning};
pub use user::User;
pub use visitor::{Visitor, first_half};

#[cfg(test)]
mod simulation;
