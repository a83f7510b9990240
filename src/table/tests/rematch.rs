use super::*;

const ASHA: Who = Who::Keyboard;

fn finished(players: &str) -> Timed {
    let mut test = Timed::new(players, None);
    test.play_out();
    test
}

impl Timed {
    fn rematch(&mut self, from: Who) -> Phase {
        self.ask(from, Request::Rematch).unwrap();
        self.state().phase
    }
}

#[test]
fn whoever_is_in_charge_only_asks_and_the_others_see_it_until_they_answer() {
    let mut test = finished("Asha,open,open,hard");
    assert!(!test.view(BIKASH).is_asked_for_rematch());
    assert_eq!(test.rematch(ASHA), Phase::Over);
    test.wait(600);
    assert_eq!(test.details(BIKASH), "Asha would like a rematch");
    assert_eq!(test.rematch(BIKASH), Phase::Over);
    assert_eq!(test.details(BIKASH), "You have asked for a rematch; waiting for the others");
    let is_asked = |who| test.view(who).is_asked_for_rematch();
    assert_eq!([ASHA, BIKASH, CHANDRA, Who::Spectator].map(is_asked), [false, false, true, false]);
    assert_eq!(test.rematch(CHANDRA), Phase::Playing);
}

#[test]
fn a_host_with_no_seat_can_suggest_it_and_is_not_waited_for() {
    for suggests in [true, false] {
        let mut test = finished("open,open");
        let (first, second) = (Who::Guest(Ink::Blue), Who::Guest(Ink::Red));
        if suggests {
            assert_eq!(test.rematch(Who::Keyboard), Phase::Over);
            assert_eq!(test.details(first), "The host would like a rematch");
        }
        assert_eq!(test.rematch(first), Phase::Over);
        assert!(!test.view(Who::Keyboard).is_asked_for_rematch());
        assert_eq!(test.rematch(second), Phase::Playing);
    }
}

#[test]
fn a_wish_outlasts_a_lost_link_and_a_restart_and_the_game_waits_for_its_owner() {
    let mut test = finished("Asha,open");
    test.rematch(BIKASH);
    test.input(Input::Disconnection(Ink::Red));
    test.restart();
    assert_eq!(test.rematch(ASHA), Phase::Over);
    test.input(Input::Return(Ink::Red));
    assert_eq!(test.state().phase, Phase::Playing);
}

#[test]
fn nobody_is_made_to_play_someone_who_has_left_but_the_computer_can_stand_in() {
    let mut test = finished("Asha,open,open");
    test.rematch(BIKASH);
    test.input(Input::Departure(Ink::Red));
    assert!(!test.view(ASHA).is_asked_for_rematch());
    assert_eq!((test.rematch(CHANDRA), test.rematch(ASHA)), (Phase::Over, Phase::Over));
    let cause = "Bikash has left; no rematch yet";
    assert_eq!(test.details(CHANDRA), format!("{cause} · It is up to the host"));
    assert_eq!(test.details(ASHA), format!("{cause} · You can let the computer play"));
    assert_eq!(test.view(ASHA).seat_to_cover(), Some(Ink::Red));
    test.ask(ASHA, Request::Cover(Ink::Red)).unwrap();
    assert_eq!(test.state().phase, Phase::Playing);
}

#[test]
fn it_waits_until_a_change_of_the_next_game_is_cancelled_or_sent() {
    for is_sent in [false, true] {
        let mut test = finished("Asha,open");
        test.rematch(ASHA);
        test.ask(ASHA, Request::BeginChange).unwrap();
        assert_eq!(test.rematch(BIKASH), Phase::Over);
        assert_eq!(test.details(BIKASH), "Wait while the host changes the next game");
        let mut plan = Box::new(test.state().plan_for_next_game());
        if is_sent {
            plan.setup.grid = "4".parse().unwrap();
            test.input(Input::Rearrange { from: ASHA, plan: plan.clone() });
        } else {
            test.ask(ASHA, Request::CancelChange).unwrap();
        }
        let state = test.state();
        assert_eq!((state.phase, state.record.game().grid()), (Phase::Playing, plan.setup.grid));
    }
}

#[test]
fn a_seat_is_added_between_games_and_a_full_lobby_waits_for_a_change_too() {
    let mut test = Timed::new("Asha,open", None);
    assert_eq!(test.ask(ASHA, Request::AddSeat), Err(Refusal::ChangeIsForLater));
    test.play_out();
    assert_eq!(test.ask(BIKASH, Request::AddSeat), Err(Refusal::NotInCharge));
    let answers = test.state().revision;
    let request = Input::Request { from: ASHA, answers, request: Request::AddSeat };
    assert!(test.input(request.clone()).events.contains(&Event::SeatAdded));
    assert_eq!(test.input(request).result, Err(Refusal::Stale));
    assert!(test.view(ASHA).may(Request::Start), "the friend may never come");

    test.ask(ASHA, Request::BeginChange).unwrap();
    test.arrive(Ink::Green, "Chandra");
    assert_eq!(test.state().phase, Phase::Lobby);
    test.ask(ASHA, Request::AddSeat).unwrap();
    assert_eq!(test.ask(ASHA, Request::AddSeat), Err(Refusal::NoMoreSeats));
    test.ask(ASHA, Request::CancelChange).unwrap();
    test.arrive(Ink::Violet, "Dawa");
    assert_eq!((test.state().phase, test.state().tally().games), (Phase::Playing, 1));
}
