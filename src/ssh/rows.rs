//! A client's pipes or dumb terminal, for plain mode. No terminal driver stands between, so a row
//! that is being typed is echoed and edited here.

use std::io;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::visit::{Ending, FrontEnd, Input, Output};
use crate::driver::{Visitor, read_row};
use crate::net::limits::{SSH_LONGEST_INPUT, SSH_UNREAD_ROWS};
use crate::plain::{self, Console, OnInterruption, Source};
use crate::table::Name;
use crate::tui::Arrival;

const CTRL_C: u8 = 0x03;
const CTRL_D: u8 = 0x04;

/// What the two halves share.
#[derive(Default)]
struct Shared {
    typed: Mutex<Vec<u8>>,
    interruption: Mutex<Interruption>,
    interrupted: Condvar,
}

#[derive(Default)]
struct Interruption {
    has_come: bool,
    stop: Option<OnInterruption>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Client {
    shared: Arc<Shared>,
    rows: Mutex<Receiver<String>>,
    source: Source,
    output: Output,
}

impl Console for Client {
    fn print(&self, row: &str) -> io::Result<()> {
        self.output.print(row)
    }

    fn print_error(&self, row: &str) {
        self.output.print_error(row);
    }

    fn read_row(&self) -> Option<String> {
        locked(&self.rows).recv().ok()
    }

    fn source(&self) -> Source {
        self.source
    }

    fn discard_half_typed_row(&self) {
        if self.source == Source::Terminal {
            locked(&self.shared.typed).clear();
        }
    }

    fn on_interruption(&self, stop: OnInterruption) -> io::Result<()> {
        let mut interruption = locked(&self.shared.interruption);
        if interruption.has_come {
            stop(None)
        } else {
            interruption.stop = Some(stop)
        }
        Ok(())
    }

    fn pause(&self, time: Duration) -> bool {
        let interruption = locked(&self.shared.interruption);
        let waited =
            self.shared.interrupted.wait_timeout_while(interruption, time, |it| !it.has_come);
        waited.is_ok_and(|(interruption, _)| !interruption.has_come)
    }
}

struct Typist {
    shared: Arc<Shared>,
    /// `None` after the end of input.
    rows: Option<SyncSender<String>>,
    has_terminal: bool,
}

pub fn prepare(has_terminal: bool, output: Output) -> (Box<dyn Input>, FrontEnd) {
    let (shared, (typed, rows)) = (Arc::<Shared>::default(), mpsc::sync_channel(SSH_UNREAD_ROWS));
    let source = if has_terminal { Source::Terminal } else { Source::Pipe };
    let client = Client { shared: shared.clone(), rows: Mutex::new(rows), source, output };
    let front_end = move |visitor: Arc<Visitor>, Arrival { login, table, .. }| {
        let login = login.as_deref();
        let name = visitor.known_name(login).or_else(|| login.and_then(Name::capitalised));
        if let Some(Err(error)) = name.as_ref().map(|name| visitor.keep_name(name, login)) {
            client.print_error(&format!("dots: {error}"));
        }
        plain::visit(
            &visitor,
            name.unwrap_or_else(|| Name::made_up("Guest")),
            table,
            Arc::new(client),
        )
    };
    (Box::new(Typist { shared, rows: Some(typed), has_terminal }), Box::new(front_end))
}

impl Typist {
    fn finish_row(&mut self) -> Result<(), Ending> {
        let typed = std::mem::take(&mut *locked(&self.shared.typed));
        let row = read_row(&mut &typed[..]).unwrap_or_default();
        let is_full = self
            .rows
            .as_ref()
            .is_some_and(|rows| matches!(rows.try_send(row), Err(mpsc::TrySendError::Full(_))));
        if is_full { Err(Ending::TooMuchInput) } else { Ok(()) }
    }

    /// Whether there was a letter to erase.
    fn erase_letter(&self) -> bool {
        let mut typed = locked(&self.shared.typed);
        let is_continuation = |byte: &u8| byte & 0xc0 == 0x80;
        let start = typed.iter().rposition(|byte| !is_continuation(byte));
        typed.truncate(start.unwrap_or(0));
        start.is_some()
    }

    fn interrupt(&mut self) {
        self.rows = None;
        let mut interruption = locked(&self.shared.interruption);
        interruption.has_come = true;
        if let Some(stop) = interruption.stop.take() {
            stop(None);
        }
        self.shared.interrupted.notify_all();
    }
}

impl Input for Typist {
    fn feed(&mut self, bytes: &[u8]) -> Result<Vec<u8>, Ending> {
        let mut echo = Vec::new();
        for &byte in bytes {
            match (byte, self.has_terminal) {
                (b'\n', _) | (b'\r', true) => {
                    echo.extend(b"\r\n");
                    self.finish_row()?;
                }
                (0x08 | 0x7f, true) if self.erase_letter() => echo.extend(b"\x08 \x08"),
                (CTRL_C | CTRL_D, true) => self.interrupt(),
                (_, true) if byte.is_ascii_control() => {}
                _ if locked(&self.shared.typed).len() >= SSH_LONGEST_INPUT => {
                    return Err(Ending::TooMuchInput);
                }
                _ => {
                    locked(&self.shared.typed).push(byte);
                    echo.push(byte);
                }
            }
        }
        Ok(if self.has_terminal { echo } else { Vec::new() })
    }

    fn end(&mut self) {
        if !locked(&self.shared.typed).is_empty() {
            let _ = self.finish_row();
        }
        self.rows = None;
    }

    fn follows_the_table(&self) -> bool {
        true
    }
}

impl Drop for Typist {
    fn drop(&mut self) {
        self.interrupt();
    }
}
