//! Numbered levels, Match me, and what a match keeps and prints.

use serde_json::json;

use crate::sandbox::Sandbox;

impl Sandbox {
    fn only_record(&self) -> String {
        let file = std::fs::read_dir(self.path("home/games")).unwrap().next().unwrap().unwrap();
        std::fs::read_to_string(file.path()).unwrap()
    }
}

#[test]
fn a_record_gives_a_level_by_its_name_if_it_has_one() {
    for (level, row) in [("level:8", "hard Hard"), ("level:7", "level:7 Level 7")] {
        let dots = Sandbox::new();
        dots.run(&format!("play --plain --size 2 --players {level},easy"), "").ok();
        let record = dots.only_record();
        assert!(record.starts_with("dots record 3") && record.contains(row), "{record}");
    }
}

#[test]
fn a_level_that_is_mistyped_is_refused_or_noted() {
    let dots = Sandbox::new();
    dots.run("play --plain --players Asha,level:13", "").fails(2, "level:1 to level:12");
    dots.run("match level:0 easy", "").fails(1, "level:1 to level:12");
    for (name, note) in [("level7", "write level:7"), ("auto", "write level:auto")] {
        assert!(
            dots.run(&format!("play --plain --players Asha,{name}"), "").ok().err.contains(note)
        );
    }
}

#[test]
fn match_me_follows_each_persons_own_results() {
    let dots = Sandbox::new();
    let opponent_of = |name: &str, input: &str| {
        let run = dots.run(&format!("play --plain --players {name},level:auto"), input).ok();
        let row = run.out.lines().find(|row| row.contains("Players: ")).unwrap().to_owned();
        row.rsplit(", ").next().unwrap().to_owned()
    };
    assert_eq!(opponent_of("Asha", "resign"), "Normal.");
    assert_eq!(opponent_of("asha", ""), "Level 3.");
    assert_eq!(opponent_of("Bikash", ""), "Normal.");
}

#[test]
fn a_match_keeps_every_game_and_prints_json_that_agrees_with_them() {
    let dots = Sandbox::new();
    let command = "match level:6 easy --size 3 --games 10 --seed 4 --save kept/here --json";
    let report = dots.run(command, "").json();
    assert_eq!(
        [&report["games"], &report["size"], &report["complete"]],
        [&json!(10), &json!("3x3"), &json!(true)]
    );
    let records =
        || std::fs::read_dir(dots.path("kept/here")).unwrap().map(|file| file.unwrap().file_name());
    let is_won = |name: &std::ffi::OsString| {
        let game = dots.run(&format!("show --json kept/here/{}", name.display()), "").json();
        game["players"][game["winners"][0].as_u64().unwrap() as usize] == "Level 6"
    };
    assert_eq!(report["standings"][0]["player"], "level:6");
    assert_eq!(report["standings"][0]["won"], records().filter(is_won).count());

    assert_eq!(dots.run(command, "").json(), report);
    assert_eq!(records().count(), 20);
    dots.write("file", "");
    dots.run("match easy easy --save file", "").fails(1, "cannot keep records in file");
}
