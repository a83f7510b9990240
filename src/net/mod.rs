//! Network tables: the protocol, host and guest as state machines with no I/O, and TCP and
//! discovery around them.

mod address;
mod code_check;
mod discovery;
mod failure;
mod guest;
mod host;
mod interfaces;
pub mod limits;
mod link;
mod peer;
pub mod protocol;
mod public_url;
mod quota;
mod room_service;
mod table_key;
mod tcp;

pub use address::{Address, AddressError, DEFAULT_PORT};
pub use code_check::CodeCheck;
pub use discovery::{Advert, NearbyTable, Site, TableFinder};
pub use failure::Failure;
pub use guest::{Guest, GuestOutput, Introduction};
pub use host::{Host, HostConfig, HostOutput};
pub use interfaces::{SharedAddress, addresses_to_share};
pub use link::Link;
pub use peer::{Change, FromPeer, PeerId, ToPeer};
pub use protocol::wire::Reason;
pub use public_url::PublicUrl;
pub use quota::{Permit, Quota};
pub use room_service::{Caller, Listing, NewTable, RoomService};
pub use table_key::TableKey;
pub use tcp::{
    Arrival, BrowserHandler, Client, ClientEvent, KeepListening, Newcomer, Outbox, Port,
    RoomClient, ServeBrowser, Server, ServerEvent, ServerOptions, Serving, TableHandle,
    TablePublisher, listen,
};

#[cfg(test)]
mod tests;
