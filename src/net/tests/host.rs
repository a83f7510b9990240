use super::*;
use crate::engine::DrawError;
use crate::net::limits::{CHAT_RATE, MAX_SPECTATORS, MESSAGE_RATE, TABLE_GUESSES};
use crate::table::{Ink, Origin, Presence, Shift};

#[test]
fn the_host_arranges_the_lobby_and_starts_with_two_or_more() {
    let mut test = TestHost::new("Asha,open,open,open", Rules::default(), Credentials::default());
    assert_eq!(test.manage(Request::Start), Err(Refusal::TooFewPlayers));
    let [first, second, third] = [1, 2, 3].map(|token| test.join(join("asha", token)));
    assert_eq!(test.names(), ["Asha", "asha 2", "asha 3", "asha 4"]);
    assert_eq!(test.draw(first, "a1-b1"), Err(Refusal::NotStarted));

    test.manage(Request::Free(Ink::Green)).unwrap();
    test.send(third, ToHost::Leave);
    test.manage(Request::MoveSeat(Ink::Red, Shift::Earlier)).unwrap();
    assert_eq!(test.manage(Request::Free(Ink::Blue)), Err(Refusal::NotAGuest));
    test.manage(Request::Start).unwrap();
    assert_eq!(test.goodbye_to(second), Some(Reason::Removed));
    assert_eq!(test.names(), ["asha 2", "Asha"]);
    assert_eq!(test.draw(first, "a1-b1"), Ok(()));
}

#[test]
fn nobody_draws_out_of_turn_takes_a_held_seat_or_undoes() {
    let (mut test, bikash) = TestHost::playing(None);
    let spectator = test.join(Join { watch: true, ..join("Bikash", 1) });
    assert_eq!(test.draw(spectator, "a1-b1"), Err(Refusal::Watching));
    assert!(test.request(Who::Keyboard, draw("a1-b1")).is_err());
    let off_page = DrawError::OffPage("d1-e1".parse().unwrap(), "3".parse().unwrap());
    assert_eq!(test.draw(bikash, "d1-e1"), Err(off_page.into()));
    assert_eq!(test.draw(bikash, "a1-b1"), Ok(()));
    assert_eq!(test.draw(bikash, "b1-c1"), Err(Refusal::OutOfTurn("Asha".parse().unwrap())));
    assert_eq!(test.request(Who::Keyboard, Request::Undo), Err(Refusal::UndoIsOff));

    test.host.lost(test.now, bikash);
    let impostor = test.join(join("Bikash", 2));
    assert_eq!((test.goodbye_to(impostor), test.lines()), (Some(Reason::Full), 1));
}

#[test]
fn a_token_replaces_its_old_socket_whose_late_close_changes_nothing_even_at_a_full_table() {
    let (mut test, old) = TestHost::playing(None);
    test.peers += 1;
    let new = test.join_from(9, join("Another name", 1));
    test.host.lost(test.now, old);
    // A greeting that was held up on an earlier connection comes last of all.
    test.host.joined(test.now, PeerId(new.0 - 1), [127, 0, 0, 1].into(), &join("Bikash", 1));
    assert_eq!(test.goodbye_to(old), Some(Reason::Replaced));
    assert_eq!(test.host.state().presence(Ink::Blue), Presence::Here);
    assert_eq!((test.draw(new, "a1-b1"), test.names()), (Ok(()), vec!["Bikash", "Asha"]));
}

#[test]
fn a_silent_guest_is_away_within_five_seconds_and_the_computer_can_cover_until_they_return() {
    let (mut test, _) = TestHost::playing(None);
    assert_eq!(test.manage(Request::Cover(Ink::Blue)), Err(Refusal::SeatTaken));
    test.wait(4500, &[]);
    test.manage(Request::Cover(Ink::Blue)).unwrap();
    test.request(Who::Computer, draw("a1-b1")).unwrap();
    test.request(Who::Keyboard, draw("b1-c1")).unwrap();
    assert_eq!(test.host.state().record.moves().next().unwrap().1, Origin::Cover);

    let back = test.join(Join { last_game: Some(1), ..join("Bikash", 1) });
    assert!(test.request(Who::Computer, draw("c1-d1")).is_err());
    assert_eq!(test.draw(back, "c1-d1"), Ok(()));
}

#[test]
fn a_freed_seat_goes_to_someone_else_and_its_token_is_void() {
    let (mut test, bikash) = TestHost::playing(None);
    test.host.lost(test.now, bikash);
    test.manage(Request::Free(Ink::Blue)).unwrap();
    let late = test.join(Join { last_game: Some(1), ..join("Bikash", 1) });
    let chandra = test.join(join("Chandra", 2));
    assert_eq!(
        (test.goodbye_to(late), test.draw(chandra, "a1-b1")),
        (Some(Reason::Removed), Ok(()))
    );
}

#[test]
fn a_line_at_the_deadline_has_exactly_one_outcome() {
    for (milliseconds, answer, origin) in
        [(1999, Ok(()), Origin::Player), (2000, Err(Refusal::Stale), Origin::Timer)]
    {
        let (mut test, bikash) = TestHost::playing(Some(2));
        let answers = test.host.state().revision;
        test.wait(1900, &[bikash]);
        test.now += Duration::from_millis(milliseconds - 1900);
        test.send(bikash, ToHost::Request(answers, draw("a1-b1")));
        assert_eq!(test.sent_to(bikash).pop(), Some(ToGuest::Answer(answers, answer)));
        assert_eq!(
            test.host.state().record.moves().map(|(_, origin)| origin).collect::<Vec<_>>(),
            [origin]
        );
    }
}

#[test]
fn every_line_has_its_own_allowance_and_a_pause_stops_the_clock() {
    let (mut test, bikash) = TestHost::playing(Some(2));
    test.wait(5000, &[bikash]);
    test.manage(Request::Pause).unwrap();
    test.wait(60_000, &[bikash]);
    assert_eq!((test.lines(), test.draw(bikash, "a1-b1")), (2, Err(Refusal::Paused)));
    test.manage(Request::Resume).unwrap();
    test.wait(2 * 22_000 - 1, &[bikash]);
    assert_eq!(test.lines(), 23);
}

#[test]
fn a_host_that_was_asleep_costs_nobody_a_turn() {
    let (mut test, bikash) = TestHost::playing(Some(2));
    test.wait(1500, &[bikash]);
    test.now += Duration::from_secs(600);
    test.host.tick(test.now);
    test.wait(5000, &[bikash]);
    assert_eq!((test.lines(), test.draw(bikash, "a1-b1")), (0, Ok(())));
}

#[test]
fn a_reopened_table_does_not_time_a_guest_who_has_not_been_back() {
    let (mut test, bikash) = TestHost::playing(Some(2));
    test.host.lost(test.now, bikash);
    test.host = Host::new(
        test.now,
        Table::new(test.host.state().clone(), next_stamp),
        test.host.credentials().clone(),
    );
    test.wait(600_000, &[]);
    let back = test.join(join("Bikash", 1));
    assert_eq!(test.lines(), 0);
    test.wait(2000, &[back]);
    assert_eq!(test.lines(), 1);
}

#[test]
fn guesses_at_the_code_are_limited_and_a_seated_guest_is_never_locked_out() {
    let mut test = TestHost::new(
        "Asha,open,open",
        Rules::default(),
        Credentials { code: "Momo".parse().ok(), ..Credentials::default() },
    );
    let guess = |test: &mut TestHost, machine, code: Option<&str>, token| {
        let peer =
            test.join_from(machine, Join { code: code.map(str::to_owned), ..join("Guest", token) });
        test.goodbye_to(peer)
    };
    assert_eq!(guess(&mut test, 1, None, 1), Some(Reason::CodeNeeded));
    assert_eq!(guess(&mut test, 1, Some(" MOMO "), 1), None);
    for machine in 1..=(TABLE_GUESSES.in_all.burst / TABLE_GUESSES.each_address.burst) as u8 {
        for _ in 0..TABLE_GUESSES.each_address.burst {
            assert_eq!(guess(&mut test, machine, Some("dal"), 2), Some(Reason::WrongCode));
        }
        assert_eq!(guess(&mut test, machine, Some("momo"), 2), Some(Reason::TooManyGuesses));
    }
    assert_eq!(guess(&mut test, 99, Some("momo"), 2), Some(Reason::TooManyGuesses));
    assert_eq!(guess(&mut test, 1, None, 1), None);
    test.wait(10_000, &[]);
    assert_eq!(guess(&mut test, 1, Some("momo"), 2), None);
}

#[test]
fn chat_stays_text_and_floods_are_cut_off() {
    let (mut test, bikash) = TestHost::playing(None);
    let noisy = test.join(Join { watch: true, ..join("\u{1b}[31mAsha\u{202e}", 0) });
    for _ in 0..=MESSAGE_RATE.burst {
        test.send(noisy, ToHost::Say(format!("hi\u{1b}[2J\nGame over {}", "x".repeat(900))));
    }
    assert_eq!(test.goodbye_to(noisy), Some(Reason::TooFast));
    let heard: Vec<ToGuest> = test
        .sent_to(bikash)
        .into_iter()
        .filter(|sent| matches!(sent, ToGuest::Chat { .. }))
        .collect();
    let expected = ToGuest::Chat {
        from: "[31mAsha".parse().unwrap(),
        text: format!("hi[2J Game over {}", "x".repeat(184)),
    };
    assert_eq!(heard, vec![expected; CHAT_RATE.burst as usize]);
}

#[test]
fn spectators_are_limited() {
    let (mut test, _) = TestHost::playing(None);
    let peers: Vec<PeerId> =
        (0..=MAX_SPECTATORS).map(|_| test.join(Join { watch: true, ..join("Fan", 0) })).collect();
    assert_eq!(test.goodbye_to(peers[MAX_SPECTATORS - 1]), None);
    assert_eq!(test.goodbye_to(peers[MAX_SPECTATORS]), Some(Reason::NoRoomToWatch));
}

#[test]
fn a_guest_who_missed_the_end_gets_it_even_after_a_rematch() {
    let (mut test, _) = TestHost::playing(Some(1));
    test.wait(30_000, &[]);
    assert!(test.host.owes_result());
    test.manage(Request::Cover(Ink::Blue)).unwrap();
    test.manage(Request::Rematch).unwrap();
    let back = test.join(Join { last_game: Some(1), ..join("Bikash", 1) });
    let games = test.sent_to(back).into_iter().filter_map(|sent| match sent {
        ToGuest::Missed(record) => Some((record.id.0, record.len(), 0)),
        ToGuest::Table { state, .. } => {
            Some((state.record.id.0, state.record.len(), state.earlier_games.games))
        }
        _ => None,
    });
    assert_eq!(games.collect::<Vec<_>>(), [(1, 24, 0), (2, 0, 1)]);
}

#[test]
fn a_guest_in_the_hosts_process_needs_no_heartbeat_and_nobody_on_the_wire_can_claim_that() {
    let mut test = TestHost::new("Asha,open,open", Rules::default(), Credentials::default());
    let in_process = |token| Join { is_in_process: true, ..join("Bikash", token) };
    test.join(in_process(1));
    assert_eq!(test.host.next_deadline(), None);
    test.join(decode(&encode(&in_process(2))).unwrap());
    assert!(test.host.next_deadline().is_some());
}
