//! A front end's handle on a running game, and the thread behind it.

mod inbox;
pub mod launch;
mod local;
pub mod options;
mod remote;
pub mod update;

use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use crate::driver::bot::BotCommand;
use crate::driver::threads;
use crate::table::{Ink, Request, TablePlan, View};
use inbox::Message;
use launch::Launch;
use local::LocalGame;
use options::SessionOptions;
use remote::RemoteGame;
use update::{SessionEnd, Update, Updates};

#[derive(Debug)]
pub struct Session {
    inbox: Sender<Message>,
    thread: JoinHandle<Option<SessionEnd>>,
}

impl Session {
    pub fn start(
        launch: Launch,
        options: SessionOptions,
        notify: impl Fn(Update) + Send + 'static,
    ) -> Session {
        let (inbox, messages) = mpsc::channel();
        let (own_inbox, updates) = (inbox.clone(), Updates::new(notify));
        let thread = threads::spawn(move || match launch {
            Launch::Here(table) => {
                Some(LocalGame::new(*table, options, &own_inbox, updates).run(&messages))
            }
            Launch::Join(plan) => RemoteGame::new(*plan, own_inbox, updates).run(&messages),
        });
        Session { inbox, thread }
    }

    /// Asks for something, in answer to the view that the viewer has seen.
    pub fn request(&self, seen: &View, request: Request) {
        self.send(Message::Request(seen.state.revision, request));
    }

    pub fn rearrange(&self, plan: TablePlan) {
        self.send(Message::Rearrange(Box::new(plan)));
    }

    pub fn say(&self, text: &str) {
        self.send(Message::Say(text.to_owned()));
    }

    pub fn start_bot(&self, ink: Ink, command: BotCommand) {
        self.send(Message::StartBot(ink, command));
    }

    pub fn set_pace(&self, pace: Duration) {
        self.send(Message::Pace(pace));
    }

    /// Drops the pauses between the computer's lines until a person is to draw.
    pub fn hurry(&self) {
        self.send(Message::Hurry);
    }

    /// The game's result is then kept apart from those without help.
    pub fn note_hint(&self) {
        self.send(Message::HintTaken);
    }

    /// Ends the session once everything asked so far is saved.
    pub fn close(self, keep_if_blank: bool) -> Option<SessionEnd> {
        self.send(Message::Close { keep_if_blank });
        self.thread.join().ok()?
    }

    fn send(&self, message: Message) {
        // The game's thread outlives the session unless it has panicked, which reports itself.
        let _ = self.inbox.send(message);
    }
}
