//! Someone's own program in a seat, and in a match.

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
        let found = std::process::Command::new("grep")
            .args(["-r", "python3"])
            .arg(dots.path("home"))
            .output();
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
