//! Network tables: the wire format, host and guest as state machines with no I/O, and TCP,
//! discovery and the page for phones around them.

mod address;
pub mod codec;
mod discovery;
mod failure;
mod guest;
mod host;
mod interfaces;
pub mod limits;
mod link;
mod snapshot;
mod tcp;
mod web;
pub mod wire;

pub use address::{Address, DEFAULT_PORT};
pub use discovery::{Advert, NearbyTable, TableFinder};
pub use failure::Failure;
pub use guest::{Guest, GuestOutput, Introduction};
pub use host::{Host, HostOutput, PeerId, Terms};
pub use interfaces::addresses_to_share;
pub use link::Link;
pub use tcp::{Client, ClientEvent, Outbox, Server, ServerEvent, listen};

#[cfg(test)]
mod tests;
