//! The screens. Each holds its own state, and knows of another only to open it.

mod help;
mod history;
mod join;
mod menu;
mod play;
mod practice;
mod review;
mod school;
mod settings;
mod setup;

use std::time::Instant;

pub use help::Help;
pub use join::{Join, JoinChoices};
pub use menu::Menu;
use play::Play;
pub use review::Review;
pub use school::{School, Subject};

use super::app::Context;
use super::canvas::{Canvas, sentence};
use super::command::Command;
use super::live::Live;
use crate::driver::{Launch, LaunchError};
use crate::table::{View, Who};

/// Starts a game, and gives the screen that shows it.
pub fn screen_for(launch: Launch, context: &Context) -> Box<dyn Screen> {
    let view = match launch {
        Launch::Join(plan) => return Box::new(Join::again(plan, context)),
        Launch::Here(ref table) => View::new(table.state.clone(), Who::Keyboard),
    };
    Box::new(Play::new(Live::start(launch, context), view, None))
}

/// The same, or why the game could not be made ready.
fn launched(
    launch: Result<Launch, LaunchError>,
    context: &Context,
) -> Result<Box<dyn Screen>, String> {
    launch.map(|launch| screen_for(launch, context)).map_err(sentence)
}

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

    /// Where that news leads, once it is on top.
    fn onward(&mut self) -> Next {
        Next::Stay
    }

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
