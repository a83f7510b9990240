//! Who someone is, from their key and from what stands before the `@`.

use russh::keys::{HashAlg, PublicKey};

use crate::driver::first_half;
use crate::net::limits::SSH_LONGEST_LOGIN;
use crate::net::protocol::room::VisitorId;
use crate::net::{Address, HostKey, ShortId, TableKey};

/// What begins a login that holds a pass.
const PASS_PREFIX: &str = "back-";
/// The rest of a pass checks these, so that a slip in typing it is not taken for someone new.
const SECRET_BYTES: usize = 8;
/// With fewer digits than this after the prefix, a login is taken for a name.
const LEAST_OF_A_PASS: usize = 12;
/// The same for a table's key.
const LEAST_OF_A_KEY: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Login {
    Name(String),
    Table(TableKey),
    /// A table's key with digits missing or added.
    BrokenKey,
    /// A secret that stands in for a key, as it was typed.
    Pass(String),
}

impl Login {
    pub fn read(text: &str) -> Login {
        let pass = text.strip_prefix(PASS_PREFIX).filter(|pass| pass.len() >= LEAST_OF_A_PASS);
        if let Some(pass) = pass {
            Login::Pass(pass.to_owned())
        } else if let Ok(key) = text.parse() {
            Login::Table(key)
        } else if looks_like_a_key(text) {
            Login::BrokenKey
        } else {
            Login::Name(text.chars().take(SSH_LONGEST_LOGIN).collect())
        }
    }
}

/// A student's number, with or without a letter before it, does not.
fn looks_like_a_key(text: &str) -> bool {
    text.len() >= LEAST_OF_A_KEY
        && text.bytes().all(|digit| digit.is_ascii_hexdigit())
        && text.bytes().any(|digit| digit.is_ascii_digit())
        && text.bytes().skip(1).any(|digit| digit.is_ascii_alphabetic())
}

/// What a client has shown in its handshake.
pub struct Credentials {
    pub login: Login,
    /// One that it has proved that it holds.
    pub key: Option<PublicKey>,
}

pub struct Identity {
    /// It takes the host's secret to work this out, since a public key is no secret.
    pub id: VisitorId,
    /// What to tell someone whose own command would not bring them back.
    pub way_back: Option<String>,
}

impl Credentials {
    /// `None` for a pass that this host has not given.
    pub fn identity(&self, host: &HostKey, address: &Address) -> Option<Identity> {
        let id_by = |proof, subject: &[u8]| first_half(host.derive(proof, subject));
        Some(match (&self.login, &self.key) {
            (Login::Pass(typed), _) => {
                let pass = typed.parse().ok().filter(|&pass| pass == with_check(pass, host))?;
                Identity { id: id_by("visitor by pass", &pass.0), way_back: None }
            }
            (_, Some(key)) => {
                let fingerprint = key.fingerprint(HashAlg::Sha256);
                Identity { id: id_by("visitor by key", fingerprint.as_bytes()), way_back: None }
            }
            (_, None) => {
                let pass = with_check(ShortId(rand::random()), host);
                let command = address.ssh_command(Some(&format!("{PASS_PREFIX}{pass}")));
                let way_back =
                    ["You have no SSH key. Copy this, to come back as yourself:", &command];
                let rows: Vec<&str> = way_back.into_iter().chain(address.blank_to_fill()).collect();
                Identity { id: id_by("visitor by pass", &pass.0), way_back: Some(rows.join("\n")) }
            }
        })
    }
}

fn with_check(ShortId(mut bytes): ShortId, host: &HostKey) -> ShortId {
    let (secret, check) = bytes.split_at_mut(SECRET_BYTES);
    check.copy_from_slice(&host.derive("check of a pass", secret)[..check.len()]);
    ShortId(bytes)
}
