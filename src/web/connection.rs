//! The HTTP connection that a request came by, and who is asking.

use std::hash::{DefaultHasher, Hasher};
use std::net::IpAddr;
use std::sync::Arc;

use http::HeaderMap;
use serde::Serialize;
use tokio::sync::watch;

use super::responses::json_text;
use super::table::BrowserLinks;
use crate::driver::Coaching;
use crate::net::protocol::room::RoomRefusal;
use crate::net::{Port, RoomService};
use crate::present::Catalogue;

/// What a connection last did, which decides how long it is kept.
#[derive(Clone, Copy)]
pub enum Role {
    /// Anything but the two below.
    Greeting,
    /// Holds the poll of a link that has a place. There is one such for each, so it is never evicted.
    Polling,
    /// Holds any other request, or has served one of the page's and waits for its next.
    Spare,
}

pub struct Connection {
    /// The other end of the socket, which may be a proxy.
    pub peer: IpAddr,
    pub port: Arc<Port>,
    /// The limit that it is past, if any.
    pub refusal: Option<RoomRefusal>,
    pub links: BrowserLinks,
    pub coaching: Arc<Coaching>,
    pub role: watch::Sender<Role>,
}

impl Connection {
    pub fn take_role(&self, role: Role) {
        self.role.send_replace(role);
    }
}

/// One of our own pages, making a request.
pub struct Asker {
    pub connection: Arc<Connection>,
    pub from: IpAddr,
    pub words: &'static Catalogue,
    pub headers: HeaderMap,
}

impl Asker {
    pub fn room(&self) -> Option<&dyn RoomService> {
        self.connection.port.room()
    }
}

/// Stands for an answer, so that a page can ask to hear only of a different one.
pub fn stamp_of(answer: &impl Serialize) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(json_text(answer).as_bytes());
    format!("{:016x}", hasher.finish())
}
