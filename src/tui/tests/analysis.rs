use insta::assert_snapshot;

use super::*;
use crate::store::{read_record, saved_analyses};
use crate::table::fixtures::{played, record};

/// The mover has been given a chain of three, with a chain of six to come, and has taken one box.
const CHAINS: &str =
    "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a3-b3 b3-c3 a4-b4 b4-c4 c4-d4 d2-d3 d3-d4 a1-a2 b1-b2";

impl TestApp {
    fn editor() -> TestApp {
        let mut screen = TestApp::menu();
        screen.open_row("Analyse").open_row("Set up a position");
        screen
    }

    fn paste(&mut self, text: &str) -> &mut TestApp {
        self.event(Event::Paste(text.to_owned()))
    }

    fn until_proven(&mut self) -> &mut TestApp {
        while self.text().contains("Proving") {
            self.take_news();
        }
        self
    }
}

#[test]
fn a_pasted_position_is_valued_and_a_worse_line_is_explained() {
    let mut screen = TestApp::editor();
    assert_snapshot!("editor", screen.press("-").paste(CHAINS).text());
    assert_snapshot!("board", screen.press("z").until_proven().press("i").text());
    screen.press("←w").wait_for("Final score");
    assert_snapshot!("why", screen.text());
}

#[test]
fn variations_are_saved_and_opened_again() {
    let mut screen = TestApp::game(played("2x2", "Asha,Bikash", 12, 1));
    let main_line: Vec<_> = played("2x2", "Asha,Bikash", 12, 1).game().lines().collect();
    screen.press("z").press(&"u".repeat(12)).press(&format!(":{}\n", main_line[5]));
    screen
        .shows("Variations")
        .press("⌫")
        .shows("removed")
        .press("u")
        .shows("Variations")
        .press("⎋")
        .shows("not saved")
        .press("⎋⤓");
    let saved = read_record(&saved_analyses(screen.app.context.home().unwrap())[0]).unwrap();
    assert_eq!(saved.record.game().lines().collect::<Vec<_>>(), main_line);
    assert_eq!(saved.variations, [[main_line[5]]]);
}

#[test]
fn a_position_that_was_set_up_is_played_on_and_saved_with_its_start() {
    let mut screen = TestApp::editor();
    screen
        .press("-")
        .paste(CHAINS)
        .press("s\n")
        .wait_for("Your turn")
        .press(":d1d2\n")
        .wait_for("6 boxes left");
    let saved = crate::store::saved_games(screen.app.context.home().unwrap())
        .next()
        .unwrap()
        .unwrap()
        .record;
    let start = saved.game().start().unwrap();
    assert_eq!(start.position(), record("3x3", "A,B", CHAINS).game().position());
}

#[test]
fn a_paste_that_is_illegal_names_its_line_and_changes_nothing() {
    let mut screen = TestApp::editor();
    let before = screen.text();
    screen.paste("a1-b1 a1-b1").says("Not pasted").says("a1-b1");
    assert_eq!(screen.press("←→").text(), before);
}

#[test]
fn leaving_a_position_that_was_set_up_asks_first() {
    TestApp::editor().press("\n⎋").shows("Not saved").press("y").shows("An empty page");
}

#[test]
fn an_empty_page_whose_lines_are_all_equal_shows_no_numbers() {
    let mut screen = TestApp::editor();
    let text = screen.press("z").until_proven().says("Every line is as good").text();
    assert!(
        text.lines().all(
            |row| !row.chars().take(42).any(|letter| letter == '0') || row.contains("Analysis")
        )
    );
}
