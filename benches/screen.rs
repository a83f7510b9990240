//! How quickly the screen answers, and what a game costs, measured through a pseudo-terminal.
//! `cat` in the same terminal is the baseline: no program can start or echo faster.
#![allow(clippy::unwrap_used)]

#[cfg(target_os = "linux")]
#[path = "../tests/support/measure.rs"]
mod measure;
#[cfg(target_os = "linux")]
#[path = "../tests/support/pty.rs"]
mod pty;

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("This benchmark reads /proc, so it runs on Linux only.");
}

#[cfg(target_os = "linux")]
fn main() {
    linux::main();
}

#[cfg(target_os = "linux")]
mod linux {
    use std::path::Path;
    use std::time::{Duration, Instant};

    use portable_pty::CommandBuilder;

    use crate::measure::{Samples, compare, cpu_time, peak_mebibytes};
    use crate::pty::{PATIENCE, Pty};

    const DOTS: &str = env!("CARGO_BIN_EXE_dots");
    const ROUNDS: usize = 8;

    fn spawn(home: &Path, program: &str, arguments: &str, (columns, rows): (u16, u16)) -> Pty {
        let mut command = CommandBuilder::new(program);
        command.args(shlex::split(arguments).unwrap());
        command.env("DOTS_HOME", home);
        command.env("DOTS_DISCOVERY", "off");
        command.env("TERM", "xterm-256color");
        command.env("COLORTERM", "truecolor");
        Pty::spawn(command, columns, rows)
    }

    fn start_times(home: &Path, program: &str, arguments: &str, last_text: &str) -> Vec<Duration> {
        let time = |_| {
            let start = Instant::now();
            let mut pty = spawn(home, program, arguments, (80, 24));
            pty.wait_for(last_text);
            start.elapsed()
        };
        (0..10).map(time).collect()
    }

    /// From each key to the last byte of the picture that answers it.
    fn key_times(pty: &mut Pty, keys: &str) -> Vec<Duration> {
        let time = |key: char| {
            let start = Instant::now();
            pty.send(&key.to_string());
            assert!(pty.read(PATIENCE));
            let mut answered = start.elapsed();
            while pty.read(Duration::from_millis(15)) {
                answered = start.elapsed();
            }
            answered
        };
        keys.chars().map(time).collect()
    }

    pub fn main() {
        let folder = tempfile::TempDir::new().unwrap();
        let home = folder.path();
        let baseline: Samples =
            (0..ROUNDS).flat_map(|_| start_times(home, "cat", "/proc/version", "Linux")).collect();
        compare("first screen", &baseline, ROUNDS, |build| start_times(home, build, "", "q quit"));

        let mut cat = spawn(home, "sh", "-c 'stty raw -echo; exec cat'", (80, 24));
        let baseline: Samples = key_times(&mut cat, &"x".repeat(100)).into_iter().collect();
        for window in [(80, 24), (200, 60)] {
            for (what, keys) in [("moving", "lk"), ("drawing and saving", "\ru")] {
                compare(&format!("{what} at {window:?}"), &baseline, ROUNDS, |build| {
                    let mut pty = spawn(home, build, "play --size 6 --players A,B", window);
                    pty.wait_for("q leave");
                    key_times(&mut pty, &keys.repeat(15))
                });
            }
        }

        let mut pty = spawn(home, DOTS, "play", (80, 24));
        pty.wait_for("q leave");
        while pty.read(Duration::from_millis(300)) {}
        let before = cpu_time(pty.child.process_id().unwrap());
        assert!(!pty.read(Duration::from_secs(5)));
        println!("CPU in 5 s of idling: {:?}", cpu_time(pty.child.process_id().unwrap()) - before);

        std::fs::write(home.join("settings.toml"), "pace = \"instant\"").unwrap();
        for players in ["hard,hard", "hard,hard,hard,hard"] {
            let mut pty =
                spawn(home, DOTS, &format!("play --size 7 --seed 1 --players {players}"), (80, 24));
            for game in 1..=10 {
                pty.wait_for(&format!("Wins after {game}"));
                pty.send("r");
            }
            let peak = peak_mebibytes(pty.child.process_id().unwrap());
            println!("peak memory in ten 7x7 games of {players}: {peak:.1} MiB");
        }
    }
}
