//! What a friend needs in order to join.

use std::net::SocketAddr;

use crate::net::{
    Address, Fingerprint, Link, PublicUrl, ServerOptions, SharedAddress, addresses_to_share,
};
use crate::table::Code;

#[derive(Clone, Debug)]
pub struct Invitation {
    place: Place,
    fingerprint: Option<Fingerprint>,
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
            fingerprint: Some(options.key.fingerprint()),
            serves_web: options.serve_browser.is_some(),
            public_url: options.public_url.clone(),
            code,
        }
    }

    pub(in crate::driver) fn to_table_in_room(
        Link { address, code, public_url }: Link,
    ) -> Invitation {
        let (fingerprint, place) = (address.fingerprint, Place::TableInRoom(address));
        Invitation { place, fingerprint, serves_web: true, public_url, code }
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

    /// With the fingerprint, by which a terminal knows that it has reached this host and no other.
    pub fn link_for_terminals(&self, address: &Address) -> String {
        let address = Address { fingerprint: self.fingerprint, ..address.clone() };
        let link = Link { address, code: self.code.clone(), public_url: None }.to_string();
        // With no web page, it should not look like something for a browser.
        if self.serves_web { link } else { link.trim_start_matches("http://").to_owned() }
    }

    /// The web page at one of those addresses, if there is one. It is short, to be typed or scanned.
    pub fn link(&self, address: &Address) -> Option<Link> {
        self.serves_web.then(|| Link {
            address: Address { fingerprint: None, ..address.clone() },
            code: self.code.clone(),
            public_url: self.public_url.clone(),
        })
    }
}
