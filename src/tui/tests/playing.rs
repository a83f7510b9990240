use crossterm::event::KeyEventKind;

use super::*;
use crate::store::saved_games;
use crate::table::fixtures::{played, record};

impl TestApp {
    /// The lines of each saved game.
    pub fn saved(&self) -> Vec<String> {
        let lines = |record: Record| {
            record.game().lines().map(|line| line.to_string()).collect::<Vec<_>>().join(" ")
        };
        saved_games(self.app.context.home().unwrap())
            .map(|game| lines(game.unwrap().record))
            .collect()
    }
}

pub fn friends(lines: &str) -> TestApp {
    TestApp::game(record("3x3", "Asha,Bikash", lines))
}

#[test]
fn one_key_from_the_menu_starts_a_game() {
    TestApp::menu().press("\n").shows("Your turn").shows("4×4 · 16 boxes left").shows("Normal");
}

#[test]
fn setup_is_remembered() {
    let mut screen = TestApp::menu();
    screen.press("↓\n→↓→↓\nMaya\n→→→↓↓←\n").shows("5×5").shows("Player 3 to draw").press("qy");
    screen.shows("5×5 · Maya, Hard, Player 3");
    assert_eq!(Settings::load(screen.app.context.home().unwrap()).unwrap().value.setup().first, 2);
}

#[test]
fn arrows_and_tab_aim_and_enter_or_space_draws() {
    assert_eq!(friends("").press("←↓↓\n\t→ ").saved(), ["a1-b1 c1-c2"]);
}

#[test]
fn a_press_and_its_release_act_once() {
    let mut screen = friends("");
    for code in [KeyCode::Left, KeyCode::Enter] {
        for kind in [KeyEventKind::Press, KeyEventKind::Release] {
            screen.event(Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)));
        }
    }
    assert_eq!(screen.shows("Bikash to draw").saved(), ["a2-b2"]);
}

#[test]
fn a_bad_typed_line_is_quoted_and_costs_nothing() {
    let mut screen = friends("a1-b1");
    screen
        .press(":a1-b2\n")
        .shows("\"a1-b2\" is not a line: diagonals")
        .press(":b1a1\n")
        .shows("a1-b1 is already drawn");
    screen.press(":quit⎋").shows("Bikash to draw");
}

#[test]
fn the_second_press_setting_guards_against_slips() {
    let game = Some(record("3x3", "Asha,Bikash", ""));
    let mut screen =
        TestApp::with(game, ColourDepth::True, |_, settings| settings.confirm_lines = true);
    screen
        .press("\n")
        .shows("press again to draw b2-c2")
        .press("→\n")
        .shows("press again to draw c2-d2");
    assert_eq!(screen.press("\n").saved(), ["c2-d2"]);
}

#[test]
fn your_line_shows_before_a_slow_reply_and_undo_works_meanwhile() {
    let mut screen = TestApp::game(record("3x3", "Asha,hard", ""));
    screen.app.context.pace = |_| PATIENCE * 2;
    screen.press("?⎋\n").shows("Hard to draw").shows("b2-c2");
    assert_eq!(screen.press("u").shows("Your turn").saved(), [""]);
    screen.press("↷ ").wait_for("Your turn");
    assert_eq!(screen.saved()[0].split(' ').count(), 2);
}

#[test]
fn no_single_key_loses_a_game() {
    for key in (' '..='~').chain("←↑↓→\n\t⎋".chars()) {
        let mut screen = friends("a1-b1 c3-d3");
        screen.press(&key.to_string());
        if key == 'u' || key == 'U' {
            screen.press("↷");
        }
        let TestApp { app, _folder, .. } = screen;
        let home = app.context.home().unwrap().clone();
        app.close();
        assert!(saved_games(&home).next().unwrap().unwrap().record.len() >= 2, "{key}");
    }
}

#[test]
fn a_decided_game_finishes_at_once_and_one_key_starts_the_rematch() {
    let mut screen = TestApp::game(played("5x5", "Asha,Bikash", 58, 3));
    screen
        .shows("! finish")
        .press("!")
        .shows("Finish the game now?")
        .press("y")
        .shows("Wins after 1")
        .press("r")
        .shows("game 2")
        .shows("Bikash to draw");
    assert_eq!(screen.saved().len(), 2);
}

#[test]
fn the_menu_offers_an_unfinished_game_and_replays_it() {
    let mut screen = TestApp::with(None, ColourDepth::True, |home, _| {
        let game = record("3x3", "Asha,Bikash", "a1-b1 c3-d3");
        Saver::new(home, &game, Who::Keyboard).save(&game, None).unwrap();
    });
    screen.shows("Continue        3×3 · Asha: 0, Bikash: 0").press("\n").shows("c3-d3").press("qy");
    screen.open_row("Saved games").press("r→").shows("Line 1 of 2: a1-b1 by Asha");
}

#[test]
fn a_damaged_record_is_listed_with_its_row_and_cause() {
    let mut screen = TestApp::with(None, ColourDepth::True, |home, _| {
        std::fs::create_dir_all(home.games()).unwrap();
        std::fs::write(home.games().join("torn.dots"), "3x3\na1-").unwrap();
    });
    screen
        .shows("A saved game cannot be opened")
        .open_row("Saved games")
        .shows("damaged       torn.dots")
        .says("row 2:");
}

#[test]
fn a_disk_that_refuses_gives_a_warning_and_play_goes_on() {
    let game = Some(record("3x3", "Asha,Bikash", ""));
    let mut screen = TestApp::with(game, ColourDepth::True, |home, _| {
        std::fs::write(home.games(), "in the way").unwrap()
    });
    screen.press("\n").shows("Not saved").shows("Bikash to draw");
    std::fs::remove_file(screen.app.context.home().unwrap().games()).unwrap();
    assert!(!screen.press(":b3c3\n").text().contains("Not saved"));
    assert_eq!(screen.saved(), ["b2-c2 b3-c3"]);
}
