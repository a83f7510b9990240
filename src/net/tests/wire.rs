//! The bytes of protocol version 1. If these change, the version must.

use std::fmt::{Debug, Write};

use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio_util::bytes::BytesMut;
use tokio_util::codec::Decoder;

use super::*;
use crate::net::limits::MAX_FRAME_BYTES;
use crate::net::protocol::codec::{Frames, frame, messages, preamble};
use crate::net::protocol::wire::Snapshot;
use crate::table::fixtures::played;

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn list<T: Serialize + DeserializeOwned + Debug + PartialEq>(listing: &mut String, all: &[T]) {
    for message in all {
        assert_eq!(messages::<T>(&frame(message)).next().as_ref(), Some(message));
        writeln!(listing, "{} {message:?}", hex(&frame(message))).unwrap();
    }
}

#[test]
fn golden_bytes() {
    let (mut test, bikash) = TestHost::playing(Some(30));
    test.draw(bikash, "b2-b3");
    let mut listing = format!("{} preamble\n", hex(&preamble()));
    list(&mut listing, &[test.host.summary()]);
    let asks = [Ask::Draw((1, 2, true)), Ask::Finish, Ask::Rematch]
        .map(|ask| ToHost::Ask { answers: 1 << 32, ask });
    let joining =
        Join {
            code: Some("momo".to_owned()), last_game: Some(300), ..join("आशा", u128::MAX - 1)
        };
    list(
        &mut listing,
        &[
            &asks[..],
            &[ToHost::Join(joining), ToHost::Say("hi".to_owned()), ToHost::Ping, ToHost::Leave],
        ]
        .concat(),
    );
    list(&mut listing, &[ToGuest::Welcome(Some(2)), ToGuest::Welcome(None), ToGuest::Ping]);
    list(&mut listing, &[ToGuest::Table(Snapshot::of(test.host.state(), test.now))]);
    list(&mut listing, &[ToGuest::Chat { from: "Asha".to_owned(), text: "hi".to_owned() }]);
    list(
        &mut listing,
        &[Answer::Done, Answer::Stale, Answer::Refused("no".to_owned())]
            .map(|answer| ToGuest::Answer(5, answer)),
    );
    use Reason::*;
    let reasons = [
        Full,
        NoRoomToWatch,
        CodeNeeded,
        WrongCode,
        TooManyGuesses,
        BadName,
        Removed,
        Replaced,
        TooFast,
        Closed,
    ];
    list(&mut listing, &reasons.map(ToGuest::Goodbye));
    insta::assert_snapshot!(listing);
}

#[test]
fn the_largest_table_fits_a_frame() {
    let names =
        ["a", "b", "c", "d"].map(|letter| format!("{letter}{}", "\u{301}".repeat(127))).join(",");
    let message = ToGuest::Table(Snapshot::of(
        &State::new(played("7x7", &names, usize::MAX, 1)),
        Instant::now(),
    ));
    assert!(frame(&message).len() < MAX_FRAME_BYTES);
    assert_eq!(messages(&frame(&message)).next(), Some(message));
}

#[test]
fn oversized_frames_false_lengths_and_trailing_bytes_are_faults() {
    let huge_string = [0, 10, 2, 253, 255, 255, 255, 255, 255, 255, 255, 127];
    for bytes in [&[0x10, 0x01][..], &huge_string, &[0, 2, 3, 0], &[0, 1, 9], &[0, 0]] {
        assert!(
            Frames::<ToHost>::default().decode(&mut BytesMut::from(bytes)).is_err(),
            "{bytes:?}"
        );
    }
}
