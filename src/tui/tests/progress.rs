//! The Progress screen, and the levels in set-up.

use insta::assert_snapshot;

use super::*;
use crate::store::load_people;

fn with_people() -> TestApp {
    TestApp::with(None, ColourDepth::True, |home, _| {
        let path = home.games().with_file_name("people.toml");
        std::fs::write(path, include_str!("../../../tests/data/people-v1.toml")).unwrap();
    })
}

#[test]
fn each_person_has_a_level_results_and_mistakes_that_lead_to_drills() {
    let mut screen = with_people();
    assert_snapshot!("level", screen.open_row("Progress").text());
    assert_snapshot!("results", screen.press("→").text());
    assert_snapshot!("mistakes", screen.press("→").text());
    screen
        .press("↓\n")
        .shows("Drill 1 of 10: Giving the least")
        .press("s")
        .shows("Lesson 3 of")
        .press("⎋\t")
        .shows("No mistakes");
    screen.press("→").shows("No level yet").press("⎋").shows("▶ g  Progress");
}

#[test]
fn a_finished_game_adds_its_mistakes_once() {
    let before = "a1b1 b1c1 c1d1 a2b2 b2c2 c2d2 a3b3 b3c3 a4b4 b4c4 c4d4 d2d3 d3d4 a1a2 b1b2";
    let mut screen = TestApp::game(crate::table::fixtures::record("3x3", "Asha,Bikash", before));
    screen
        .press(":c1c2\n:d1d2\n:a2a3\ntt")
        .shows("Game over")
        .press("ut")
        .shows("Game over")
        .press("r");
    let people =
        load_people(screen.app.context.home().unwrap(), &"Asha".parse().unwrap()).unwrap().value;
    assert!(
        people.person("Asha").mistakes().contains(&(crate::coach::Mistake::MissedDoubleCross, 1))
    );
    assert_eq!(people.person("Bikash").games_checked, 1);
}

#[test]
fn the_levels_come_in_order_and_each_level_says_what_it_knows() {
    let mut screen = TestApp::menu();
    screen.open_row("Set up").press("↓↓↓←←←←←").shows("◂ Person");
    let mut hints = std::collections::HashSet::new();
    let levels = "1 Easy,Level 2,Level 3,Level 4,5 Normal,Level 6,Level 7,8 Hard,Level 9,Level 10,Level 11,12 Master";
    for label in levels.split(',').chain(["Match me", "Your bot"]) {
        let text = screen.press("→").shows(&format!("◂ {label} ")).text();
        assert!(hints.insert(text.lines().nth(20).unwrap().to_owned()), "{text}");
    }
    screen.press("→").shows("◂ Person     ▸  normal");
}

#[test]
fn a_matched_seat_moves_for_the_rematch_and_keeps_its_wins() {
    let mut screen = TestApp::menu();
    screen.open_row("Set up").press("↓↓↓→→→→→→→→\n").wait_for("Your turn").shows("Normal");
    screen
        .press("xy")
        .wait_for("Game over")
        .press("r")
        .wait_for("Your turn")
        .shows("moves down to");
    screen.press("xy").wait_for("Wins after 2 games").says("A 0 L 2");
    screen.press("q").shows("Asha against Match me (Level 2)");
}
