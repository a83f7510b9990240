//! Running a game: joins a table, here or elsewhere, to the computer players, the store and the clock.
//!
//! A front end holds a [`Session`], sends it requests and is sent [`Update`]s. The game runs on a
//! thread of its own, so neither a search, the disk nor the network ever holds up the screen.

mod launch;
mod local;
mod port;
mod remote;
mod thinker;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use jiff::Timestamp;
pub use launch::{HostPlan, JoinPlan, Launch, LaunchError};

use crate::engine::Line;
use crate::net::{ClientEvent, Failure, Link, ServerEvent, addresses_to_share};
use crate::store::FileError;
use crate::table::{Chat, Code, GameId, Record, Refusal, Request, Revision, View};

#[cfg(test)]
mod simulation;

#[derive(Clone, Debug)]
pub enum Update {
    /// The table is open to guests. It comes before the first view.
    Hosting(Invitation),
    View(Box<View>),
    /// Exactly one for each request and each thing said, after any view that it brought about.
    Answer(Result<(), Refusal>),
    Chat(Chat),
    /// Something that needs to be known and does not stop play; `None` once it is put right.
    Warning(Option<String>),
    /// A guest could not join, or is no longer at the table.
    Ended(Failure),
}

/// What a friend needs in order to join.
#[derive(Clone, Debug)]
pub struct Invitation {
    listening: SocketAddr,
    serves_web: bool,
    pub code: Option<Code>,
}

impl Invitation {
    /// As they are now, since a laptop's can change. Likeliest first, and never empty.
    pub fn addresses(&self) -> Vec<SocketAddr> {
        addresses_to_share(self.listening)
    }

    /// The page for phones at the likeliest address, if there is one.
    pub fn link(&self) -> Option<Link> {
        self.serves_web
            .then(|| Link { address: self.addresses()[0].into(), code: self.code.clone() })
    }
}

/// How a game stood when it was left.
#[derive(Debug)]
pub struct SessionEnd {
    pub record: Record,
    /// `None` if it could not be saved, or had no line worth saving.
    pub saved_at: Option<PathBuf>,
}

impl SessionEnd {
    pub fn farewell(&self) -> Option<String> {
        match (&self.saved_at, self.record.is_over()) {
            (Some(path), true) => Some(format!("Saved as {}", path.display())),
            (Some(_), false) => Some("Saved. Go on with: dots resume".to_owned()),
            (None, _) => self.record.is_begun().then(|| "The game could not be saved.".to_owned()),
        }
    }
}

enum Message {
    Request(Revision, Request),
    Say(String),
    /// The computer's choice.
    Thought(Revision, Line),
    Hurry,
    Pace(Duration),
    Server(ServerEvent),
    /// With the number of the dial that it belongs to.
    Client(u64, ClientEvent),
    Close {
        keep_if_blank: bool,
    },
}

/// The next message, or `None` at the deadline.
fn next_message(messages: &Receiver<Message>, deadline: Option<Instant>) -> Option<Message> {
    match deadline {
        Some(deadline) => {
            messages.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()
        }
        None => messages.recv().ok(),
    }
}

/// The way to the front end.
struct Reporter {
    notify: Box<dyn Fn(Update) + Send>,
    save_failed: bool,
}

impl Reporter {
    fn tell(&self, update: Update) {
        (self.notify)(update);
    }

    /// Warns when saving starts to fail, and again when it works once more.
    fn saved(&mut self, result: Result<(), FileError>) {
        if std::mem::replace(&mut self.save_failed, result.is_err()) != result.is_err() {
            let warning = result
                .err()
                .map(|error| format!("Not saved: {} ({})", error.problem, error.path.display()));
            self.tell(Update::Warning(warning));
        }
    }
}

/// A front end's handle on a running game.
#[derive(Debug)]
pub struct Session {
    inbox: Sender<Message>,
    thread: JoinHandle<Option<SessionEnd>>,
}

impl Session {
    /// Starts the game. The computer's lines come at least `pace` apart.
    pub fn start(
        launch: Launch,
        pace: Duration,
        notify: impl Fn(Update) + Send + 'static,
    ) -> Session {
        let (inbox, messages) = mpsc::channel();
        let (own_inbox, reporter) =
            (inbox.clone(), Reporter { notify: Box::new(notify), save_failed: false });
        let thread = std::thread::spawn(move || match launch {
            Launch::Here(table) => {
                Some(local::LocalGame::new(*table, pace, &own_inbox, reporter).run(&messages))
            }
            Launch::Join(plan) => remote::RemoteGame::new(plan, own_inbox, reporter).run(&messages),
        });
        Session { inbox, thread }
    }

    /// Asks for something, in answer to the view that the viewer has seen.
    pub fn request(&self, seen: &View, request: Request) {
        self.send(Message::Request(seen.state.revision, request));
    }

    /// The request for a rematch that would begin now.
    pub fn rematch() -> Request {
        Request::Rematch(GameId(rand::random()), Timestamp::now())
    }

    pub fn say(&self, text: &str) {
        self.send(Message::Say(text.to_owned()));
    }

    pub fn set_pace(&self, pace: Duration) {
        self.send(Message::Pace(pace));
    }

    /// Drops the pauses between the computer's lines until a person is to draw.
    pub fn hurry(&self) {
        self.send(Message::Hurry);
    }

    /// Ends the sitting once everything asked so far is saved.
    pub fn close(self, keep_if_blank: bool) -> Option<SessionEnd> {
        self.send(Message::Close { keep_if_blank });
        self.thread.join().ok()?
    }

    fn send(&self, message: Message) {
        // The game's thread outlives the session unless it has panicked, which reports itself.
        let _ = self.inbox.send(message);
    }
}
