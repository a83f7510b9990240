use super::*;
use crate::engine::Outcome;

fn winners(record: &Record) -> Vec<&str> {
    record
        .outcome()
        .unwrap()
        .winners()
        .iter()
        .map(|&seat| record.player(seat).name.as_str())
        .collect()
}

#[test]
fn between_two_the_other_wins_whatever_the_score_and_that_is_final() {
    let mut table = table(record("3x3", "Asha,Bikash", GIFT));
    let events = handle(&mut table, Who::Keyboard, Request::Resign(Ink::Red)).events;
    assert_eq!(
        events,
        [
            Event::Resigned { name: "Bikash".parse().unwrap(), cause: Forfeit::Resigned },
            Event::GameEnded
        ]
    );
    let state = table.state();
    assert_eq!((winners(&state.record), state.record.game().scores()), (vec!["Asha"], &[0, 1][..]));
    assert_eq!((state.tally().games, state.tally().firsts_of(&"Asha".parse().unwrap())), (1, 1));
    for request in [Request::Undo, draw("c1-d1"), Request::Resign(Ink::Blue)] {
        assert_eq!(ask(&mut table, Who::Keyboard, request), Err(Refusal::Over));
    }
}

#[test]
fn among_more_the_computer_plays_out_the_seat_which_cannot_win() {
    let mut honest = Timed::new("Asha,open,open", None);
    honest.draw("a2-a3");
    honest.play_out();
    let Some(Outcome::Win(leader)) = honest.state().record.outcome() else { panic!("no winner") };

    let mut test = Timed::new("Asha,open,open", None);
    let (who, ink) = (test.state().holder(leader), test.state().record.player(leader).ink);
    assert_eq!(test.ask(Who::Guest(Ink::Violet), Request::Resign(ink)), Err(Refusal::NotYourSeat));
    test.ask(who, Request::Resign(ink)).unwrap();
    assert_eq!(test.ask(who, Request::Resign(ink)), Err(Refusal::Resigned));
    test.draw("a2-a3");
    test.play_out();
    let record = &test.state().record;
    assert_eq!(record.game(), honest.state().record.game());
    assert!(
        record
            .moves()
            .all(|(played, origin)| (played.seat == leader) == (origin == Origin::Resigned))
    );
    assert!(!record.outcome().unwrap().winners().contains(&leader) && !winners(record).is_empty());
}

#[test]
fn a_resignation_outlasts_a_take_back_and_the_last_one_left_wins() {
    let mut test = Timed::new("Asha,open,open", None);
    test.draw("a1-b1 b1-c1");
    test.ask(CHANDRA, Request::Resign(Ink::Green)).unwrap();
    test.ask(BIKASH, Request::TakeBack).unwrap();
    test.ask(Who::Keyboard, Request::AcceptTakeBack(Ink::Red)).unwrap();
    test.ask(Who::Keyboard, Request::Resign(Ink::Blue)).unwrap();
    assert_eq!((test.lines().as_str(), winners(&test.state().record)), ("a1-b1", vec!["Bikash"]));
}

#[test]
fn a_resignation_that_is_held_up_does_not_end_the_next_game() {
    let mut test = Timed::new("Asha,open", None);
    let late = Input::Request {
        from: BIKASH,
        answers: test.state().revision,
        request: Request::Resign(Ink::Red),
    };
    test.input(late.clone()).result.unwrap();
    test.ask(Who::Keyboard, Request::Rematch).unwrap();
    test.ask(BIKASH, Request::Rematch).unwrap();
    assert_eq!(test.input(late).result, Err(Refusal::Stale));
}
