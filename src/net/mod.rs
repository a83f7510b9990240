//! Network tables: the protocol, host and guest as state machines with no I/O, and TCP and
//! discovery around them.

mod address;
mod discovery;
mod failure;
mod guest;
mod host;
mod interfaces;
pub mod limits;
mod link;
mod peer;
pub mod protocol;
mod tcp;

pub use address::{Address, AddressError, DEFAULT_PORT};
pub use discovery::{Advert, NearbyTable, TableFinder};
pub use failure::Failure;
pub use guest::{Guest, GuestOutput, Introduction};
pub use host::{Host, HostConfig, HostOutput};
pub use interfaces::{SharedAddress, addresses_to_share};
pub use link::Link;
pub use peer::{Change, FromPeer, PeerId, ToPeer};
pub use protocol::wire::Reason;
pub use tcp::{
    BrowserHandler, Client, ClientEvent, GOODBYE_TIME, KeepListening, Outbox, Reception,
    ServeBrowser, Server, ServerEvent, Visitor, listen,
};

#[cfg(test)]
mod tests;
