//! The Noise handshake, and the encryption of every frame after it. It does no I/O.
//!
//! In the NX pattern the guest has no key, and the host proves its own in its one reply. So a guest
//! can check whom it has reached before it has sent anything but a random number.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use snow::params::{DHChoice, HashChoice};
use snow::resolvers::{CryptoResolver, DefaultResolver};
use snow::{Builder, HandshakeState, StatelessTransportState};

use super::codec::{WireError, decode, encode, frame, preamble};
use super::greeting::Site;
use crate::net::limits::MAX_FRAME_BYTES;
use crate::net::short_id::{ShortId, ShortIdError};

const PATTERN: &str = "Noise_NX_25519_ChaChaPoly_BLAKE2s";
/// What encrypting adds to a message.
pub const TAG_BYTES: usize = 16;

impl From<snow::Error> for WireError {
    fn from(_: snow::Error) -> WireError {
        WireError::Broken
    }
}

/// Names an installation: the start of the BLAKE2s hash of its public key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(ShortId);

impl Fingerprint {
    fn of(public_key: &[u8]) -> Fingerprint {
        let digest = digest(&[public_key]);
        Fingerprint(ShortId(std::array::from_fn(|index| digest[index])))
    }
}

fn digest(parts: &[&[u8]]) -> [u8; 32] {
    let mut hash =
        DefaultResolver.resolve_hash(&HashChoice::Blake2s).expect("snow is built with BLAKE2");
    let mut digest = [0; 32];
    parts.iter().for_each(|part| hash.input(part));
    hash.result(&mut digest);
    digest
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Fingerprint {
    type Err = ShortIdError;

    fn from_str(text: &str) -> Result<Fingerprint, ShortIdError> {
        text.parse().map(Fingerprint)
    }
}

/// An installation's key, by which its guests know it.
#[derive(Clone)]
pub struct HostKey {
    secret: [u8; 32],
}

impl fmt::Debug for HostKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "HostKey({})", self.fingerprint())
    }
}

impl HostKey {
    /// From 32 random bytes.
    pub fn new(secret: [u8; 32]) -> HostKey {
        HostKey { secret }
    }

    /// What its links carry.
    pub fn fingerprint(&self) -> Fingerprint {
        let mut pair =
            DefaultResolver.resolve_dh(&DHChoice::Curve25519).expect("snow is built with X25519");
        pair.set(&self.secret);
        Fingerprint::of(pair.pubkey())
    }

    /// A secret for one purpose, which says nothing of this key or of any other such secret.
    pub fn derive(&self, purpose: &str, subject: &[u8]) -> [u8; 32] {
        digest(&[&self.secret, purpose.as_bytes(), &[0], subject])
    }

    /// The frame that answers a guest's first, which also says what is here.
    pub fn answer(&self, opening: &[u8], site: &Site) -> Result<(Vec<u8>, Cipher), WireError> {
        let preamble = preamble();
        let mut state = builder(&preamble)?.local_private_key(&self.secret)?.build_responder()?;
        state.read_message(opening, &mut [])?;
        let mut answer = [0; MAX_FRAME_BYTES];
        let length = state.write_message(&encode(site), &mut answer)?;
        Ok((frame(&answer[..length]), Cipher::after(state)?))
    }
}

/// Both sides hash the preamble, so a handshake of one version cannot be passed off as another's.
fn builder(preamble: &[u8]) -> Result<Builder<'_>, snow::Error> {
    Builder::new(PATTERN.parse()?).prologue(preamble)
}

/// A guest's handshake, while it waits for the host's answer.
pub struct Handshake(HandshakeState);

impl Handshake {
    /// With the frame that opens it.
    pub fn open() -> Result<(Handshake, Vec<u8>), WireError> {
        let mut state = builder(&preamble())?.build_initiator()?;
        let mut opening = [0; MAX_FRAME_BYTES];
        let length = state.write_message(&[], &mut opening)?;
        Ok((Handshake(state), frame(&opening[..length])))
    }

    /// Who answered, what they serve, and the cipher for all that follows.
    pub fn finish(mut self, answer: &[u8]) -> Result<(Fingerprint, Site, Cipher), WireError> {
        let mut site = vec![0; answer.len()];
        let length = self.0.read_message(answer, &mut site)?;
        let fingerprint = Fingerprint::of(self.0.get_remote_static().ok_or(WireError::Broken)?);
        Ok((fingerprint, decode(&site[..length])?, Cipher::after(self.0)?))
    }
}

/// The two directions of a connection. Each counts its frames, so none can be dropped or repeated.
pub struct Cipher {
    /// For what this side sends.
    pub encrypter: Encrypter,
    /// For what it receives.
    pub decrypter: Decrypter,
}

impl Cipher {
    fn after(handshake: HandshakeState) -> Result<Cipher, WireError> {
        let keys = Arc::new(handshake.into_stateless_transport_mode()?);
        Ok(Cipher {
            encrypter: Encrypter { keys: keys.clone(), frames_sent: 0 },
            decrypter: Decrypter { keys, frames_received: 0 },
        })
    }
}

pub struct Encrypter {
    keys: Arc<StatelessTransportState>,
    frames_sent: u64,
}

impl Encrypter {
    /// The next frame, with its length in front.
    pub fn frame(&mut self, message: &impl Serialize) -> Vec<u8> {
        let plain = encode(message);
        let mut body = vec![0; plain.len() + TAG_BYTES];
        self.keys
            .write_message(self.frames_sent, &plain, &mut body)
            .expect("names and chat are limited, so messages are small");
        self.frames_sent += 1;
        frame(&body)
    }
}

pub struct Decrypter {
    keys: Arc<StatelessTransportState>,
    frames_received: u64,
}

impl Decrypter {
    /// The message in the next frame's body.
    pub fn message<T: DeserializeOwned>(&mut self, body: &[u8]) -> Result<T, WireError> {
        let mut plain = vec![0; body.len()];
        let length = self.keys.read_message(self.frames_received, body, &mut plain)?;
        self.frames_received += 1;
        decode(&plain[..length])
    }
}
