//! Whole games, and every way of ending one, through a real pseudo-terminal.

use std::io::Read;
use std::time::Duration;

use dots::engine::Line;
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;

use crate::pty::Pty;
use crate::sandbox::{DOTS, Sandbox, all_lines};

pub fn command(dots: &Sandbox, program: &str, arguments: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(shlex::split(arguments).unwrap());
    command.cwd(dots.path(""));
    dots.environment().into_iter().for_each(|(key, value)| command.env(key, value));
    command.env("TERM", "xterm-256color");
    command.env("LC_ALL", "C.UTF-8");
    ["COLORTERM", "NO_COLOR"].into_iter().for_each(|key| command.env_remove(key));
    command
}

pub fn open(dots: &Sandbox, arguments: &str) -> Pty {
    let mut pty = Pty::spawn(command(dots, DOTS, arguments), 80, 24);
    pty.wait_for("? help");
    pty
}

fn signal(pty: &Pty, signal: Signal) {
    kill_process(Pid::from_raw(pty.child.process_id().unwrap() as i32).unwrap(), signal).unwrap();
}

#[test]
fn a_whole_game_by_keyboard_from_the_menu_to_a_rematch() {
    let dots = Sandbox::new();
    let mut pty = open(&dots, "");
    pty.send("j\r\x1b[DjjAsha\rBikash\r\r");
    pty.wait_for("Asha to draw: b2-c2");
    pty.send(&"\x1b[C\r".repeat(24));
    pty.wait_for("Wins after 1");
    let game = dots.games().remove(0);
    assert_eq!((&game["players"], &game["result"]), (&json!(["Asha", "Bikash"]), &json!("win")));
    pty.send("r");
    pty.wait_for("Bikash to draw");
    pty.send("qyq");
    assert_eq!(pty.exit_code(), 0);
    assert!(pty.is_restored() && !String::from_utf8_lossy(&pty.bytes).contains("38;2;"));
}

#[test]
fn a_whole_game_by_mouse_against_the_computer() {
    let dots = Sandbox::new();
    dots.write("home/settings.toml", "pace = \"instant\"\nstrokes = \"thin\"");
    let mut pty = open(&dots, "");
    pty.click(pty.find("Play")[0]);
    pty.wait_for("q leave");
    let mut dots_on_screen = [pty.find("●"), pty.find("◆")].concat();
    dots_on_screen.sort_by_key(|&(x, y)| (std::cmp::Reverse(y), x));

    for name in all_lines("4") {
        let is_drawn = || {
            dots.games().iter().any(|game| game["moves"].as_array().unwrap().contains(&json!(name)))
        };
        let [a, b] = name
            .parse::<Line>()
            .unwrap()
            .dots()
            .map(|(x, y)| dots_on_screen[usize::from(y * 5 + x)]);
        // A click during the computer's turn draws nothing, so it is repeated as the screen changes.
        while !is_drawn() {
            pty.click(((a.0 + b.0) / 2, (a.1 + b.1) / 2));
            assert!(pty.read(crate::pty::PATIENCE), "{}", pty.text());
            while pty.read(Duration::ZERO) {}
        }
    }
    pty.wait_for("Rematch");
    pty.click(pty.find("Rematch")[0]);
    pty.wait_for("game 2");
}

#[test]
fn quit_ctrl_c_and_sigterm_restore_every_mode_and_keep_the_game() {
    let ways: [fn(&mut Pty); 3] =
        [|pty| pty.send("qy"), |pty| pty.send("\x03"), |pty| signal(pty, Signal::TERM)];
    for leave in ways {
        let dots = Sandbox::new();
        let mut pty = open(&dots, "play --players Asha,Bikash");
        pty.send("\r");
        pty.wait_for("Bikash to draw");
        assert!(!pty.is_restored());
        leave(&mut pty);
        assert_eq!(pty.exit_code(), 0);
        assert!(pty.is_restored() && pty.text().contains("dots resume"), "{}", pty.text());
        assert_eq!(dots.games()[0]["moves"], json!(["c3-d3"]));
    }
}

#[test]
fn ctrl_z_gives_the_shell_a_sound_terminal_and_fg_takes_it_back() {
    let dots = Sandbox::new();
    dots.write("job", format!("set -m; '{DOTS}' play; echo suspended; read row; fg"));
    let mut pty = Pty::spawn(command(&dots, "sh", "job"), 80, 24);
    pty.wait_for("Your turn");
    pty.send("\x1a");
    pty.wait_for("suspended");
    assert!(pty.is_restored());
    pty.send("\r");
    pty.wait_for("Your turn: c3-d3");
    pty.send("l");
    pty.wait_for("Your turn: d3-e3");
    pty.send("qy");
    assert!(pty.exit_code() == 0 && pty.is_restored());
}

#[test]
fn a_stopped_job_restores_the_terminal_however_it_was_stopped_and_can_be_killed() {
    let ways: [fn(&mut Pty, &Sandbox); 2] = [
        |pty, _| pty.send("\x1a"),
        |_, dots| {
            let pid = Pid::from_raw(dots.read("pid").trim().parse().unwrap()).unwrap();
            kill_process(pid, Signal::TSTP).unwrap();
        },
    ];
    for stop in ways {
        let dots = Sandbox::new();
        dots.write("game", format!("echo $$ >pid; exec '{DOTS}' play --players Asha,Bikash"));
        dots.write("job", "set -m; sh game; echo suspended; read row; kill %1; read row");
        let mut pty = Pty::spawn(command(&dots, "bash", "job"), 80, 24);
        pty.wait_for("Asha to draw");
        pty.send("\r");
        pty.wait_for("Bikash to draw");
        stop(&mut pty, &dots);
        pty.wait_for("suspended");
        assert!(pty.is_restored());
        pty.send("\r");
        pty.wait_for("dots resume");
        assert!(
            pty.is_restored() && dots.run("resume --plain", "").ok().out.contains("Asha draws")
        );
    }
}

#[test]
fn closing_the_terminal_ends_the_process_even_if_no_signal_reaches_it() {
    // The shell leads the session and ignores the hang-up; the pipe tells us when dots has gone.
    for script in ["exec DOTS play --quick 3>pipe", "trap '' HUP; DOTS play --quick 3>pipe; true"] {
        let dots = Sandbox::new();
        assert!(
            std::process::Command::new("mkfifo").arg(dots.path("pipe")).status().unwrap().success()
        );
        dots.write("job", script.replace("DOTS", &format!("'{DOTS}'")));
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut shell = pair.slave.spawn_command(command(&dots, "sh", "job")).unwrap();
        let mut pipe = std::fs::File::open(dots.path("pipe")).unwrap();
        pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 1000]).unwrap();
        drop(pair);
        let (gone, went) = std::sync::mpsc::channel();
        std::thread::spawn(move || gone.send(pipe.read(&mut [0]).unwrap()));
        assert_eq!(went.recv_timeout(crate::pty::PATIENCE), Ok(0));
        shell.wait().unwrap();
    }
}

#[test]
fn nothing_is_written_while_nothing_changes() {
    let dots = Sandbox::new();
    let written = |keys: &str| {
        let mut pty = open(&dots, "play --players Asha,Bikash");
        pty.send(&format!("{keys}\x03"));
        pty.exit_code();
        pty.bytes.len()
    };
    assert_eq!(written(&"\x1b[E\x1b[<35;78;1M".repeat(200)), written(""));
}

#[test]
fn no_color_is_obeyed() {
    let dots = Sandbox::new();
    let mut command = command(&dots, DOTS, "play");
    command.env("NO_COLOR", "1");
    let mut pty = Pty::spawn(command, 80, 24);
    pty.wait_for("q leave");
    let (x, y) = pty.find("╍")[0];
    assert!(pty.emulator.screen().cell(y, x).unwrap().inverse());
    assert!(!String::from_utf8_lossy(&pty.bytes).contains("8;5;"));
}

#[test]
fn a_long_solve_shows_its_bounds_and_ctrl_c_prints_them() {
    let dots = Sandbox::new();
    let mut pty = Pty::spawn(command(&dots, DOTS, "solve 7 --memory 1 --threads 1"), 80, 24);
    pty.wait_for("value between -49 and 49");
    pty.send("\x03");
    assert_eq!(pty.exit_code(), 1);
    assert!(pty.text().trim_start().starts_with("dots: with 112 lines open"), "{}", pty.text());
    assert!(pty.text().contains("Value: between -49 and 49"), "{}", pty.text());
    assert!(!pty.text().contains("value between") && pty.is_restored(), "{}", pty.text());
}

#[test]
fn a_resize_is_noticed_after_a_key_that_means_nothing() {
    let dots = Sandbox::new();
    let mut pty = open(&dots, "play");
    // The keypad's 5.
    pty.send("\x1b[E");
    for (columns, text) in [(35, "too small"), (80, "q leave"), (35, "too small")] {
        pty.resize(columns, 24);
        pty.wait_for(text);
    }
}

#[test]
fn a_terminal_that_does_not_read_utf8_is_sent_only_ascii() {
    for (key, value) in [("LC_ALL", "C"), ("TERM", "vt100")] {
        let dots = Sandbox::new();
        let mut command = command(&dots, DOTS, "play --players Zoë,आशा");
        command.env(key, value);
        let mut pty = Pty::spawn(command, 80, 24);
        pty.wait_for("Zo? to draw");
        pty.send("\rqy");
        assert_eq!(pty.exit_code(), 0);
        assert!(pty.bytes.is_ascii(), "{}", String::from_utf8_lossy(&pty.bytes));
        assert_eq!(dots.games()[0]["players"], json!(["Zoë", "आशा"]));
    }
}

#[test]
fn a_paste_that_never_ends_leaves_the_keys_alive_and_a_lone_esc_is_a_key() {
    let dots = Sandbox::new();
    let mut pty = open(&dots, "play --players Asha,Bikash");
    pty.send("\x1b[200~a1-b1");
    pty.wait_for("Line, like a1-b1: a1-b1");
    pty.send("\r\x1b");
    pty.wait_for("Leave this game?");
    pty.send("\x1b[200~abc\x03");
    assert!(pty.exit_code() == 0 && pty.is_restored());
    assert_eq!(dots.games()[0]["moves"], json!(["a1-b1"]));
}

#[test]
fn analyse_takes_a_size_unless_a_file_has_that_name() {
    let dots = Sandbox::new();
    dots.write("3", "2x2 a1-b1");
    for (argument, size, place) in
        [("4", "4×4", "line 0 of 0"), ("3x2", "3×2", "line 0 of 0"), ("3", "2×2", "line 1 of 1")]
    {
        let mut pty = open(&dots, &format!("analyse {argument}"));
        pty.wait_for(size);
        pty.wait_for(place);
    }
    dots.run("analyse 9", "").fails(2, "is not a size");
}
