//! A running game's session, with its updates queued for the screen that holds it.

use std::sync::mpsc::{self, Receiver};

use crate::driver::{Invitation, Launch, Session, Update, Warning};
use crate::net::Failure;
use crate::table::View;
use crate::tui::context::Context;

pub struct SessionHandle {
    pub session: Session,
    updates: Receiver<Update>,
    /// The latest warning, which outlives a change of screen.
    pub warning: Option<Warning>,
    pub invitation: Option<Invitation>,
    /// If so, the table answers at once.
    pub is_in_this_process: bool,
    has_sent_a_view: bool,
}

impl SessionHandle {
    pub fn start(launch: Launch, context: &Context) -> SessionHandle {
        let (sender, updates) = mpsc::channel();
        let is_in_this_process = matches!(launch, Launch::Here(_));
        let wake = context.wake.clone();
        let session = Session::start(launch, context.session_options(), move |update| {
            let _ = sender.send(update);
            wake();
        });
        SessionHandle {
            session,
            updates,
            warning: None,
            invitation: None,
            is_in_this_process,
            has_sent_a_view: false,
        }
    }

    /// Whether the first view has come, with the events of the game so far.
    pub fn has_started(&self) -> bool {
        self.has_sent_a_view
    }

    /// How joining has turned out, if that is known yet.
    pub fn poll_joining(&mut self) -> Option<Result<Box<View>, Failure>> {
        loop {
            match self.next_update()? {
                Update::View(view, _) => return Some(Ok(view)),
                Update::Ended(failure) => return Some(Err(failure)),
                _ => {}
            }
        }
    }

    /// Warnings and the invitation are kept here, and not returned.
    pub fn next_update(&mut self) -> Option<Update> {
        loop {
            match self.updates.try_recv().ok()? {
                Update::Warning(warning) => self.warning = Some(warning),
                Update::Hosting(invitation) => self.invitation = Some(invitation),
                Update::SavingWorksAgain => self.warning = None,
                update => {
                    self.has_sent_a_view |= matches!(update, Update::View(..));
                    return Some(update);
                }
            }
        }
    }
}
