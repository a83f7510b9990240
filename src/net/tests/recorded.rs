//! Today's host and guest each take their part in a conversation recorded between two released ones.

use std::collections::VecDeque;

use super::*;
use crate::net::protocol::codec::{frame, messages, preamble};
use crate::net::protocol::wire::Summary;
use crate::net::{Guest, GuestOutput, Introduction};
use crate::table::{Entrant, GameStamp, Kind, Setup};

enum Said {
    ByGuest(ToHost),
    ByHost(ToGuest),
}

/// The host's summary, and every message after it.
fn conversation() -> (Summary, Vec<Said>) {
    let rows = include_str!("../../../tests/data/protocol-v1.txt").lines().skip(1);
    let rows: Vec<(&str, Vec<u8>)> = rows
        .map(|row| row.split_once(' ').unwrap())
        .map(|(who, hex)| (who, bytes_of(hex)))
        .collect();
    assert_eq!([&rows[0].1, &rows[1].1], [&preamble(); 2]);
    let said = rows[3..].iter().map(|(who, bytes)| match *who {
        "guest" => Said::ByGuest(decoded(bytes)),
        _ => Said::ByHost(decoded(bytes)),
    });
    (decoded(&rows[2].1), said.collect())
}

fn bytes_of(hex: &str) -> Vec<u8> {
    (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
}

/// Also checks that today's encoding of the message is the recorded one.
fn decoded<T: serde::Serialize + serde::de::DeserializeOwned>(bytes: &[u8]) -> T {
    let message = messages(bytes).next().unwrap();
    assert_eq!(frame(&message), bytes);
    message
}

/// A host with the recorded game's identity, before its guest has come.
fn host_of(summary: &Summary, conversation: &[Said], now: Instant) -> Host {
    let mut tables = conversation.iter().filter_map(|said| match said {
        Said::ByHost(ToGuest::Table(snapshot)) => snapshot.replay(None, now),
        _ => None,
    });
    let game = tables.next().unwrap().record;
    let entrants =
        vec![Entrant::open(0), Entrant { kind: Kind::Person, name: "Asha".parse().unwrap() }];
    let setup = Setup { grid: game.game().grid(), entrants, first: 0, quick: false, timer: None };
    let record = setup.record(GameStamp { id: game.id, started: game.started }, game.seed).unwrap();
    let state = State::at_network_table(
        record,
        Phase::Lobby,
        Rules { starts_when_full: true, ..Rules::default() },
    );
    let config =
        HostConfig { table: summary.table, code: "momo".parse().ok(), ..HostConfig::default() };
    Host::new(now, Table::new(state, next_stamp), config)
}

#[test]
fn the_host_answers_a_released_guest_as_the_released_host_did() {
    let ((summary, conversation), now) = (conversation(), Instant::now());
    let mut host = host_of(&summary, &conversation, now);
    assert_eq!(host.summary(), summary);
    let mut sent = VecDeque::new();
    for said in conversation {
        match said {
            Said::ByGuest(ToHost::Join(join)) => {
                host.joined(now, PeerId(1), [127, 0, 0, 1].into(), &join, Edition::Older)
            }
            // It crossed with the host's own goodbye.
            Said::ByGuest(ToHost::Leave) => {}
            Said::ByGuest(message) => host.received(now, PeerId(1), message.meaning().unwrap()),
            Said::ByHost(expected) => {
                sent.extend(
                    host.take_outputs().into_iter().filter_map(|output| sent_message(output, now)),
                );
                if sent.is_empty() {
                    act_at_the_keyboard(&mut host, &expected, now);
                    sent.extend(
                        host.take_outputs()
                            .into_iter()
                            .filter_map(|output| sent_message(output, now)),
                    );
                }
                assert_eq!(sent.pop_front(), Some(expected));
            }
        }
    }
    assert_eq!(host.state().phase, Phase::Over);
}

fn sent_message(output: HostOutput, now: Instant) -> Option<ToGuest> {
    if let HostOutput::Send(_, message) = output {
        ToGuest::for_edition(&message, Edition::Older, now).pop()
    } else {
        None
    }
}

/// Does what Asha must have done for the host to say this of its own accord.
fn act_at_the_keyboard(host: &mut Host, outcome: &ToGuest, now: Instant) {
    let ToGuest::Table(snapshot) = outcome else { return host.close() };
    let line = snapshot.replay(None, now).unwrap().record.game().lines().last().unwrap();
    host.request(now, Who::Keyboard, host.state().revision, Request::Draw(line)).unwrap();
}

#[test]
fn the_guest_speaks_to_a_released_host_as_the_released_guest_did() {
    let ((summary, conversation), now) = (conversation(), Instant::now());
    let mut guest = Guest::new(Introduction {
        name: "बिकाश".parse().unwrap(),
        code: "momo".parse().ok(),
        watch: false,
    });
    for said in conversation {
        let expected = match said {
            Said::ByHost(ToGuest::Goodbye(_)) => continue,
            Said::ByHost(message) => {
                guest.received(now, message);
                continue;
            }
            Said::ByGuest(message) => message,
        };
        match &expected {
            ToHost::Join(join) => guest.greeted(now, summary.table, join.token),
            // Today's guest knows that the game is not decided, and does not ask.
            ToHost::Ask { ask: Ask::Finish, .. } | ToHost::Ping => continue,
            &ToHost::Ask { answers, ask } => {
                guest.request(Revision(answers), ask.request().unwrap())
            }
            ToHost::Say(text) => guest.say(now, text).unwrap(),
            ToHost::Leave => guest.leave(),
            ToHost::Rearrange { .. } => unreachable!("version 1 has no such message"),
        }
        assert_eq!(guest.take_outputs().pop(), Some(GuestOutput::Send(expected)));
    }
    assert_eq!(guest.view().unwrap().record().game().scores(), [2, 0]);
}
