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

#[test]
fn a_take_back_of_several_lines_is_marked_for_the_asker_first_and_then_for_the_others() {
    let marked = |screen: &mut TestApp| screen.text().matches(" × ").count();
    let (mut host, mut guest) = table();
    guest.press(":a1b1\n");
    assert_eq!(marked(host.wait_for("Your turn")), 0);
    assert_eq!(marked(host.press("u").shows("Take back 2 lines: b2-c2 and all drawn since?")), 2);
    assert_eq!(marked(host.press("n")), 0);
    host.press("uy");
    assert_eq!(marked(guest.wait_for("Asha asks to take back 2 lines")), 2);
}

#[test]
fn a_rematch_is_asked_for_even_in_the_review_and_waits_for_the_hosts_form() {
    let (mut host, mut guest) = table();
    guest.press("xy").wait_for("Asha wins by resignation").press("v").shows("Review");
    host.wait_for("You win!").press("r").shows("waiting for the others").press("s");
    guest.wait_for("Asha would like a rematch").press("←").shows("Asha would like a rematch");
    guest.press("⎋").shows("press r to play").press("r").wait_for("while the host changes");
    host.settle().shows("The next game").press("⎋").wait_for("Game 2 has begun");
}

#[test]
fn a_late_friend_is_given_a_seat_and_one_who_is_removed_can_only_watch() {
    let (mut host, address) = super::network::host("");
    let mut guest = super::network::knock(&address, "Bikash");
    host.wait_for("Bikash").press("\nxy@+").shows("Lobby").shows("A seat has been added");
    guest.wait_for("A seat has been added");
    host.press("x").shows("They can watch, but not sit again").press("y");
    guest
        .wait_for("has freed your seat")
        .press("q")
        .open_row("Join")
        .press(&format!("{address}\n"));
    guest.wait_for("has removed you").press("\n").wait_for("You are watching");
}

#[test]
fn a_rematch_with_someone_who_has_left_says_what_to_press() {
    let (mut host, mut guest) = table();
    guest.press("xy").wait_for("Asha wins by resignation").press("q");
    host.wait_for("Bikash has left")
        .press("r")
        .shows("Bikash has left; no rematch yet · You can let the computer play: press @")
        .press("@ay")
        .wait_for("game 2");
}
