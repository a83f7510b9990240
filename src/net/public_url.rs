//! Where browsers reach a table or a room that is behind a proxy or a tunnel.

use std::fmt;
use std::str::FromStr;

use http::Uri;

use crate::engine::quoted;

/// With the rest of a table's or a seat's link, this still fits a QR code.
const MAX_BYTES: usize = 128;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    host: String,
    /// As a browser sends it: in lower case, and without the scheme's usual port.
    origin: String,
    /// Empty, or a folder that the proxy strips from requests.
    path: String,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a public URL: {cause}", quoted(.text))]
pub struct PublicUrlError {
    text: String,
    cause: &'static str,
}

impl PublicUrl {
    pub fn host(&self) -> &str {
        &self.host
    }

    pub fn origin(&self) -> &str {
        &self.origin
    }

    /// Whether a link to it needs a last slash, without which a browser would drop its folder.
    pub(super) fn has_path(&self) -> bool {
        !self.path.is_empty()
    }
}

impl FromStr for PublicUrl {
    type Err = PublicUrlError;

    fn from_str(text: &str) -> Result<PublicUrl, PublicUrlError> {
        let error = |cause| PublicUrlError { text: text.to_owned(), cause };
        let mistyped = || error("write it in full, like https://dots.example.org");
        if text.len() > MAX_BYTES {
            return Err(error("128 bytes is the most"));
        }
        if text.contains(['?', '#', '@']) {
            return Err(error("it cannot hold ?, # or @"));
        }
        let url: Uri = text.trim().parse().map_err(|_| mistyped())?;
        let (scheme, usual_port) = match url.scheme_str() {
            Some("http") => ("http", 80),
            Some("https") => ("https", 443),
            _ => return Err(mistyped()),
        };
        let authority = url
            .authority()
            .filter(|authority| !authority.host().is_empty())
            .ok_or_else(mistyped)?;
        let host = authority.host().to_lowercase();
        let origin = match authority.port_u16() {
            Some(port @ 1..) if port != usual_port => format!("{scheme}://{host}:{port}"),
            Some(0) | None if authority != authority.host() => {
                return Err(error("a port is a number from 1 to 65535"));
            }
            _ => format!("{scheme}://{host}"),
        };
        Ok(PublicUrl { host, origin, path: url.path().trim_end_matches('/').to_owned() })
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.origin, self.path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_url_is_read_as_a_browser_would_send_it() {
        for (typed, read) in [
            (" HTTPS://Dots.Example.org:443/ ", "https://dots.example.org"),
            ("http://box.ts.net:4747", "http://box.ts.net:4747"),
            ("https://example.org/games/dots/", "https://example.org/games/dots"),
        ] {
            assert_eq!(typed.parse::<PublicUrl>().unwrap().to_string(), read);
        }
        for typed in [
            "",
            "example.org",
            "ftp://a.b",
            "https://",
            "https://a.b:0",
            "https://a.b:99999",
            "https://a.b/#x",
        ] {
            assert!(typed.parse::<PublicUrl>().is_err(), "{typed}");
        }
    }
}
