//! What version 2 of the protocol adds, and how it sits beside version 1.

use super::wire::list;
use super::*;
use crate::net::protocol::wire::{Extras, Snapshot};
use crate::net::{Failure, Guest, GuestOutput, Introduction};
use crate::table::Ink;

/// Bikash, with today's `dots`, has drawn a line, and Asha another.
fn playing() -> (TestHost, PeerId) {
    let mut test = TestHost::new(
        "open,Asha",
        Rules { starts_when_full: true, ..Rules::default() },
        HostConfig::default(),
    );
    test.edition = Edition::Current;
    let bikash = test.join(join("Bikash", 1));
    test.draw(bikash, "a1-b1");
    test.manage(Request::Draw("b1-c1".parse().unwrap())).unwrap();
    (test, bikash)
}

fn guest_who_has_seen(test: &mut TestHost, peer: PeerId) -> Guest {
    let mut guest =
        Guest::new(Introduction { name: "Bikash".parse().unwrap(), code: None, watch: false });
    guest.greeted(test.now, 0, 1);
    for message in test.sent_to(peer) {
        guest.received(test.now, message);
    }
    guest
}

fn ask(test: &mut TestHost, peer: PeerId, ask: Ask) {
    test.send(peer, ToHost::Ask { answers: test.host.state().revision.0, ask });
}

#[test]
fn golden_bytes() {
    let (mut test, bikash) = playing();
    ask(&mut test, bikash, Ask::TakeBack);
    test.manage(Request::DeclineTakeBack(Ink::Blue)).unwrap();
    test.manage(Request::TakeBack).unwrap();
    let mut listing = String::new();
    let asks = [Ask::TakeBack, Ask::AcceptTakeBack(1), Ask::DeclineTakeBack(2), Ask::Resign(3)];
    list(&mut listing, &asks.map(|ask| ToHost::Ask { answers: 5, ask }));
    list(&mut listing, &[test.sent_to(bikash).pop().unwrap()]);
    ask(&mut test, bikash, Ask::Resign(0));
    test.send(bikash, ToHost::Leave);
    list(
        &mut listing,
        &[ToGuest::Missed(
            Snapshot::of(test.host.state(), test.now),
            Extras::of(test.host.state()),
        )],
    );
    insta::assert_snapshot!(listing);
}

#[test]
fn a_guest_leaves_a_host_that_takes_a_line_back_without_their_consent() {
    for consents in [true, false] {
        let (mut test, bikash) = playing();
        test.manage(Request::TakeBack).unwrap();
        let mut guest = guest_who_has_seen(&mut test, bikash);
        if consents {
            guest.request(test.host.state().revision, Request::AcceptTakeBack(Ink::Red));
        }
        test.request(Who::Guest(Ink::Blue), Request::AcceptTakeBack(Ink::Red)).unwrap();
        guest.received(test.now, test.sent_to(bikash).pop().unwrap());
        let has_left = guest.take_outputs().contains(&GuestOutput::Ended(Failure::IllegalGame));
        assert_eq!(
            (has_left, guest.view().unwrap().record().len()),
            if consents { (false, 1) } else { (true, 2) }
        );
    }
}

#[test]
fn an_older_spectator_is_reconnected_round_a_take_back_and_told_of_a_resignation() {
    let (mut test, bikash) = playing();
    test.sent_to(bikash);
    test.edition = Edition::Older;
    let watch = Join { watch: true, ..join("Fan", 0) };
    let first = test.join(watch.clone());
    test.manage(Request::TakeBack).unwrap();
    ask(&mut test, bikash, Ask::AcceptTakeBack(1));
    let saw_it_vanish =
        |sent: &ToGuest| matches!(sent, ToGuest::Table(table) if table.lines.len() < 2);
    assert!(!test.sent_to(first).iter().any(saw_it_vanish) && test.goodbye_to(first).is_none());
    assert_eq!((test.lines(), test.host.state().spectators), (1, 0));

    let again = test.join(watch);
    ask(&mut test, bikash, Ask::Resign(0));
    assert_eq!(
        test.sent_to(again).pop(),
        Some(ToGuest::Chat { from: "Bikash".to_owned(), text: "(resigns)".to_owned() })
    );
}

#[test]
fn a_guest_who_starts_afresh_is_sent_every_result_that_they_missed_once() {
    let (mut test, bikash) = playing();
    test.host.lost(test.now, bikash);
    for _ in 0..2 {
        test.manage(Request::Resign(Ink::Red)).unwrap();
        test.manage(Request::Rematch).unwrap();
    }
    for expected in [&[1, 2][..], &[]] {
        let back = test.join(join("Bikash", 1));
        let outputs = guest_who_has_seen(&mut test, back).take_outputs();
        let missed = outputs.iter().filter_map(|output| match output {
            GuestOutput::Missed(record, _) if record.is_over() => Some(record.id.0),
            _ => None,
        });
        assert_eq!(missed.collect::<Vec<_>>(), expected);
    }
}

#[test]
fn an_older_guest_is_sent_only_kinds_of_player_that_it_knows() {
    for (edition, kinds) in [
        (Edition::Older, ["guest", "hard", "normal", "master"]),
        (Edition::Current, ["guest", "level:7", "bot", "auto:11"]),
    ] {
        let mut test =
            TestHost::new("open,level:7,bot,auto:11", Rules::default(), HostConfig::default());
        test.edition = edition;
        let guest = test.join(join("Bikash", 1));
        let Some(ToGuest::Table(snapshot) | ToGuest::Table2(snapshot, _)) =
            test.sent_to(guest).pop()
        else {
            panic!("no table was sent")
        };
        assert!(snapshot.players.iter().map(|player| &player.kind).eq(kinds));
        assert_eq!(snapshot.players[1].name, "Level 7");
    }
}
