//! A table's address, however it is typed.

use std::fmt;
use std::net::{Ipv6Addr, SocketAddr};
use std::str::FromStr;

use http::Uri;

use super::protocol::noise::Fingerprint;
use super::table_key::TableKey;
use crate::engine::quoted;

pub const DEFAULT_PORT: u16 = 4747;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub host: String,
    pub port: u16,
    /// Which table, if there is a room at that port.
    pub table: Option<TableKey>,
    /// The installation that must be there, if a link has said. Only a link shows it.
    pub fingerprint: Option<Fingerprint>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum AddressError {
    #[error("{} is not an address: {cause}", quoted(.text))]
    Mistyped { text: String, cause: &'static str },
    #[error(
        "an https link is for a browser, which can open it. A terminal needs the room's or table's own port, on a LAN or through Tailscale or SSH"
    )]
    Https,
}

impl Address {
    /// Stands in for a host that does not know its own public address.
    pub const UNKNOWN_HOST: &str = "SERVER";

    /// What must go with a link or a command that has [`Address::UNKNOWN_HOST`] in it.
    pub fn blank_to_fill(&self) -> Option<&'static str> {
        (self.host == Address::UNKNOWN_HOST)
            .then_some("For SERVER, put the address that you typed.")
    }

    pub fn ssh_command(&self, login: Option<&str>) -> String {
        let login = login.map(|login| format!("{login}@")).unwrap_or_default();
        format!("ssh -p {} {login}{}", self.port, self.host)
    }

    pub fn is_loopback(&self) -> bool {
        self.host.parse().is_ok_and(|ip: std::net::IpAddr| ip.is_loopback())
    }
}

impl From<SocketAddr> for Address {
    fn from(address: SocketAddr) -> Address {
        Address {
            host: address.ip().to_string(),
            port: address.port(),
            table: None,
            fingerprint: None,
        }
    }
}

/// With or without a zone, as in `fe80::1%eth0`.
fn is_ipv6(host: &str) -> bool {
    let (address, zone) = host.split_once('%').unwrap_or((host, "0"));
    address.parse::<Ipv6Addr>().is_ok() && is_name(zone)
}

fn is_name(host: &str) -> bool {
    (1..=253).contains(&host.len())
        && host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_".contains(&byte))
}

impl FromStr for Address {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Address, AddressError> {
        let error = |cause| AddressError::Mistyped { text: text.to_owned(), cause };
        let mistyped = || error("type it as the host's screen shows it, like 192.168.1.20:4747");
        // A link's code may be in any script, which a URI's parser would refuse.
        let typed = text.split('#').next().unwrap_or_default().trim();
        if is_ipv6(typed) {
            return Ok(Address {
                host: typed.to_owned(),
                port: DEFAULT_PORT,
                table: None,
                fingerprint: None,
            });
        }
        let link = if typed.contains("://") { typed.to_owned() } else { format!("http://{typed}") };
        let link: Uri = link.parse().map_err(|_| mistyped())?;
        if link.scheme_str() == Some("https") {
            return Err(AddressError::Https);
        }
        let is_web = link.scheme_str() == Some("http");
        let authority = link.authority().filter(|_| is_web).ok_or_else(mistyped)?;
        let host = authority.host().trim_matches(['[', ']']);
        // The system would read a mistyped `192.168.1` as some other machine's address.
        let is_numeric = host.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
        let is_host = if is_numeric {
            host.parse::<std::net::Ipv4Addr>().is_ok()
        } else {
            is_name(host) || is_ipv6(host)
        };
        if !is_host {
            return Err(mistyped());
        }
        let port = if authority == authority.host() {
            Some(DEFAULT_PORT)
        } else {
            authority.port_u16().filter(|&port| port > 0)
        };
        let key = link
            .path()
            .rsplit_once(TableKey::FOLDER)
            .map(|(_, key)| key.trim_end_matches('/').parse());
        Ok(Address {
            host: host.to_owned(),
            fingerprint: None,
            table: key
                .transpose()
                .map_err(|_| error("the end of the link is wrong or missing; copy all of it"))?,
            port: port.ok_or_else(|| error("a port is a number from 1 to 65535"))?,
        })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Address { host, port, table, .. } = self;
        if host.contains(':') {
            write!(f, "[{host}]:{port}")?;
        } else {
            write!(f, "{host}:{port}")?;
        }
        table.map_or(Ok(()), |key| write!(f, "{}{key}", TableKey::FOLDER))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_address_is_read() {
        for (typed, read) in [
            (" 192.168.1.20 ", "192.168.1.20:4747"),
            ("HTTP://192.168.1.20:5000/", "192.168.1.20:5000"),
            ("asha-laptop.local", "asha-laptop.local:4747"),
            ("::1", "[::1]:4747"),
            ("http://box/t/00FF0123456789abcdef/#x", "box:4747/t/00ff0123456789abcdef"),
            ("http://[::1]", "[::1]:4747"),
            ("[fe80::1%eth0]:9", "[fe80::1%eth0]:9"),
        ] {
            assert_eq!(typed.parse::<Address>().unwrap().to_string(), read);
        }
        for typed in [
            "",
            "192.168.1",
            "300.1.1.1",
            "a b",
            "host:",
            "host:0",
            "host:70000",
            "[::1]9",
            "ftp://host",
            "host/t/00ff01",
        ] {
            assert!(typed.parse::<Address>().unwrap_err().to_string().contains(typed), "{typed}");
        }
    }
}
