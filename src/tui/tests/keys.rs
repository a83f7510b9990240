//! The keyboard at any speed: chains, the resting ghost, the keymap and looking back.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::network::table;
use super::playing::friends;
use super::*;
use crate::store::saved_games;
use crate::table::fixtures::{played, record};

/// Asha is to draw, and a winding chain of ten is open at b2-b3.
const CHAIN: &str = "c4-d4 b1-c1 e4-e5 a1-a2 b3-b4 a2-b2 b5-c5 d1-d2 a3-b3 d2-e2 d2-d3 a5-b5 \
    d5-e5 b3-c3 c2-d2 a4-a5 b2-c2 d3-d4 c5-d5 e3-e4 e1-e2 d1-e1 a3-a4 a4-b4 b4-b5 b1-b2 a1-b1 \
    c1-d1 c1-c2 a2-a3";
/// The bottom row is a chain of four, and the top one too.
const TWO_ROWS: &str = "a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a3-b3 b3-c3 c3-d3 d3-e3";

impl TestApp {
    fn record(&self) -> Record {
        saved_games(self.app.context.home().unwrap()).next().unwrap().unwrap().record
    }

    fn boxes_left(&self) -> usize {
        self.record().game().position().boxes_left()
    }

    /// With no wait for anything between them.
    fn burst(&mut self, keys: &str) -> &mut TestApp {
        keys.chars().for_each(|key| self.app.queue(key_event(key)));
        self.settle()
    }

    fn until_the_computer_is_done(&mut self) -> &mut TestApp {
        while self.text().contains("skip ahead") {
            self.take_news();
        }
        self
    }

    fn slow_the_computer(&mut self) -> &mut TestApp {
        self.app.context.pace = |_| PATIENCE * 2;
        self.press("?⎋")
    }
}

fn two(size: &str, lines: &str) -> TestApp {
    let mut screen = TestApp::game(record(size, "Asha,Bikash", lines));
    screen.settle();
    screen
}

#[test]
fn steady_presses_of_enter_follow_a_chain_round_its_bends_and_stop_at_its_end() {
    let mut screen = two("4x4", CHAIN);
    let before = screen.boxes_left();
    screen.press("→").shows("b2-b3").burst(&"\n".repeat(8));
    assert_eq!(before - screen.boxes_left(), 8);
    assert!(screen.record().game().moves()[30..].iter().all(|played| !played.claimed.is_empty()));

    let mut screen = two("4x2", &format!("{TWO_ROWS} c1-c2"));
    screen.press("←").burst(&"\n".repeat(9)).shows("Nothing is aimed at");
    assert_eq!((screen.boxes_left(), screen.record().len()), (4, 17));
}

#[test]
fn t_stops_at_the_last_two_of_a_chain_or_four_of_a_loop_and_then_takes_them() {
    let mut screen = two("4x2", &format!("{TWO_ROWS} a1-a2"));
    assert_eq!(screen.press("t").shows("t takes the last 2, or leave them").boxes_left(), 6);
    assert_eq!(screen.press("t").boxes_left(), 4);
    screen.press("t").shows("There is no box to take");

    let mut screen = two("4x2", &format!("{TWO_ROWS} a1-a2"));
    screen.press("t→\n").shows("Asha to draw: t takes");
    assert!(screen.saved()[0].ends_with("b1-b2 c1-c2 e1-e2"));

    let ring = "a1-b1 b1-c1 c1-d1 d1-d2 d2-d3 c3-d3 b3-c3 a3-b3 a2-a3 a1-a2 b2-c2 b1-b2";
    let mut screen = two("3x2", ring);
    assert_eq!(screen.press("t").shows("t takes the last 4").boxes_left(), 4);
    assert_eq!(screen.press("t").boxes_left(), 0);
}

#[test]
fn t_takes_one_of_two_pairs_whole_since_the_other_keeps_the_choice() {
    let pairs = "a1-b1 b1-c1 a2-b2 b2-c2 a3-b3 b3-c3 a1-a2 a2-a3";
    assert_eq!(two("2x2", pairs).press("t").boxes_left(), 2);
}

#[test]
fn a_guest_takes_a_chain_at_any_speed() {
    let (mut host, mut guest) = table();
    for (screen, line) in
        [(1, "a1b1"), (0, "b1c1"), (1, "c1d1"), (0, "a2b2"), (1, "c2d2"), (0, "a1a2")]
    {
        let screen = if screen == 0 { &mut host } else { &mut guest };
        screen.wait_for("Your turn").press(&format!("{line}\n"));
    }
    assert_eq!(guest.wait_for("Your turn").burst("t\n\n\n\n").boxes_left(), 6);
    assert_eq!(guest.record().len(), 10);
}

#[test]
fn the_ghost_rests_when_a_turn_begins_but_not_before_the_first_line() {
    let mut screen = friends("");
    screen.shows("Asha to draw: b2-c2").press("\n").shows("Bikash to draw: aim with");
    assert!(!screen.text().contains('╍') && screen.text().contains('◇'));
    assert_eq!(screen.press("\n \n").shows("Nothing is aimed at").saved(), ["b2-c2"]);
}

#[test]
fn quick_command_keys_are_commands() {
    friends("a1-b1").burst("io").shows("Hint").shows("Chains");
    friends("").burst("HLL").shows("Asha to draw: c2-d2");
    friends("a1-b1").burst("px").shows("Resign for Bikash?");
    friends("").press("[").shows("[ does nothing here. Press ? for what does");
}

#[test]
fn no_key_on_a_board_is_ignored_in_silence() {
    let from_menu = |keys: &str| {
        let mut screen = TestApp::menu();
        screen.press(keys);
        screen
    };
    let finished = |keys: &str| {
        let mut screen = TestApp::game(played("2x2", "Asha,Bikash", 12, 1));
        screen.press(keys);
        while ["analysing", "Proving"].iter().any(|word| screen.text().contains(word)) {
            screen.take_news();
        }
        screen
    };
    let screens: [&dyn Fn() -> TestApp; 7] = [
        &|| friends("a1-b1"),
        &|| finished(""),
        &|| finished(",,"),
        &|| finished("v"),
        &|| finished("z,,"),
        &|| from_menu("l\n"),
        &|| from_menu("z↓\n"),
    ];
    for make in screens {
        for key in (' '..='~').filter(|key| !key.is_ascii_uppercase()).chain("←↑↓→\n\t⎋⇱⇲⌫".chars())
        {
            let mut screen = make();
            let before = screen.picture(80, 24);
            let after = screen.press(&key.to_string()).picture(80, 24);
            assert!(after != before, "{key:?} did nothing in:\n{}", text_of(&before));
        }
    }
}

#[test]
fn the_help_lists_this_screens_actions_first_and_runs_one() {
    let mut screen = TestApp::game(played("3x3", "Asha,Bikash", 24, 1));
    screen.press("v?").shows("Step through the game").shows("Jump between mistakes");
    assert!(!screen.text().contains("Resign"));
    screen.open_row("Save the page as a picture").shows("Review").shows("Picture saved");
    assert_eq!(friends("a1-b1 b1-c1").press("?u").shows("Bikash to draw").saved(), ["a1-b1"]);
}

#[test]
fn esc_and_q_go_back_everywhere_and_ask_first_in_a_game() {
    for back in ["⎋", "q"] {
        for shortcut in "sluzgvoe".chars() {
            let mut screen = TestApp::menu();
            assert!(!screen.press(&shortcut.to_string()).text().contains("q quit"), "{shortcut}");
            screen.press(back).shows("q quit");
        }
        let mut screen = TestApp::menu();
        screen.press("p\n").press(back).shows("Leave this game?").press("⎋").shows("Lines");
        screen.press(back).press("y").shows("Continue");
    }
    assert!(TestApp::menu().press("⎋").shows("Quit dots?").press("⎋").app.is_running());
}

#[test]
fn rebound_keys_work_and_are_shown_and_a_clash_is_named() {
    let mut screen = TestApp::reading_settings("[keys]\nundo = '\\'\nhint = 'o'\nmenu-play = 'x'");
    screen.says("hint keeps its usual key, since o is the key for chains").shows("x  Play");
    screen.press("x\n").wait_for("Your turn").shows("\\ undo");
    screen.press("u").shows("u does nothing here");
    assert_eq!(screen.press("\\").saved(), [""]);
    let stored = Settings::load(screen.app.context.home().unwrap()).unwrap();
    assert!(stored.warning.is_none() && stored.value.chosen_keys().len() == 3);
}

#[test]
fn looking_back_changes_nothing_and_one_key_returns() {
    let game = played("4x4", "Asha,Bikash", 30, 1);
    let mut screen = TestApp::game(game.clone());
    let now = screen.text();
    screen.press(",←↑").shows("Looking back: line 27 of 30").shows("After line 27");
    screen.press("t").shows("You are looking back").press("u").shows("You are looking back");
    screen.press("⇱").shows("line 0 of 30").shows("  1 A").press("→").shows("line 1 of 30");
    assert_eq!(screen.press("⎋").text(), now);
    screen.click_on(" 20 ").shows("line 20 of 30").click_on(" 30 ");
    assert_eq!((screen.text(), screen.record().game()), (now, game.game()));
}

#[test]
fn the_list_of_lines_uses_the_height_that_it_has() {
    let text = text_of(&TestApp::game(played("6x6", "Asha,Bikash", 70, 1)).picture(200, 60));
    assert!(text.contains(" 30 ") && text.contains(" 70 "), "{text}");
}

#[test]
fn at_a_network_table_play_goes_on_while_one_looks_back() {
    let (mut host, mut guest) = table();
    host.press(",").shows("Looking back: line 0 of 1");
    guest.press("a1b1\n");
    host.wait_for("line 0 of 2").shows("Your turn").press("\n\n").shows("Nothing is aimed at");
    assert_eq!(host.saved(), ["b2-c2 a1-b1"]);
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(21),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    /// At one extreme each key waits for everything before it. At the other they all come at once,
    /// and the computer draws nothing until it is made to.
    #[test]
    fn any_run_of_keys_gives_the_same_game_whatever_the_gaps(
        keys in "([←↑↓→\t]\n|[←↑↓→\t\n t]|[uo↷,.\\[Hwp]|[a-c][1-3][a-c][1-3]\n|t\n\n){10,60}",
        players in prop::sample::select(vec!["Asha,normal", "Asha,Bikash", "Asha,easy,Bikash"]),
        lines in 0..16_usize,
    ) {
        let game = played("3x3", players, lines, 1);
        let mut slow = TestApp::game(game.clone());
        slow.settle().until_the_computer_is_done();
        for key in keys.chars() {
            slow.press(&key.to_string()).until_the_computer_is_done();
        }
        let mut fast = TestApp::game(game);
        fast.slow_the_computer().burst(&keys);
        // The same last key lets the computer finish in both.
        let [slow, fast] = [slow, fast].map(|mut screen| screen.press("→").record().game().clone());
        prop_assert_eq!(slow, fast);
    }

    #[test]
    fn enter_draws_no_line_that_claims_nothing_unless_it_was_aimed_at(
        aiming in "[←↑↓→t]{0,3}",
        players in prop::sample::select(vec!["Asha,normal", "Asha,Bikash", "Asha,Bikash,Chandra"]),
        lines in 1..40_usize,
        seed: u64,
    ) {
        let mut screen = TestApp::game(played("4x4", players, lines, seed));
        screen.settle().until_the_computer_is_done().press(&aiming);
        let before = screen.record().len();
        for _ in 0..20 {
            screen.press("\n").until_the_computer_is_done();
        }
        let record = screen.record();
        let has_aimed = aiming.contains(['←', '↑', '↓', '→']);
        for played in record.game().moves().iter().skip(before + usize::from(has_aimed)) {
            let is_a_persons = record.player(played.seat).kind == crate::table::Kind::Person;
            prop_assert!(!is_a_persons || !played.claimed.is_empty(), "{}", played.line);
        }
    }
}

#[test]
fn picking_the_arrows_in_the_help_aims_at_nothing() {
    let mut screen = two("3x3", "a1-b1");
    screen.press("?\n").shows("Press one of ←↑↓→").press("\n").shows("Nothing is aimed at");
    assert_eq!(screen.record().len(), 1);
}

#[test]
fn a_table_can_be_paused_while_looking_back() {
    let (mut host, mut guest) = table();
    host.press(",").shows("Looking back").press("p").shows("Looking back");
    guest.wait_for("paused");
}

#[test]
fn a_take_back_is_seen_while_typing_and_esc_declines_it() {
    let (mut host, mut guest) = table();
    guest.press("mhello");
    host.press("u");
    guest.wait_for("To answer, first").press("⎋").shows("Allow it?").press("⎋");
    host.wait_for("Asha's line stands");
    guest.press("y").shows("no question is waiting");
}

#[test]
fn a_warning_about_keys_leaves_the_menu_once_it_has_been_read() {
    let mut screen = TestApp::reading_settings("[keys]\nhint = 'a'\nyes = 'j'\nno = []\nx = 'y'");
    screen.shows("Under [keys]").press("↓").shows("Quit");
    assert!(!screen.text().contains("Under [keys]"));
    screen.press("c").shows("There is no unfinished game");
}

#[test]
fn a_change_to_a_position_can_be_undone_and_redone() {
    let mut screen = TestApp::menu();
    screen.press("z\n#").shows("Set up a position").press("\n").shows("Enter removes");
    screen.press("u").shows("Enter adds").press("↷").shows("Enter removes");
    screen.press("↷").shows("nothing to redo");
}

#[test]
fn a_ghost_that_rests_at_the_edge_hides_no_label() {
    let mut screen = two("4x4", "c1-d1");
    screen.app.context.settings.strokes = Strokes::Solid;
    screen.shows("▄c▄").shows("▄d▄");
}
