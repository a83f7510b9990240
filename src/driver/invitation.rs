//! What a friend needs in order to join.

use std::net::SocketAddr;

use crate::net::{Link, addresses_to_share};
use crate::table::Code;

#[derive(Clone, Debug)]
pub struct Invitation {
    pub(super) listening: SocketAddr,
    pub(super) serves_web: bool,
    pub code: Option<Code>,
}

impl Invitation {
    /// As they are now, since a laptop's can change. Likeliest first, and never empty.
    pub fn addresses(&self) -> Vec<SocketAddr> {
        addresses_to_share(self.listening)
    }

    /// The web page at the likeliest address, if there is one.
    pub fn link(&self) -> Option<Link> {
        self.serves_web
            .then(|| Link { address: self.addresses()[0].into(), code: self.code.clone() })
    }
}
