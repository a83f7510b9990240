//! What a friend needs in order to join.

use std::net::SocketAddr;

use crate::net::protocol::room::OtherWaysIn;
use crate::net::{
    Address, Fingerprint, Link, PublicUrl, ServerOptions, SharedAddress, addresses_to_share,
};
use crate::table::Code;

#[derive(Clone, Debug)]
pub struct Invitation {
    place: Place,
    fingerprint: Option<Fingerprint>,
    serves_web: bool,
    /// The fingerprint that `ssh` shows, if that is served.
    pub ssh_key: Option<String>,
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
            serves_web: options.handlers.web.is_some(),
            ssh_key: options.handlers.ssh.as_ref().map(|ssh| ssh.fingerprint.clone()),
            public_url: options.public_url.clone(),
            code,
        }
    }

    pub(in crate::driver) fn to_table_in_room(
        address: Address,
        ways_in: OtherWaysIn,
    ) -> Invitation {
        Invitation {
            fingerprint: address.fingerprint,
            place: Place::TableInRoom(address),
            serves_web: true,
            ssh_key: ways_in.ssh_key,
            public_url: ways_in.public_url.and_then(|url| url.parse().ok()),
            code: None,
        }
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

    /// With no name before the `@`, `ssh` offers the friend's own.
    pub fn ssh_command(&self, address: &Address) -> Option<String> {
        let login = address.table.map(|key| key.to_string());
        self.ssh_key.is_some().then(|| address.ssh_command(login.as_deref()))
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
