use super::*;
use crate::net::{Failure, Guest, GuestOutput, Introduction};
use crate::table::{Ink, Origin, Status};

/// A guest at a table where one line has been drawn each, and that table.
fn seated() -> (Guest, State, Instant) {
    let (mut test, bikash) = TestHost::playing(None);
    test.draw(bikash, "a1-b1").unwrap();
    test.request(Who::Keyboard, Request::Draw("b1-c1".parse().unwrap())).unwrap();
    let mut guest =
        Guest::new(Introduction { name: "Bikash".parse().unwrap(), code: None, watch: false });
    guest.greeted(test.now, 1);
    test.sent_to(bikash).into_iter().for_each(|message| guest.received(test.now, message));
    guest.take_outputs();
    (guest, test.host.state().clone(), test.now)
}

#[test]
fn a_guest_leaves_a_host_that_changes_the_past() {
    let tamperings: [fn(&mut State); 2] = [
        |table| table.record = record("3x3", "Bikash,Asha", "a1-b1 c3-c4"),
        |table| table.revision = Revision(0),
    ];
    for tamper in tamperings {
        let (mut guest, mut table, now) = seated();
        tamper(&mut table);
        guest.received(now, table_message(&table));
        assert_eq!(
            guest.take_outputs(),
            [GuestOutput::HangUp, GuestOutput::Ended(Failure::IllegalGame)]
        );
        assert_eq!(guest.view().unwrap().record().len(), 2);
    }
}

#[test]
fn a_host_that_vanishes_is_noticed_within_five_seconds_and_dialled_again() {
    let (mut guest, _, start) = seated();
    let mut now = start;
    while !guest.take_outputs().contains(&GuestOutput::Dial) {
        now = guest.next_deadline().unwrap();
        guest.tick(now);
    }
    assert!(
        guest.view().unwrap().status == Status::Offline && now - start < Duration::from_secs(5)
    );
}

#[test]
fn a_line_lost_with_the_link_is_sent_again() {
    let (mut guest, table, now) = seated();
    guest.request(table.revision, Request::Draw("c1-d1".parse().unwrap()));
    let asked = guest.take_outputs().pop();
    guest.lost(now, Failure::LinkLost);
    guest.greeted(now, 1);
    [ToGuest::Welcome(Some(Ink::Blue)), table_message(&table)]
        .into_iter()
        .for_each(|message| guest.received(now, message));
    assert_eq!(guest.take_outputs().pop(), asked);
}

#[test]
fn a_second_answer_to_an_earlier_request_is_not_taken_for_this_ones() {
    let (mut guest, table, now) = seated();
    guest.request(table.revision, Request::Draw("c1-d1".parse().unwrap()));
    guest.take_outputs();
    guest.received(now, ToGuest::Answer(Revision(table.revision.0 - 2), Ok(())));
    assert_eq!(guest.take_outputs(), []);
}

#[test]
fn the_same_line_in_a_later_game_is_not_taken_for_the_one_that_was_sent() {
    let (mut guest, mut table, now) = seated();
    guest.request(table.revision, Request::Draw("c1-d1".parse().unwrap()));
    guest.lost(now, Failure::LinkLost);
    table.record.draw("c1-d1".parse().unwrap(), Origin::Player).unwrap();
    table.record.id.0 += 1;
    table.revision.0 += 30;
    guest.greeted(now, 1);
    guest.received(now, ToGuest::Welcome(Some(Ink::Blue)));
    guest.received(now, table_message(&table));
    assert_eq!(guest.view().unwrap().record().game().lines().last(), "c1-d1".parse().ok());
    assert_eq!(guest.take_outputs().pop(), Some(GuestOutput::Answer(Err(Refusal::Stale))));
}

#[test]
fn a_line_is_done_only_if_the_table_shows_it() {
    let (mut guest, table, now) = seated();
    guest.request(table.revision, Request::Draw("c1-d1".parse().unwrap()));
    guest.received(now, ToGuest::Answer(table.revision, Ok(())));
    assert_eq!(guest.take_outputs().pop(), Some(GuestOutput::Answer(Err(Refusal::Stale))));
}
