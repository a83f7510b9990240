//! A running bot: asking it for a line, and finding out why it gave none.

use std::io::{self, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::command::BotCommand;
#[cfg(unix)]
use super::group::ProcessGroup;
use crate::driver::rows::read_row;
use crate::engine::{DrawError, Game, Line};

/// How long a bot is given to end, once it has been told to or has closed its output.
const TIME_TO_END: Duration = Duration::from_millis(500);
/// How often a wait looks at whether it has been called off.
const LOOK_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Debug)]
pub enum Fault {
    /// The seat was resumed or set up in the menu, so nobody has typed its command yet.
    NoCommand,
    CannotStart {
        program: String,
        error: io::Error,
    },
    /// It names a script, with nothing to run that.
    NotAProgram(String),
    /// It names a program in this folder, where a bare name is not looked for.
    InThisFolder(String),
    /// The protocol gives a game as its lines from an empty page.
    SetUpPosition,
    /// With its exit status, and the last row that it wrote to standard error.
    Ended {
        status: Option<i32>,
        last_error: Option<String>,
    },
    Silent {
        awaited: &'static str,
        waited: Duration,
    },
    /// Its answer came out only as it ended.
    NotFlushed {
        awaited: &'static str,
    },
    /// It answered with `error`.
    Refused(String),
    NotALine(String),
    Illegal(DrawError),
    CalledOff,
}

/// Where a bot plays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    /// Nobody is kept waiting, and whatever it writes to standard error is shown.
    Match,
    /// People are waiting, and its standard error would spoil their screen.
    Table,
}

impl Setting {
    /// How long past its time a bot may stay silent.
    fn patience(self) -> Duration {
        Duration::from_secs(if self == Setting::Match { 30 } else { 10 })
    }
}

pub struct Bot {
    child: Child,
    #[cfg(unix)]
    _group: Option<ProcessGroup>,
    rows: Receiver<String>,
    /// Gives one row, once its standard error has closed.
    last_error: Receiver<String>,
    patience: Duration,
    call_off: Arc<AtomicBool>,
}

impl Bot {
    /// Returns once it is ready. Setting `call_off` ends this wait, or any later one.
    pub fn start(
        command: &BotCommand,
        setting: Setting,
        call_off: Arc<AtomicBool>,
    ) -> Result<Bot, Fault> {
        let mut bot = Bot::spawn(command, setting, call_off)
            .map_err(|error| why_it_cannot_start(command.program.clone(), error))?;
        bot.ask("isready", "readyok", Duration::ZERO)?;
        Ok(bot)
    }

    fn spawn(command: &BotCommand, setting: Setting, call_off: Arc<AtomicBool>) -> io::Result<Bot> {
        let mut program = Command::new(&command.program);
        #[cfg(unix)]
        let group = ProcessGroup::around(&mut program);
        let mut child = program
            .args(&command.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(if setting == Setting::Match { Stdio::inherit() } else { Stdio::piped() })
            .spawn()?;
        let (send_row, rows) = mpsc::sync_channel(64);
        let (send_error, last_error) = mpsc::channel();
        if let Some(output) = child.stdout.take() {
            std::thread::spawn(move || rows_of(output).try_for_each(|row| send_row.send(row)));
        }
        if let Some(errors) = child.stderr.take() {
            std::thread::spawn(move || {
                rows_of(errors).filter(|row| !row.is_empty()).last().map(|row| send_error.send(row))
            });
        }
        Ok(Bot {
            child,
            #[cfg(unix)]
            _group: group,
            rows,
            last_error,
            patience: setting.patience(),
            call_off,
        })
    }

    /// A legal line for whoever is to draw.
    pub fn choose(&mut self, game: &Game, movetime: Option<Duration>) -> Result<Line, Fault> {
        if game.start().is_some() {
            return Err(Fault::SetUpPosition);
        }
        let lines: String = game.lines().map(|line| format!(" {line}")).collect();
        let bound =
            movetime.map(|time| format!(" movetime {}", time.as_millis())).unwrap_or_default();
        let request = format!("position {} moves{lines}\ngo{bound}", game.grid());
        let answer = self.ask(&request, "bestmove", movetime.unwrap_or_default())?;
        let line = answer.parse().map_err(|_| Fault::NotALine(answer.trim().to_owned()))?;
        game.position().draw(line).map_err(Fault::Illegal)?;
        Ok(line)
    }

    fn send(&mut self, request: &str) {
        // If it has gone, the wait for its answer says so.
        let _ = self.child.stdin.as_mut().map(|input| writeln!(input, "{request}"));
    }

    /// The rest of the first row that begins with `awaited`.
    fn ask(
        &mut self,
        request: &str,
        awaited: &'static str,
        time: Duration,
    ) -> Result<String, Fault> {
        self.send(request);
        let waited = time + self.patience;
        if let Some(answer) = self.wait_for(awaited, waited)? {
            return Ok(answer);
        }
        // Most programs end when their input does, and empty their buffers as they go.
        self.child.stdin = None;
        match self.wait_for(awaited, TIME_TO_END) {
            Ok(Some(_)) => Err(Fault::NotFlushed { awaited }),
            _ => Err(Fault::Silent { awaited, waited }),
        }
    }

    /// `None` if time runs out.
    fn wait_for(&mut self, awaited: &str, time: Duration) -> Result<Option<String>, Fault> {
        let deadline = Instant::now() + time;
        while Instant::now() < deadline {
            if self.call_off.load(Ordering::Relaxed) {
                return Err(Fault::CalledOff);
            }
            match self.rows.recv_timeout(LOOK_INTERVAL) {
                Ok(row) if row.starts_with("error") => return Err(Fault::Refused(row)),
                Ok(row) if row.starts_with(awaited) => {
                    return Ok(Some(row[awaited.len()..].to_owned()));
                }
                Ok(_) | Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(self.why_it_ended()),
            }
        }
        Ok(None)
    }

    fn why_it_ended(&mut self) -> Fault {
        let last_error = self.last_error.recv_timeout(TIME_TO_END).ok();
        let deadline = Instant::now() + TIME_TO_END;
        // Its output closes a moment before its status can be read.
        while matches!(self.child.try_wait(), Ok(None)) && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(5));
        }
        let status = self.child.try_wait().ok().flatten().and_then(|status| status.code());
        Fault::Ended { status, last_error }
    }
}

fn why_it_cannot_start(program: String, error: io::Error) -> Fault {
    let path = Path::new(&program);
    let is_bare_name = !program.contains(std::path::is_separator);
    if !path.is_file() {
        Fault::CannotStart { program, error }
    } else if is_bare_name && is_executable(path) {
        Fault::InThisFolder(program)
    } else {
        Fault::NotAProgram(program)
    }
}

#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    rustix::fs::access(path, rustix::fs::Access::EXEC_OK).is_ok()
}

#[cfg(not(unix))]
fn is_executable(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("exe"))
}

fn rows_of(source: impl Read) -> impl Iterator<Item = String> {
    let mut source = BufReader::new(source);
    std::iter::from_fn(move || read_row(&mut source))
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.send("quit");
        self.child.stdin = None;
        // Its output closing shows that it has left by itself.
        let _ = self.rows.recv_timeout(TIME_TO_END);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use super::*;

    /// What comes of asking this shell script for a line, with no patience for its silence.
    fn fault_when_silent(script: &str) -> Fault {
        let command = format!("sh -c {}", shlex::try_quote(script).unwrap()).parse().unwrap();
        let mut bot = Bot::start(&command, Setting::Table, Arc::default()).unwrap();
        bot.patience = Duration::ZERO;
        bot.choose(&Game::new(Default::default(), 2).unwrap(), None).unwrap_err()
    }

    #[test]
    fn an_answer_that_was_not_flushed_is_told_from_one_that_never_comes() {
        let buffering = "echo readyok; while read row; do :; done; echo bestmove a1-b1";
        assert!(matches!(fault_when_silent(buffering), Fault::NotFlushed { awaited: "bestmove" }));
        let stalling = "echo readyok; exec sleep 600";
        assert!(matches!(fault_when_silent(stalling), Fault::Silent { awaited: "bestmove", .. }));
    }
}
