//! A few threads that many searches share. The longer the queue, the less time each is given.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use crate::driver::threads;

/// No search gets less than this part of a pool's time for its queue.
const SMALLEST_SHARE: u32 = 500;

/// It is given its thread's memory, and its share of the time.
type Job<Memory> = Box<dyn FnOnce(&mut Memory, Duration) + Send>;

/// Its threads end once every clone has been dropped.
pub struct SearchPool<Memory> {
    jobs: Sender<Job<Memory>>,
    unfinished: Arc<AtomicU32>,
}

impl<Memory> Clone for SearchPool<Memory> {
    fn clone(&self) -> SearchPool<Memory> {
        SearchPool { jobs: self.jobs.clone(), unfinished: self.unfinished.clone() }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    Normal,
    /// Below that of the thread which carries people's lines.
    Low,
}

impl<Memory: Default + 'static> SearchPool<Memory> {
    /// Working through the whole queue is to take about `time`, however long that is.
    pub fn spawn(threads: u32, time: Duration, priority: Priority) -> SearchPool<Memory> {
        let (jobs, queue) = mpsc::channel::<Job<Memory>>();
        let (queue, unfinished) = (Arc::new(Mutex::new(queue)), Arc::<AtomicU32>::default());
        for _ in 0..threads {
            let (queue, unfinished) = (queue.clone(), unfinished.clone());
            threads::spawn(move || {
                if priority == Priority::Low {
                    lower_this_threads_priority();
                }
                let mut memory = Memory::default();
                let next_job = || queue.lock().unwrap_or_else(PoisonError::into_inner).recv();
                while let Ok(job) = next_job() {
                    let rivals = unfinished.load(Ordering::Relaxed).div_ceil(threads);
                    let share = time / rivals.clamp(1, SMALLEST_SHARE);
                    // One person's search must not take everyone's thread with it.
                    if catch_unwind(AssertUnwindSafe(|| job(&mut memory, share))).is_err() {
                        memory = Memory::default();
                    }
                    unfinished.fetch_sub(1, Ordering::Relaxed);
                }
            });
        }
        SearchPool { jobs, unfinished }
    }

    pub fn is_idle(&self) -> bool {
        self.unfinished.load(Ordering::Relaxed) == 0
    }

    pub fn submit(&self, job: impl FnOnce(&mut Memory, Duration) + Send + 'static) {
        self.unfinished.fetch_add(1, Ordering::Relaxed);
        let _ = self.jobs.send(Box::new(job));
    }
}

/// Only on Linux does each thread have a priority of this kind.
fn lower_this_threads_priority() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(15);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn searches_that_wait_together_share_the_time_even_after_one_has_panicked() {
        let pool = SearchPool::<()>::spawn(1, Duration::from_secs(12), Priority::Normal);
        let ((release, held), (report, shares)) = (mpsc::channel::<()>(), mpsc::channel());
        pool.submit(|(), _| panic!("on purpose"));
        pool.submit(move |(), _| _ = held.recv());
        for report in vec![report; 4] {
            pool.submit(move |(), share| report.send(share.as_secs()).unwrap());
        }
        drop(release);
        assert_eq!(shares.iter().collect::<Vec<_>>(), [3, 4, 6, 12]);
    }
}
