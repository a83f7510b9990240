//! The clock for a whole game, and claiming the win from someone who is absent.

use super::*;
use crate::engine::Seat;

/// A minute each, and two seconds a turn.
fn clocked(players: &str) -> Timed {
    let mut state = Timed::new(players, None).state().clone();
    state.rules.time = TimeControl::clock_of(1, 2);
    reopened(state)
}

fn reopened(state: State) -> Timed {
    let mut test = Timed { table: Table::new(state, next_stamp), now: Instant::now() };
    test.input(Input::Tick);
    test
}

fn paired() -> Timed {
    let mut state = Timed::new("open,open", None).state().clone();
    state.rules.is_paired = true;
    reopened(state)
}

impl Timed {
    fn clocks(&self) -> Vec<Option<u64>> {
        let reading = |seat| self.state().clock_at(self.now, seat).map(|left| left.as_secs());
        self.state().record.game().seats().map(reading).collect()
    }
}

#[test]
fn a_turn_adds_the_increment_once_however_many_lines_it_has() {
    let mut test = clocked("Asha,open");
    test.wait(10);
    assert_eq!(test.clocks(), [Some(50), Some(60)]);
    test.draw("a1-b1 a2-b2 a1-a2");
    test.wait(5);
    test.draw("b1-b2");
    assert_eq!(test.clocks(), [Some(54), Some(57)]);
    test.draw("c4-d4");
    assert_eq!(test.clocks(), [Some(54), Some(59)]);
}

#[test]
fn running_out_loses_and_a_line_that_comes_at_that_moment_is_not_drawn() {
    let mut test = clocked("Asha,open");
    test.now += Duration::from_secs(60);
    assert_eq!(test.ask(Who::Keyboard, draw("a1-b1")), Err(Refusal::Over));
    let record = &test.state().record;
    assert_eq!(record.forfeit_of(Seat::FIRST), Some(Forfeit::OutOfTime));
    assert_eq!(Catalogue::english().verdict(record).unwrap(), "Bikash wins on time");
    assert_eq!((test.clocks(), test.state().deadline), (vec![Some(0), Some(60)], None));
    test.ask(Who::Keyboard, Request::Rematch).unwrap();
    test.ask(BIKASH, Request::Rematch).unwrap();
    assert_eq!(test.clocks(), [Some(60); 2]);
}

#[test]
fn the_computer_has_no_clock() {
    let mut test = clocked("hard,open");
    test.wait(3600);
    assert_eq!((test.clocks(), test.state().phase), (vec![None, Some(60)], Phase::Playing));
}

#[test]
fn a_pause_a_sleep_and_a_restart_cost_nothing_and_give_nothing() {
    let mut test = clocked("Asha,open");
    test.wait(10);
    test.ask(Who::Keyboard, Request::Pause).unwrap();
    test.wait(600);
    test.ask(Who::Keyboard, Request::Resume).unwrap();
    test.wait(10);
    test.now += Duration::from_secs(600);
    test.input(Input::Awake);
    test.wait(10);
    test.input(Input::Stopping);
    assert_eq!(test.clocks(), [Some(30), Some(60)]);

    let stored = serde_json::to_string(&TableImage::of(test.state(), &Credentials::default()));
    let mut test = reopened(serde_json::from_str::<TableImage>(&stored.unwrap()).unwrap().state);
    test.draw("a1-b1");
    // Bikash may not know that the table is back.
    test.wait(600);
    assert_eq!(test.clocks(), [Some(32), Some(60)]);
    test.input(Input::Return(Ink::Red));
    test.wait(1);
    assert_eq!(test.clocks(), [Some(32), Some(59)]);
}

#[test]
fn a_take_back_stops_the_clock_and_then_puts_both_back() {
    let mut test = clocked("Asha,open");
    test.wait(7);
    test.draw("a1-b1");
    test.wait(9);
    test.draw("b1-c1");
    test.wait(4);
    test.ask(BIKASH, Request::TakeBack).unwrap();
    test.wait(10);
    assert_eq!(test.clocks(), [Some(51), Some(53)]);
    test.ask(Who::Keyboard, Request::AcceptTakeBack(Ink::Red)).unwrap();
    assert_eq!(test.clocks(), [Some(55), Some(60)]);
}

#[test]
fn the_win_can_be_claimed_after_a_whole_minute_alone_and_only_by_who_is_there() {
    let (mut test, blue, red) = (paired(), Who::Guest(Ink::Blue), Who::Guest(Ink::Red));
    test.draw("a1-b1");
    test.input(Input::Disconnection(Ink::Red));
    test.wait(59);
    test.input(Input::Return(Ink::Red));
    test.input(Input::Departure(Ink::Red));
    test.wait(59);
    let said = Catalogue::english().status(&View::new(test.state().clone(), blue)).details;
    assert_eq!(said, ["Chandra is away. In 1 s you can claim the win"]);
    assert_eq!(test.ask(blue, Request::ClaimWin), Err(Refusal::NothingToClaim));
    test.wait(1);
    for who in [red, Who::Spectator, Who::Keyboard] {
        assert!(test.ask(who, Request::ClaimWin).is_err());
    }
    test.ask(blue, Request::ClaimWin).unwrap();
    let verdict = Catalogue::english().verdict(&test.state().record).unwrap();
    assert_eq!(verdict, "Bikash wins, as the other player was away");
}

#[test]
fn nobody_can_claim_for_a_time_when_both_were_cut_off_or_at_a_table_of_friends() {
    let mut test = paired();
    test.input(Input::Disconnection(Ink::Red));
    test.input(Input::Disconnection(Ink::Blue));
    test.wait(600);
    test.input(Input::Return(Ink::Blue));
    assert_eq!(test.state().absence.map(|absence| absence.seconds_left), Some(60));

    let mut friends = Timed::new("open,open", None);
    friends.input(Input::Departure(Ink::Red));
    friends.wait(600);
    assert_eq!(friends.ask(Who::Guest(Ink::Blue), Request::ClaimWin), Err(Refusal::NothingToClaim));
}
