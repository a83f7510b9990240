//! Who is in charge while someone is away, and what each player is told.

use super::*;

const ASHA: Who = Who::Guest(Ink::Blue);

/// A room's table, which Asha has opened and is to draw at.
fn in_a_room() -> Timed {
    let rules = Rules { starts_when_full: true, ..Rules::default() };
    let mut state =
        State::at_network_table(record("3x3", "open,open,open", ""), Phase::Lobby, rules);
    state.in_charge = ASHA;
    let mut test = Timed { table: Table::new(state, next_stamp), now: Instant::now() };
    for (ink, name) in Ink::ALL.into_iter().zip(["Asha", "Bikash", "Chandra"]) {
        test.arrive(ink, name);
    }
    test
}

#[test]
fn those_who_wait_are_told_who_can_end_the_wait_and_when() {
    let mut test = in_a_room();
    test.input(Input::Disconnection(Ink::Blue));
    test.wait(12);
    assert_eq!(test.details(BIKASH), "Asha is away · In 18 s you will be in charge");
    assert_eq!(test.details(CHANDRA), "Asha is away · In 18 s Bikash will be in charge");
    assert_eq!(test.view(BIKASH).seat_to_cover(), None);
    test.wait(18);
    assert_eq!(test.details(BIKASH), "Asha is away · You can let the computer play");
    assert_eq!(test.details(CHANDRA), "Asha is away · It is up to the host");
    assert_eq!(test.details(Who::Spectator), "Asha is away");
    assert_eq!(test.view(BIKASH).seat_to_cover(), Some(Ink::Blue));
}

#[test]
fn a_pause_by_someone_who_is_now_away_says_when_it_can_end() {
    let mut test = in_a_room();
    test.ask(ASHA, Request::Pause).unwrap();
    test.input(Input::Disconnection(Ink::Blue));
    assert_eq!(test.details(BIKASH), "In 30 s you will be in charge");
}

#[test]
fn the_opener_regains_the_role_however_far_it_has_passed_and_after_a_restart() {
    let mut test = in_a_room();
    for ink in [Ink::Blue, Ink::Red] {
        test.input(Input::Disconnection(ink));
        test.wait(30);
    }
    test.ask(CHANDRA, Request::Cover(Ink::Blue)).unwrap();
    test.restart();
    test.input(Input::Return(Ink::Green));
    test.input(Input::Return(Ink::Red));
    assert_eq!(test.state().in_charge, CHANDRA);
    test.input(Input::Return(Ink::Blue));
    assert_eq!(test.state().in_charge, ASHA);
}

#[test]
fn an_opener_who_left_or_was_removed_does_not() {
    let mut test = in_a_room();
    test.input(Input::Departure(Ink::Blue));
    test.input(Input::Return(Ink::Blue));
    assert_eq!(test.state().in_charge, BIKASH);

    let mut test = in_a_room();
    test.input(Input::Disconnection(Ink::Blue));
    test.wait(30);
    test.ask(BIKASH, Request::Free(Ink::Blue)).unwrap();
    test.arrive(Ink::Blue, "Asha");
    assert_eq!(test.state().in_charge, BIKASH);
}

#[test]
fn a_change_of_the_next_game_does_not_outlast_its_makers_link_or_role() {
    let mut test = in_a_room();
    test.play_out();
    test.ask(ASHA, Request::BeginChange).unwrap();
    test.input(Input::Disconnection(Ink::Blue));
    assert!(!test.state().is_being_changed);
    test.wait(30);
    test.ask(BIKASH, Request::BeginChange).unwrap();
    test.input(Input::Return(Ink::Blue));
    assert!(!test.state().is_being_changed);
}
