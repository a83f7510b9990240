//! Drawing the screens and passing input to them, in this process's terminal or a visitor's.

use std::io;
use std::ops::ControlFlow;
use std::sync::mpsc::Receiver;
use std::time::Instant;

use crossterm::event::Event;
use ratatui::buffer::Buffer;

use super::app::App;
use super::context::TerminalRequest;
use super::terminal::{JobControl, Wake, sequences};

pub trait Window {
    /// Writes only what has changed, and so nothing at all while the picture stands still.
    fn draw(&mut self, render: impl FnOnce(&mut Buffer)) -> io::Result<()>;
    fn forget_contents(&mut self);
    fn write(&mut self, bytes: Vec<u8>) -> io::Result<()>;

    /// Only a process's own terminal has a shell to go back to.
    fn ask_to_suspend(&self) {}

    fn follow(&mut self, _: JobControl, _: &Receiver<Wake>) -> io::Result<ControlFlow<()>> {
        Ok(ControlFlow::Continue(()))
    }
}

/// Runs until the first screen closes, or it is told to quit.
pub fn event_loop(
    app: &mut App,
    window: &mut impl Window,
    woken: &Receiver<Wake>,
) -> io::Result<()> {
    let mut has_news = true;
    while app.is_running() {
        // A picture of the page that is about to change would only delay the one of the change.
        if has_news || !app.is_about_to_change() {
            window.draw(|buffer| app.draw(buffer))?;
        }
        has_news = false;
        let first = match app.deadline() {
            Some(deadline) => {
                woken.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()
            }
            None => woken.recv().ok(),
        };
        // Everything that is waiting shares one redraw.
        for wake in first.into_iter().chain(woken.try_iter()) {
            match wake {
                Wake::Input(Event::Resize(..)) | Wake::Resized => window.forget_contents(),
                Wake::Input(event) => app.queue(event),
                Wake::Job(change) => {
                    if window.follow(change, woken)?.is_break() {
                        return Ok(());
                    }
                }
                Wake::News => has_news = true,
                Wake::Quit => return Ok(()),
            }
        }
        app.advance();
        for request in std::mem::take(&mut app.context.terminal_requests) {
            match request {
                TerminalRequest::Ring => window.write(b"\x07".to_vec())?,
                TerminalRequest::Copy(text) => window.write(sequences::copy(&text))?,
                TerminalRequest::Repaint => window.forget_contents(),
                TerminalRequest::Suspend if let Err(refusal) = app.context.home() => {
                    app.context.notice = Some(refusal)
                }
                TerminalRequest::Suspend => window.ask_to_suspend(),
                TerminalRequest::Quit => return Ok(()),
            }
        }
    }
    Ok(())
}
