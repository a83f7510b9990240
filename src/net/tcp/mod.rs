//! TCP around the host and the guest, on a thread of its own.

mod client;
mod listener;
mod reception;
mod room_client;
mod room_greeting;
mod runtime;
mod server;
mod stream;
mod table_handle;
mod terminal_guest;
mod visitor;
mod waiting_room;

pub(super) use client::greet;
pub use client::{Client, ClientEvent};
pub use listener::listen;
pub use reception::{Arrival, KeepListening, Reception, Serving};
pub use room_client::RoomClient;
pub(super) use runtime::spawn;
pub use server::{BrowserHandler, ServeBrowser, Server, ServerOptions};
pub use stream::GOODBYE_TIME;
pub use table_handle::{Outbox, ServerEvent, TableHandle, TablePublisher};
pub use visitor::Visitor;
