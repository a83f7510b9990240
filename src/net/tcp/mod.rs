//! TCP around the host and the guest, on a thread of its own.

mod client;
mod listener;
mod runtime;
mod server;
mod stream;
mod terminal_guest;
mod visitor;
mod waiting_room;

pub(super) use client::greet;
pub use client::{Client, ClientEvent};
pub use listener::listen;
pub(super) use runtime::spawn;
pub use server::{BrowserHandler, ServeBrowser, Server};
pub use stream::GOODBYE_TIME;
pub use visitor::{KeepListening, Outbox, Reception, ServerEvent, Visitor};
