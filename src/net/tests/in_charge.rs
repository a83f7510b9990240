//! A guest in charge, as at a table in a room.

use super::*;
use crate::table::{Ink, Kind, Shift};

/// Asha has opened a table for three, in its second seat, and Bikash has joined.
fn opened() -> (TestHost, PeerId, PeerId) {
    let mut state = State::at_network_table(
        record("3x3", "open,open,open", ""),
        Phase::Lobby,
        Rules::default(),
    );
    state.in_charge = Who::Guest(Ink::Red);
    let now = Instant::now();
    let host = Host::new(now, Table::new(state, next_stamp), Credentials::default());
    let mut test = TestHost { host, now, sent: Vec::new(), peers: 0 };
    let (asha, bikash) = (test.join(join("Asha", 1)), test.join(join("Bikash", 2)));
    (test, asha, bikash)
}

#[test]
fn the_first_to_come_takes_the_seat_in_charge_and_only_they_run_the_table() {
    let (mut test, asha, bikash) = opened();
    assert_eq!(test.names()[..2], ["Bikash", "Asha"]);
    assert_eq!(test.host.summary().host, "Asha");
    for request in [
        Request::MoveSeat(Ink::Red, Shift::Earlier),
        Request::Start,
        Request::Pause,
        Request::Resume,
        Request::Free(Ink::Blue),
    ] {
        assert_eq!(test.ask(bikash, request), Err(Refusal::NotInCharge));
        assert_eq!(test.ask(asha, request), Ok(()));
    }
    assert_eq!(test.goodbye_to(bikash), Some(Reason::Removed));
    assert_eq!(test.ask(asha, Request::Free(Ink::Red)), Err(Refusal::NotAGuest));
}

#[test]
fn a_guest_in_charge_changes_the_size_but_seats_nobody_at_a_keyboard_that_is_not_there() {
    let (mut test, asha, bikash) = opened();
    let mut rearranges = |peer, third: Kind| {
        let mut plan = test.host.state().plan_for_next_game();
        (plan.setup.grid, plan.setup.entrants[2].kind) = ("5".parse().unwrap(), third);
        test.answer_to(peer, ToHost::Rearrange(test.host.state().revision, Box::new(plan))).is_ok()
    };
    assert!(
        !rearranges(bikash, Kind::Open)
            && !rearranges(asha, Kind::Person)
            && !rearranges(asha, Kind::Bot)
    );
    assert!(rearranges(asha, Kind::Open));
    assert_eq!(test.host.summary().size, (5, 5));
}

#[test]
fn the_role_passes_at_once_from_one_who_leaves_and_after_half_a_minute_from_one_who_is_away() {
    let (mut test, asha, bikash) = opened();
    test.host.lost(test.now, asha);
    test.wait(29_000, &[bikash]);
    assert_eq!(test.host.state().in_charge, Who::Guest(Ink::Red));
    test.wait(1000, &[bikash]);
    assert_eq!(test.host.state().in_charge, Who::Guest(Ink::Blue));
    let asha = test.join(join("Asha", 1));
    assert_eq!(test.host.state().in_charge, Who::Guest(Ink::Red));
    test.send(asha, ToHost::Leave);
    assert_eq!(test.host.state().in_charge, Who::Guest(Ink::Blue));
}

#[test]
fn no_chat_is_relayed_while_it_is_off() {
    let (mut test, asha, bikash) = opened();
    for (is_allowed, text) in [(false, "unheard"), (true, "heard")] {
        test.host.heed_room(test.now, crate::table::RoomNotice::AllowChat(is_allowed));
        test.send(asha, ToHost::Say(text.to_owned()));
    }
    let chat: Vec<_> = test
        .sent_to(bikash)
        .into_iter()
        .filter(|message| matches!(message, ToGuest::Chat { .. }))
        .collect();
    assert_eq!(chat, [ToGuest::Chat { from: "Asha".parse().unwrap(), text: "heard".to_owned() }]);
}
