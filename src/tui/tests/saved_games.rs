//! Deleting saved games, going back to network ones, and what is counted.

use std::time::Instant;

use super::network::{hosted, knock};
use super::*;

use crate::ai::Level;
use crate::coach::{Category, Results};
use crate::store::{GuestResumeInfo, ResumeInfo, load_people, record_paths};
use crate::table::fixtures::{played, record};
use crate::table::{GameId, Ink};

fn menu_with(prepare: impl Fn(&Home)) -> TestApp {
    TestApp::with(None, ColourDepth::True, |home, _| prepare(home))
}

fn save(home: &Home, game: &Record) -> Saver {
    let mut saver = Saver::new(home, game, Who::Keyboard);
    saver.save(game, None).unwrap();
    saver
}

/// The menu of a guest whose host has gone without a word.
fn stranded_guest() -> TestApp {
    let unused = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    menu_with(|home| {
        let game = record("3x3", "Asha,guest", "a1-b1");
        let info = GuestResumeInfo {
            address: unused.to_string(),
            table: None,
            name: "guest".parse().unwrap(),
            code: None,
            watch: false,
            closed: false,
        };
        let mut saver = Saver::new(home, &game, Who::Guest(Ink::Red));
        saver.save(&game, Some(ResumeInfo::Guest(info))).unwrap();
    })
}

impl TestApp {
    fn files(&self) -> usize {
        record_paths(self.app.context.home().unwrap()).len()
    }

    /// Unaided, helped and tiny games against Hard.
    fn counted(&self) -> [u64; 3] {
        [Category::Unaided, Category::Helped, Category::Tiny]
            .map(|category| self.results(Level::Hard, category).games())
    }

    /// Asha's, on every size.
    pub(super) fn results(&self, level: Level, category: Category) -> Results {
        let people =
            load_people(self.app.context.home().unwrap(), &"Asha".parse().unwrap()).unwrap().value;
        let asha = people.person("Asha");
        let mut total = Results::default();
        for size in asha.sizes() {
            total.add_all(asha.results(size, level, category));
        }
        total
    }
}

#[test]
fn a_game_is_deleted_only_after_a_yes_and_a_damaged_one_too() {
    let mut screen = menu_with(|home| {
        save(home, &record("3x3", "Asha,Bikash", "a1-b1"));
        std::fs::write(home.games().join("torn.dots"), "3x3\na1-").unwrap();
    });
    screen.open_row("Saved games").shows("d delete").press("d").shows("Delete this game for good?");
    assert_eq!(screen.press("\ndn").shows("1 of 2").files(), 2);
    assert_eq!(screen.press("↓dy").shows("1 of 1").press("dy").shows("None yet").files(), 0);
    assert!(!screen.press("dy⎋").shows("Set up a game").text().contains("Continue"));
}

#[test]
fn a_game_that_is_open_elsewhere_is_not_deleted() {
    let mut screen = TestApp::menu();
    let _open = save(screen.app.context.home().unwrap(), &record("3x3", "Asha,Bikash", "a1-b1"));
    screen
        .open_row("Saved games")
        .press("dy")
        .shows("Not deleted: this game is open in another dots");
    assert_eq!(screen.files(), 1);
}

#[test]
fn continue_and_the_end_of_the_list_reach_a_game_under_many_finished_ones() {
    let mut screen = menu_with(|home| {
        let old = save(home, &record("3x3", "Asha,Bikash", "a1-b1")).path().to_owned();
        let file = std::fs::File::options().append(true).open(old).unwrap();
        file.set_modified(std::time::UNIX_EPOCH).unwrap();
        let mut game = played("2x2", "Asha,hard", 12, 1);
        for id in 2..122 {
            game.id = GameId(id);
            save(home, &game);
        }
    });
    screen.shows("Continue        3×3 · Asha: 0, Bikash: 0");
    screen.open_row("Saved games").press("↑").shows("121 of 121").shows("3×3  unfinished");
    assert_eq!(screen.text().matches("2×2  finished").count(), 1);
}

#[test]
fn a_guest_whose_host_is_gone_can_play_on_here_or_delete_the_game() {
    let mut guest = stranded_guest();
    guest.open_row("Continue").wait_for("nobody is there").open_row("Play on here");
    guest.wait_for("guest to draw").press(":b1c1\n").shows("Asha to draw");
    assert_eq!(guest.saved(), ["a1-b1 b1-c1"]);

    let mut guest = stranded_guest();
    guest.open_row("Saved games").press("py").wait_for("guest to draw");
    assert_eq!(guest.saved(), ["a1-b1"]);

    let mut guest = stranded_guest();
    guest.open_row("Continue").wait_for("nobody is there").open_row("Delete").press("y");
    assert_eq!(guest.shows("Set up a game").files(), 0);
}

#[test]
fn a_guest_of_a_closed_table_can_wait_for_its_host_from_saved_games() {
    let mut host = TestApp::menu();
    // An address of its own, so that no other test takes the port while the table is closed.
    if cfg!(target_os = "linux") {
        host.app.context.bind = Some([127, 0, 0, 12].into());
    }
    let (mut host, address) = hosted(host, "");
    let mut guest = knock(&address, "Bikash");
    host.wait_for("Bikash").press("\n\n");
    guest.wait_for("Your turn");
    host.press("qq");
    guest.wait_for("The host has closed the table").press("q").shows("whose table closed");
    assert!(!guest.text().contains("Continue"));

    guest.open_row("Saved games").shows("closed").press("\n").wait_for("Play on here");
    guest.press("\n").shows("Waiting for the host");
    while guest.app.deadline().is_none() {
        guest.take_news();
    }
    host.open_row("Continue");
    let next_try = guest.app.deadline().unwrap();
    while Instant::now() < next_try {
        let _ = guest.woken.recv_timeout(next_try.saturating_duration_since(Instant::now()));
    }
    guest.app.advance();
    guest.wait_for("Your turn").press("qq").shows("Continue");
}

#[test]
fn a_game_that_is_finished_undone_left_and_finished_again_counts_once() {
    let mut screen = menu_with(|home| drop(save(home, &last_turn())));
    screen
        .open_row("Continue")
        .press("t")
        .shows("Rematch")
        .press("uqy")
        .open_row("Continue")
        .press("t")
        .shows("Rematch");
    assert_eq!(screen.counted(), [1, 0, 0]);
}

#[test]
fn a_hint_before_leaving_is_remembered_and_the_result_is_shown_apart() {
    let mut screen = menu_with(|home| drop(save(home, &last_turn())));
    screen
        .open_row("Continue")
        .press("iqy")
        .open_row("Continue")
        .press("t")
        .shows("Rematch")
        .press("q");
    assert_eq!(screen.counted(), [0, 1, 0]);
    screen.open_row("Progress").shows("No level yet").press("→").says("With a hint or undo:");
}

/// A game against Hard in which Asha has only the last line to draw.
fn last_turn() -> Record {
    let mut games = (1..).map(|seed| played("3x3", "Asha,hard", 23, seed));
    games.find(|game| game.game().turn().is_some_and(|seat| seat.index() == 0)).unwrap()
}

#[test]
fn a_game_that_was_given_up_says_by_whom() {
    let mut game = crate::table::fixtures::record("3x3", "Asha,Bikash", "a1-b1");
    game.forfeit(game.turn().unwrap(), crate::table::Forfeit::Resigned);
    menu_with(|home| drop(save(home, &game)))
        .open_row("Saved games")
        .shows("Bikash resigned; Asha: 0");
}
