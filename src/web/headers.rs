//! What a request's headers say of who is asking, and how far that is believed.

use std::net::IpAddr;

use axum::http::HeaderMap;
use axum::http::header::{ACCEPT_ENCODING, ACCEPT_LANGUAGE, HOST, HeaderName, ORIGIN};

use super::cookies;
use crate::net::{Address, PublicUrl};
use crate::present::Catalogue;

/// Endings of names that only a local network can give out.
const LOCAL_ENDINGS: [&str; 6] =
    [".local", ".localdomain", ".lan", ".home", ".home.arpa", ".internal"];

fn text_of(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

pub fn language(headers: &HeaderMap) -> &'static Catalogue {
    let chosen = cookies::language(headers);
    let preferences = [chosen.as_deref(), text_of(headers, ACCEPT_LANGUAGE)];
    Catalogue::for_languages(&preferences.into_iter().flatten().collect::<Vec<_>>().join(","))
}

pub fn accepts_gzip(headers: &HeaderMap) -> bool {
    text_of(headers, ACCEPT_ENCODING)
        .is_some_and(|all| all.split(',').any(|one| one.trim() == "gzip"))
}

/// Whether the browser asked for one of this machine's names. A site on the internet can point its
/// own name at this machine, and would then count as the table's origin, so any other is refused.
pub fn names_this_machine(headers: &HeaderMap, public_url: Option<&PublicUrl>) -> bool {
    let authority = text_of(headers, HOST).filter(|text| !text.contains(['/', '?', '#']));
    let Some(address) = authority.and_then(|text| text.parse::<Address>().ok()) else {
        return false;
    };
    let host = address.host.to_lowercase();
    host.parse::<IpAddr>().is_ok()
        || !host.contains('.')
        || LOCAL_ENDINGS.iter().any(|ending| host.ends_with(ending))
        || public_url.is_some_and(|url| url.host() == host)
}

/// For a request that names this machine.
pub fn is_from_own_page(headers: &HeaderMap, public_url: Option<&PublicUrl>) -> bool {
    let Some((origin, host)) = text_of(headers, ORIGIN).zip(text_of(headers, HOST)) else {
        return false;
    };
    origin.strip_prefix("http://") == Some(host)
        || public_url.is_some_and(|url| url.origin() == origin)
}

/// The browser's address. Only a proxy on this machine is believed, and only in the entry that it
/// added itself, which is the last: the browser may have made up the rest.
pub fn client_address(headers: &HeaderMap, peer: IpAddr, public_url: Option<&PublicUrl>) -> IpAddr {
    let forwarded = || {
        let entries = headers.get_all("x-forwarded-for").iter().next_back()?.as_bytes();
        let last = entries.rsplit(|&byte| byte == b',').next()?;
        str::from_utf8(last.trim_ascii()).ok()?.parse::<IpAddr>().ok()
    };
    let is_proxy = public_url.is_some() && peer.is_loopback();
    is_proxy.then(forwarded).flatten().map_or(peer, |address| address.to_canonical())
}
