//! Finding, deleting and taking over saved games.

use std::fs::File;
use std::path::PathBuf;
use std::time::{Duration, UNIX_EPOCH};

use super::*;
use crate::table::TimeControl;
use crate::table::{Ink, Kind};

fn set_time(path: &Path, seconds: u64) {
    let time = UNIX_EPOCH + Duration::from_secs(seconds);
    File::open(path).unwrap().set_modified(time).unwrap();
}

/// Writes a file straight into the folder, as if last played at `seconds`.
fn put(home: &Home, name: &str, text: &str, seconds: u64) -> PathBuf {
    let path = home.games().join(name).with_extension("dots");
    fs::create_dir_all(home.games()).unwrap();
    fs::write(&path, text).unwrap();
    set_time(&path, seconds);
    path
}

fn text_after(lines: usize) -> String {
    record_text(&played("2x2", "Asha,hard", lines, 1), &[])
}

/// One unfinished game called "old", under 150 finished ones, with no index.
fn long_history() -> (TempDir, Home) {
    let (folder, home) = home();
    put(&home, "old", &text_after(3), 100);
    for number in 0..150 {
        put(&home, &format!("done-{number}"), &text_after(12), 1000 + number);
    }
    (folder, home)
}

fn unfinished(home: &Home) -> Vec<String> {
    let games = unfinished_games(home).flatten();
    games.map(|game| game.path.file_stem().unwrap().display().to_string()).collect()
}

fn files_in(folder: PathBuf) -> usize {
    fs::read_dir(folder).into_iter().flatten().count()
}

fn guest_info(watch: bool) -> Option<ResumeInfo> {
    Some(ResumeInfo::Guest(GuestResumeInfo {
        address: "127.0.0.1:1".to_owned(),
        table: None,
        name: "Bikash".parse().unwrap(),
        code: None,
        watch,
        closed: false,
    }))
}

#[test]
fn an_unfinished_game_is_found_under_many_finished_ones_whatever_befalls_the_index() {
    let (_folder, home) = long_history();
    assert_eq!(unfinished(&home), ["old"]);
    assert_eq!(unfinished(&home), ["old"]);
    for damage in ["", "{\"version\":1,\"entr", "{\"version\":2,\"entries\":[]}"] {
        fs::write(home.index().join("settled.json"), damage).unwrap();
        assert_eq!(unfinished(&home), ["old"]);
    }
    fs::remove_dir_all(home.index()).unwrap();
    fs::write(home.index(), "in the way").unwrap();
    assert_eq!(unfinished(&home), ["old"]);
    assert_eq!(record_paths(&home).len(), 151);
}

#[test]
fn records_copied_in_edited_or_removed_by_hand_are_noticed() {
    let (_folder, home) = long_history();
    assert_eq!(unfinished(&home), ["old"]);
    let copied = put(&home, "copied", "3x3 a1-b1", 50);
    assert_eq!(unfinished(&home), ["old", "copied"]);
    fs::remove_file(copied).unwrap();
    assert_eq!(unfinished(&home), ["old"]);
    put(&home, "done-149", &text_after(11), 2000);
    assert_eq!(unfinished(&home), ["done-149", "old"]);
    put(&home, "old", &text_after(12), 2001);
    put(&home, "done-149", &text_after(12), 2002);
    assert!(unfinished(&home).is_empty());
    put(&home, "done-7", &text_after(12).replace("\n12. ", "\n# 12. "), 2003);
    assert_eq!(unfinished(&home), ["done-7"]);
}

#[test]
fn every_one_of_many_unfinished_games_is_found_in_order() {
    let (_folder, home) = home();
    let names: Vec<String> = (0..50).map(|number| format!("game-{number}")).collect();
    for (age, name) in (0..).zip(&names) {
        put(&home, name, &text_after(3), 1000 - age);
    }
    assert_eq!(unfinished(&home), names);
    for name in &names[..30] {
        delete_game(&home, &home.games().join(format!("{name}.dots"))).unwrap();
    }
    assert_eq!(unfinished(&home), names[30..]);
}

#[cfg(unix)]
#[test]
fn looking_for_games_leaves_the_folders_time_alone_and_saving_never_sets_it_back() {
    let (_folder, home) = long_history();
    let time = |path: &Path| fs::metadata(path).unwrap().modified().unwrap();
    set_time(&home.games(), 5000);
    assert_eq!(unfinished(&home), ["old"]);
    assert_eq!(time(&home.games()), UNIX_EPOCH + Duration::from_secs(5000));

    let game = played("2x2", "Asha,hard", 5, 1);
    let mut saver = Saver::new(&home, &game, Who::Keyboard);
    saver.save(&game, None).unwrap();
    assert!(time(&home.games()) >= time(saver.path()));
}

#[cfg(unix)]
#[test]
fn a_format_1_index_is_believed_for_files_that_have_not_changed() {
    let (_folder, home) = home();
    put(&home, "old", "3x3 a1-b1", 1_800_000_000);
    put(&home, "new", "3x3 a1-b1", 1_800_000_001);
    let text = include_str!("../../../tests/data/index-settled-v1.json");
    atomic::replace(&home.index().join("settled.json"), text, atomic::Readers::Anyone).unwrap();
    assert_eq!(unfinished(&home), ["old"]);
}

#[test]
fn deleting_takes_all_of_a_games_files_but_never_an_open_game() {
    let (_folder, home) = home();
    let game = played("3x3", "Asha,Bikash", 5, 1);
    let mut saver = Saver::new(&home, &game, Who::Guest(Ink::Red));
    saver.note_hint();
    saver.save(&game, guest_info(false)).unwrap();
    let path = saver.path().to_owned();
    let counts = || [home.games(), home.notes(), home.locks()].map(files_in);
    assert!(matches!(delete_game(&home, &path).unwrap_err().problem, Problem::InUse));
    assert_eq!(counts(), [1; 3]);
    saver.close(&game, false);
    delete_game(&home, &path).unwrap();
    assert_eq!(counts(), [0; 3]);
}

#[test]
fn a_seat_replaces_the_record_of_watching_unless_someone_is_watching_still() {
    let game = played("3x3", "Asha,Bikash", 5, 1);
    for (has_left, records) in [(true, 1), (false, 2)] {
        let (_folder, home) = home();
        let mut watcher = Some(Saver::new(&home, &game, Who::Spectator));
        watcher.as_mut().unwrap().save(&game.rewound(3), guest_info(true)).unwrap();
        drop(watcher.take_if(|_| has_left));
        Saver::new(&home, &game, Who::Guest(Ink::Red)).save(&game, guest_info(false)).unwrap();
        assert_eq!([home.games(), home.notes()].map(files_in), [records; 2]);
    }
}

#[test]
fn a_game_played_on_without_its_table_has_people_for_guests_and_one_record() {
    let (_folder, home) = home();
    let game = played("3x3", "guest,hard,guest", 5, 1);
    let mut saver = Saver::new(&home, &game, Who::Guest(Ink::Blue));
    saver.save(&game, guest_info(false)).unwrap();
    drop(Saver::resume_without_table(&home, &saver.close(&game, false).unwrap()).unwrap());

    let games: Vec<SavedGame> = saved_games(&home).flatten().collect();
    let kinds: Vec<Kind> = games[0].record.players().iter().map(|player| player.kind).collect();
    assert_eq!(kinds, [Kind::Person, "hard".parse().unwrap(), Kind::Person]);
    assert_eq!((games.len(), games[0].record.game(), &games[0].table), (1, game.game(), &None));
}

#[test]
fn only_a_notes_timer_passes_to_a_rematch() {
    let (_folder, home) = home();
    let game = played("3x3", "Asha,hard", 5, 1);
    let mut saver = Saver::new(&home, &game, Who::Keyboard);
    saver.set_time(TimeControl::Timer(20), Default::default());
    saver.never_count_result();
    saver.note_hint();
    saver.save(&game, None).unwrap();
    let path = saver.close(&game, false).unwrap();
    let (mut saver, mut rematch) = Saver::resume(&home, &path).unwrap();
    assert_eq!(saver.time().0, TimeControl::Timer(20));
    rematch.id = GameId(2);
    saver.save(&rematch, None).unwrap();
    let note = fs::read_dir(home.notes()).unwrap().next().unwrap().unwrap().path();
    let fresh = r#"{"version":2,"counted":false,"helped":false,"time":"20","time-spent":[],"network":null}"#;
    assert_eq!((fs::read_to_string(note).unwrap().as_str(), files_in(home.notes())), (fresh, 1));
}
