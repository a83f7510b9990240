//! What terminals say to each other: the messages, their bytes, and their meaning at a table.

pub mod codec;
mod plan;
pub mod room;
pub mod snapshot;
pub mod translate;
pub mod wire;
