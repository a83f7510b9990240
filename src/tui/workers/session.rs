//! A running game's session, with its updates queued for the screen that holds it.

use std::sync::mpsc::{self, Receiver};

use crate::driver::{Launch, Session, Update};
use crate::tui::context::Context;

pub struct SessionHandle {
    pub session: Session,
    updates: Receiver<Update>,
    /// The latest warning, which outlives a change of screen.
    pub warning: Option<String>,
}

impl SessionHandle {
    pub fn start(launch: Launch, context: &Context) -> SessionHandle {
        let (sender, updates) = mpsc::channel();
        let wake = context.wake.clone();
        let session = Session::start(launch, (context.pace)(&context.settings), move |update| {
            let _ = sender.send(update);
            wake();
        });
        SessionHandle { session, updates, warning: None }
    }

    pub fn next_update(&mut self) -> Option<Update> {
        let update = self.updates.try_recv().ok()?;
        if let Update::Warning(warning) = &update {
            self.warning = warning.clone();
        }
        Some(update)
    }
}
