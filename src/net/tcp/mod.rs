//! TCP around the host and the guest, on a thread of its own.

mod channel;
mod client;
mod in_process;
mod listener;
mod newcomer;
mod port;
mod room_client;
mod room_greeting;
mod runtime;
mod server;
mod table_handle;
mod terminal_guest;
mod unjoined;

pub use channel::{Channel, Reader, Writer};
pub use client::{Client, ClientEvent, greet};
pub use in_process::InProcess;
pub use listener::listen;
pub use newcomer::Newcomer;
pub use port::{Arrival, KeepListening, Port, Serving};
pub use room_client::RoomClient;
pub(super) use runtime::spawn;
pub use server::{Handler, Handlers, Server, ServerOptions, SshHandler};
pub use table_handle::{Outbox, Overview, ServerEvent, TableHandle, TablePublisher};
