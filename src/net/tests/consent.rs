//! What a guest makes of take-backs, and of games that ended without them.

use super::*;
use crate::net::{Failure, Guest, GuestOutput, Introduction};
use crate::table::{Event, Ink, WhyLineStands};

/// Bikash has drawn a line, and Asha another.
fn playing() -> (TestHost, PeerId) {
    let (mut test, bikash) = TestHost::playing(None);
    test.draw(bikash, "a1-b1").unwrap();
    test.manage(Request::Draw("b1-c1".parse().unwrap())).unwrap();
    (test, bikash)
}

fn guest_who_has_seen(test: &mut TestHost, peer: PeerId) -> Guest {
    let mut guest =
        Guest::new(Introduction { name: "Bikash".parse().unwrap(), code: None, watch: false });
    guest.greeted(test.now, 1);
    for message in test.sent_to(peer) {
        guest.received(test.now, message);
    }
    guest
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
fn a_guest_who_starts_afresh_is_sent_every_result_that_they_missed_once() {
    let (mut test, bikash) = playing();
    test.host.lost(test.now, bikash);
    test.manage(Request::Cover(Ink::Blue)).unwrap();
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
fn a_guest_can_tell_a_refusal_from_a_silence_and_from_a_pause() {
    for (answer, expected) in [
        (Some(Request::DeclineTakeBack(Ink::Blue)), WhyLineStands::Declined),
        (Some(draw("c1-d1")), WhyLineStands::Declined),
        (Some(Request::Pause), WhyLineStands::Overtaken),
        (None, WhyLineStands::Unanswered),
    ] {
        let (mut test, bikash) = TestHost::playing(None);
        test.draw(bikash, "a1-b1").unwrap();
        test.ask(bikash, Request::TakeBack).unwrap();
        match answer {
            Some(request) => test.manage(request).unwrap(),
            None => test.wait(15_000, &[bikash]),
        }
        let event = Event::LineStands { name: "Bikash".parse().unwrap(), why: expected };
        let outputs = guest_who_has_seen(&mut test, bikash).take_outputs();
        let tells = |output| matches!(output, GuestOutput::View(_, told) if told.contains(&event));
        assert!(outputs.into_iter().any(tells), "{expected:?}");
    }
}
