//! The link that a friend opens in a browser or gives to `dots join`.

use std::fmt;
use std::str::FromStr;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::address::{Address, AddressError};
use super::public_url::PublicUrl;
use super::table_key::TableKey;
use crate::table::{Code, CodeError};

const FINGERPRINT_LABEL: &str = "key=";

/// A private table's code and the host's fingerprint follow a `#`, which a browser keeps out of its
/// requests and a shell leaves alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub address: Address,
    pub code: Option<Code>,
    /// Stands in for the host and the port.
    pub public_url: Option<PublicUrl>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error(transparent)]
    Address(#[from] AddressError),
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error("the key at the end of the link is wrong or cut short; copy all of it")]
    Fingerprint,
}

impl FromStr for Link {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Link, LinkError> {
        let mut address: Address = text.parse()?;
        let mut code = text.trim().split_once('#').map_or("", |(_, fragment)| fragment);
        if let Some((before, fingerprint)) = code.split_once(FINGERPRINT_LABEL) {
            address.fingerprint = Some(fingerprint.parse().map_err(|_| LinkError::Fingerprint)?);
            code = before.trim_end_matches(',');
        }
        // A link spells a code's own comma as %2C, so this one was meant to lead to a key.
        if code.contains(',') {
            return Err(LinkError::Fingerprint);
        }
        let code = (!code.is_empty()).then(|| percent_decode_str(code).decode_utf8_lossy().parse());
        Ok(Link { address, code: code.transpose()?, public_url: None })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.public_url, self.address.table) {
            (None, _) => write!(f, "http://{}", self.address)?,
            (Some(url), Some(key)) => write!(f, "{url}{}{key}", TableKey::FOLDER)?,
            (Some(url), None) => write!(f, "{url}")?,
        }
        let is_folder = self.address.table.is_none()
            && self.public_url.as_ref().is_some_and(PublicUrl::has_path);
        let mut fragment = Vec::new();
        if let Some(code) = &self.code {
            fragment.push(utf8_percent_encode(&code.to_string(), NON_ALPHANUMERIC).to_string());
        }
        if let Some(fingerprint) = self.address.fingerprint {
            fragment.push(format!("{FINGERPRINT_LABEL}{fingerprint}"));
        }
        if !fragment.is_empty() {
            write!(f, "/#{}", fragment.join(","))
        } else if is_folder {
            write!(f, "/")
        } else {
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_carries_any_code_and_reads_back() {
        for (address, code, text) in [
            ("10.0.0.7", None, "http://10.0.0.7:4747"),
            ("10.0.0.7:80", Some("momo"), "http://10.0.0.7:80/#momo"),
            ("::1", Some("a b#50%"), "http://[::1]:4747/#a%20b%2350%25"),
            ("::1", Some("म"), "http://[::1]:4747/#%E0%A4%AE"),
        ] {
            let code = code.map(|code| code.parse().unwrap());
            let link = Link { address: address.parse().unwrap(), code, public_url: None };
            assert_eq!((link.to_string().as_str(), text.parse()), (text, Ok(link)));
        }
        assert_eq!("10.0.0.7/#".parse::<Link>().unwrap().code, None);
        assert!("10.0.0.7/#%20".parse::<Link>().unwrap_err().to_string().contains("is not a code"));
    }

    #[test]
    fn a_link_carries_a_fingerprint_with_or_without_a_code() {
        const KEY: &str = "00ff0123456789abcdef";
        for (fragment, code) in [("", None), ("a%3Db,", Some("a=b".parse().unwrap()))] {
            let text = format!("http://10.0.0.7:4747/#{fragment}key={KEY}");
            let link: Link = text.parse().unwrap();
            assert_eq!((link.address.fingerprint, &link.code), (KEY.parse().ok(), &code));
            assert_eq!(link.to_string(), text);
            assert_eq!(text[..text.len() - 1].parse::<Link>(), Err(LinkError::Fingerprint));
        }
        assert_eq!("10.0.0.7/#momo,ke".parse::<Link>(), Err(LinkError::Fingerprint));
    }
}
