//! A player in a match: one of our levels, or another program.

use std::io::{BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, bail};

use crate::ai::{Computer, Limit};
use crate::engine::{Game, Line, quoted};
use crate::plain::read_row;

/// How long past its time an engine may stay silent before the match is called off.
const PATIENCE: Duration = Duration::from_secs(30);

pub enum Contestant {
    Level(Box<Computer>),
    Program(Program),
}

impl Contestant {
    pub fn start(description: &str, seed: u64) -> anyhow::Result<Contestant> {
        match description.parse() {
            Ok(level) => Ok(Contestant::Level(Box::new(Computer::new(level, seed)))),
            Err(not_a_level) => Program::start(description)
                .map(Contestant::Program)
                .with_context(|| format!("{not_a_level}; nor is it a working engine")),
        }
    }

    pub fn choose(&mut self, game: &Game, movetime: Option<Duration>) -> anyhow::Result<Line> {
        match self {
            Contestant::Level(computer) => {
                let limit = movetime.map_or_else(Limit::none, |time| Limit::none().time(time));
                computer.choose(game, &limit).context("the game is over")
            }
            Contestant::Program(program) => {
                let lines: String = game.lines().map(|line| format!(" {line}")).collect();
                let bound = movetime
                    .map(|time| format!(" movetime {}", time.as_millis()))
                    .unwrap_or_default();
                let request = format!("position {} moves{lines}\ngo{bound}", game.grid());
                Ok(program.ask(&request, "bestmove", movetime.unwrap_or_default())?.parse()?)
            }
        }
    }
}

pub struct Program {
    child: Child,
    rows: Receiver<String>,
}

impl Program {
    fn start(command: &str) -> anyhow::Result<Program> {
        let words = if Path::new(command).is_file() {
            vec![command.to_owned()]
        } else if cfg!(windows) {
            // Backslashes separate folders on Windows, and escape nothing.
            shlex::split(&command.replace('\\', "\\\\")).unwrap_or_default()
        } else {
            shlex::split(command).unwrap_or_default()
        };
        let (program, arguments) =
            words.split_first().context("it is empty, or has an unclosed quote")?;
        let mut child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let mut output = BufReader::new(child.stdout.take().context("it has no output")?);
        let (sender, rows) = mpsc::sync_channel(64);
        std::thread::spawn(move || {
            std::iter::from_fn(|| read_row(&mut output)).try_for_each(|row| sender.send(row))
        });
        let mut program = Program { child, rows };
        program.ask("isready", "readyok", Duration::ZERO)?;
        Ok(program)
    }

    fn send(&mut self, request: &str) {
        // If it has gone, the wait for its answer says so.
        let _ = self.child.stdin.as_mut().map(|input| writeln!(input, "{request}"));
    }

    /// The rest of the first row that begins with `keyword`.
    fn ask(&mut self, request: &str, keyword: &str, time: Duration) -> anyhow::Result<String> {
        self.send(request);
        let deadline = Instant::now() + time + PATIENCE;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            match self.rows.recv_timeout(left) {
                Ok(row) if row.starts_with("error") => bail!("it answered {}", quoted(&row)),
                Ok(row) if row.starts_with(keyword) => return Ok(row[keyword.len()..].to_owned()),
                Ok(_) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => bail!("it ended without saying {keyword}"),
            }
        }
        bail!("it did not say {keyword} within {} s", (time + PATIENCE).as_secs())
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.send("quit");
        // Its output closing shows that it has left by itself.
        let _ = self.rows.recv_timeout(Duration::from_millis(500));
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
