//! A folder of its own for each test, with `dots` confined to it.

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub const DOTS: &str = env!("CARGO_BIN_EXE_dots");

pub struct Sandbox(TempDir);

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    #[track_caller]
    pub fn ok(self) -> Run {
        assert_eq!(self.code, 0, "{}", self.err);
        self
    }

    #[track_caller]
    pub fn fails(self, code: i32, message: &str) {
        assert!(
            self.code == code && self.err.contains(message),
            "status {}: {}",
            self.code,
            self.err
        );
    }

    pub fn json(self) -> Value {
        serde_json::from_str(&self.ok().out).unwrap()
    }
}

impl Sandbox {
    pub fn new() -> Sandbox {
        Sandbox(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn environment(&self) -> [(&str, PathBuf); 2] {
        [("DOTS_HOME", self.path("home")), ("DOTS_DISCOVERY", "off".into())]
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(DOTS);
        command
            .args(shlex::split(arguments).unwrap())
            .envs(self.environment())
            .current_dir(self.0.path());
        command
    }

    pub fn run(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Run {
        let mut command = assert_cmd::Command::from_std(self.command(arguments));
        let output = command
            .write_stdin(input)
            .timeout(std::time::Duration::from_secs(120))
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// Each game in the history, as `dots show --json` gives it.
    pub fn games(&self) -> Vec<Value> {
        let files = std::fs::read_dir(self.path("home/games")).into_iter().flatten();
        let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
        let records = names.filter(|name| name.ends_with(".dots"));
        records.map(|name| self.run(&format!("show --json home/games/{name}"), "").json()).collect()
    }
}

pub fn all_lines(size: &str) -> Vec<String> {
    size.parse::<dots::engine::Grid>()
        .unwrap()
        .lines()
        .iter()
        .map(|line| line.to_string())
        .collect()
}

/// The name and the line of each row of the form `NAME draws a1-b1`.
pub fn drawn(output: &str) -> Vec<(&str, &str)> {
    let rows = output.lines().filter_map(|row| row.split_once(" draws "));
    rows.map(|(name, rest)| (name, rest.split(' ').next().unwrap())).collect()
}
