//! Taking back, resigning, and going on from game to game.

use super::network::table;
use super::*;
use crate::ai::Level;
use crate::coach::Category;
use crate::table::fixtures::record;

#[test]
fn a_take_back_is_asked_for_allowed_and_declined() {
    let (mut host, mut guest) = table();
    host.press("u").shows("You have asked to take back b2-c2");
    guest.wait_for("Asha asks to take back b2-c2. Allow it?").press("y").wait_for("Asha to draw");
    host.wait_for("b2-c2 is taken back").press(":a1b1\nu");
    guest.wait_for("take back a1-b1").press("n");
    host.wait_for("Asha's line stands").press("u").shows("That line stands");
    assert_eq!((host.saved(), guest.saved()), (vec!["a1-b1".to_owned()], vec!["a1-b1".to_owned()]));
}

#[test]
fn resigning_asks_first_counts_as_a_loss_and_is_in_the_review() {
    let mut screen = TestApp::game(record("3x3", "Asha,hard", "a1-b1 a4-b4"));
    screen.press("x").shows("Resign? Hard will win.").press("\n").shows("Your turn");
    screen.press("xy").shows("Hard wins by resignation").shows("Wins after 1");
    assert_eq!(screen.results(Level::Hard, Category::Unaided).lost, 1);
    screen.press("v").wait_for("would have given them a loss").shows("Asha resigned here");
}

#[test]
fn the_size_and_timer_change_between_games_and_a_reviewing_guest_is_brought_back() {
    let (mut host, mut guest) = table();
    guest.press("xy").wait_for("Asha wins by resignation").press("v").shows("Review");
    host.wait_for("You win!")
        .press("s")
        .shows("The next game")
        .shows("Bikash")
        .press("→↑↑←↓\n")
        .shows("Lobby · 4×4 · 15 min, and 10 s a turn");
    host.press("\n").shows("Bikash to draw");
    guest.wait_for("Game 2 has begun").shows("4×4 · 16 boxes left").shows("Your turn");
    assert_eq!(guest.press("\n").shows("Nothing is aimed at").saved().concat(), "b2-c2");
}

#[test]
fn at_one_keyboard_the_next_game_can_have_another_player_and_a_timer_that_pauses() {
    let mut screen = TestApp::game(record("3x3", "Asha,Bikash", "a1-b1"));
    screen
        .press("xy")
        .shows("Asha wins")
        .press("s↓→↓↓↓Chandra\n↓↓→→→→→\n")
        .shows("game 2")
        .shows("Chandra")
        .shows(" s   B  Bikash to draw");
    screen
        .press("p")
        .shows("Paused")
        .shows("The game is paused")
        .press("pxyxy")
        .shows("Asha wins by resignation")
        .shows(" A  2 ");
}

#[test]
fn the_evening_goes_on_after_the_menu_for_the_same_people_only() {
    let mut screen = TestApp::with(None, ColourDepth::True, |_, settings| {
        settings.remember(&setup("3x3", "Asha,Bikash"))
    });
    screen
        .press("\n\nxyq")
        .open_row("Play")
        .shows("game 2")
        .shows("Bikash to draw")
        .press("\nxy")
        .shows("Wins after 2")
        .press("q");
    screen.open_row("Set up").press("↓↓Dawa\n↓\n").shows("Dawa to draw");
    assert!(!screen.text().contains("game 3"));
}
