mod charge;
mod clock;
mod evening;
mod rematch;
mod resigning;
mod take_backs;

use std::time::{Duration, Instant};

use super::fixtures::{next_stamp, played, record, setup};
use super::*;
use crate::present::{Catalogue, clause};

fn ask(table: &mut Table, from: Who, request: Request) -> Result<(), Refusal> {
    handle(table, from, request).result
}

fn handle(table: &mut Table, from: Who, request: Request) -> Handled {
    table.handle(Instant::now(), Input::Request { from, answers: table.state().revision, request })
}

fn table(record: Record) -> Table {
    Table::new(State::new(record), next_stamp)
}

fn draw(line: &str) -> Request {
    Request::Draw(line.parse().unwrap())
}

fn lines(table: &Table) -> String {
    table.state().record.game().lines().map(|line| line.to_string()).collect::<Vec<_>>().join(" ")
}

fn view(record: Record) -> View {
    View::new(State::new(record), Who::Keyboard)
}

/// Asha has given the computer a box, and it has taken that and drawn again.
const GIFT: &str = "a1-b1 a2-b2 a1-a2 b1-b2 c4-d4";

#[test]
fn input_out_of_turn_draws_nothing() {
    let mut table = table(record("3x3", "Asha,hard", "a1-b1"));
    let refusal = ask(&mut table, Who::Keyboard, draw("b1-c1")).unwrap_err();
    assert_eq!(clause(Catalogue::english().refusal(&refusal)), "it is Hard's turn");
    assert!(ask(&mut table, Who::Computer, draw("a1-b1")).is_err());
    assert_eq!((lines(&table).as_str(), table.state().revision), ("a1-b1", Revision(0)));
}

#[test]
fn undo_takes_back_the_computers_whole_turn_and_redo_restores_it() {
    let mut table = table(record("3x3", "Asha,hard", GIFT));
    for (request, expected) in [
        (Request::Undo, "a1-b1 a2-b2"),
        (Request::Undo, ""),
        (Request::Redo, "a1-b1 a2-b2"),
        (Request::Redo, GIFT),
    ] {
        ask(&mut table, Who::Keyboard, request).unwrap();
        assert_eq!(lines(&table), expected);
    }
    assert_eq!(ask(&mut table, Who::Keyboard, Request::Redo), Err(Refusal::NothingToRedo));
}

#[test]
fn between_people_undo_takes_back_one_line_and_a_new_line_ends_redo() {
    let mut table = table(record("3x3", "Asha,Bikash", GIFT));
    ask(&mut table, Who::Keyboard, Request::Undo).unwrap();
    assert_eq!(table.state().record.len(), 4);
    ask(&mut table, Who::Keyboard, draw("c1-d1")).unwrap();
    assert_eq!(ask(&mut table, Who::Keyboard, Request::Redo), Err(Refusal::NothingToRedo));
}

#[test]
fn a_reply_to_an_undone_line_is_dropped_even_if_the_line_is_drawn_again() {
    let mut table = table(record("3x3", "Asha,hard", "a1-b1"));
    let late = Input::Request {
        from: Who::Computer,
        answers: table.state().revision,
        request: draw("c1-d1"),
    };
    ask(&mut table, Who::Keyboard, Request::Undo).unwrap();
    ask(&mut table, Who::Keyboard, draw("a1-b1")).unwrap();
    assert_eq!(table.handle(Instant::now(), late).result, Err(Refusal::Stale));
}

#[test]
fn undo_stops_at_a_quick_start_and_a_rematch_is_quick_too() {
    let setup = Setup { quick: true, ..setup("4x4", "Asha,Bikash,Chandra") };
    let quick = setup.record(next_stamp(GameId(0)), 5).unwrap();
    assert!(quick.len() > 10 && view(quick.clone()).recent_moves().is_empty());
    assert!(quick.rematch(next_stamp(quick.id)).is_quick());
    assert_eq!(ask(&mut table(quick), Who::Keyboard, Request::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn only_a_decided_game_can_be_finished_and_its_winner_stands() {
    let whole = played("5x5", "Asha,Bikash", 60, 3);
    let decided = (0..60).find(|&count| whole.rewound(count).certain_winner().is_some()).unwrap();
    let mut early = table(whole.rewound(decided - 1));
    assert_eq!(ask(&mut early, Who::Keyboard, Request::Finish), Err(Refusal::Undecided));

    let mut table = table(whole.rewound(decided));
    ask(&mut table, Who::Keyboard, Request::Finish).unwrap();
    let record = &table.state().record;
    assert_eq!(record.game().outcome(), whole.game().outcome());
    assert!(record.moves().skip(decided).all(|(_, origin)| origin == Origin::Finish));
}

#[test]
fn a_rematch_rotates_the_seats_and_keeps_inks_and_tally() {
    let mut table = table(record("1x1", "Asha,Bikash,Chandra", "a1-b1 a2-b2 a1-a2"));
    let rematch = Request::Rematch;
    assert_eq!(ask(&mut table, Who::Keyboard, rematch), Err(Refusal::RematchIsForLater));
    for request in [draw("b1-b2"), Request::Undo, draw("b1-b2"), rematch] {
        ask(&mut table, Who::Keyboard, request).unwrap();
    }
    let state = table.state();
    let seats: Vec<_> =
        state.record.players().iter().map(|player| (player.name.as_str(), player.ink)).collect();
    assert_eq!(seats, [("Bikash", Ink::Red), ("Chandra", Ink::Green), ("Asha", Ink::Blue)]);
    assert_eq!(
        (
            state.tally().firsts_of(&"Asha".parse().unwrap()),
            state.tally().games,
            state.record.len()
        ),
        (1, 1, 0)
    );
}

#[test]
fn every_line_since_your_last_turn_is_recent() {
    let recent = |players, lines| view(record("3x3", players, lines)).recent_moves().len();
    assert_eq!(recent("Asha,hard", GIFT), 2);
    assert_eq!(recent("Asha,hard", "a1-b1 a2-b2 a1-a2"), 1);
    assert_eq!(recent("Asha,Bikash,Chandra,Dawa", "a1-b1 b1-c1 c1-d1 a4-b4 b4-c4"), 3);
    assert_eq!(recent("Asha,hard", ""), 0);
}

/// A lobby in which Asha sits at the host's keyboard, and Bikash has joined in red ink.
fn lobby(players: &str) -> Table {
    let state = State::at_network_table(record("2x2", players, ""), Phase::Lobby, Rules::default());
    let mut table = Table::new(state, next_stamp);
    table
        .handle(Instant::now(), Input::Arrival(Ink::Red, "Bikash".parse().unwrap()))
        .result
        .unwrap();
    table
}

#[test]
fn the_table_says_what_happened() {
    let mut table = table(record("1x1", "Asha,hard", "a1-b1 a2-b2"));
    let mut events = |from, request| handle(&mut table, from, request).events;
    assert!(matches!(
        events(Who::Keyboard, draw("a1-a2"))[..],
        [Event::Drew(_), Event::TurnBegan(Who::Computer)]
    ));
    assert_eq!(events(Who::Keyboard, draw("b1-b2")), []);
    assert!(matches!(&events(Who::Computer, draw("b1-b2"))[..],
        [Event::Drew(DrawnLine { scores, is_last: true, .. }), Event::GameEnded] if *scores == [0, 1]));
    let undone = ["a1-a2", "b1-b2"].map(|line| line.parse().unwrap()).to_vec();
    assert_eq!(
        events(Who::Keyboard, Request::Undo),
        [Event::TookBack(undone), Event::TurnBegan(Who::Keyboard)]
    );
}

#[test]
fn being_in_charge_is_a_role_that_a_guest_can_hold() {
    let (mut state, bikash) = (lobby("Asha,open,open").state().clone(), Who::Guest(Ink::Red));
    state.in_charge = bikash;
    let mut table = Table::new(state, next_stamp);
    for request in [
        Request::MoveSeat(Ink::Red, Shift::Earlier),
        Request::Start,
        Request::Pause,
        Request::Resume,
    ] {
        assert_eq!(ask(&mut table, Who::Keyboard, request), Err(Refusal::NotInCharge));
        assert_eq!(ask(&mut table, bikash, request), Ok(()));
    }
    assert_eq!(table.state().who_is_to_draw(), Some(bikash));
}

#[test]
fn a_view_offers_exactly_the_requests_that_the_referee_carries_out() {
    use rand::seq::IndexedRandom;
    let everyone = [Who::Keyboard, Who::Guest(Ink::Red), Who::Spectator];
    let mut phases = Vec::new();
    for seed in 0..20 {
        let (mut table, mut random) = (lobby("Asha,open,open"), crate::ai::random_stream(seed, 0));
        for _ in 0..600 {
            let open = table.state().record.game().position().open_lines();
            let mut requests: Vec<Request> = open.iter().map(Request::Draw).collect();
            requests.extend([Request::Undo, Request::Finish, Request::Rematch, Request::Start]);
            requests.extend([Request::Pause, Request::Resume, Request::Cover(Ink::Red)]);
            requests.extend([Request::BeginChange, Request::CancelChange]);
            requests.extend((seed % 4 == 1).then_some(Request::AddSeat));
            requests.extend([
                Request::TakeBack,
                Request::AcceptTakeBack(Ink::Red),
                Request::DeclineTakeBack(Ink::Blue),
            ]);
            requests.extend((seed % 4 == 0).then_some(Request::Resign(Ink::Red)));
            let (&who, &request) =
                (everyone.choose(&mut random).unwrap(), requests.choose(&mut random).unwrap());
            let before = View::new(table.state().clone(), who);
            let Handled { events, result } = handle(&mut table, who, request);
            assert_eq!(before.may(request), result.is_ok(), "{who:?} {request:?}");
            assert_eq!(events.is_empty(), before.state == *table.state(), "{request:?}");
            phases.push(table.state().phase);
        }
    }
    assert!(
        [Phase::Lobby, Phase::Playing, Phase::Paused, Phase::Over]
            .iter()
            .all(|phase| phases.contains(phase))
    );
}

#[test]
fn a_paused_game_cannot_be_finished_and_a_finished_one_cannot_be_paused() {
    let at = |lines, phase| {
        State::at_network_table(played("5x5", "Asha,Bikash", lines, 3), phase, Rules::default())
    };
    assert_eq!(at(58, Phase::Playing).check(Who::Keyboard, Request::Finish.into()), Ok(()));
    assert_eq!(
        at(58, Phase::Paused).check(Who::Keyboard, Request::Finish.into()),
        Err(Refusal::Paused)
    );
    assert_eq!(at(60, Phase::Over).check(Who::Keyboard, Request::Pause.into()), Err(Refusal::Over));
}

const BIKASH: Who = Who::Guest(Ink::Red);
const CHANDRA: Who = Who::Guest(Ink::Green);

/// A network table and a clock that the test moves.
struct Timed {
    table: Table,
    now: Instant,
}

impl Timed {
    /// A game on 3×3. Its open seats are taken by Bikash and then Chandra.
    fn new(players: &str, timer_seconds: Option<u16>) -> Timed {
        let rules = Rules {
            time: timer_seconds.map_or(TimeControl::Untimed, TimeControl::Timer),
            starts_when_full: true,
            ..Rules::default()
        };
        let state = State::at_network_table(record("3x3", players, ""), Phase::Lobby, rules);
        let seats: Vec<Ink> = state.open_seats().collect();
        let mut timed = Timed { table: Table::new(state, next_stamp), now: Instant::now() };
        for (ink, name) in seats.into_iter().zip(["Bikash", "Chandra"]) {
            timed.arrive(ink, name);
        }
        timed
    }

    fn input(&mut self, input: Input) -> Handled {
        self.table.handle(self.now, input)
    }

    fn arrive(&mut self, ink: Ink, name: &str) {
        self.input(Input::Arrival(ink, name.parse().unwrap())).result.unwrap();
    }

    fn ask(&mut self, from: Who, request: Request) -> Result<(), Refusal> {
        self.input(Input::Request { from, answers: self.state().revision, request }).result
    }

    /// Each line is drawn by whoever is to draw.
    fn draw(&mut self, lines: &str) {
        for line in lines.split(' ') {
            self.ask(self.state().who_is_to_draw().unwrap(), draw(line)).unwrap();
        }
    }

    fn play_out(&mut self) {
        while let Some(line) = self.state().record.game().position().open_lines().iter().next() {
            self.draw(&line.to_string());
        }
    }

    fn wait(&mut self, seconds: u64) {
        let end = self.now + Duration::from_secs(seconds);
        while self.now < end {
            self.now = self.table.next_deadline().map_or(end, |deadline| deadline.min(end));
            self.input(Input::Tick);
        }
    }

    fn state(&self) -> &State {
        self.table.state()
    }

    fn view(&self, viewer: Who) -> View {
        View::new(self.state().clone(), viewer)
    }

    /// The status after its headline, and after the verdict of a finished game.
    fn details(&self, viewer: Who) -> String {
        let details = Catalogue::english().status(&self.view(viewer)).details;
        details[usize::from(self.state().phase == Phase::Over)..].join(" · ")
    }

    /// From what would have been stored.
    fn restart(&mut self) {
        let image = TableImage::of(self.state(), &Credentials::default());
        self.table = Table::new(image.reopened().state, next_stamp);
    }

    fn lines(&self) -> String {
        lines(&self.table)
    }
}
