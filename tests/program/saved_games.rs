//! What is kept of a game, and what is counted, from one run to the next.

use std::fs;

use serde_json::json;

use crate::network::HOST;
use crate::sandbox::{Sandbox, all_lines, drawn};

impl Sandbox {
    fn files_in(&self, folder: &str) -> usize {
        fs::read_dir(self.path("home").join(folder)).into_iter().flatten().count()
    }

    /// How many of Asha's games, which are all of one size, have been counted under each key.
    fn counted(&self) -> String {
        let progress: toml::Table = self.read("home/progress.toml").parse().unwrap();
        let total = |(key, results): (&String, &toml::Value)| {
            let counts = results.as_table().unwrap().values();
            format!("{key} {}", counts.map(|count| count.as_integer().unwrap()).sum::<i64>())
        };
        let sizes = progress["people"]["Asha"]["results"].as_table().unwrap().values();
        sizes.flat_map(|size| size.as_table().unwrap()).map(total).collect::<Vec<_>>().join(", ")
    }
}

fn whole_game(size: &str) -> String {
    all_lines(size).join("\n")
}

#[test]
fn a_game_left_before_its_first_line_leaves_nothing_behind() {
    let dots = Sandbox::new();
    dots.run("play --plain --players Asha,Bikash", "a1-b1").ok();
    for (flags, input) in [("", ""), ("--quick", ""), ("--size 3", "hint")] {
        assert!(!dots.run(&format!("play --plain {flags}"), input).ok().out.contains("Saved"));
    }
    assert_eq!(["games", "locks", "notes"].map(|folder| dots.files_in(folder)), [1, 0, 0]);

    let mut killed = dots.start("play --plain");
    killed.wait_for("Your turn");
    killed.kill();
    assert_eq!(drawn(&dots.run("resume --plain", "").ok().out), [("Asha", "a1-b1")]);
}

#[test]
fn stray_bytes_stay_as_they_are_and_only_one_in_a_name_is_a_warning() {
    let record = |comment: &[u8], name: &[u8], lines: &str| {
        let header = "\ngame: 0000000000000001\nstarted: 2026-03-01T18:30:00Z\nseed: 1\n\
                      size: 3x3\nplayer: blue person आशा\nplayer: red person ";
        [b"dots record 3\n# ", comment, header.as_bytes(), name, b"\n\n", lines.as_bytes()].concat()
    };
    for (name, is_warned_of) in [(&b"Bikash"[..], false), (b"Ren\xe8 B", true)] {
        let dots = Sandbox::new();
        dots.write("game", record(b"Ren\xe9", name, ""));
        let run = dots.run("resume game --plain", "a1-b1").ok();
        assert_eq!(fs::read(dots.path("game")).unwrap(), record(b"Ren\xe9", name, "1. a1-b1\n"));
        assert_eq!(drawn(&run.out), [("आशा", "a1-b1")]);
        for err in [run.err, dots.run("show game", "").ok().err] {
            assert_eq!(err.contains("row 8: a name has a byte that is not UTF-8"), is_warned_of);
        }
    }
}

#[cfg(unix)]
#[test]
fn a_resumed_record_keeps_its_mode_and_a_private_one_stays_private() {
    use std::os::unix::fs::PermissionsExt;
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    let dots = Sandbox::new();
    dots.run("play --plain --players A,B --save copy", "a1-b1").ok();
    for (wanted, line) in [(0o640, "b1-c1"), (0o600, "c1-d1")] {
        fs::set_permissions(dots.path("copy"), fs::Permissions::from_mode(wanted)).unwrap();
        dots.run("resume copy --plain", line).ok();
        assert!(dots.read("copy").contains(line));
        assert_eq!(mode(dots.path("copy")), wanted);
    }
    let in_history = fs::read_dir(dots.path("home/games")).unwrap().next().unwrap();
    assert_eq!(mode(in_history.unwrap().path()), 0o600);
}

#[test]
fn closed_and_watched_tables_are_passed_over_with_a_word() {
    let (at_host, dots) = (Sandbox::new(), Sandbox::new());
    dots.run("play --plain --players Asha,Bikash", "a1-b1").ok();
    let mut host = at_host.start(HOST);
    let join = format!("join --plain {}", host.address());
    let mut guest = dots.start(&join);
    host.wait_for("Your turn");
    host.send("c1-d1");
    let mut spectator = dots.start(&format!("{join} --watch"));
    spectator.wait_for("draws c1-d1");
    guest.wait_for("Your turn");
    guest.send("d1-e1");
    host.wait_for("Your turn");
    host.send("quit");
    assert_eq!([guest.finish(), spectator.finish()], [Some(1); 2]);

    let run = dots.run("resume --plain", "").ok();
    assert_eq!(drawn(&run.out), [("Asha", "a1-b1")]);
    assert!(
        run.err.contains("table was closed") && run.err.contains("only watched"),
        "{}",
        run.err
    );
}

#[test]
fn a_table_whose_host_may_return_fails_naming_the_other_unfinished_games() {
    let (at_host, dots) = (Sandbox::new(), Sandbox::new());
    dots.run("play --plain --players Asha,Bikash", "a1-b1").ok();
    let mut host = at_host.start(&format!("{HOST} --players open,Asha"));
    let mut guest = dots.start(&format!("join --plain {}", host.address()));
    guest.wait_for("Your turn");
    guest.kill();
    host.kill();
    let run = dots.run("resume --plain", "");
    let advice = run.err.lines().last().unwrap().trim().strip_prefix("dots ").unwrap().to_owned();
    run.fails(1, "nobody is there");
    assert_eq!(drawn(&dots.run(&advice, "").ok().out), [("Asha", "a1-b1")]);
}

#[test]
fn watching_and_then_taking_a_seat_gives_one_record() {
    let (at_host, at_guest, dots) = (Sandbox::new(), Sandbox::new(), Sandbox::new());
    let mut host = at_host.start(&format!("{HOST} --players open,Asha"));
    let join = format!("join --plain {}", host.address());
    let mut guest = at_guest.start(&join);
    guest.wait_for("Your turn");
    guest.send("a1-b1");
    host.wait_for("Your turn");
    let mut spectator = dots.start(&format!("{join} --watch"));
    spectator.wait_for("draws a1-b1");
    spectator.kill();
    guest.kill();
    host.wait_for("is away");
    host.send("free");
    host.wait_for("is open again");
    host.send("b1-c1");
    dots.run(&format!("{join} --name Chandra"), "").ok();
    let games = dots.games();
    assert_eq!((games.len(), &games[0]["players"]), (1, &json!(["Chandra", "Asha"])));
}

#[test]
fn games_that_end_at_once_are_all_counted() {
    let dots = Sandbox::new();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                for _ in 0..10 {
                    dots.run("play --plain --size 1 --players Asha,easy", whole_game("1")).ok();
                }
            });
        }
    });
    assert_eq!(dots.counted(), "easy-tiny 40");
}

#[test]
fn a_hint_or_an_undo_keeps_a_result_apart_even_after_resuming() {
    for (first_rows, expected) in
        [("a1-b1", "easy 1"), ("a1-b1\nhint", "easy-helped 1"), ("a1-b1\nundo", "easy-helped 1")]
    {
        let dots = Sandbox::new();
        dots.run("play --plain --size 3 --players Asha,easy --seed 1", first_rows).ok();
        dots.run("resume --plain", whole_game("3")).ok();
        assert_eq!((dots.counted().as_str(), dots.files_in("notes")), (expected, 0));
    }
}

#[test]
fn finishing_an_earlier_copy_of_a_counted_game_does_not_count_again() {
    let dots = Sandbox::new();
    dots.run("play --plain --size 3 --players Asha,easy --save copy", "a1-b1").ok();
    dots.run("resume --plain", whole_game("3")).ok();
    assert!(dots.run("resume copy --plain", whole_game("3")).ok().out.contains("Game over"));
    assert_eq!(dots.counted(), "easy 1");
}

#[test]
fn a_result_that_a_newer_progress_file_cannot_take_is_reported() {
    let dots = Sandbox::new();
    let play = || dots.run("play --plain --size 1 --players Asha,easy", whole_game("1")).ok().err;
    dots.write("home/progress.toml", "streak = 4\nversion = 3\n");
    let err = play();
    assert!(err.contains("not counted") && err.contains("format 3, which is newer"), "{err}");
    dots.write("home/progress.toml", "streak = 4\nversion = 1\n");
    assert!(play().contains("does not know the key \"streak\""));
    assert_eq!(dots.counted(), "easy-tiny 1");
}

#[test]
fn a_game_that_cannot_be_locked_is_played_and_saved_with_one_warning() {
    let dots = Sandbox::new();
    dots.write("home/locks", "a file where the folder should be");
    let run = dots.run("play --plain --players A,B", "a1-b1\nb1-c1").ok();
    assert_eq!(run.err.matches("could not be locked").count(), 1, "{}", run.err);
    assert_eq!(dots.games()[0]["moves"].as_array().unwrap().len(), 2);
}
