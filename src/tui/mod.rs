//! The full-screen front end.

mod app;
mod board;
mod command;
mod context;
mod keymap;
mod mouse;
mod screen;
mod screens;
mod sharing;
mod terminal;
mod widgets;
mod workers;

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use app::App;
use context::{Context, TerminalRequest};
use crossterm::event::Event;
pub use screen::{Destination, JoinChoices, Subject};
use terminal::{Terminal, Wake};
use widgets::capabilities::Capabilities;

use crate::net::ServeBrowser;
use crate::present::Catalogue;
use crate::store::Home;

#[cfg(test)]
mod tests;

/// Runs until the first screen closes. Returns a last word for the shell.
pub fn run(
    home: &Home,
    first: Destination,
    serve_browser: ServeBrowser,
) -> io::Result<Option<String>> {
    let (wakes, woken) = mpsc::channel();
    terminal::watch_for_signals(&wakes)?;
    let capabilities = Capabilities::detect();
    let mut terminal = Terminal::open(capabilities.depth).map_err(|error| {
        let advice = "a game can still be played in rows of text: dots play --plain";
        io::Error::other(format!("cannot take over this terminal: {error}; {advice}"))
    })?;
    terminal::watch_for_input(wakes.clone());
    let wake = Arc::new(move || drop(wakes.send(Wake::News)));
    let mut app = App::new(
        Context::new(home.clone(), Catalogue::for_locale(), serve_browser, wake),
        capabilities,
        first,
    );
    let ended = event_loop(&mut app, &mut terminal, &woken);
    drop(terminal);
    let farewell = app.close();
    ended.map(|()| farewell)
}

fn event_loop(app: &mut App, terminal: &mut Terminal, woken: &Receiver<Wake>) -> io::Result<()> {
    let mut has_news = true;
    while app.is_running() {
        // A picture of the page that is about to change would only delay the one of the change.
        if has_news || !app.is_about_to_change() {
            terminal.draw(|buffer| app.draw(buffer))?;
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
                Wake::Suspend => terminal.suspend(),
                Wake::Input(Event::Resize(..)) | Wake::Resized => terminal.forget_contents(),
                Wake::Input(event) => app.queue(event),
                Wake::Continued if terminal.is_in_background() && is_told_to_quit(woken) => {
                    return Ok(());
                }
                Wake::Continued if terminal.is_in_background() => terminal.suspend(),
                Wake::Continued => terminal.take_over()?,
                Wake::News => has_news = true,
                Wake::Quit => return Ok(()),
            }
        }
        app.advance();
        for request in std::mem::take(&mut app.context.terminal_requests) {
            match request {
                TerminalRequest::Ring => terminal.ring()?,
                TerminalRequest::Copy(text) => terminal.copy(&text),
                TerminalRequest::Repaint => terminal.forget_contents(),
                TerminalRequest::Suspend => terminal.ask_to_suspend(),
                TerminalRequest::Quit => return Ok(()),
            }
        }
    }
    Ok(())
}

/// A shell ends a stopped job with two signals, one to continue and one to quit, in either order.
fn is_told_to_quit(woken: &Receiver<Wake>) -> bool {
    let deadline = Instant::now() + Duration::from_millis(200);
    let next = || woken.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok();
    std::iter::from_fn(next).any(|wake| matches!(wake, Wake::Quit))
}
