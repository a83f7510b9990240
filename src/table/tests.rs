use std::time::Instant;

use jiff::Timestamp;

use super::fixtures::{played, record, setup};
use super::*;

fn ask(table: &mut Table, from: Who, request: Request) -> Result<(), Refusal> {
    table.handle(Instant::now(), Input::Request { from, answers: table.state().revision, request })
}

fn table(record: Record) -> Table {
    Table::new(State::new(record))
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
    assert_eq!(refusal.to_string(), "it is Hard's turn");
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
    assert_eq!(table.handle(Instant::now(), late), Err(Refusal::Stale));
}

#[test]
fn undo_stops_at_a_quick_start_and_a_rematch_is_quick_too() {
    let setup = Setup { quick: true, ..setup("4x4", "Asha,Bikash,Chandra") };
    let quick = setup.record(GameId(1), Timestamp::UNIX_EPOCH, 5).unwrap();
    assert!(quick.len() > 10 && view(quick.clone()).recent_moves().is_empty());
    assert!(quick.rematch(GameId(2), Timestamp::UNIX_EPOCH).is_quick());
    assert_eq!(ask(&mut table(quick), Who::Keyboard, Request::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn only_a_decided_game_can_be_finished_and_its_winner_stands() {
    let whole = played("5x5", "Asha,Bikash", 60, 3);
    let decided =
        (0..60).find(|&count| whole.rewound(count).game().certain_winner().is_some()).unwrap();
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
    let rematch = Request::Rematch(GameId(2), Timestamp::UNIX_EPOCH);
    assert_eq!(ask(&mut table, Who::Keyboard, rematch.clone()), Err(Refusal::NotOver));
    for request in [draw("b1-b2"), Request::Undo, draw("b1-b2"), rematch] {
        ask(&mut table, Who::Keyboard, request).unwrap();
    }
    let state = table.state();
    let seats: Vec<_> =
        state.record.players().iter().map(|player| (player.name.as_str(), player.ink)).collect();
    assert_eq!(seats, [("Bikash", Ink::Red), ("Chandra", Ink::Green), ("Asha", Ink::Blue)]);
    assert_eq!(
        (state.tally().firsts[Ink::Blue.index()], state.tally().games, state.record.len()),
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
