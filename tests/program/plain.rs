use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::json;

use crate::sandbox::{Sandbox, all_lines, drawn};

#[test]
fn a_whole_game_prints_each_line_once_and_is_saved() {
    let dots = Sandbox::new();
    let run = dots
        .run("play --plain --size 3 --players Asha,hard --save copy", all_lines("3").join("\n"))
        .ok();
    let lines: Vec<&str> = drawn(&run.out).into_iter().map(|(_, line)| line).collect();
    let copy = dots.run("show --json copy", "").json();
    assert_eq!(
        (lines.len(), &json!(lines), &copy["players"]),
        (24, &copy["moves"], &json!(["Asha", "Hard"]))
    );
    assert_eq!(dots.games(), [copy]);
    assert!(run.out.lines().last().unwrap().starts_with("Game over"));
}

#[test]
fn each_row_read_is_asked_for_and_the_end_of_input_saves() {
    let dots = Sandbox::new();
    let run = dots
        .run("play --plain --players Asha,Bikash", "\u{feff}A1 B1\r\nnonsense\na1-b1\n\nc2c3")
        .ok();
    assert_eq!(run.out.lines().filter(|row| row.starts_with("Your turn")).count(), 6);
    assert!(
        run.err.contains("\"nonsense\"") && run.err.contains("a1-b1 is already drawn"),
        "{}",
        run.err
    );

    let resumed = dots.run("resume --plain", "d1-d2\n").ok();
    assert_eq!(drawn(&resumed.out), [("Asha", "a1-b1"), ("Bikash", "c2-c3"), ("Asha", "d1-d2")]);
    assert_eq!(dots.games().len(), 1);
}

#[test]
fn a_seed_gives_the_same_game_and_no_game_overwrites_another() {
    let dots = Sandbox::new();
    let play = |seed| {
        dots.run(&format!("play --plain --quick --players hard,normal,easy {seed}"), "").ok().out
    };
    assert_eq!(play("--seed 7"), play("--seed 7"));
    assert_ne!(play(""), play(""));
    assert_eq!(dots.games().len(), 4);
}

#[test]
fn no_name_can_forge_a_row() {
    let players = "'Game over,Your turn,X draws draws a1-a2,\u{1b}[2JHosting at 1'";
    let run = Sandbox::new()
        .run(&format!("play --plain --players {players}"), "b1c1\nc1d1\nd1e1\nscore\n")
        .ok();
    let starting = |start| run.out.lines().filter(|row| row.starts_with(start)).count();
    assert_eq!((starting("Game over"), starting("Hosting at"), starting("Your turn")), (0, 0, 5));
    assert_eq!(
        drawn(&run.out).into_iter().map(|(_, line)| line).collect::<Vec<_>>(),
        ["b1-c1", "c1-d1", "d1-e1"]
    );
    assert!(!run.out.contains('\u{1b}'));
}

#[test]
fn save_overwrites_only_a_copy_of_the_same_game() {
    let dots = Sandbox::new();
    dots.run("play --plain --players A,B --save copy", "a1-b1").ok();
    let before = dots.read("copy");
    dots.run("play --plain --save copy", "").fails(1, "not an earlier copy of this game");
    assert_eq!(dots.read("copy"), before);
    dots.run("resume --plain --save copy", "b1-c1").ok();
    dots.run("resume copy --plain", "c1-d1").ok();
    assert_eq!(
        dots.run("show --json copy", "").json()["moves"],
        json!(["a1-b1", "b1-c1", "c1-d1"])
    );
    assert_eq!(dots.games().len(), 1);
}

#[test]
fn a_bare_list_is_resumed_into_the_history_and_left_as_it_is() {
    let dots = Sandbox::new();
    dots.write("list", "3x3 a1-b1");
    dots.run("resume list --plain", "b1-c1").ok();
    assert_eq!(dots.read("list"), "3x3 a1-b1");
    assert_eq!(dots.games()[0]["moves"], json!(["a1-b1", "b1-c1"]));
}

#[test]
fn damaged_settings_and_an_unwritable_home_warn_and_play_goes_on() {
    let dots = Sandbox::new();
    dots.write("home/settings.toml", "version = 1\ntheme = ");
    dots.write("home/games", "in the way");
    let run = dots.run("play --plain --players easy,easy", "").ok();
    assert!(
        run.err.contains("settings.toml: row 2") && run.err.matches("Not saved").count() == 1,
        "{}",
        run.err
    );
    assert!(run.out.contains("Game over"));
    assert_eq!(dots.read("home/settings.toml"), "version = 1\ntheme = ");
}

#[test]
fn a_game_open_in_one_copy_is_refused_to_another() {
    let dots = Sandbox::new();
    let mut first =
        dots.command("play --plain").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut rows = BufReader::new(first.stdout.take().unwrap()).lines();
    rows.find(|row| row.as_ref().unwrap().starts_with("Your turn")).unwrap().unwrap();
    dots.run("resume --plain", "").fails(1, "open in another dots");
    first.kill().unwrap();
    first.wait().unwrap();
    dots.run("resume --plain", "").ok();
}

#[test]
fn killed_at_any_moment_the_save_opens_with_every_announced_line() {
    for seen in (1..112).step_by(6) {
        let dots = Sandbox::new();
        let mut game = dots
            .command("play --plain --size 7 --players easy,easy")
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut rows = BufReader::new(game.stdout.take().unwrap()).lines().map(Result::unwrap);
        let announced = rows.by_ref().filter(|row| row.contains(" draws ")).take(seen).count();
        game.kill().unwrap();
        game.wait().unwrap();
        assert!(dots.games()[0]["moves"].as_array().unwrap().len() >= announced);
    }
}

#[test]
fn resigning_ends_the_game_for_the_record_the_json_and_the_review() {
    let dots = Sandbox::new();
    let run = dots
        .run(
            "play --plain --size 2 --players Asha,Bikash --save copy",
            "a1-b1\na1-a2\na2-b2\nb1-b2\nresign\n",
        )
        .ok();
    assert_eq!(run.out.lines().last(), Some("Game over: Asha wins by resignation."));
    let shown = dots.run("show --json copy", "").json();
    assert_eq!(
        json!([
            shown["result"],
            shown["winners"],
            shown["resigned"],
            shown["turn"],
            shown["scores"]
        ]),
        json!(["win", [0], [1], null, [0, 1]])
    );
    assert!(
        dots.run("review copy", "")
            .ok()
            .out
            .contains("Bikash resigned here. Best play would have given them")
    );
    dots.run("resume --plain", "").fails(1, "no unfinished game");
}

#[test]
fn among_three_the_computer_plays_out_a_resigned_seat() {
    let dots = Sandbox::new();
    let run =
        dots.run("play --plain --size 3 --players Asha,easy,easy --save copy", "resign\n").ok();
    assert!(
        run.out.contains("(resigned)") && run.out.lines().last().unwrap().starts_with("Game over")
    );
    let shown = dots.run("show --json copy", "").json();
    assert!(
        shown["resigned"] == json!([0])
            && !shown["winners"].as_array().unwrap().contains(&json!(0))
    );
}

#[test]
fn the_timer_runs_at_one_keyboard() {
    let dots = Sandbox::new();
    let mut game = crate::process::Process::start(
        dots.command("play --plain --timer 1 --players Asha,Bikash"),
        Vec::new(),
    );
    assert!(game.wait_for("Asha draws").ends_with("(timer)"));
    game.kill();
    let mut resumed = crate::process::Process::start(dots.command("resume --plain"), Vec::new());
    resumed.wait_for("Each line has 1 s");
}
