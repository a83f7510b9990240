//! The full-screen front end.

mod app;
mod board;
mod command;
mod context;
mod event_loop;
mod keymap;
mod mouse;
mod screen;
mod screens;
mod sharing;
mod terminal;
mod visit;
mod widgets;
mod workers;

use std::io;
use std::sync::Arc;
use std::sync::mpsc;

use app::App;
use context::Context;
use event_loop::event_loop;
pub use screen::{Arrival, Destination, JoinChoices, Subject};
use terminal::Terminal;
pub use terminal::{Decoder, Wake};
pub use visit::{DistantTerminal, visit};
pub use widgets::capabilities::Capabilities;

use crate::driver::{FrontEnds, User};
use crate::present::Catalogue;
use crate::store::Home;

#[cfg(test)]
mod tests;

/// Runs until the first screen closes. Returns a last word for the shell.
pub fn run(home: &Home, first: Destination, front_ends: FrontEnds) -> io::Result<Option<String>> {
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
        Context::new(User::Owner(home.clone()), Catalogue::for_locale(), front_ends, wake),
        capabilities,
        first,
    );
    let ended = event_loop(&mut app, &mut terminal, &woken);
    drop(terminal);
    let farewell = app.close();
    ended.map(|()| farewell)
}
