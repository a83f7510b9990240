//! What a friend needs in order to join.

use std::net::SocketAddr;

use crate::net::{Address, Link, PublicUrl, ServerOptions, SharedAddress, addresses_to_share};
use crate::table::Code;

#[derive(Clone, Debug)]
pub struct Invitation {
    place: Place,
    serves_web: bool,
    pub public_url: Option<PublicUrl>,
    pub code: Option<Code>,
}

#[derive(Clone, Debug)]
enum Place {
    ThisMachine(SocketAddr),
    TableInRoom(Address),
}

impl Invitation {
    pub(super) fn to_this_machine(
        listening: SocketAddr,
        options: &ServerOptions,
        code: Option<Code>,
    ) -> Invitation {
        Invitation {
            place: Place::ThisMachine(listening),
            serves_web: options.serve_browser.is_some(),
            public_url: options.public_url.clone(),
            code,
        }
    }

    pub(super) fn to_table_in_room(Link { address, code, public_url }: Link) -> Invitation {
        Invitation { place: Place::TableInRoom(address), serves_web: true, public_url, code }
    }

    /// As they are now, since a laptop's can change. Likeliest first, and never empty.
    pub fn addresses(&self) -> Vec<SharedAddress> {
        match &self.place {
            Place::ThisMachine(listening) => addresses_to_share(*listening),
            Place::TableInRoom(address) => {
                vec![SharedAddress { address: address.clone(), adapter: None, leads_outside: true }]
            }
        }
    }

    /// The web page at one of those addresses, if there is one.
    pub fn link(&self, address: &Address) -> Option<Link> {
        self.serves_web.then(|| Link {
            address: address.clone(),
            code: self.code.clone(),
            public_url: self.public_url.clone(),
        })
    }
}
