//! The full-screen front end.

mod app;
mod canvas;
mod card;
mod command;
mod geometry;
mod ghost;
mod invitation;
mod job;
mod live;
mod overlay;
mod palette;
mod panel;
mod pen;
mod qr;
mod screens;
mod sheet;
mod talk;
mod terminal;

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use app::{App, Context};
use crossterm::event::Event;
use palette::Depth;
pub use screens::{JoinChoices, Subject};
use terminal::Terminal;

use crate::driver::Launch;
use crate::store::Home;
use crate::table::Record;

#[cfg(test)]
mod tests;

/// Why the event loop stopped sleeping.
enum Wake {
    Input(Event),
    /// A screen's worker has news.
    News,
    /// The process was stopped, and someone else may have used the terminal.
    #[cfg_attr(not(unix), expect(dead_code))]
    Continued,
    Quit,
}

/// The first screen. The program ends when it closes.
pub enum Opening {
    Menu,
    Game(Launch),
    Join(JoinChoices),
    Review(Box<Record>),
    School(Subject),
}

/// Returns a last word for the shell.
pub fn run(home: &Home, opening: Opening) -> io::Result<Option<String>> {
    let (wakes, woken) = mpsc::channel();
    terminal::watch_for_signals(&wakes)?;
    let mut terminal = Terminal::open(Depth::detect())?;
    terminal::watch_for_input(wakes.clone());
    let wake = Arc::new(move || drop(wakes.send(Wake::News)));
    let mut app = App::new(Context::new(home.clone(), Depth::detect(), wake), opening);
    let ended = event_loop(&mut app, &mut terminal, &woken);
    drop(terminal);
    let farewell = app.close();
    ended.map(|()| farewell)
}

fn event_loop(app: &mut App, terminal: &mut Terminal, woken: &Receiver<Wake>) -> io::Result<()> {
    while app.is_running() {
        terminal.draw(|buffer| app.draw(buffer))?;
        let first = match app.deadline() {
            Some(deadline) => {
                woken.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()
            }
            None => woken.recv().ok(),
        };
        // Everything that is waiting shares one redraw.
        for wake in first.into_iter().chain(woken.try_iter()) {
            match wake {
                Wake::Input(event) if command::is_control(&event, 'c') => return Ok(()),
                Wake::Input(event) if command::is_control(&event, 'z') => terminal.suspend()?,
                Wake::Input(event) if command::is_control(&event, 'l') => {
                    terminal.forget_contents()
                }
                Wake::Input(Event::Resize(..)) => terminal.forget_contents(),
                Wake::Input(event) => app.queue(event),
                Wake::Continued => terminal.take_over()?,
                Wake::News => {}
                Wake::Quit => return Ok(()),
            }
        }
        app.advance();
        if std::mem::take(&mut app.context.rings_bell) {
            terminal.ring()?;
        }
    }
    Ok(())
}
