//! Who someone is, from their key and from what stands before the `@`.

use russh::keys::{HashAlg, PublicKey};

use crate::driver::first_half;
use crate::net::protocol::room::VisitorId;
use crate::net::{Address, HostKey, ShortId, TableKey};

/// What begins a login that holds a pass.
const PASS_PREFIX: &str = "back-";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Login {
    Name(String),
    Table(TableKey),
    /// A secret that stands in for a key.
    Pass(ShortId),
}

impl Login {
    pub fn read(text: &str) -> Login {
        let pass = text.strip_prefix(PASS_PREFIX).and_then(|pass| pass.parse().ok());
        let table = || text.parse().ok().map(Login::Table);
        pass.map(Login::Pass).or_else(table).unwrap_or_else(|| Login::Name(text.to_owned()))
    }
}

#[derive(Clone, Debug)]
pub struct Identity {
    pub login: Login,
    proof: Proof,
}

#[derive(Clone, Debug)]
enum Proof {
    /// By its fingerprint.
    Key(String),
    Pass(ShortId),
}

impl Identity {
    /// The client has proved that it holds this key.
    pub fn by_key(login: Login, key: &PublicKey) -> Identity {
        Identity { login, proof: Proof::Key(key.fingerprint(HashAlg::Sha256).to_string()) }
    }

    /// By the pass in the login, or else by a new one.
    pub fn by_pass(login: Login) -> Identity {
        let pass = if let Login::Pass(pass) = login { pass } else { ShortId(rand::random()) };
        Identity { login, proof: Proof::Pass(pass) }
    }

    /// It takes the host's secret to work this out, since a public key is no secret.
    pub fn visitor_id(&self, host: &HostKey) -> VisitorId {
        first_half(match &self.proof {
            Proof::Key(fingerprint) => host.derive("visitor by key", fingerprint.as_bytes()),
            Proof::Pass(pass) => host.derive("visitor by pass", &pass.0),
        })
    }

    /// What to tell someone whose own command would not bring them back.
    pub fn way_back(&self, address: &Address) -> Option<String> {
        let (Proof::Pass(pass), Login::Name(_) | Login::Table(_)) = (&self.proof, &self.login)
        else {
            return None;
        };
        let command = address.ssh_command(Some(&format!("{PASS_PREFIX}{pass}")));
        Some(format!("You have no SSH key. To come back as yourself, type\n{command}"))
    }
}
