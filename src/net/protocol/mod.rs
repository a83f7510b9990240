//! What terminals say to each other: the messages, their bytes, and their encryption.

pub mod codec;
pub mod greeting;
pub mod noise;
pub mod room;
pub mod wire;
