//! The thread that looks after a bot in a seat, so that a slow one holds up nobody else.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use super::command::BotCommand;
use super::process::{Bot, Fault, Setting};
use crate::engine::{Game, Line};
use crate::table::{Ink, Name, Revision};

const MOVETIME: Duration = Duration::from_secs(1);

/// The game waits at this seat until a bot is started for it.
#[derive(Debug)]
pub struct BotFailure {
    pub ink: Ink,
    pub name: Name,
    pub command: Option<BotCommand>,
    pub fault: Fault,
}

/// Dropping it ends the bot.
pub struct BotWorker {
    jobs: Option<Sender<(Game, Revision)>>,
    call_off: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl BotWorker {
    /// After a fault it reports nothing more.
    pub fn spawn(
        command: BotCommand,
        report: impl Fn(Result<(Revision, Line), Fault>) + Send + 'static,
    ) -> BotWorker {
        let (jobs, queue) = mpsc::channel::<(Game, Revision)>();
        let call_off = Arc::<AtomicBool>::default();
        let called_off = call_off.clone();
        let thread = std::thread::spawn(move || {
            let play = || {
                let mut bot = Bot::start(&command, Setting::Table, called_off.clone())?;
                while let Ok(job) = queue.recv() {
                    // Undo can outrun a bot, and only the latest page matters.
                    let (game, revision) = queue.try_iter().last().unwrap_or(job);
                    report(Ok((revision, bot.choose(&game, Some(MOVETIME))?)));
                }
                Ok(())
            };
            if let Some(fault) = play().err().filter(|_| !called_off.load(Ordering::Relaxed)) {
                report(Err(fault));
            }
        });
        BotWorker { jobs: Some(jobs), call_off, thread: Some(thread) }
    }

    pub fn think(&self, game: &Game, revision: Revision) {
        if let Some(jobs) = &self.jobs {
            let _ = jobs.send((game.clone(), revision));
        }
    }
}

impl Drop for BotWorker {
    fn drop(&mut self) {
        self.call_off.store(true, Ordering::Relaxed);
        self.jobs = None;
        // Otherwise a bot that has stalled would outlive `dots`.
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
