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
mod short_id;
mod table_key;
mod tcp;

pub use address::{Address, DEFAULT_PORT};
pub use code_check::CodeCheck;
pub use discovery::{Advert, NearbyTable, TableFinder};
pub use failure::Failure;
pub use guest::{Guest, GuestOutput, Introduction};
pub use host::{Host, HostOutput};
pub use interfaces::{SharedAddress, addresses_to_share};
pub use link::{Link, LinkError};
pub use peer::{Change, PeerId, ToPeer};
pub use protocol::greeting::Site;
pub use protocol::noise::{Fingerprint, HostKey};
pub use protocol::wire::{Reason, ToHost};
pub use public_url::PublicUrl;
pub use quota::{Permit, Quota};
pub use room_service::{Caller, Listing, NewTable, RoomService};
pub use short_id::ShortId;
pub use table_key::TableKey;
pub use tcp::{
    Arrival, Channel, Client, ClientEvent, Handler, Handlers, InProcess, KeepListening, Newcomer,
    Outbox, Overview, Port, Reader, RoomClient, Server, ServerEvent, ServerOptions, Serving,
    SshHandler, TableHandle, TablePublisher, Writer, greet, listen,
};

#[cfg(test)]
mod tests;
