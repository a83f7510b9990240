//! The handshake and the cipher, with no sockets.

use super::*;
use crate::net::protocol::codec::WireError;
use crate::net::protocol::noise::{Cipher, Handshake};
use crate::net::{HostKey, Site};

const LENGTH_BYTES: usize = 2;

fn site() -> Site {
    Site::Table(TestHost::playing(None).0.host.summary())
}

/// The guest's cipher and the host's, and the frame that the guest opened with.
fn connected(key: &HostKey) -> (Cipher, Cipher, Vec<u8>) {
    let (handshake, opening) = Handshake::open().unwrap();
    let (answer, at_host) = key.answer(&opening[LENGTH_BYTES..], &site()).unwrap();
    let (fingerprint, seen, at_guest) = handshake.finish(&answer[LENGTH_BYTES..]).unwrap();
    assert_eq!((fingerprint, seen), (key.fingerprint(), site()));
    (at_guest, at_host, opening)
}

#[test]
fn a_fingerprint_is_the_start_of_the_hash_of_the_public_key() {
    // Alice's key in RFC 7748, and the BLAKE2s of its public half by Python's hashlib.
    let secret = "77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a";
    let secret = std::array::from_fn(|at| u8::from_str_radix(&secret[2 * at..][..2], 16).unwrap());
    assert_eq!(HostKey::new(secret).fingerprint().to_string(), "156c329c9ca9dea7d5cd");
}

#[test]
fn no_bit_of_an_answer_or_a_frame_can_be_changed() {
    let key = HostKey::new([1; 32]);
    let (mut at_guest, mut at_host, _) = connected(&key);
    let frame = at_guest.encrypter.frame(&ToHost::Say("hello".to_owned()));
    for at in LENGTH_BYTES..frame.len() {
        let mut changed = frame.clone();
        changed[at] ^= 1;
        let read = at_host.decrypter.message::<ToHost>(&changed[LENGTH_BYTES..]);
        assert_eq!(read, Err(WireError::Broken));
    }
    assert_eq!(at_host.decrypter.message(&frame[LENGTH_BYTES..]), Ok(ToHost::Say("hello".into())));

    for at in (LENGTH_BYTES..).step_by(7) {
        let (handshake, opening) = Handshake::open().unwrap();
        let (mut answer, _) = key.answer(&opening[LENGTH_BYTES..], &site()).unwrap();
        let Some(byte) = answer.get_mut(at) else { break };
        *byte ^= 1;
        assert!(handshake.finish(&answer[LENGTH_BYTES..]).is_err(), "byte {at}");
    }
}

#[test]
fn a_recorded_connection_cannot_be_played_again() {
    let key = HostKey::new([1; 32]);
    let (mut at_guest, _, opening) = connected(&key);
    let frame = at_guest.encrypter.frame(&ToHost::Leave);
    let (_, mut second) = key.answer(&opening[LENGTH_BYTES..], &site()).unwrap();
    assert_eq!(second.decrypter.message::<ToHost>(&frame[LENGTH_BYTES..]), Err(WireError::Broken));
}
