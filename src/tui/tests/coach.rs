use insta::assert_snapshot;

use super::*;
use crate::ai::Level;
use crate::coach::{Category, Progress};
use crate::present::score_list;
use crate::store::{load_progress, saved_games};
use crate::table::fixtures::{played, record};

/// Asha has been given a chain of three, with a chain of six to come, and has taken one box.
const CHAINS: &str =
    "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a3-b3 b3-c3 a4-b4 b4-c4 c4-d4 d2-d3 d3-d4 a1-a2 b1-b2";

impl TestApp {
    fn progress(&self) -> Progress {
        load_progress(&self.app.context.home).unwrap()
    }

    /// Follows the hints to the end of an exercise.
    fn follow_hints(&mut self) -> &mut TestApp {
        // Enter would go on to the next puzzle, so each key is checked.
        for key in ["i", "\n"].into_iter().cycle().take(60) {
            if self.press(key).text().contains("Well done") {
                break;
            }
        }
        self.shows("Well done")
    }
}

#[test]
fn the_overlay_shows_chains_and_what_the_ghost_gives() {
    assert_snapshot!(
        "overlay",
        TestApp::game(played("5x5", "Asha,Bikash", 24, 4)).press("o").text()
    );
    assert!(
        !TestApp::game(played("5x5", "A,B,C", 28, 4))
            .press("o")
            .shows("3 long chains")
            .text()
            .contains("You want")
    );
}

#[test]
fn a_hint_moves_the_ghost_and_says_why() {
    let mut screen = TestApp::game(record("3x3", "Asha,hard", CHAINS));
    assert_snapshot!("hint", screen.press("i").wait_for("Proven").text());
    screen.press("\n").wait_for("6 boxes left").wait_for("Your turn");
}

#[test]
fn a_lost_game_is_counted_reviewed_retried_and_becomes_a_puzzle() {
    let mut screen = TestApp::game(record("3x3", "Asha,hard", CHAINS));
    screen.press("t:a2a3\n").wait_for("Hard wins").press("v").wait_for("the turning point");
    while screen.text().contains("analysing") {
        screen.take_news();
    }
    assert_snapshot!("review", screen.text());
    assert_eq!(screen.results(Level::Hard, Category::Unaided).lost, 1);

    screen
        .press("s")
        .shows("Master")
        .press(":d1d2\n")
        .wait_for("Your turn")
        .press("tt")
        .wait_for("You win");
    let scores: Vec<String> = saved_games(&screen.app.context.home)
        .map(|game| score_list(&game.unwrap().record))
        .collect();
    assert!(scores.contains(&"Asha: 3, Hard: 6".to_owned()) && scores.len() == 2, "{scores:?}");
    assert_eq!(screen.results(Level::Master, Category::Unaided).games(), 0);
    assert!(screen.progress().mistakes.iter().any(|game| game.lines().len() == 15));
}

#[test]
fn a_game_of_three_is_reviewed_by_its_gifts() {
    TestApp::game(played("3x3", "A,B,C", 24, 1)).press("v↑").shows("A gift of");
}

#[test]
fn a_newcomer_is_offered_the_lessons_and_can_go_through_them_all() {
    let mut screen = TestApp::menu();
    assert_snapshot!("lessons", screen.shows("new here?").open_row("Learn").text());
    assert_snapshot!("lesson", screen.press("\n").text());
    screen.press(":c1c2\n").shows("Not quite").press("\n");
    while screen.text().contains("Lesson ") {
        screen.follow_hints().press("\n");
    }
    assert_eq!(screen.progress().lessons_done.len(), 8);
    assert!(!screen.press("⎋").text().contains("new here?"));
}

#[test]
fn puzzles_are_counted_and_never_run_out() {
    let mut screen = TestApp::menu();
    screen
        .open_row("Puzzles")
        .press("\n")
        .follow_hints()
        .press("\n↓\n")
        .follow_hints()
        .press("\n")
        .follow_hints()
        .press("⎋");
    assert_snapshot!("puzzles", screen.text());
}

#[test]
fn the_first_lesson_can_be_done_just_as_it_says() {
    let mut screen = TestApp::menu();
    screen.open_row("Learn").press("\n↓\n\n").shows("Well done");
}
