//! The bound on whatever has no place at a table: each waits for a set time, and the oldest makes
//! way for a new one.

use std::collections::BTreeMap;
use std::future::pending;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::time::{Instant, timeout_at};

#[derive(Clone)]
pub struct Unjoined(Arc<Mutex<Queue>>);

struct Queue {
    capacity: usize,
    /// By the number of each limit, so the oldest comes first. Dropping its sender evicts it.
    evictors: BTreeMap<u64, oneshot::Sender<()>>,
    last_number: u64,
}

impl Unjoined {
    pub(super) fn for_at_most(capacity: usize) -> Unjoined {
        Unjoined(Arc::new(Mutex::new(Queue {
            capacity,
            evictors: BTreeMap::new(),
            last_number: 0,
        })))
    }

    pub fn enter(&self, time: Duration) -> TimeLimit {
        let mut queue = self.queue();
        if queue.evictors.len() == queue.capacity {
            queue.evictors.pop_first();
        }
        queue.last_number += 1;
        let (number, (evictor, eviction)) = (queue.last_number, oneshot::channel());
        queue.evictors.insert(number, evictor);
        TimeLimit { unjoined: self.clone(), number, limit: Some((Instant::now() + time, eviction)) }
    }

    pub(super) fn evict_oldest(&self) {
        self.queue().evictors.pop_first();
    }

    pub(super) fn evict_all(&self) {
        self.queue().evictors.clear();
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One connection's time among the unjoined. Dropping it frees its place.
pub struct TimeLimit {
    unjoined: Unjoined,
    number: u64,
    limit: Option<(Instant, oneshot::Receiver<()>)>,
}

impl TimeLimit {
    /// Waits until the time is up, or the place is needed for a newer connection.
    pub async fn over(&mut self) {
        match &mut self.limit {
            Some((deadline, eviction)) => drop(timeout_at(*deadline, eviction).await),
            None => pending().await,
        }
    }

    /// Runs a step of a greeting, unless the time is up first.
    pub async fn during<T>(&mut self, step: impl Future<Output = Option<T>>) -> Option<T> {
        tokio::select! {
            result = step => result,
            () = self.over() => None,
        }
    }

    /// Lifts the limit until `renew`. The caller must be bounded in some other way meanwhile.
    pub fn suspend(&mut self) {
        if self.limit.take().is_some() {
            self.unjoined.queue().evictors.remove(&self.number);
        }
    }

    /// The time is up from now on.
    pub(super) fn end(&mut self) {
        self.suspend();
        let (_evictor, eviction) = oneshot::channel();
        self.limit = Some((Instant::now(), eviction));
    }

    /// Starts again, as the newest.
    pub fn renew(&mut self, time: Duration) {
        self.suspend();
        *self = self.unjoined.enter(time);
    }
}

impl Drop for TimeLimit {
    fn drop(&mut self) {
        self.suspend();
    }
}
