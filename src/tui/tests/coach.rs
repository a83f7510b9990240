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
        load_progress(self.app.context.home().unwrap()).unwrap()
    }

    /// Follows the hints to the end of an exercise, or reads it if that is all.
    fn follow_hints(&mut self) -> &mut TestApp {
        for _ in 0..30 {
            let text = self.text();
            if text.contains("Well done") || text.contains("Press Enter to go on") {
                return self;
            } else if text.contains("Type the number") {
                let answer = self.press("i").sum_in_the_hint();
                self.press(&format!("{answer}\n"));
            } else if text.contains("skip ahead") {
                self.press("\n");
            } else {
                self.press("i\n");
            }
        }
        panic!("the hints lead nowhere:\n{}", self.text());
    }

    /// Works out what follows the hint's last colon.
    fn sum_in_the_hint(&mut self) -> i32 {
        let text = self.text();
        let rows = text
            .lines()
            .skip_while(|row| !row.contains("─ Hint"))
            .take_while(|row| !row.contains('╰'));
        let hint: String = rows.filter_map(|row| row.rsplit('│').nth(1)).collect();
        let figures = hint.rsplit(':').next().unwrap().split('.').next().unwrap().replace(' ', "");
        if hint.contains("order") {
            return figures
                .split(',')
                .skip(1)
                .step_by(2)
                .map(|length| length.parse::<i32>().unwrap())
                .sum();
        }
        figures.replace('-', "+-").split('+').filter_map(|term| term.parse::<i32>().ok()).sum()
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
fn a_hint_goes_when_its_game_is_resigned() {
    let mut screen = TestApp::game(record("3x3", "Asha,hard", CHAINS));
    screen.press("i").wait_for("Hint: ").press("xy").wait_for("Hard wins");
    assert!(!screen.text().contains("Hint: "));
}

#[test]
fn keys_that_wait_for_a_hint_are_said_to() {
    let mut screen = TestApp::game(record("3x3", "Asha,hard", CHAINS));
    screen.settle().app.queue(key_event('i'));
    screen.app.advance();
    screen.shows("Thinking about a hint").shows("your keys will follow");
    assert!(!screen.settle().text().contains("will follow"));
}

#[test]
fn a_lost_game_is_counted_reviewed_retried_and_becomes_a_puzzle() {
    let mut screen = TestApp::game(record("3x3", "Asha,hard", CHAINS));
    screen.press("t:a2a3\n").wait_for("Hard wins");
    screen.shows(" i  The double-cross").press("i").shows("Lesson 5 of").press("⎋");
    screen.press("v").wait_for("the turning point");
    while screen.text().contains("analysing") {
        screen.take_news();
    }
    assert_snapshot!("review", screen.text());
    assert_snapshot!("terms", screen.press("_").text());
    screen.press("_").shows("Blunder");
    assert_eq!(screen.results(Level::Hard, Category::Unaided).lost, 1);

    screen
        .press("s")
        .shows("Master")
        .press(":d1d2\n")
        .wait_for("Your turn")
        .press("tt")
        .wait_for("You win");
    let scores: Vec<String> = saved_games(screen.app.context.home().unwrap())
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
    assert_eq!(screen.progress().lessons_done.len(), 17);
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

#[test]
fn a_win_offers_the_next_level_and_is_marked_on_the_ladder() {
    let mut screen = TestApp::game(record("3x3", "Asha,normal", CHAINS));
    screen.press(":d1d2\n").wait_for("6 boxes left").wait_for("Your turn").press("tt");
    screen.wait_for("You win").shows(" +  Play Level 6").says("Has learnt the double-cross");
    screen.press("\n").shows("You win").press("+").wait_for("9 boxes left").shows("Level 6");
    assert!(
        screen
            .app
            .context
            .settings
            .setup()
            .players()
            .iter()
            .any(|player| player.name.as_str() == "Level 6")
    );
    screen.wait_for("Your turn").press("xy").wait_for("Game over").press("s").shows("━━━━★━──────");
}

#[test]
fn a_question_takes_digits_and_shows_its_working_after_a_wrong_answer() {
    let mut screen = TestApp::menu();
    screen.open_row("Learn").press("→").open_row("What control is worth");
    screen.press("\n").shows("Type a number").press("4⌫5\n").shows("Not 5").says("1 + 1 + 4");
    screen.press("6\n").shows("Well done");
}

#[test]
fn a_deep_mistake_is_played_out_when_asked() {
    let mut screen = TestApp::game(played("3x3", "Asha,Bikash", 24, 1));
    screen.press("v");
    while screen.text().contains("analysing") {
        screen.take_news();
    }
    screen.press("⇱");
    while !screen.text().contains("Deep:") {
        assert!(!screen.press("→").text().contains("No line comes after"));
    }
    screen.press("w").wait_for("Final score");
}

#[test]
fn a_solved_step_goes_back_to_the_shape_that_it_made_and_a_wrong_one_to_the_start_of_its_turn() {
    let mut screen = TestApp::menu();
    screen.open_row("Learn").press("→").open_row("Sacrifices").press(":b1b2\n");
    screen.shows("Well done: you end with 5 of the 9 boxes").shows(" 3 ");
    screen.press(&"→".repeat(12)).shows("No line comes after");

    screen.press("⎋↑").open_row("Keeping control");
    let at_first = screen.text();
    screen.press("tt").shows("Not quite").says("Hand back a chain only if").press("\n");
    assert_eq!(screen.text(), at_first);
}
