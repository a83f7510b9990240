//! The address that a visitor has typed, which SSH does not tell the host.

use std::net::{IpAddr, SocketAddr};

use crate::net::{Address, PublicUrl};

/// The socket's own, unless a router has translated it, as for most rented servers.
pub fn reached_at(own: SocketAddr, from: IpAddr, public_url: Option<&PublicUrl>) -> Address {
    let own = SocketAddr::new(own.ip().to_canonical(), own.port());
    if !is_private(own.ip()) || is_private(from) {
        return own.into();
    }
    let host = public_url.map_or(Address::UNKNOWN_HOST, PublicUrl::host);
    Address { host: host.trim_matches(['[', ']']).to_owned(), ..own.into() }
}

/// Whether it means nothing on the internet.
fn is_private(ip: IpAddr) -> bool {
    match ip.to_canonical() {
        IpAddr::V4(ip) => {
            // Carriers and Tailscale use 100.64.0.0/10.
            let is_shared = matches!(ip.octets(), [100, 64..128, ..]);
            ip.is_private() || ip.is_loopback() || ip.is_link_local() || is_shared
        }
        IpAddr::V6(ip) => ip.is_loopback() || ip.is_unique_local() || ip.is_unicast_link_local(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_visitor_from_the_internet_is_never_given_a_private_address() {
        for (own, from, url, shown) in [
            ("192.168.1.20:4747", "192.168.1.7", "", "192.168.1.20"),
            ("[::ffff:192.168.1.20]:4747", "10.1.1.1", "https://a.ngrok.app", "192.168.1.20"),
            ("100.101.1.2:4747", "100.99.0.3", "", "100.101.1.2"),
            ("198.51.100.4:4747", "203.0.113.9", "", "198.51.100.4"),
            ("172.31.0.5:4747", "203.0.113.9", "https://dots.example.org/x", "dots.example.org"),
            ("[fd00::5]:4747", "2001:db8::9", "http://[2001:db8::1]:4747", "2001:db8::1"),
            ("172.31.0.5:4747", "203.0.113.9", "", "SERVER"),
        ] {
            let url = url.parse().ok();
            let address = reached_at(own.parse().unwrap(), from.parse().unwrap(), url.as_ref());
            assert_eq!(address.ssh_command(None), format!("ssh -p 4747 {shown}"));
            assert_eq!(address.blank_to_fill().is_some(), shown == "SERVER");
        }
    }
}
