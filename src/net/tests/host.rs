use super::*;
use crate::net::limits::{CHAT_RATE, GUESS_RATE, MAX_SPECTATORS, MESSAGE_RATE, TABLE_GUESS_RATE};
use crate::table::{GameId, Ink, Origin};

fn refused(cause: &str) -> Answer {
    Answer::Refused(cause.to_owned())
}

fn draw(line: &str) -> Request {
    Request::Draw(line.parse().unwrap())
}

#[test]
fn the_host_arranges_the_lobby_and_starts_with_two_or_more() {
    let mut bench = Bench::new("Asha,open,open,open", None, Terms::default());
    assert_eq!(bench.manage(Manage::Start), Err(Refusal::TooFewPlayers));
    let [first, second, third] = [1, 2, 3].map(|token| bench.join(join("asha", token)));
    assert_eq!(bench.names(), ["Asha", "asha 2", "asha 3", "asha 4"]);
    assert_eq!(bench.draw(first, "a1-b1"), refused("the game has not started yet"));

    bench.manage(Manage::Free(Ink::Green)).unwrap();
    bench.send(third, ToHost::Leave);
    bench.manage(Manage::Move { ink: Ink::Red, earlier: true }).unwrap();
    assert_eq!(bench.manage(Manage::Free(Ink::Blue)), Err(Refusal::NotAGuest));
    bench.manage(Manage::Start).unwrap();
    assert_eq!(bench.goodbye_to(second), Some(Reason::Removed));
    assert_eq!(bench.names(), ["asha 2", "Asha"]);
    assert_eq!(bench.draw(first, "a1-b1"), Answer::Done);
}

#[test]
fn nobody_draws_out_of_turn_takes_a_held_seat_or_undoes() {
    let (mut bench, bikash) = Bench::playing(None);
    let spectator = bench.join(Join { watch: true, ..join("Bikash", 1) });
    assert_eq!(bench.draw(spectator, "a1-b1"), refused("you are watching, not playing"));
    assert!(bench.request(Who::Keyboard, draw("a1-b1")).is_err());
    assert_eq!(bench.draw(bikash, "d1-e1"), refused("d1-e1 is off the 3x3 page"));
    assert_eq!(bench.draw(bikash, "a1-b1"), Answer::Done);
    assert_eq!(bench.draw(bikash, "b1-c1"), refused("it is Asha's turn"));
    assert_eq!(bench.request(Who::Keyboard, Request::Undo), Err(Refusal::UndoIsOff));

    bench.host.lost(bench.now, bikash);
    let impostor = bench.join(join("Bikash", 2));
    assert_eq!((bench.goodbye_to(impostor), bench.lines()), (Some(Reason::Full), 1));
}

#[test]
fn a_token_replaces_its_old_socket_whose_late_close_changes_nothing_even_at_a_full_table() {
    let (mut bench, old) = Bench::playing(None);
    bench.peers += 1;
    let new = bench.join_from(9, join("Another name", 1));
    bench.host.lost(bench.now, old);
    // A greeting that was held up on an earlier connection comes last of all.
    bench.host.joined(bench.now, PeerId(new.0 - 1), [127, 0, 0, 1].into(), &join("Bikash", 1));
    assert_eq!(bench.goodbye_to(old), Some(Reason::Replaced));
    assert!(bench.host.state().presence(Ink::Blue).is_here);
    assert_eq!((bench.draw(new, "a1-b1"), bench.names()), (Answer::Done, vec!["Bikash", "Asha"]));
}

#[test]
fn a_silent_guest_is_away_within_five_seconds_and_the_computer_can_cover_until_they_return() {
    let (mut bench, _) = Bench::playing(None);
    assert_eq!(bench.manage(Manage::Cover(Ink::Blue, true)), Err(Refusal::Taken));
    bench.wait(4500, &[]);
    bench.manage(Manage::Cover(Ink::Blue, true)).unwrap();
    bench.request(Who::Computer, draw("a1-b1")).unwrap();
    bench.request(Who::Keyboard, draw("b1-c1")).unwrap();
    assert_eq!(bench.host.state().record.moves().next().unwrap().1, Origin::Cover);

    let back = bench.join(Join { last_game: Some(1), ..join("Bikash", 1) });
    assert!(bench.request(Who::Computer, draw("c1-d1")).is_err());
    assert_eq!(bench.draw(back, "c1-d1"), Answer::Done);
}

#[test]
fn a_freed_seat_goes_to_someone_else_and_its_token_is_void() {
    let (mut bench, bikash) = Bench::playing(None);
    bench.host.lost(bench.now, bikash);
    bench.manage(Manage::Free(Ink::Blue)).unwrap();
    let late = bench.join(Join { last_game: Some(1), ..join("Bikash", 1) });
    let chandra = bench.join(join("Chandra", 2));
    assert_eq!(
        (bench.goodbye_to(late), bench.draw(chandra, "a1-b1")),
        (Some(Reason::Removed), Answer::Done)
    );
}

#[test]
fn a_line_at_the_deadline_has_exactly_one_outcome() {
    for (milliseconds, answer, origin) in
        [(1999, Answer::Done, Origin::Player), (2000, Answer::Stale, Origin::Timer)]
    {
        let (mut bench, bikash) = Bench::playing(Some(2));
        let answers = bench.host.state().revision.0;
        bench.wait(1900, &[bikash]);
        bench.now += Duration::from_millis(milliseconds - 1900);
        bench.send(bikash, ToHost::Ask { answers, ask: Ask::Draw((0, 0, false)) });
        assert_eq!(bench.sent_to(bikash).pop(), Some(ToGuest::Answer(answers, answer)));
        assert_eq!(
            bench.host.state().record.moves().map(|(_, origin)| origin).collect::<Vec<_>>(),
            [origin]
        );
    }
}

#[test]
fn every_line_has_its_own_allowance_and_a_pause_stops_the_clock() {
    let (mut bench, bikash) = Bench::playing(Some(2));
    bench.wait(5000, &[bikash]);
    bench.manage(Manage::Pause(true)).unwrap();
    bench.wait(60_000, &[bikash]);
    assert_eq!(
        (bench.lines(), bench.draw(bikash, "a1-b1")),
        (2, refused("the host has paused the game"))
    );
    bench.manage(Manage::Pause(false)).unwrap();
    bench.wait(2 * 22_000 - 1, &[bikash]);
    assert_eq!(bench.lines(), 23);
}

#[test]
fn a_host_that_was_asleep_costs_nobody_a_turn() {
    let (mut bench, bikash) = Bench::playing(Some(2));
    bench.wait(1500, &[bikash]);
    bench.now += Duration::from_secs(600);
    bench.host.tick(bench.now);
    bench.wait(5000, &[bikash]);
    assert_eq!((bench.lines(), bench.draw(bikash, "a1-b1")), (0, Answer::Done));
}

#[test]
fn a_reopened_table_does_not_time_a_guest_who_has_not_been_back() {
    let (mut bench, bikash) = Bench::playing(Some(2));
    bench.host.lost(bench.now, bikash);
    bench.host = Host::new(bench.now, bench.host.state().clone(), bench.host.terms().clone());
    bench.wait(600_000, &[]);
    let back = bench.join(join("Bikash", 1));
    assert_eq!(bench.lines(), 0);
    bench.wait(2000, &[back]);
    assert_eq!(bench.lines(), 1);
}

#[test]
fn guesses_at_the_code_are_limited_and_a_seated_guest_is_never_locked_out() {
    let mut bench =
        Bench::new("Asha,open,open", None, Terms { code: "Momo".parse().ok(), ..Terms::default() });
    let guess = |bench: &mut Bench, machine, code: Option<&str>, token| {
        let peer = bench
            .join_from(machine, Join { code: code.map(str::to_owned), ..join("Guest", token) });
        bench.goodbye_to(peer)
    };
    assert_eq!(guess(&mut bench, 1, None, 1), Some(Reason::CodeNeeded));
    assert_eq!(guess(&mut bench, 1, Some(" MOMO "), 1), None);
    for machine in 1..=(TABLE_GUESS_RATE.burst / GUESS_RATE.burst) as u8 {
        for _ in 0..GUESS_RATE.burst {
            assert_eq!(guess(&mut bench, machine, Some("dal"), 2), Some(Reason::WrongCode));
        }
        assert_eq!(guess(&mut bench, machine, Some("momo"), 2), Some(Reason::TooManyGuesses));
    }
    assert_eq!(guess(&mut bench, 99, Some("momo"), 2), Some(Reason::TooManyGuesses));
    assert_eq!(guess(&mut bench, 1, None, 1), None);
    bench.wait(10_000, &[]);
    assert_eq!(guess(&mut bench, 1, Some("momo"), 2), None);
}

#[test]
fn chat_stays_text_and_floods_are_cut_off() {
    let (mut bench, bikash) = Bench::playing(None);
    let noisy = bench.join(Join { watch: true, ..join("\u{1b}[31mAsha\u{202e}", 0) });
    for _ in 0..=MESSAGE_RATE.burst {
        bench.send(noisy, ToHost::Say(format!("hi\u{1b}[2J\nGame over {}", "x".repeat(900))));
    }
    assert_eq!(bench.goodbye_to(noisy), Some(Reason::TooFast));
    let heard: Vec<ToGuest> = bench
        .sent_to(bikash)
        .into_iter()
        .filter(|sent| matches!(sent, ToGuest::Chat { .. }))
        .collect();
    let expected = ToGuest::Chat {
        from: "[31mAsha".to_owned(),
        text: format!("hi[2J Game over {}", "x".repeat(184)),
    };
    assert_eq!(heard, vec![expected; CHAT_RATE.burst as usize]);
}

#[test]
fn spectators_are_limited() {
    let (mut bench, _) = Bench::playing(None);
    let peers: Vec<PeerId> =
        (0..=MAX_SPECTATORS).map(|_| bench.join(Join { watch: true, ..join("Fan", 0) })).collect();
    assert_eq!(bench.goodbye_to(peers[MAX_SPECTATORS - 1]), None);
    assert_eq!(bench.goodbye_to(peers[MAX_SPECTATORS]), Some(Reason::NoRoomToWatch));
}

#[test]
fn a_guest_who_missed_the_end_gets_it_even_after_a_rematch() {
    let (mut bench, _) = Bench::playing(Some(1));
    bench.wait(30_000, &[]);
    assert!(bench.host.owes_result());
    bench.request(Who::Keyboard, Request::Rematch(GameId(2), jiff::Timestamp::UNIX_EPOCH)).unwrap();
    let back = bench.join(Join { last_game: Some(1), ..join("Bikash", 1) });
    let games = bench.sent_to(back).into_iter().filter_map(|sent| match sent {
        ToGuest::Table(snapshot) => {
            Some((snapshot.game, snapshot.lines.len(), snapshot.earlier_games))
        }
        _ => None,
    });
    assert_eq!(games.collect::<Vec<_>>(), [(1, 24, 0), (2, 0, 1)]);
}
