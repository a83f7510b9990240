//! A running game's session, with its updates queued for the screen that holds it.

use std::sync::mpsc::{self, Receiver};

use super::app::Context;
use crate::driver::{Launch, Session, Update};

pub struct Live {
    pub session: Session,
    pub updates: Receiver<Update>,
}

impl Live {
    pub fn start(launch: Launch, context: &Context) -> Live {
        let (sender, updates) = mpsc::channel();
        let wake = context.wake.clone();
        let session = Session::start(launch, (context.pace)(&context.settings), move |update| {
            let _ = sender.send(update);
            wake();
        });
        Live { session, updates }
    }
}
