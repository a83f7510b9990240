//! TCP around the host and the guest, on a thread of its own.

mod client;
mod listener;
mod runtime;
mod server;
mod stream;
mod terminal_guest;
mod visitor;

pub(super) use client::greet;
pub use client::{Client, ClientEvent};
pub use listener::listen;
pub(super) use runtime::spawn;
pub use server::{ServeBrowser, Server};
pub use stream::GOODBYE_TIME;
pub use visitor::{Outbox, ServerEvent, Visitor};
