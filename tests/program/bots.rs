//! Someone's own program in a seat, and in a match.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process, kill_process_group};
use serde_json::json;

use crate::sandbox::{DOTS, Sandbox, drawn};
use crate::terminal::open;

const EXAMPLE: &str = include_str!("../../examples/bot.py");

fn with_example() -> Sandbox {
    let dots = Sandbox::new();
    dots.write("greedy.py", EXAMPLE);
    dots
}

#[test]
fn the_example_plays_any_seat_and_beats_easy() {
    let dots = with_example();
    let run = dots.run(
        "play --plain --size 5x3 --players 'hard,bot:python3 greedy.py,bot:python3 greedy.py'",
        "",
    );
    assert!(run.ok().out.contains("Game over"));
    assert_eq!(dots.games()[0]["players"], json!(["Hard", "Greedy", "Greedy 2"]));

    dots.write("seeded.py", format!("import random; random.seed(1)\n{EXAMPLE}"));
    let report =
        dots.run("match 'bot:python3 seeded.py' easy --games 20 --seed 1 --json", "").json();
    assert!(report["standings"][0]["won"].as_u64().unwrap() >= 16, "{report}");
}

#[test]
fn a_bot_plays_at_a_table_and_its_command_goes_nowhere() {
    let (at_host, at_guest) = (with_example(), Sandbox::new());
    let mut host = at_host.player(
        "host --plain --bind 127.0.0.1 --port 0 --size 2 --players 'bot:python3 greedy.py,open'",
        "2",
    );
    let mut guest = at_guest.player(&format!("join --plain {}", host.address()), "2");
    assert_eq!([host.finish(), guest.finish()], [Some(0); 2]);
    assert_eq!(at_host.games(), at_guest.games());
    for dots in [at_host, at_guest] {
        let found = Command::new("grep").args(["-r", "python3"]).arg(dots.path("home")).output();
        assert_eq!(found.unwrap().status.code(), Some(1));
    }
}

#[test]
fn a_bot_that_fails_is_explained_and_the_game_goes_on_once_it_is_named_again() {
    for (on_go, cause) in [
        ("echo 'NameError: x' >&2; exit 1", "It last said: NameError: x"),
        ("exit 3", "ended without answering, with status 3"),
        ("echo bestmove a1-b1", "a1-b1 is already drawn"),
        ("echo bestmove g1-h1", "tried an illegal line"),
        ("echo bestmove pass", "\"pass\", which is not a line"),
        ("echo error no idea", "answered: error no idea"),
    ] {
        let dots = with_example();
        dots.write(
            "bad",
            format!(
                "echo readyok; while read word rest; do if [ $word = go ]; then {on_go}; fi; done"
            ),
        );
        dots.run("play --plain --players 'Asha,bot:sh bad'", "a1-b1\n").fails(1, cause);
        assert_eq!(dots.games()[0]["moves"], json!(["a1-b1"]));

        dots.run("resume --plain", "").fails(1, "--players \"bot:COMMAND\"");
        dots.run("resume --plain --players bot:a,bot:b", "").fails(1, "2 were named");
        let run = dots.run("resume --plain --players 'Asha,bot:python3 greedy.py'", "").ok();
        assert_eq!(drawn(&run.out).len(), 2, "{}", run.out);
    }
}

#[test]
fn a_command_that_cannot_run_is_named_as_the_cause() {
    let dots = Sandbox::new();
    dots.run("play --plain --players bot:./missing,easy", "")
        .fails(1, "no program called \"./missing\"");
    dots.write("script.py", "");
    dots.run("play --plain --players bot:script.py,easy", "").fails(1, "not a program");
    dots.run("play --plain --players Asha,bot:", "").fails(2, "needs a command");
    dots.run("play --plain --players \"Asha,bot:sh 'x\"", "").fails(2, "unclosed quote");
}

#[test]
fn on_the_full_screen_enter_starts_a_bot_that_has_stopped() {
    let dots = Sandbox::new();
    let mut pty = open(&dots, "play --players 'bot:sh -c \"echo oops >&2\",Asha'");
    pty.wait_for("oops");
    pty.send(&format!("\r\x15'{DOTS}' engine --level easy\r"));
    pty.wait_for("Your turn");
    assert!(!pty.text().contains("oops"), "{}", pty.text());
}

#[test]
fn a_program_in_this_folder_is_to_be_written_with_its_folder() {
    let dots = Sandbox::new();
    dots.write("greedy", format!("#!/bin/sh\nexec '{DOTS}' engine --level easy\n"));
    std::fs::set_permissions(dots.path("greedy"), PermissionsExt::from_mode(0o755)).unwrap();
    dots.run("play --plain --players bot:greedy,easy", "").fails(1, "write ./greedy");
    dots.run("match greedy easy", "").fails(1, "write ./greedy");
    dots.run("play --plain --size 1 --players bot:./greedy,easy", "").ok();
}

/// Runs `dots` with a script that starts a program that hangs, and waits for that program to end.
/// `signals` go to the process group of `dots`, as a terminal's do.
fn assert_hung_bot_ends(arguments: &str, script_start: &str, signals: &[Signal]) {
    let dots = Sandbox::new();
    assert!(Command::new("mkfifo").arg(dots.path("alive")).status().unwrap().success());
    let hang = "sh -c 'trap \"\" INT TERM HUP; echo $$; exec sleep 120' > alive";
    dots.write("wrap.sh", format!("{script_start}\n{hang}\nexit"));
    // The pipe gives the hung program's id, and closes when that has ended.
    let (pipe, (sender, rows)) = (dots.path("alive"), mpsc::channel());
    std::thread::spawn(move || {
        let pipe = BufReader::new(std::fs::File::open(pipe).unwrap());
        pipe.lines().try_for_each(|row| sender.send(row.unwrap()))
    });
    let mut command = dots.command(arguments);
    command.process_group(0).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();

    let patience = Duration::from_secs(30);
    let hung = Pid::from_raw(rows.recv_timeout(patience).unwrap().parse().unwrap()).unwrap();
    if signals.is_empty() {
        child.stdin = None;
    }
    for &signal in signals {
        kill_process_group(Pid::from_child(&child), signal).unwrap();
    }
    let has_ended = rows.recv_timeout(patience) == Err(mpsc::RecvTimeoutError::Disconnected);
    if !has_ended {
        kill_process(hung, Signal::KILL).unwrap();
    }
    child.wait().unwrap();
    assert!(has_ended, "the bot outlived dots {arguments} after {signals:?}");
}

#[test]
fn whatever_a_bot_has_started_ends_with_dots() {
    for arguments in ["play --plain --players 'bot:sh wrap.sh,easy'", "match 'sh wrap.sh' easy"] {
        for signal in [Signal::INT, Signal::TERM, Signal::HUP, Signal::KILL] {
            assert_hung_bot_ends(arguments, "echo readyok; read a; read b", &[signal]);
        }
        assert_hung_bot_ends(arguments, "# It is never ready.", &[Signal::INT]);
    }
    let at_end_of_input = "play --plain --players 'Asha,bot:sh wrap.sh'";
    assert_hung_bot_ends(at_end_of_input, "echo readyok", &[]);
}

/// A seeded engine as a script, which runs `before_answer` with `$n` counting its lines.
fn write_engine(dots: &Sandbox, before_answer: &str) {
    let script = format!(
        "echo readyok; echo >> starts; n=0
        while read -r word rest; do case $word in
            position) position=$rest;;
            go) n=$((n+1)); {before_answer}
                printf 'position %s\\ngo\\n' \"$position\" | '{DOTS}' engine --level easy --seed 1;;
        esac; done"
    );
    dots.write("bot", script);
}

#[test]
fn a_match_reports_the_time_used_and_the_lines_that_were_late() {
    let dots = Sandbox::new();
    write_engine(&dots, "sleep 0.1");
    let arguments = "match 'sh bot' easy --size 1 --games 1 --movetime 10 --seed 1";
    let time = &dots.run(&format!("{arguments} --json"), "").json()["standings"][0]["time"];
    assert_eq!((&time["lines"], &time["late"]), (&json!(2), &json!(2)));
    assert!(time["mean_ms"].as_f64().unwrap() >= 100.0, "{time}");
    let err = dots.run(arguments, "").ok().err;
    assert!(err.starts_with("Time used:") && err.contains(" 2  sh bot\n"), "{err}");
}

#[test]
fn under_forfeit_an_engine_that_fails_loses_that_game_and_is_started_again() {
    for (fault, cause) in
        [("exit 3", "with status 3"), ("echo bestmove g1-h1; continue", "an illegal line")]
    {
        let dots = Sandbox::new();
        // On 1x1 each side draws twice, so this fails in every second game.
        write_engine(&dots, &format!("if [ $n = 3 ]; then {fault}; fi"));
        let arguments = "match 'sh bot' easy --size 1 --games 5 --seed 1 --forfeit";
        let run = dots.run(&format!("{arguments} --json --save kept"), "");
        assert!(run.err.contains("game 4 is forfeited") && run.err.contains(cause), "{}", run.err);
        let report = run.json();
        let (bot, easy) = (&report["standings"][0], &report["standings"][1]);
        assert_eq!(
            json!([
                report["complete"],
                bot["forfeits"],
                bot["lost"],
                easy["forfeits"],
                easy["won"]
            ]),
            json!([true, 2, 5, 0, 5])
        );
        assert_eq!(dots.read("starts").lines().count(), 3);
        let records = std::fs::read_dir(dots.path("kept")).unwrap();
        let texts = records.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap());
        assert_eq!(texts.filter(|text| text.contains("resigns")).count(), 2);
        assert!(dots.run(arguments, "").ok().out.ends_with("Forfeits: 2  sh bot\n"));
    }
}

#[test]
fn the_others_play_on_after_a_forfeit_even_if_the_engine_never_starts_again() {
    let dots = Sandbox::new();
    write_engine(&dots, "rm bot; exit");
    let report =
        dots.run("match 'sh bot' easy easy --size 3 --games 3 --seed 1 --forfeit --json", "");
    let standings = &report.json()["standings"];
    assert_eq!((&standings[0]["forfeits"], &standings[0]["score"]), (&json!(3), &json!(0.0)));
    let total = |key| (0..3).map(|player| standings[player][key].as_f64().unwrap()).sum::<f64>();
    assert!(
        (total("score") - 1.0).abs() < 1e-9 && (total("boxes") - 9.0).abs() < 1e-9,
        "{standings}"
    );
}

#[test]
fn ctrl_c_is_not_a_forfeit() {
    let dots = Sandbox::new();
    write_engine(&dots, "kill -INT $PPID; continue");
    let run = dots.run("match 'sh bot' easy --forfeit", "");
    assert!(!run.err.contains("forfeited"), "{}", run.err);
    run.fails(1, "stopped by Ctrl-C");
}
