//! The screens. Each holds its own state, and knows of another only to open it.

mod help;
mod history;
mod menu;
mod play;
mod replay;
mod settings;
mod setup;

use std::time::Instant;

pub use help::Help;
pub use menu::Menu;
pub use play::Play;

use super::app::Context;
use super::canvas::Canvas;
use super::command::Command;

pub enum Next {
    Stay,
    /// Opens a screen over this one.
    Open(Box<dyn Screen>),
    /// Opens a screen in place of this one.
    Become(Box<dyn Screen>),
    Close,
}

impl Next {
    pub fn open(screen: impl Screen + 'static) -> Next {
        Next::Open(Box::new(screen))
    }
}

pub trait Screen {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context);

    fn handle(&mut self, command: Command, context: &mut Context) -> Next;

    /// Takes in news from its workers, also while it is covered.
    fn poll(&mut self, _: &mut Context) {}

    /// When it next needs to be drawn even if nothing happens.
    fn deadline(&self) -> Option<Instant> {
        None
    }

    /// Whether keys are text.
    fn is_typing(&self) -> bool {
        false
    }

    /// Whether input should be held back until its workers have answered.
    fn is_waiting(&self) -> bool {
        false
    }

    fn is_help(&self) -> bool {
        false
    }

    /// The screen over it has closed.
    fn uncovered(&mut self, _: &Context) {}

    fn close(self: Box<Self>, _: &mut Context) {}
}
