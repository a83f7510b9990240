//! What a friend needs in order to join.

use std::net::SocketAddr;

use crate::net::{Link, SharedAddress, addresses_to_share};
use crate::table::Code;

#[derive(Clone, Debug)]
pub struct Invitation {
    pub(super) listening: SocketAddr,
    pub(super) serves_web: bool,
    pub code: Option<Code>,
}

impl Invitation {
    /// As they are now, since a laptop's can change. Likeliest first, and never empty.
    pub fn addresses(&self) -> Vec<SharedAddress> {
        addresses_to_share(self.listening)
    }

    /// The web page at one of those addresses, if there is one.
    pub fn link(&self, address: SocketAddr) -> Option<Link> {
        self.serves_web.then(|| Link { address: address.into(), code: self.code.clone() })
    }
}
