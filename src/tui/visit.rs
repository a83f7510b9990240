//! The screens, for someone at a terminal elsewhere.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::app::App;
use super::context::Context;
use super::event_loop::{Window, event_loop};
use super::screen::{Arrival, Destination};
use super::terminal::{Wake, changes, sequences};
use super::widgets::capabilities::Capabilities;
use crate::driver::{FrontEnds, User, Visitor};
use crate::present::Catalogue;

pub trait DistantTerminal {
    fn capabilities(&self) -> Capabilities;
    /// In columns and rows.
    fn size(&self) -> (u16, u16);
    /// Blocks while the terminal is behind.
    fn write(&self, bytes: Vec<u8>) -> io::Result<()>;
}

/// While this lives the terminal is ours.
struct Taken<'a> {
    terminal: &'a dyn DistantTerminal,
    shown: Buffer,
}

impl Window for Taken<'_> {
    fn draw(&mut self, render: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let (width, height) = self.terminal.size();
        let mut next = Buffer::empty(Rect::new(0, 0, width, height));
        render(&mut next);
        if next != self.shown {
            self.write(changes(&self.shown, &next, self.terminal.capabilities().depth)?)?;
            self.shown = next;
        }
        Ok(())
    }

    fn forget_contents(&mut self) {
        self.shown = Buffer::default();
    }

    fn write(&mut self, bytes: Vec<u8>) -> io::Result<()> {
        self.terminal.write(bytes)
    }
}

impl Drop for Taken<'_> {
    fn drop(&mut self) {
        let _ = self.terminal.write(sequences::give_back());
    }
}

/// Runs until they leave, or [`Wake::Quit`] comes. Returns a last word for their shell.
pub fn visit(
    visitor: Arc<Visitor>,
    arrival: Arrival,
    terminal: &dyn DistantTerminal,
    (wakes, woken): (Sender<Wake>, Receiver<Wake>),
) -> Option<String> {
    terminal.write(sequences::take_over()).ok()?;
    let mut window = Taken { terminal, shown: Buffer::default() };
    let wake = Arc::new(move || drop(wakes.send(Wake::News)));
    let context =
        Context::new(User::Visitor(visitor), Catalogue::english(), FrontEnds::default(), wake);
    let mut app = App::new(context, terminal.capabilities(), Destination::Welcome(arrival));
    // Someone whose name is known is not shown the question.
    app.advance();
    // If it cannot be drawn on, nobody is there to be told.
    let _ = event_loop(&mut app, &mut window, &woken);
    drop(window);
    app.close()
}
