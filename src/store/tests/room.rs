//! A room's database, and moving an older room into it.

use super::*;
use crate::table::{Ink, Presence, Who};
use crate::tournament::{GameResult, PersonId};

const KEY: &str = "00ff0123456789abcdef";
const OLD_TABLE: &str = include_str!("../../../tests/data/room-table-1.json");

fn write_old_room(home: &Home) {
    fs::create_dir_all(home.room().join("tables")).unwrap();
    fs::write(home.room().join("room.json"), include_str!("../../../tests/data/room-1.json"))
        .unwrap();
    fs::write(home.room().join(format!("tables/{KEY}.json")), OLD_TABLE).unwrap();
}

/// As a start does.
fn open_and_commit(home: &Home) -> (RoomContents, Vec<String>) {
    let OpenedRoom { mut database, contents, unsaved, faults } = RoomDatabase::open(home).unwrap();
    let mut backlog = Backlog::default();
    backlog.add(unsaved);
    backlog.add(vec![RoomChange::Settings(contents.settings)]);
    database.commit(&mut backlog).unwrap();
    (contents, faults.iter().map(ToString::to_string).collect())
}

fn files_of(home: &Home) -> Vec<String> {
    let entries = fs::read_dir(home.room()).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn an_older_room_moves_in_whole() {
    let (_folder, home) = home();
    write_old_room(&home);
    let (before, _) = read_room(&home, None).unwrap();
    assert_eq!(open_and_commit(&home), (before.clone(), vec![]));
    assert_eq!(files_of(&home), ["room.sqlite"]);
    assert_eq!(open_and_commit(&home).0, before);

    assert_eq!((before.settings.ports, before.settings.forbids_chat), (Some((4747, 4748)), true));
    let standings = before.tournament.standings(&before.people);
    assert_eq!((standings[0].name.as_str(), standings[0].results.points()), ("Asha", 5));
    let image = &before.tables[KEY].image;
    assert_eq!((image.state.revision.restarts(), image.credentials.table), (3, 7));
    assert_eq!((image.state.record.len(), image.state.in_charge), (2, Who::Guest(Ink::Red)));
    assert_eq!(image.state.presence(Ink::Blue), Presence::Covered);
    assert_eq!(image.credentials.tokens, [Some(11), Some(22), None, None]);
}

#[test]
fn a_kill_at_any_point_of_moving_in_loses_nothing_and_counts_nothing_twice() {
    let table_file = format!("tables/{KEY}.json");
    let files = ["room.json", table_file.as_str()];
    let (_folder, untouched) = home();
    write_old_room(&untouched);
    let expected = open_and_commit(&untouched).0;

    // Before the commit there is no database, or an empty one.
    for database in [None, Some("")] {
        let (_folder, home) = home();
        write_old_room(&home);
        database.inspect(|text| fs::write(home.room().join("room.sqlite"), text).unwrap());
        drop(RoomDatabase::open(&home).unwrap());
        assert_eq!(open_and_commit(&home).0, expected);
    }
    // After it, the files are named in the database, and any of them may be gone.
    for gone in [&files[..0], &files[..1], &files[1..], &files[..]] {
        let (_folder, home) = home();
        write_old_room(&home);
        open_and_commit(&home);
        write_old_room(&home);
        let database = rusqlite::Connection::open(home.room().join("room.sqlite")).unwrap();
        database.execute("INSERT INTO moved_in VALUES (?), (?)", files).unwrap();
        drop(database);
        gone.iter().for_each(|file| fs::remove_file(home.room().join(file)).unwrap());
        assert_eq!(read_room(&home, None).unwrap().0, expected);
        assert_eq!(open_and_commit(&home).0, expected);
        assert_eq!(files_of(&home), ["room.sqlite"]);
    }
}

#[test]
fn what_cannot_be_read_is_named_and_kept_and_the_room_opens_with_the_rest() {
    let (_folder, home) = home();
    write_old_room(&home);
    fs::write(home.room().join("room.json"), "").unwrap();
    fs::write(home.room().join("room.sqlite"), "not a database, though longer than its header")
        .unwrap();
    let (contents, faults) = open_and_commit(&home);
    assert_eq!(contents.tables.len(), 1);
    assert!(faults[0].contains("not a database") && faults[1].contains("room.json"), "{faults:?}");
    let files = files_of(&home);
    assert!(
        files[0].starts_with("damaged-") && files[1..] == ["room.json", "room.sqlite"],
        "{files:?}"
    );

    let database = rusqlite::Connection::open(home.room().join("room.sqlite")).unwrap();
    database.execute("INSERT INTO tables VALUES ('other', '{')", []).unwrap();
    drop(database);
    let (again, faults) = open_and_commit(&home);
    assert!(again == contents && faults[0].contains("one of its tables"), "{faults:?}");
}

#[test]
fn a_database_in_a_newer_format_is_left_alone() {
    let (_folder, home) = home();
    open_and_commit(&home);
    let database = rusqlite::Connection::open(home.room().join("room.sqlite")).unwrap();
    database.pragma_update(None, "user_version", 3).unwrap();
    drop(database);
    assert!(RoomDatabase::open(&home).err().unwrap().to_string().contains("update dots"));
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_a_room_or_an_older_ones_folders() {
    use std::os::unix::fs::PermissionsExt;
    let (_folder, home) = home();
    write_old_room(&home);
    fs::write(home.room().join(format!("tables/{KEY}.json")), &OLD_TABLE[..200]).unwrap();
    open_and_commit(&home);
    for name in ["", "tables", "room.sqlite"] {
        let mode = fs::metadata(home.room().join(name)).unwrap().permissions().mode();
        assert_eq!(mode & 0o077, 0, "{name}");
    }
}

#[test]
fn a_database_of_format_1_opens() {
    let (_folder, home) = home();
    fs::create_dir_all(home.room()).unwrap();
    let database = rusqlite::Connection::open(home.room().join("room.sqlite")).unwrap();
    database.execute_batch(include_str!("../../../tests/data/room-database-1.sql")).unwrap();
    drop(database);
    let (contents, faults) = open_and_commit(&home);
    assert_eq!((faults, contents.people.len(), contents.tables.len()), (vec![], 3, 2));
    assert_eq!(contents.people[&PersonId(2)].name.as_str(), "Asha 2");
    let results: Vec<_> =
        contents.tournament.pairings.values().map(|pairing| pairing.result).collect();
    let bye = Some(GameResult::FirstWon);
    assert_eq!(results, [Some(GameResult::SecondWon), bye, None, bye]);
    assert!(contents.tournament.pairings[&1].record.as_ref().unwrap().is_over());
}

#[test]
fn a_database_of_format_2_opens_and_one_of_format_1_can_then_keep_a_learner() {
    let opened = |sample| {
        let (folder, home) = home();
        fs::create_dir_all(home.room()).unwrap();
        let database = rusqlite::Connection::open(home.room().join("room.sqlite")).unwrap();
        database.execute_batch(sample).unwrap();
        (folder, home)
    };
    let (_folder, newer) = opened(include_str!("../../../tests/data/room-database-2.sql"));
    let (contents, faults) = open_and_commit(&newer);
    let saved = contents.learners[&7].clone();
    assert_eq!((faults, saved.learner.progress().next_lesson()), (vec![], Some(1)));
    assert_eq!(saved.learner.person.games().len(), 1);
    assert!(contents.tables.values().all(|table| table.ladder.unwrap().is_counted));

    let (_folder, older) = opened(include_str!("../../../tests/data/room-database-1.sql"));
    let mut backlog = Backlog::default();
    backlog.add(vec![RoomChange::Learner(7, Some(Box::new(saved)))]);
    RoomDatabase::open(&older).unwrap().database.commit(&mut backlog).unwrap();
    let (again, _) = open_and_commit(&older);
    assert_eq!((again.learners, again.people.len()), (contents.learners, 3));
}
