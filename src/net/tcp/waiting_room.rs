//! The bound on whatever has no place at the table: each waits for a set time, and the oldest makes
//! way for a new one.

use std::collections::VecDeque;
use std::future::pending;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::time::{Instant, timeout_at};

use crate::net::limits::MAX_UNJOINED;

/// Dropping a stay's sender evicts it. The oldest comes first.
type Evictors = VecDeque<oneshot::Sender<()>>;

#[derive(Clone, Default)]
pub struct WaitingRoom(Arc<Mutex<Evictors>>);

impl WaitingRoom {
    pub fn enter(&self, time: Duration) -> Stay {
        let mut evictors = self.evictors();
        if evictors.len() == MAX_UNJOINED {
            evictors.pop_front();
        }
        let (evictor, eviction) = oneshot::channel();
        evictors.push_back(evictor);
        Stay { room: self.clone(), limit: Some((Instant::now() + time, eviction)) }
    }

    pub(super) fn evict_oldest(&self) {
        self.evictors().pop_front();
    }

    pub(super) fn evict_all(&self) {
        self.evictors().clear();
    }

    /// Those of the stays that have not ended.
    fn evictors(&self) -> MutexGuard<'_, Evictors> {
        let mut evictors = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        evictors.retain(|evictor| !evictor.is_closed());
        evictors
    }
}

/// Dropping it leaves the room.
pub struct Stay {
    room: WaitingRoom,
    limit: Option<(Instant, oneshot::Receiver<()>)>,
}

impl Stay {
    /// Waits until the time is up, or the room is needed for someone newer.
    pub async fn over(&mut self) {
        match &mut self.limit {
            Some((deadline, eviction)) => drop(timeout_at(*deadline, eviction).await),
            None => pending().await,
        }
    }

    /// Leaves the room until `renew`. The caller must be bounded in some other way meanwhile.
    pub fn suspend(&mut self) {
        self.limit = None;
    }

    /// Starts again, as the newest in the room.
    pub fn renew(&mut self, time: Duration) {
        self.suspend();
        *self = self.room.enter(time);
    }
}
