use crossterm::event::{KeyEventKind, KeyModifiers};

use super::*;
use crate::store::saved_games;
use crate::table::fixtures::{played, record};

impl Bench {
    /// The lines of each saved game.
    fn saved(&self) -> Vec<String> {
        let lines = |record: Record| {
            record.game().lines().map(|line| line.to_string()).collect::<Vec<_>>().join(" ")
        };
        saved_games(&self.app.context.home).map(|game| lines(game.unwrap().record)).collect()
    }
}

fn friends(lines: &str) -> Bench {
    Bench::game(record("3x3", "Asha,Bikash", lines))
}

#[test]
fn one_key_from_the_menu_starts_a_game() {
    Bench::menu().press("\n").shows("Your turn").shows("4×4 · 16 boxes left").shows("Normal");
}

#[test]
fn setup_is_remembered() {
    let mut bench = Bench::menu();
    bench.press("↓\n→↓→↓\nMaya\n→↓↓←\n").shows("5×5").shows("Player 3 to draw").press("q");
    bench.shows("5×5 · Maya, Hard, Player 3");
    assert_eq!(Settings::load(&bench.app.context.home).unwrap().setup().first, 2);
}

#[test]
fn plain_arrows_and_tab_are_enough_to_draw() {
    assert_eq!(friends("").press("←↓\n\t→↑ ").saved(), ["a1-b1 b2-b3"]);
}

#[test]
fn a_press_and_its_release_act_once() {
    let mut bench = friends("");
    for code in [KeyCode::Left, KeyCode::Enter] {
        for kind in [KeyEventKind::Press, KeyEventKind::Release] {
            bench.event(Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)));
        }
    }
    assert_eq!(bench.shows("Bikash to draw").saved(), ["a2-b2"]);
}

#[test]
fn take_claims_one_box_a_press_so_that_a_person_can_double_cross() {
    let mut bench = friends("a1-b1 a2-b2 b1-c1 b2-c2 c1-d1 c2-d2 a1-a2");
    bench.press("t").shows("A box! Bikash draws again").shows("8 boxes left");
    bench
        .press(":d1d2\n")
        .shows("Asha to draw")
        .press("t")
        .shows("Two boxes!")
        .press("t")
        .shows("No box is on offer");
}

#[test]
fn a_bad_typed_line_is_quoted_and_costs_nothing() {
    let mut bench = friends("a1-b1");
    bench
        .press(":a1-b2\n")
        .shows("\"a1-b2\" is not a line: diagonals")
        .press(":b1a1\n")
        .shows("a1-b1 is already drawn");
    bench.press(":quit⎋").shows("Bikash to draw");
}

#[test]
fn the_second_press_setting_guards_against_slips() {
    let game = Some(record("3x3", "Asha,Bikash", ""));
    let mut bench = Bench::with(game, Depth::True, |_, settings| settings.confirm_lines = true);
    bench
        .press("\n")
        .shows("Once more to draw b2-c2")
        .press("→\n")
        .shows("Once more to draw c2-d2");
    assert_eq!(bench.press("\n").saved(), ["c2-d2"]);
}

#[test]
fn your_line_shows_before_a_slow_reply_and_undo_works_meanwhile() {
    let mut bench = Bench::game(record("3x3", "Asha,hard", ""));
    bench.app.context.pace = |_| PATIENCE * 2;
    bench.press("s⎋\n").shows("Hard to draw").shows("b2-c2");
    assert_eq!(bench.press(":a1b1\n").shows("It is Hard's turn").saved(), ["b2-c2"]);
    assert_eq!(bench.press("u").shows("Your turn").saved(), [""]);
    bench.press("y ").wait_for("Your turn");
    assert_eq!(bench.saved()[0].split(' ').count(), 2);
}

#[test]
fn no_single_key_loses_a_game() {
    for key in (' '..='~').chain("←↑↓→\n\t⎋".chars()) {
        let mut bench = friends("a1-b1 c3-d3");
        bench.press(&key.to_string());
        if key == 'u' || key == 'U' {
            bench.press("y");
        }
        let Bench { app, _folder, .. } = bench;
        let home = app.context.home.clone();
        app.close();
        assert!(saved_games(&home).next().unwrap().unwrap().record.len() >= 2, "{key}");
    }
}

#[test]
fn a_decided_game_finishes_at_once_and_one_key_starts_the_rematch() {
    let mut bench = Bench::game(played("5x5", "Asha,Bikash", 58, 3));
    bench
        .shows("Decided")
        .press("f")
        .shows("Games won, of 1")
        .press("r")
        .shows("game 2")
        .shows("Bikash to draw");
    assert_eq!(bench.saved().len(), 2);
}

#[test]
fn the_menu_offers_an_unfinished_game_and_replays_it() {
    let mut bench = Bench::with(None, Depth::True, |home, _| {
        let game = record("3x3", "Asha,Bikash", "a1-b1 c3-d3");
        Saver::new(home, &game, Who::Keyboard).save(&game, None).unwrap();
    });
    bench.shows("Continue         3×3 · Asha: 0, Bikash: 0").press("\n").shows("c3-d3").press("q");
    bench.open("Saved games").press("r→").shows("Line 1 of 2: a1-b1 by Asha");
}

#[test]
fn a_damaged_record_is_listed_with_its_row_and_cause() {
    let mut bench = Bench::with(None, Depth::True, |home, _| {
        std::fs::create_dir_all(home.games()).unwrap();
        std::fs::write(home.games().join("torn.dots"), "3x3\na1-").unwrap();
    });
    bench
        .shows("A saved game cannot be opened")
        .open("Saved games")
        .shows("damaged       torn.dots")
        .shows("row 2:");
}

#[test]
fn a_disk_that_refuses_gives_a_warning_and_play_goes_on() {
    let game = Some(record("3x3", "Asha,Bikash", ""));
    let mut bench = Bench::with(game, Depth::True, |home, _| {
        std::fs::write(home.games(), "in the way").unwrap()
    });
    bench.press("\n").shows("Not saved").shows("Bikash to draw");
    std::fs::remove_file(bench.app.context.home.games()).unwrap();
    assert!(!bench.press("↑\n").text().contains("Not saved"));
    assert_eq!(bench.saved(), ["b2-c2 b3-c3"]);
}
