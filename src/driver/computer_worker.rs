//! The worker thread on which the computer chooses its lines.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};

use crate::ai::{Computer, Level, Limit};
use crate::engine::Line;
use crate::table::{Record, Revision};

struct Job {
    record: Record,
    revision: Revision,
    level: Level,
    stop: Arc<AtomicBool>,
}

pub struct ComputerWorker {
    jobs: Sender<Job>,
    stop: Arc<AtomicBool>,
}

impl ComputerWorker {
    pub fn spawn(reply: impl Fn(Revision, Line) + Send + 'static) -> ComputerWorker {
        let (jobs, queue) = mpsc::channel::<Job>();
        std::thread::spawn(move || {
            // Seats of one level share a player, and so its memory.
            let mut players = HashMap::new();
            for Job { record, revision, level, stop } in queue {
                let player = players.entry(level).or_insert_with(|| Computer::new(level, 0));
                player.restart_random(record.random());
                let line = player.choose(record.game(), &Limit::none().stop_flag(stop.clone()));
                if let Some(line) = line.filter(|_| !stop.load(Ordering::Relaxed)) {
                    reply(revision, line);
                }
            }
        });
        ComputerWorker { jobs, stop: Arc::default() }
    }

    /// Starts on a position, in place of any earlier one.
    pub fn think(&mut self, record: &Record, revision: Revision, level: Level) {
        self.stop();
        self.stop = Arc::default();
        let _ = self.jobs.send(Job {
            record: record.clone(),
            revision,
            level,
            stop: self.stop.clone(),
        });
    }

    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl Drop for ComputerWorker {
    fn drop(&mut self) {
        self.stop();
    }
}
