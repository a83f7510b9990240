//! The real terminal: taking it over, painting it, and always giving it back.

mod decoder;
mod paint;
pub mod sequences;
#[cfg(unix)]
mod unix;
mod wake;
#[cfg(not(unix))]
mod windows;
#[cfg(any(test, not(unix)))]
mod windows_input;

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
#[cfg(unix)]
pub(super) use unix::{watch_for_input, watch_for_signals};
#[cfg(not(unix))]
pub(super) use windows::{watch_for_input, watch_for_signals};

pub use decoder::Decoder;
pub use paint::changes;
pub use wake::{JobControl, Wake};

use super::event_loop::Window;
use crate::driver::threads;

use super::widgets::capabilities::ColourDepth;

/// Whether the terminal is ours. A panic on any thread must be able to ask.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// While this lives the terminal is ours; dropping it, or a panic of its own, restores every mode.
pub struct Terminal {
    depth: ColourDepth,
    shown: Buffer,
}

impl Terminal {
    pub fn open(depth: ColourDepth) -> io::Result<Terminal> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            if threads::are_panics_contained() {
                return;
            }
            give_back();
            report(panic);
            // If a worker panicked, the screen would otherwise wait for it for ever.
            std::process::exit(101);
        }));
        let mut terminal = Terminal { depth, shown: Buffer::default() };
        terminal.take_over()?;
        Ok(terminal)
    }

    pub fn take_over(&mut self) -> io::Result<()> {
        TAKEN.store(true, Ordering::SeqCst);
        // Crossterm skips raw mode if it believes that it is on, which a shell may have undone.
        crossterm::terminal::disable_raw_mode()?;
        crossterm::terminal::enable_raw_mode()?;
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            DisableLineWrap,
            EnableMouseCapture,
            EnableFocusChange,
            cursor::Hide
        )?;
        // On Windows crossterm cannot read the brackets, which would arrive as keys.
        if !cfg!(windows) {
            execute!(io::stdout(), EnableBracketedPaste)?;
        }
        self.forget_contents();
        Ok(())
    }

    /// Hands the terminal to the shell, and stops until the job is continued.
    fn suspend(&self) {
        #[cfg(unix)]
        if unix::can_be_continued() {
            give_back();
            unix::stop_process();
        }
    }

    fn is_in_background(&self) -> bool {
        #[cfg(unix)]
        return unix::is_in_background();
        #[cfg(not(unix))]
        false
    }
}

impl Window for Terminal {
    fn write(&mut self, bytes: Vec<u8>) -> io::Result<()> {
        let mut out = io::stdout().lock();
        out.write_all(&bytes)?;
        out.flush()
    }

    fn forget_contents(&mut self) {
        self.shown = Buffer::default();
    }

    /// Ctrl-Z. The signal comes back as [`JobControl::Suspend`].
    fn ask_to_suspend(&self) {
        #[cfg(unix)]
        if unix::can_be_continued() {
            // The shell takes over as soon as any process of the job has stopped.
            give_back();
            unix::signal_job_to_stop();
        }
    }

    fn follow(
        &mut self,
        change: JobControl,
        woken: &Receiver<Wake>,
    ) -> io::Result<ControlFlow<()>> {
        match change {
            JobControl::Suspend => self.suspend(),
            JobControl::Continued if !self.is_in_background() => self.take_over()?,
            JobControl::Continued if is_told_to_quit(woken) => return Ok(ControlFlow::Break(())),
            JobControl::Continued => self.suspend(),
        }
        Ok(ControlFlow::Continue(()))
    }

    fn draw(&mut self, render: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        if !TAKEN.load(Ordering::SeqCst) {
            return Ok(());
        }
        let (width, height) = crossterm::terminal::size()?;
        let mut next = Buffer::empty(Rect::new(0, 0, width, height));
        render(&mut next);
        if next != self.shown {
            self.write(changes(&self.shown, &next, self.depth)?)?;
            self.shown = next;
        }
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

/// A shell ends a stopped job with two signals, one to continue and one to quit, in either order.
fn is_told_to_quit(woken: &Receiver<Wake>) -> bool {
    let deadline = Instant::now() + Duration::from_millis(200);
    let next = || woken.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok();
    std::iter::from_fn(next).any(|wake| matches!(wake, Wake::Quit))
}

/// Each step is tried whatever became of the last: the terminal may be half gone.
fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        let _ = execute!(out, DisableBracketedPaste);
        let _ = execute!(out, DisableMouseCapture);
        let _ = execute!(out, DisableFocusChange);
        let _ = execute!(
            out,
            SetAttribute(Attribute::Reset),
            EnableLineWrap,
            LeaveAlternateScreen,
            cursor::Show
        );
        let _ = crossterm::terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::pty::Pty;

    /// The test runs itself again inside a pseudo-terminal, and panics there.
    #[test]
    fn a_panic_on_any_thread_but_a_visitors_restores_every_mode() {
        if std::env::var_os("DOTS_TEST_PANIC").is_some() {
            let _terminal = Terminal::open(ColourDepth::None).unwrap();
            let visit = std::thread::spawn(|| {
                threads::contain_panics();
                threads::spawn(|| panic!("in a visit")).join()
            });
            assert!(visit.join().unwrap().is_err());
            std::thread::spawn(|| panic!("on purpose")).join().unwrap();
        }
        let mut command = portable_pty::CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_on_any_thread_but_a_visitors_restores_every_mode", "--nocapture"]);
        command.env("DOTS_TEST_PANIC", "1");
        command.env("RUST_BACKTRACE", "0");
        let mut pty = Pty::spawn(command, 80, 24);
        assert_eq!(pty.exit_code(), 101);
        assert!(String::from_utf8_lossy(&pty.bytes).contains("\x1b[?1049h"));
        assert!(pty.is_restored() && pty.text().contains("on purpose"), "{}", pty.text());
    }
}
