//! Running a game: joins a table to the computer players, the store and the clock.
//!
//! A front end holds a [`Session`], sends it requests and is sent [`Update`]s. The game runs on a
//! thread of its own, so neither a search nor the disk ever holds up the screen.

mod local;
mod thinker;

use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use jiff::Timestamp;

use crate::engine::{Line, SeatCountError};
use crate::store::Saver;
use crate::table::{GameId, Record, Refusal, Request, Revision, Setup, View};

#[derive(Clone, Debug)]
pub enum Update {
    View(Box<View>),
    /// Exactly one for each request, after any view that it brought about.
    Answer(Result<(), Refusal>),
    /// Something that needs to be known and does not stop play; `None` once it is put right.
    Warning(Option<String>),
}

/// A game that is ready to be played.
#[derive(Debug)]
pub struct Launch {
    pub record: Record,
    pub saver: Saver,
}

/// A new game, seeded by chance unless a seed is given.
pub fn new_record(setup: &Setup, seed: Option<u64>) -> Result<Record, SeatCountError> {
    setup.record(GameId(rand::random()), Timestamp::now(), seed.unwrap_or_else(rand::random))
}

/// How a game stood when it was left.
#[derive(Debug)]
pub struct Parting {
    pub record: Record,
    /// `None` if it could not be saved, or had no line worth saving.
    pub saved_at: Option<PathBuf>,
}

impl Parting {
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
    /// The computer's choice.
    Thought(Revision, Line),
    Hurry,
    Pace(Duration),
    Close {
        keep_if_blank: bool,
    },
}

/// A front end's handle on a running game.
#[derive(Debug)]
pub struct Session {
    inbox: Sender<Message>,
    thread: JoinHandle<Parting>,
}

impl Session {
    /// Starts the game. The computer's lines come at least `pace` apart.
    pub fn start(
        launch: Launch,
        pace: Duration,
        notify: impl Fn(Update) + Send + 'static,
    ) -> Session {
        let (inbox, messages) = mpsc::channel();
        let game = local::LocalGame::new(launch, pace, inbox.clone(), Box::new(notify));
        Session { inbox, thread: std::thread::spawn(move || game.run(&messages)) }
    }

    /// Asks for something, in answer to the view that the viewer has seen.
    pub fn request(&self, seen: &View, request: Request) {
        self.send(Message::Request(seen.state.revision, request));
    }

    /// The request for a rematch that would begin now.
    pub fn rematch() -> Request {
        Request::Rematch(GameId(rand::random()), Timestamp::now())
    }

    pub fn set_pace(&self, pace: Duration) {
        self.send(Message::Pace(pace));
    }

    /// Drops the pauses between the computer's lines until a person is to draw.
    pub fn hurry(&self) {
        self.send(Message::Hurry);
    }

    /// Ends the sitting once everything asked so far is saved.
    pub fn close(self, keep_if_blank: bool) -> Option<Parting> {
        self.send(Message::Close { keep_if_blank });
        self.thread.join().ok()
    }

    fn send(&self, message: Message) {
        // The game's thread outlives the session unless it has panicked, which reports itself.
        let _ = self.inbox.send(message);
    }
}
