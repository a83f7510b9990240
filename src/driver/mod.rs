//! Running a game: joins a table, here or elsewhere, to the computer players, the store and the clock.
//!
//! A front end holds a [`Session`], sends it requests and is sent [`Update`]s. The game runs on a
//! thread of its own, so neither a search, the disk nor the network ever holds up the screen.

mod binding;
mod bot;
mod computer_turn;
mod computer_worker;
mod inbox;
mod invitation;
mod launch;
mod listening;
mod local;
mod options;
mod peers;
mod remote;
mod reopening;
mod reviews;
mod room;
mod rows;
mod search_pool;
mod session;
mod update;

pub use bot::{Bot, BotCommand, BotFailure, Fault, Setting};
pub use invitation::Invitation;
pub use launch::{HostPlan, JoinPlan, Launch, fresh_stamp};
pub use options::SessionOptions;
pub use reviews::Reviews;
pub use room::{Room, RoomOverview, RoomPlan, RoomUpdate};
pub use rows::read_row;
pub use session::Session;
pub use update::{SessionEnd, Update, Warning};

#[cfg(test)]
mod simulation;
