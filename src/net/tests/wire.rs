//! The bytes of the protocol. If these change, its version must.

use std::fmt::{Debug, Write};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::*;
use crate::net::Site;
use crate::net::limits::MAX_FRAME_BYTES;
use crate::net::protocol::codec::{WireError, preamble};
use crate::net::protocol::noise::TAG_BYTES;
use crate::net::protocol::room::{FromRoom, Limited, RoomRefusal, ToRoom};
use crate::table::fixtures::played;
use crate::table::{Ink, Name, TablePlan, Tally};

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn list<T: Serialize + DeserializeOwned + Debug + PartialEq>(listing: &mut String, all: &[T]) {
    for message in all {
        assert_eq!(decode::<T>(&encode(message)).as_ref(), Ok(message));
        let name: String = format!("{message:?}").chars().take(60).collect();
        writeln!(listing, "{} {name}", hex(&encode(message))).unwrap();
    }
}

/// Three play, one has resigned, and a take-back is waiting for its answer.
fn eventful_table() -> State {
    let rules = Rules { time: TimeControl::Timer(30), starts_when_full: true, ..Rules::default() };
    let mut test = TestHost::new("open,Asha,open", rules, Credentials::default());
    let [bikash, chandra] =
        [("Bikash", 1), ("Chandra", 2)].map(|(name, token)| test.join(join(name, token)));
    test.draw(bikash, "b2-b3").unwrap();
    test.ask(chandra, Request::Resign(Ink::Green)).unwrap();
    test.ask(bikash, Request::TakeBack).unwrap();
    test.host.state().for_guests()
}

/// Each enum's last variant is here, so that one put in before it shows.
#[test]
fn golden_bytes() {
    let (table, revision) = (eventful_table(), Revision(1 << 32));
    let plan = Box::new(table.plan_for_next_game());
    let code = Some("momo".to_owned());
    let mut listing = format!("{} preamble\n", hex(&preamble()));
    list(&mut listing, &[Site::Table(TestHost::playing(None).0.host.summary())]);
    list(
        &mut listing,
        &[
            ToHost::Join(Join {
                code: code.clone(),
                last_game: Some(300),
                holder: Some(7),
                takes_over: true,
                ..join("आशा", u128::MAX - 1)
            }),
            ToHost::Request(revision, draw("b3-b4")),
            ToHost::Request(revision, Request::CancelChange),
            ToHost::Rearrange(revision, plan.clone()),
            ToHost::Say("hi".to_owned()),
            ToHost::Leave,
        ],
    );
    list(
        &mut listing,
        &[
            ToGuest::Welcome(Some(Ink::Violet)),
            ToGuest::Goodbye(Reason::KeptOut),
            table_message(&table),
            ToGuest::Answer(revision, Err(Refusal::NotBeingChanged)),
            ToGuest::Chat { from: "Asha".parse().unwrap(), text: "hi".to_owned() },
            ToGuest::Ping,
        ],
    );
    list(&mut listing, &[ToRoom::Open { code, plan, starts_when_full: true }]);
    list(&mut listing, &[FromRoom::Refused(RoomRefusal::RoomLimit(Limited::Searches))]);
    insta::assert_snapshot!(listing);
}

#[test]
fn the_largest_table_fits_a_frame() {
    let name = |letter: char| format!("{letter}{}", "\u{20dd}".repeat(85));
    let names = ['a', 'b', 'c', 'd'].map(name).join(",");
    let mut state = State::new(played("7x7", &names, usize::MAX, 1));
    let firsts = ('a'..='z').map(|letter| (name(letter).parse::<Name>().unwrap(), u16::MAX));
    state.earlier_games = Tally::new(u16::MAX, u16::MAX, firsts);
    state.time_spent = serde_json::from_value(json!(vec![u32::MAX; 113])).unwrap();
    let message = table_message(&state);
    assert!(encode(&message).len() + TAG_BYTES <= MAX_FRAME_BYTES);
    assert_eq!(decode(&encode(&message)), Ok(message));
}

#[test]
fn false_lengths_and_trailing_bytes_are_faults() {
    let huge_string = [4, 253, 255, 255, 255, 255, 255, 255, 255, 127];
    for bytes in [&huge_string[..], &[5, 0], &[9], &[]] {
        assert_eq!(decode::<ToHost>(bytes), Err(WireError::Meaningless), "{bytes:?}");
    }
}

fn error_after_changing<T: Serialize + DeserializeOwned + Debug>(
    sound: &T,
    at: &str,
    to: Value,
) -> String {
    let mut value = serde_json::to_value(sound).unwrap();
    serde_json::from_value::<T>(value.clone()).unwrap();
    *value.pointer_mut(at).unwrap() = to;
    serde_json::from_value::<T>(value).unwrap_err().to_string()
}

#[test]
fn no_table_or_plan_is_read_that_the_rules_could_not_have_made() {
    let table = eventful_table();
    for (at, to, cause) in [
        ("/record/lines", json!([["a1-b1", "player"], ["a1-b1", "player"]]), "already drawn"),
        ("/record/lines/0/0", json!("f6-f7"), "off the 3x3 page"),
        ("/record/size", json!("9x9"), "7"),
        ("/record/started", json!(-1), "date"),
        ("/record/players/1/ink", json!("blue"), "ink of its own"),
        ("/record/players/1/name", json!(""), "empty"),
        ("/record/players", json!([]), "two to four"),
        ("/record/resignations", json!([["green", 2, "resigned"]]), "resignation"),
        (
            "/record/resignations",
            json!([["green", 0, "resigned"], ["red", 0, "absent"]]),
            "after the end",
        ),
        ("/phase", json!("over"), "phase"),
        ("/in-charge", json!("computer"), "in charge"),
        ("/rules/time", json!("601"), "timer"),
        ("/take-backs/pending/asker", json!("red"), "take back"),
    ] {
        let error = error_after_changing(&table, at, to);
        assert!(error.contains(cause), "{at}: {error}");
    }
    let plan: TablePlan = table.plan_for_next_game();
    for (at, to, cause) in [
        ("/inks", json!(["blue"]), "ink of its own"),
        ("/setup/first", json!(3), "starts"),
        ("/setup/time", json!("0+5"), "clock"),
    ] {
        let error = error_after_changing(&plan, at, to);
        assert!(error.contains(cause), "{at}: {error}");
    }
}
