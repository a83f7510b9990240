//! The front end for people who have only `ssh`. It runs the full screen or plain mode for each of
//! them, as a [`Visitor`](crate::driver::Visitor), and serves nothing else.

mod full_screen;
mod handshake;
mod identity;
mod reached_at;
mod rows;
mod serving;
mod visit;

pub use serving::serve_visitors;
