use super::*;

impl Timed {
    fn rearrange(&mut self, from: Who, change: impl FnOnce(&mut TablePlan)) -> Result<(), Refusal> {
        let mut plan = Box::new(self.state().plan_for_next_game());
        change(&mut plan);
        self.input(Input::Rearrange { from, plan }).result
    }

    fn seats(&self) -> Vec<(&str, Ink, u16)> {
        let players = self.state().record.players().iter();
        players
            .map(|player| {
                (player.name.as_str(), player.ink, self.state().tally().firsts_of(&player.name))
            })
            .collect()
    }
}

#[test]
fn size_timer_and_seats_change_between_games_and_guests_keep_their_seats_and_wins() {
    let mut test = Timed::new("Asha,open", None);
    assert_eq!(test.rearrange(Who::Keyboard, |_| {}), Err(Refusal::ChangeIsForLater));
    test.ask(Who::Keyboard, Request::Resign(Ink::Blue)).unwrap();
    assert_eq!(test.rearrange(BIKASH, |_| {}), Err(Refusal::NotInCharge));
    test.rearrange(Who::Keyboard, |plan| {
        (plan.setup.grid, plan.setup.time) = ("5x5".parse().unwrap(), TimeControl::Timer(20));
        plan.setup.entrants.push(Entrant::open(2));
        plan.inks.push(Ink::Green);
    })
    .unwrap();
    assert_eq!((test.state().phase, test.state().deadline), (Phase::Lobby, None));

    test.arrive(Ink::Green, "Chandra");
    assert_eq!(
        test.seats(),
        [("Bikash", Ink::Red, 1), ("Chandra", Ink::Green, 0), ("Asha", Ink::Blue, 0)]
    );
    assert_eq!(test.state().record.game().grid().to_string(), "5x5");
    assert_eq!(test.state().deadline, Some(test.now + Duration::from_secs(20)));
}

#[test]
fn a_guest_who_came_after_the_plan_was_made_is_not_turned_out() {
    let mut test = Timed::new("Asha,open,open,open", None);
    test.rearrange(Who::Keyboard, |plan| plan.setup.entrants.truncate(2)).unwrap();
    assert_eq!(
        test.seats(),
        [("Asha", Ink::Blue, 0), ("Bikash", Ink::Red, 0), ("Chandra", Ink::Green, 0)]
    );
}

#[test]
fn a_new_guest_in_a_freed_seat_starts_from_no_wins_and_the_old_one_keeps_theirs() {
    let mut test = Timed::new("Asha,open", None);
    test.ask(Who::Keyboard, Request::Resign(Ink::Blue)).unwrap();
    for (name, wins) in [("Dawa", 0), ("Bikash", 1)] {
        test.ask(Who::Keyboard, Request::Free(Ink::Red)).unwrap();
        test.arrive(Ink::Red, name);
        assert_eq!(test.seats(), [(name, Ink::Red, wins), ("Asha", Ink::Blue, 0)]);
    }
}

#[test]
fn a_rematch_starts_when_everyone_who_plays_has_asked() {
    let mut test = Timed::new("hard,open,open", None);
    test.play_out();
    test.ask(BIKASH, Request::Rematch).unwrap();
    assert_eq!(
        View::new(test.state().clone(), BIKASH).status,
        Status::Over(Some(RematchStatus::WaitingForOthers))
    );
    test.ask(CHANDRA, Request::Rematch).unwrap();
    assert_eq!((test.state().phase, test.state().tally().games), (Phase::Playing, 1));
}
