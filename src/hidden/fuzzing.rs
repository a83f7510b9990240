//! What the fuzz targets call.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::net::protocol::codec::{decode, encode};
use crate::net::protocol::{room, wire};
use crate::net::{Guest, HostKey, Introduction, Site};
use crate::store::{read_record_from, record_text};
use crate::table::{Ink, Name};
use crate::tui::Decoder;

/// Takes any bytes for a terminal's, with a silence at each 0xff. Ctrl-C must still work after them.
pub fn fuzz_keys(bytes: &[u8]) {
    let mut decoder = Decoder::default();
    for piece in bytes.split(|&byte| byte == 0xff) {
        decoder.note_silence();
        decoder.feed(piece);
    }
    decoder.feed(b"\x03");
    let last = decoder.take_events().pop().and_then(|event| event.as_key_press_event());
    assert_eq!(last, Some(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)));
}

/// The bodies of the whole frames in `bytes`.
fn frames(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (length, rest) = bytes.split_first_chunk()?;
        let (body, rest) = rest.split_at_checked(u16::from_be_bytes(*length).into())?;
        bytes = rest;
        Some(body)
    })
}

/// Takes any bytes for frames. They are tried as a handshake, and as what a peer that has the keys
/// might send: decoded as each side would, with a guest acting on what a host might have said.
pub fn fuzz_frames(bytes: &[u8]) {
    const OPENING_BYTES: usize = 32;
    if let Some(opening) = frames(bytes).next().filter(|body| body.len() == OPENING_BYTES) {
        let _ = HostKey::new([1; 32]).answer(opening, &Site::Table(Default::default()));
    }
    let now = std::time::Instant::now();
    let mut guest =
        Guest::new(Introduction { name: Name::made_up("Guest"), code: None, watch: false });
    guest.greeted(now, 0);
    guest.received(now, wire::ToGuest::Welcome(Some(Ink::Blue)));
    for body in frames(bytes) {
        if let Ok(message) = decode::<wire::ToHost>(body) {
            assert_eq!(decode(&encode(&message)), Ok(message));
        }
        if let Ok(room::ToRoom::Open { plan, .. }) = decode(body) {
            assert_eq!(plan.players().len(), plan.inks.len());
        }
        if let Ok(message) = decode(body) {
            guest.received(now, message);
        }
    }
    if let Some(view) = guest.view() {
        assert_reads_back(view.record());
    }
}

/// Reads any bytes as a record. One that opens must be the same after being saved.
pub fn fuzz_record(bytes: &[u8]) {
    if let Ok(parsed) = read_record_from(bytes, "fuzz".as_ref()) {
        assert_reads_back(&parsed.record);
    }
}

fn assert_reads_back(record: &crate::table::Record) {
    let again = read_record_from(record_text(record, &[]).as_bytes(), "fuzz".as_ref());
    let again = again.expect("a saved record opens").record;
    assert_eq!((again.players(), again.game()), (record.players(), record.game()));
}
