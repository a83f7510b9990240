//! What a running game tells its front end.

use std::io;
use std::path::PathBuf;

use crate::driver::bot::BotFailure;
use crate::driver::serving::invitation::Invitation;
use crate::net::Failure;
use crate::store::{FileError, Saver};
use crate::table::{Chat, Event, Record, Refusal, View};

#[derive(Debug)]
pub enum Update {
    /// The table is open to guests. It comes before the first view.
    Hosting(Invitation),
    /// With what has happened since the last one. The first comes with the game so far.
    View(Box<View>, Vec<Event>),
    /// Exactly one for each request and each thing said, after any view that it brought about.
    Answer(Result<(), Refusal>),
    Chat(Chat),
    /// A game ended while this guest was away, and its record is now saved.
    Missed(Box<Record>),
    BotFailed(BotFailure),
    Warning(Warning),
    /// A [`Warning::NotSaved`] no longer holds.
    SavingWorksAgain,
    /// A guest could not join, or is no longer at the table.
    Ended(Failure),
}

/// Something that needs to be known and does not stop play.
#[derive(Debug)]
pub enum Warning {
    NotSaved(FileError),
    NoExtraCopy(FileError),
    NotCounted(FileError),
    /// The file that the game was resumed from opened, but not as it was meant.
    Misread(FileError),
    /// It is another program's, and this was assumed about it or does not add up.
    AboutTheFile(Vec<String>),
    /// The game is being saved, but on a disk that cannot lock it.
    NotLocked,
    NobodyCanJoin(io::Error),
    /// A reopened table could not have the port that its guests know.
    PortTaken(u16),
}

/// How a game stood when it was left.
#[derive(Debug)]
pub struct SessionEnd {
    pub record: Record,
    /// `None` if it could not be saved, or had no line worth saving.
    pub saved_at: Option<PathBuf>,
    /// Whether `dots resume` would leave it out, as it does a table that was closed or only watched.
    pub is_passed_over: bool,
}

/// The sending end of a session's updates.
pub(super) struct Updates {
    notify: Box<dyn Fn(Update) + Send>,
    save_failed: bool,
    has_warned_of_lock: bool,
}

impl Updates {
    pub fn new(notify: impl Fn(Update) + Send + 'static) -> Updates {
        Updates { notify: Box::new(notify), save_failed: false, has_warned_of_lock: false }
    }

    pub fn send(&self, update: Update) {
        (self.notify)(update);
    }

    /// A disk that refuses everything has been reported already.
    pub fn report_count(&self, result: Result<(), FileError>) {
        if let Some(error) = result.err().filter(|_| !self.save_failed) {
            self.send(Update::Warning(Warning::NotCounted(error)));
        }
    }

    /// Warns when saving starts to fail, and says when it works once more.
    pub fn report_save(&mut self, result: Result<(), FileError>, saver: &Saver) {
        let had_failed = self.save_failed;
        self.save_failed = result.is_err();
        match (had_failed, result) {
            (false, Err(error)) => self.send(Update::Warning(Warning::NotSaved(error))),
            (true, Ok(())) => self.send(Update::SavingWorksAgain),
            _ => {}
        }
        if !self.save_failed && !saver.is_locked() && !self.has_warned_of_lock {
            self.has_warned_of_lock = true;
            self.send(Update::Warning(Warning::NotLocked));
        }
    }
}
