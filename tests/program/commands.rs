use serde_json::json;

use crate::sandbox::{DOTS, Sandbox};

#[test]
fn show_prints_the_promised_json() {
    let dots = Sandbox::new();
    assert_eq!(
        dots.run("show - --json", "3x3 a1-b1").ok().out.trim_end(),
        r#"{"size":"3x3","players":["Player 1","Player 2"],"moves":["a1-b1"],"scores":[0,0],"turn":1,"result":"unfinished","winners":[],"resigned":[],"out_of_time":[]}"#
    );
    let ends = "a1-b1 a2-b2 a1-a2 b1-b2 b1-c1 b2-c2 c1-c2";
    let three = "dots record 1\nsize: 2x1\nplayer: blue person A\nplayer: red easy B\nplayer: green person C\n";
    for (record, result, winners) in [
        (format!("2x1 {ends}"), "win", json!([1])),
        ("2x1 a1-b1 a2-b2 b1-c1 a1-a2 b1-b2 b2-c2 c1-c2".to_owned(), "draw", json!([])),
        (format!("{three}{ends}"), "shared", json!([0, 2])),
    ] {
        let shown = dots.run("show - --json", record).json();
        assert_eq!(
            (&shown["result"], &shown["winners"], &shown["turn"]),
            (&json!(result), &winners, &json!(null))
        );
    }
}

#[test]
fn show_prints_the_page_and_result() {
    let run = Sandbox::new().run("show -", include_str!("../data/record-v1.dots")).ok();
    insta::assert_snapshot!(run.out);
}

#[test]
fn failures_exit_1_and_wrong_usage_2_quoting_the_input() {
    let dots = Sandbox::new();
    dots.write("torn", "3x3\na1-b1\na1-c1");
    dots.write("huge", " ".repeat((1 << 20) + 1));
    for (arguments, code, message) in [
        ("", 1, "--plain"),
        ("play", 1, "--plain"),
        ("show torn", 1, "torn: row 3: \"a1-c1\" is not a line"),
        ("show huge", 1, "over 1 MiB"),
        ("show missing", 1, "missing"),
        ("resume --plain", 1, "no unfinished game"),
        ("play --size 8x8", 2, "\"8x8\" is not a size"),
        ("play --players Asha", 2, "two to four players"),
        ("play --players Asha,,hard", 2, "cannot be empty"),
        ("play --players Asha,open", 2, "hosted"),
        ("engine --level best", 2, "\"best\" is not a level"),
        ("solve 3 a1-b1 a1-b1", 2, "a1-b1 is already drawn"),
        ("solve 3 a1-b2", 2, "\"a1-b2\" is not a line"),
        ("match easy", 2, "2 values"),
        ("match easy hrad", 1, "\"hrad\" is not a level"),
    ] {
        dots.run(arguments, "").fails(code, message);
    }
    assert!(dots.games().is_empty());
}

#[test]
fn the_engine_answers_and_carries_on_after_bad_requests() {
    let mut input =
        b"isready\ngo\nposition 1x1 moves a1-b1 a2-b2 a1-a2\r\n\xff\nposition 9\n".to_vec();
    input.extend(b"position 1x1 moves a1-b1 a1-b1\ngo depth 3\n\ngo nodes 10\nquit\nisready\n");
    let run = Sandbox::new().run("engine", input).ok();
    let answers: Vec<&str> =
        run.out.lines().map(|row| if row.starts_with("error ") { "error" } else { row }).collect();
    assert_eq!(answers, ["readyok", "error", "error", "error", "error", "error", "bestmove b1-b2"]);
}

#[test]
fn an_engines_seed_starts_one_running_stream() {
    let dots = Sandbox::new();
    let openings = || {
        dots.run("engine --level hard --seed 1", "position 5x5 moves\ngo movetime 50\n".repeat(6))
            .ok()
            .out
    };
    let first = openings();
    assert_eq!(first, openings());
    assert!(first.lines().collect::<std::collections::HashSet<_>>().len() > 3, "{first}");
}

#[test]
fn a_match_plays_levels_and_commands_and_repeats_with_its_seed() {
    let dots = Sandbox::new();
    let engine =
        shlex::try_quote(&format!("'{DOTS}' engine --level hard --seed 2")).unwrap().into_owned();
    let play =
        || dots.run(&format!("match {engine} easy --size 3 --games 30 --seed 1"), "").ok().out;
    let table = play();
    let score: f64 =
        table.lines().nth(2).unwrap().split('%').next().unwrap().trim().parse().unwrap();
    assert!(score > 85.0 && table.contains('±'), "{table}");
    assert_eq!(table, play());
}

#[cfg(unix)]
#[test]
fn a_match_names_an_engine_that_cheats_or_dies() {
    let dots = Sandbox::new();
    dots.write(
        "cheat",
        "echo readyok; while read row; do case $row in go*) echo bestmove a1-b1; esac; done",
    );
    dots.run("match 'sh cheat' easy", "")
        .fails(1, "\"sh cheat\" tried an illegal line: a1-b1 is already drawn");
    dots.run("match easy 'echo readyok'", "").fails(1, "ended without answering");
}

#[test]
fn completions_know_the_commands() {
    assert!(Sandbox::new().run("completions bash", "").ok().out.contains("resume"));
}

#[test]
fn solve_prints_the_promised_json() {
    let dots = Sandbox::new();
    assert_eq!(
        dots.run("solve 1 a1-b1 A2B2 a1-a2 --json", "").json(),
        json!({"value": 1, "best": "b1-b2"})
    );
    assert_eq!(
        dots.run("solve 1 a1b1 a2b2 a1a2 b1b2 --json", "").json(),
        json!({"value": 0, "best": null})
    );
    for (arguments, value, lines) in
        [("3x3 --no-book --threads 2 --memory 4", -3, 24), ("4x4", 0, 40)]
    {
        let solved = dots.run(&format!("solve {arguments} --all --json"), "").json();
        assert_eq!(solved["value"], value);
        assert_eq!(
            solved["lines"].as_object().unwrap().values().filter(|&each| each == value).count(),
            lines
        );
    }
}

#[test]
fn the_engine_stops_a_long_search_when_asked() {
    let run =
        Sandbox::new().run("engine", "position 7x7\ngo movetime 3600000\nstop\nisready\n").ok();
    assert!(run.out.starts_with("bestmove ") && run.out.ends_with("readyok\n"), "{}", run.out);
}

#[test]
fn review_prints_the_promised_json_and_hints_work_in_plain_mode() {
    let dots = Sandbox::new();
    let chains = "3x3 a1b1 b1c1 c1d1 a2b2 b2c2 c2d2 a3b3 b3c3 a4b4 b4c4 c4d4 d2d3 d3d4 a1a2 b1b2";
    let review = dots.run("review - --json", format!("{chains} c1c2 d1d2")).json();
    let turning = &review["moves"][15];
    assert_eq!([&review["turning_point"], &turning["seat"], &turning["lost"]], [15, 0, 8]);
    assert_eq!([&turning["line"], &turning["best"]], ["c1-c2", "d1-d2"]);
    assert!(
        dots.run("review -", format!("{chains} c1c2"))
            .ok()
            .out
            .contains("The turning point. Blunder: missed the double-cross")
    );
    assert_eq!(
        [&turning["grade"], &turning["chance"], &review["focus"]],
        [&json!("blunder"), &json!(null), &json!(15)]
    );
    assert!(turning["reason"].as_str().unwrap().contains("d1-d2 leaves 2 boxes to Player 2"));
    let unproven = &dots.run("review - --json --time 0", "7x7 a1b1").json()["moves"][0];
    assert!(
        unproven["lost"].is_null() && unproven["grade"].is_null() && unproven["reason"].is_null()
    );
    assert!((0.1..0.9).contains(&unproven["chance"].as_f64().unwrap()));

    dots.write("game", chains);
    assert!(
        dots.run("resume game --plain", "hint").ok().out.contains("Hint: d1-d2. Leave two boxes")
    );
}

#[test]
fn a_name_that_looks_like_a_level_is_a_person_with_a_note() {
    let dots = Sandbox::new();
    for (name, note) in [
        ("Hrad", "write hard"),
        ("medium", "write normal"),
        ("mastr", "write master"),
        ("Hari", ""),
    ] {
        let run = dots.run(&format!("play --plain --players me,{name}"), "").ok();
        assert!(run.out.contains(&format!("Players: me, {name}.")));
        assert!(run.err.contains(note) && run.err.is_empty() == note.is_empty(), "{}", run.err);
    }
}

#[test]
fn with_no_full_screen_the_advice_is_a_command_that_works() {
    let dots = Sandbox::new();
    for command in ["", "learn", "puzzle"] {
        let error = dots.run(command, "").err;
        assert!(!error.contains("add --plain"));
        dots.run(error.trim_end().rsplit("dots ").next().unwrap(), "").ok();
    }
}

#[cfg(unix)]
#[test]
fn a_match_that_is_cut_short_gives_its_standings_seed_and_position() {
    let dots = Sandbox::new();
    // On 1x1 an engine draws twice in a game. This one then dies, or interrupts the match.
    for (ending, cause) in
        [("true", "ended without answering"), ("kill -INT $PPID", "stopped by Ctrl-C")]
    {
        dots.write("bot", format!("echo readyok; n=0; while read -r word rest; do case $word in position) position=$rest;; go) n=$((n+1)); if [ $n = 7 ]; then {ending}; exit; fi; printf 'position %s\\ngo\\n' \"$position\" | '{DOTS}' engine --level easy;; esac; done"));
        let run = dots.run("match 'sh bot' easy --size 1 --seed 5", "");
        assert!(run.out.starts_with("Games: 3  Size: 1x1  Seed: 5"), "{}", run.out);
        assert!(
            run.err.contains("in game 4, with --seed 5") && run.err.contains("position 1x1 moves "),
            "{}",
            run.err
        );
        run.fails(1, cause);
    }
}

#[test]
fn solve_takes_a_file_and_gives_what_its_lines_would() {
    let dots = Sandbox::new();
    dots.write("game.txt", "2x2 P1(h,2,0) P2(v,1,0)");
    let of_lines = dots.run("solve 2 a1-b1 a1-a2 --all --json", "").json();
    assert_eq!(dots.run("solve game.txt --all --json", "").json(), of_lines);
    dots.run("solve missing.txt", "").fails(1, "missing.txt");
}

#[test]
fn a_printed_diagram_reads_as_the_same_position() {
    let dots = Sandbox::new();
    let record = include_str!("../data/record-v2-start.dots");
    let (game, diagram) =
        (dots.run("show - --json", record).json(), dots.run("show -", record).ok().out);
    let from_a_chat = diagram.replace(' ', "\u{a0}").replace('\'', "’");
    let read_back = dots.run("show - --json", from_a_chat).json();
    assert_eq!((&read_back["scores"], &read_back["turn"]), (&game["scores"], &game["turn"]));
    assert_eq!(
        dots.run("solve - --all --json", diagram).json(),
        dots.run("solve - --all --json", record).json()
    );
}

#[test]
fn names_stay_text_in_a_picture() {
    let record = "dots record 1\nsize: 1x1\nplayer: blue person <b>&\nplayer: red person सीता\n";
    let svg = Sandbox::new().run("show - --svg", record).ok().out;
    assert!(
        svg.starts_with("<svg") && svg.contains("&lt;b&gt;&amp;") && svg.contains("सीता"),
        "{svg}"
    );
    assert!(!svg.contains("<b>"));
}
