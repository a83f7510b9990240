//! What a host remembers of a token: where its seat was moved to, and whether it was removed.

use super::*;
use crate::table::Ink;

fn browser(holder: u128, takes_over: bool) -> Join {
    Join { holder: Some(holder), takes_over, ..join("Bikash", 1) }
}

fn refusal(test: &mut TestHost, join: Join) -> Option<Reason> {
    let peer = test.join(join);
    test.goodbye_to(peer)
}

fn lobby() -> TestHost {
    TestHost::new("Asha,open,open", Rules::default(), Credentials::default())
}

#[test]
fn a_seat_stays_moved_across_a_restart_until_a_person_asks_for_it_back() {
    let mut at_one_phone = lobby();
    let table = Table::new(State::new(record("3x3", "Bikash,hard", "")), next_stamp);
    at_one_phone.host = Host::new(at_one_phone.now, table, Credentials::default());
    for mut test in [lobby(), at_one_phone] {
        let old = test.join(browser(10, true));
        test.join(browser(20, true));
        assert_eq!(test.goodbye_to(old), Some(Reason::Replaced));
        test.restart();
        assert_eq!(refusal(&mut test, browser(10, false)), Some(Reason::Replaced));
        assert_eq!(refusal(&mut test, browser(20, false)), None);
        assert_eq!(refusal(&mut test, browser(11, true)), None);
        assert_eq!(refusal(&mut test, browser(20, false)), Some(Reason::Replaced));
    }
}

#[test]
fn a_freed_seat_forgets_where_it_was_moved_to() {
    let mut test = lobby();
    test.join(browser(10, true));
    test.join(browser(20, true));
    test.manage(Request::Free(Ink::Red)).unwrap();
    test.join(join("Chandra", 2));
    assert_eq!(refusal(&mut test, join("Chandra", 2)), None);
}

#[test]
fn a_guest_who_was_removed_may_only_watch_even_after_a_restart() {
    let mut test = lobby();
    test.join(join("Bikash", 1));
    test.manage(Request::Free(Ink::Red)).unwrap();
    test.restart();
    assert_eq!(refusal(&mut test, join("Another name", 1)), Some(Reason::KeptOut));
    assert_eq!(refusal(&mut test, Join { watch: true, ..join("Bikash", 1) }), None);
}

#[test]
fn a_guest_whose_seat_was_freed_in_their_absence_can_sit_again() {
    for says_goodbye in [false, true] {
        let (mut test, bikash) = TestHost::playing(None);
        if says_goodbye {
            test.send(bikash, ToHost::Leave);
        }
        test.host.lost(test.now, bikash);
        test.manage(Request::Free(Ink::Blue)).unwrap();
        assert_eq!(refusal(&mut test, join("Bikash", 1)), None);
    }
}

#[test]
fn only_the_latest_removals_are_remembered() {
    let mut test = lobby();
    for token in 1..=40 {
        test.join(join("Pest", token));
        test.manage(Request::Free(Ink::Red)).unwrap();
    }
    assert_eq!(test.host.credentials().kept_out, Vec::from_iter(9..=40));
}
