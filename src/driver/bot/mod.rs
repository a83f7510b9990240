//! Other people's programs, which play by the engine protocol.

mod command;
#[cfg(unix)]
mod group;
mod process;
mod worker;

pub use command::BotCommand;
pub use process::{Bot, Fault, Setting};
pub use worker::BotFailure;
pub(super) use worker::BotWorker;
