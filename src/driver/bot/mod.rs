//! Other people's programs, which play by the engine protocol.

mod command;
#[cfg(unix)]
mod group;
mod process;
mod seats;
mod worker;

pub use command::BotCommand;
pub use process::{Bot, Fault, Setting};
pub(super) use seats::BotSeats;
pub use worker::BotFailure;
