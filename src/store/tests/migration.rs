//! Progress in format 1, which is two files, becoming one.

use super::*;
use crate::coach::{Attempt, Difficulty, People, Progress, Task};

const PROGRESS_V1: &str = include_str!("../../../tests/data/progress-v1.toml");
const PEOPLE_V1: &str = include_str!("../../../tests/data/people-v1.toml");
const PROGRESS_V2: &str = include_str!("../../../tests/data/progress-v2.toml");

fn home_with(progress: Option<&str>, people: Option<&str>) -> (TempDir, Home) {
    let folder = TempDir::new().unwrap();
    let home = Home::at(folder.path());
    for (path, text) in [(home.progress(), progress), (home.people(), people)] {
        if let Some(text) = text {
            fs::write(path, text).unwrap();
        }
    }
    (folder, home)
}

fn everything(home: &Home) -> (Progress, People) {
    let people = load_people(home, &"Asha".parse().unwrap()).unwrap();
    assert!(people.warning.is_none(), "{:?}", people.warning);
    (load_progress(home).unwrap(), people.value)
}

fn solve_one(home: &Home) -> Result<(), FileError> {
    count_task(home, &Task::Puzzle(Difficulty::Tricky), &"Asha".parse().unwrap(), Attempt::Unaided)
}

#[test]
fn both_files_of_format_1_open_whole_and_become_one() {
    let (_folder, home) = home_with(Some(PROGRESS_V1), Some(PEOPLE_V1));
    let (progress, people) = everything(&home);
    assert_eq!((progress.lessons_done.len(), progress.mistakes[0].lines().len()), (2, 2));
    assert_eq!(progress.daily_solved.as_deref(), Some("2027-01-01"));
    assert_eq!(progress.solved(Difficulty::Gentle), 4);
    let stored: toml::Table = PEOPLE_V1.parse().unwrap();
    assert_eq!(people, stored["people"].clone().try_into().unwrap());
    assert_eq!(fs::read_to_string(home.progress()).unwrap(), PROGRESS_V2);
    assert!(!home.people().exists());
}

#[test]
fn whatever_a_kill_leaves_of_the_migration_counts_everything_once() {
    let mut results = Vec::new();
    for (progress, people) in
        [(PROGRESS_V1, Some(PEOPLE_V1)), (PROGRESS_V2, Some(PEOPLE_V1)), (PROGRESS_V2, None)]
    {
        let (folder, home) = home_with(Some(progress), people);
        let half_written = folder.path().join(format!("{}killed", atomic::TEMPORARY_PREFIX));
        fs::write(half_written, &PROGRESS_V2[..90]).unwrap();
        solve_one(&home).unwrap();
        results.push(everything(&home));
    }
    assert_eq!(results[0].1.person("Asha").solved(Difficulty::Tricky), 3);
    assert!(results.iter().all(|result| *result == results[0]));
}

#[test]
fn copies_that_start_at_the_same_moment_migrate_once() {
    let (_folder, home) = home_with(Some(PROGRESS_V1), Some(PEOPLE_V1));
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert_eq!(everything(&home).1.names().count(), 2));
            scope.spawn(|| solve_one(&home).unwrap());
        }
    });
    assert_eq!(everything(&home).1.person("Asha").solved(Difficulty::Tricky), 6);
}

#[test]
fn notes_and_unknown_keys_of_both_files_are_kept() {
    let noted = |text: &str, streak: u8| {
        let text = text.replace("version = 1", &format!("version = 1 # note\nstreak = {streak}"));
        format!(
            "# note\n{}# note",
            text.replace("\n[", "\n# note\n[").replace("= 2\n", "= 2 # note\n")
        )
    };
    let (progress, people) = (noted(PROGRESS_V1, 7), noted(PEOPLE_V1, 8));
    let (_folder, home) = home_with(Some(&progress), Some(&people));
    solve_one(&home).unwrap();
    let text = fs::read_to_string(home.progress()).unwrap();
    assert_eq!(text.matches("# note").count(), (progress + &people).matches("# note").count());
    for kept in ["streak = 7", "streak-of-people = 8", "# note\n[people.Asha]", "tricky = 3 # note"]
    {
        assert!(text.contains(kept), "{kept} in {text}");
    }
}

#[test]
fn damage_in_either_file_is_named_and_both_are_left_alone() {
    let (bad_progress, bad_people) =
        (PROGRESS_V1.replace("lost = 6", "lost = -6"), PEOPLE_V1.replace("normal won", "normal"));
    let newer = PEOPLE_V1.replace("version = 1", "version = 2");
    for (progress, people, expected) in [
        (bad_progress.as_str(), PEOPLE_V1, "progress.toml: row 12"),
        (PROGRESS_V1, &bad_people, "people.toml: row 4"),
        (PROGRESS_V1, &newer, "people.toml: it is in format 2"),
    ] {
        let (_folder, home) = home_with(Some(progress), Some(people));
        let error = solve_one(&home).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
        let stored = [home.progress(), home.people()].map(|path| fs::read_to_string(path).unwrap());
        assert_eq!(stored, [progress, people]);
    }
}

#[test]
fn progress_that_cannot_be_written_is_still_read_and_keeps_its_second_file() {
    let (_folder, home) = home_with(Some(PROGRESS_V1), Some(PEOPLE_V1));
    let mut permissions = fs::metadata(home.progress()).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(home.progress(), permissions).unwrap();
    assert_eq!(everything(&home).1.person("Asha").games().len(), 4);
    assert!(solve_one(&home).unwrap_err().to_string().contains("read-only"));
    assert_eq!(fs::read_to_string(home.people()).unwrap(), PEOPLE_V1);
}

#[test]
fn a_first_puzzle_counts_once() {
    let (_folder, home) = home_with(None, None);
    solve_one(&home).unwrap();
    let (progress, people) = everything(&home);
    assert_eq!(
        [progress.solved(Difficulty::Tricky), people.person("Asha").solved(Difficulty::Tricky)],
        [1, 1]
    );
}
