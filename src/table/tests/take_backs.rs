use super::*;

const ACCEPT: Request = Request::AcceptTakeBack(Ink::Red);
const DECLINE: Request = Request::DeclineTakeBack(Ink::Red);

#[test]
fn a_line_goes_back_when_every_other_person_agrees_and_the_computer_waits_for_that() {
    let mut test = Timed::new("Asha,open,open,hard", None);
    test.draw("a1-b1 b1-c1 c1-d1");
    test.ask(BIKASH, Request::TakeBack).unwrap();
    assert_eq!(test.state().computer_to_draw(), None);
    assert_eq!(test.ask(BIKASH, ACCEPT), Err(Refusal::NoTakeBackPending));
    assert_eq!(test.ask(CHANDRA, Request::TakeBack), Err(Refusal::TakeBackPending));
    test.ask(CHANDRA, ACCEPT).unwrap();
    assert_eq!(test.lines(), "a1-b1 b1-c1 c1-d1");
    test.ask(Who::Keyboard, ACCEPT).unwrap();
    assert_eq!((test.lines().as_str(), test.state().who_is_to_draw()), ("a1-b1", Some(BIKASH)));
}

#[test]
fn computers_always_agree_and_a_request_that_is_sent_twice_takes_back_once() {
    let mut test = Timed::new("hard,open", None);
    test.draw("a1-b1 b1-c1 c1-d1 a4-b4 b4-c4");
    let request =
        Input::Request { from: BIKASH, answers: test.state().revision, request: Request::TakeBack };
    assert_eq!(test.input(request.clone()).result, Ok(()));
    assert_eq!(test.input(request).result, Err(Refusal::Stale));
    assert_eq!(test.lines(), "a1-b1 b1-c1 c1-d1");
}

#[test]
fn saying_no_and_drawing_both_decline_and_nobody_can_pester() {
    let mut test = Timed::new("Asha,open", None);
    test.draw("a1-b1 b1-c1");
    test.ask(BIKASH, Request::TakeBack).unwrap();
    test.ask(Who::Keyboard, DECLINE).unwrap();
    assert_eq!(test.ask(BIKASH, Request::TakeBack), Err(Refusal::LineStands));

    test.draw("c1-d1 a4-b4");
    test.ask(BIKASH, Request::TakeBack).unwrap();
    assert!(
        test.ask(Who::Keyboard, draw("a4-b4")).is_err()
            && test.state().take_backs.pending.is_some()
    );
    test.draw("b4-c4");
    assert_eq!(test.ask(Who::Keyboard, ACCEPT), Err(Refusal::NoTakeBackPending));

    test.draw("c4-d4");
    test.ask(BIKASH, Request::TakeBack).unwrap();
    test.ask(Who::Keyboard, DECLINE).unwrap();
    test.draw("a2-a3 d2-d3");
    assert_eq!(test.ask(BIKASH, Request::TakeBack), Err(Refusal::DeclinedTooOften));
    assert_eq!(
        (test.state().record.len(), test.ask(Who::Keyboard, Request::TakeBack)),
        (8, Ok(()))
    );
}

#[test]
fn the_timer_waits_for_the_answer_and_then_goes_on_from_where_it_was() {
    let mut test = Timed::new("Asha,open", Some(10));
    test.draw("a1-b1 b1-c1");
    test.wait(7);
    test.ask(BIKASH, Request::TakeBack).unwrap();
    test.wait(15 + 2);
    assert_eq!(test.state().record.len(), 2);
    test.wait(1);
    assert_eq!(test.state().record.len(), 3);
}

#[test]
fn nothing_goes_back_behind_someones_back_or_where_the_host_has_turned_it_off() {
    let mut test = Timed::new("Asha,open,open", None);
    test.draw("a1-b1 b1-c1");
    test.ask(BIKASH, Request::TakeBack).unwrap();
    test.input(Input::Disconnection(Ink::Green));
    assert_eq!(test.ask(Who::Keyboard, ACCEPT), Err(Refusal::NoTakeBackPending));
    assert_eq!(
        test.ask(BIKASH, Request::TakeBack),
        Err(Refusal::CannotAnswer("Chandra".parse().unwrap()))
    );

    let mut state = test.state().clone();
    state.rules.forbids_take_backs = true;
    assert_eq!(state.check(BIKASH, Request::TakeBack.into()), Err(Refusal::TakeBacksAreOff));
}

#[test]
fn a_silence_is_no_refusal_but_one_line_has_only_three_tries() {
    let mut test = Timed::new("Asha,open", None);
    for lines in ["a1-b1 b1-c1", "c1-d1 a4-b4"] {
        test.draw(lines);
        for _ in 0..3 {
            test.ask(BIKASH, Request::TakeBack).unwrap();
            test.wait(15);
        }
        assert_eq!(test.ask(BIKASH, Request::TakeBack), Err(Refusal::AskedTooOften));
    }
    assert_eq!(test.state().take_backs.undecided.len(), 3);
}

#[test]
fn everyone_is_told_how_many_lines_would_go_and_the_asker_is_told_first() {
    let words = Catalogue::english();
    let question = |test: &Timed| words.confirmation(&test.view(BIKASH), Request::TakeBack);
    let mut test = Timed::new("Asha,open", Some(10));
    assert_eq!(test.view(BIKASH).lines_to_take_back(), 0);
    test.draw("a1-b1 b1-c1");
    assert_eq!((test.view(BIKASH).lines_to_take_back(), question(&test)), (1, None));
    test.wait(30);
    assert_eq!(question(&test).unwrap(), "Take back 4 lines: b1-c1 and all drawn since?");

    test.ask(BIKASH, Request::TakeBack).unwrap();
    assert_eq!(test.view(Who::Spectator).lines_to_take_back(), 4);
    let headline = words.status(&test.view(Who::Keyboard)).headline;
    assert_eq!(headline, "Bikash asks to take back 4 lines, from b1-c1 on");
}
