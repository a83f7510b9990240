//! Where plain mode's rows come from and go to.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use super::command::Source;
use super::signals;
use crate::driver::read_row;

const GOODBYE_TIME: Duration = Duration::from_millis(800);

/// It is given the signal, if there was one.
pub type OnInterruption = Box<dyn FnOnce(Option<i32>) + Send>;

pub trait Console: Send + Sync {
    /// The row as it is, so only for one of a reserved form.
    fn print(&self, row: &str) -> io::Result<()>;
    fn print_error(&self, row: &str);
    /// Blocks. `None` at the end of input.
    fn read_row(&self) -> Option<String>;
    fn source(&self) -> Source;
    /// So that a line begun for one turn is not finished in the next.
    fn discard_half_typed_row(&self);
    /// A row is read only on a turn, so at other times this is the way to leave.
    fn on_interruption(&self, stop: OnInterruption) -> io::Result<()>;
    /// Waits for that long. False if it is no use going on.
    fn pause(&self, time: Duration) -> bool;
}

/// This process's own input and output.
pub struct Standard;

impl Console for Standard {
    fn print(&self, row: &str) -> io::Result<()> {
        let mut out = io::stdout().lock();
        writeln!(out, "{row}")?;
        out.flush()
    }

    fn print_error(&self, row: &str) {
        let _ = writeln!(io::stderr(), "{row}");
    }

    fn read_row(&self) -> Option<String> {
        read_row(&mut io::stdin().lock())
    }

    fn source(&self) -> Source {
        if io::stdin().is_terminal() { Source::Terminal } else { Source::Pipe }
    }

    fn discard_half_typed_row(&self) {
        #[cfg(unix)]
        let _ = rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush);
    }

    fn on_interruption(&self, stop: OnInterruption) -> io::Result<()> {
        signals::watch(GOODBYE_TIME, move |signal| stop(Some(signal)))
    }

    fn pause(&self, time: Duration) -> bool {
        std::thread::sleep(time);
        true
    }
}
