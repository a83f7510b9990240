//! Having the computer's lines chosen, away from the thread that runs the table.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::search_pool::{Priority, SearchPool};
use crate::ai::{Computer, Level, Limit, cores};
use crate::engine::Line;
use crate::table::{Record, Revision};

const MOST_MASTER_THREADS: usize = 4;

/// Seats of one level share a player, and so its memory.
type Players = HashMap<Level, Computer>;

/// The threads on which lines are chosen.
#[derive(Clone)]
pub enum ComputerThreads {
    /// For one table, at each level's own pace.
    Own(SearchPool<Players>),
    /// For a room. Each search waits its turn and then takes its own time, so that a level means the
    /// same in any crowd. Masters take longest, so the other levels do not queue with them.
    Shared { masters: SearchPool<Players>, others: SearchPool<Players> },
}

impl ComputerThreads {
    pub fn for_one_table() -> ComputerThreads {
        ComputerThreads::Own(SearchPool::spawn(1, Duration::MAX, Priority::Normal))
    }

    pub fn for_a_room() -> ComputerThreads {
        // One core is left for the tables.
        let master_threads = (cores() - 1).clamp(1, MOST_MASTER_THREADS) as u32;
        ComputerThreads::Shared {
            masters: SearchPool::spawn(master_threads, Duration::MAX, Priority::Low),
            others: SearchPool::spawn(1, Duration::MAX, Priority::Low),
        }
    }
}

/// One table's use of those threads.
pub struct ComputerWorker {
    threads: ComputerThreads,
    reply: Arc<dyn Fn(Revision, Line) + Send + Sync>,
    stop: Arc<AtomicBool>,
}

impl ComputerWorker {
    pub fn new(
        threads: ComputerThreads,
        reply: impl Fn(Revision, Line) + Send + Sync + 'static,
    ) -> ComputerWorker {
        ComputerWorker { threads, reply: Arc::new(reply), stop: Arc::default() }
    }

    /// Starts on a position, in place of any earlier one.
    pub fn think(&mut self, record: &Record, revision: Revision, level: Level) {
        self.stop();
        self.stop = Arc::default();
        let (record, reply, stop) = (record.clone(), self.reply.clone(), self.stop.clone());
        let choose = move |player: &mut Computer| {
            player.restart_random(record.random());
            let line = player.choose(record.game(), &Limit::none().stop_flag(stop.clone()));
            if let Some(line) = line.filter(|_| !stop.load(Ordering::Relaxed)) {
                reply(revision, line);
            }
        };
        match &self.threads {
            _ if !level.searches() => choose(&mut Computer::new(level, 0)),
            ComputerThreads::Own(pool) => pool.submit(move |players, _| {
                choose(players.entry(level).or_insert_with(|| Computer::new(level, 0)));
            }),
            ComputerThreads::Shared { masters, others } => {
                let pool = if level == Level::Master { masters } else { others };
                pool.submit(move |players, _| {
                    let player =
                        players.entry(level).or_insert_with(|| Computer::in_a_crowd(level));
                    choose(player);
                });
            }
        }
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
