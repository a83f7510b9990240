//! What the threads of one search have in common besides the table.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::key::Key;

/// Threads share out the moves of graphs from this size up.
pub(super) const SHARED_SIZE: usize = 17;
const SLOTS: usize = 1 << 12;

pub(super) struct SharedSearch {
    /// The keys of the large graphs that some thread is inside. A clash costs time, and no more.
    busy: Vec<AtomicU64>,
    is_done: AtomicBool,
}

impl SharedSearch {
    pub fn new() -> SharedSearch {
        SharedSearch {
            busy: (0..SLOTS).map(|_| AtomicU64::new(0)).collect(),
            is_done: AtomicBool::new(false),
        }
    }

    /// Marks a graph as being searched, and says whether it was already.
    pub fn enter(&self, key: Key) -> bool {
        self.busy[key.index(SLOTS)].swap(key.tag(), Relaxed) == key.tag()
    }

    pub fn leave(&self, key: Key) {
        self.busy[key.index(SLOTS)].store(0, Relaxed);
    }

    pub fn finish(&self) {
        self.is_done.store(true, Relaxed);
    }

    pub fn is_done(&self) -> bool {
        self.is_done.load(Relaxed)
    }
}
