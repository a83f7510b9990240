//! When a search must give up.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// When a search must give up: at the first of its bounds to be reached.
///
/// ```
/// use std::time::Duration;
/// let limit = dots::ai::Limit::none().nodes(100_000).time(Duration::from_millis(50));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Limit {
    nodes: Option<u64>,
    time: Option<Duration>,
    stop: Option<Arc<AtomicBool>>,
}

impl Limit {
    /// No bound. A [`Computer`](super::Computer) still keeps to its level's own pace.
    pub fn none() -> Limit {
        Limit::default()
    }

    /// Also gives up after this many positions, which repeats exactly from run to run.
    #[must_use]
    pub fn nodes(self, nodes: u64) -> Limit {
        Limit { nodes: Some(self.nodes.map_or(nodes, |earlier| earlier.min(nodes))), ..self }
    }

    /// Also gives up after this long.
    #[must_use]
    pub fn time(self, time: Duration) -> Limit {
        Limit { time: Some(self.time.map_or(time, |earlier| earlier.min(time))), ..self }
    }

    /// Also gives up as soon as another thread sets `flag`.
    #[must_use]
    pub fn stop_flag(self, flag: Arc<AtomicBool>) -> Limit {
        Limit { stop: Some(flag), ..self }
    }

    pub(super) fn start(&self) -> Budget {
        Budget {
            spent: 0,
            nodes: self.nodes.unwrap_or(u64::MAX),
            deadline: self.time.and_then(|time| Instant::now().checked_add(time)),
            stop: self.stop.clone(),
        }
    }
}

/// The search reached its limit before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stopped;

/// A limit that is being used up.
#[derive(Debug)]
pub(super) struct Budget {
    spent: u64,
    nodes: u64,
    deadline: Option<Instant>,
    stop: Option<Arc<AtomicBool>>,
}

impl Budget {
    const NODES_BETWEEN_CLOCK_READS: u64 = 128;

    pub fn spend_node(&mut self) -> Result<(), Stopped> {
        let due = self.spent.is_multiple_of(Self::NODES_BETWEEN_CLOCK_READS);
        if self.spent >= self.nodes || (due && self.is_interrupted()) {
            return Err(Stopped);
        }
        self.spent += 1;
        Ok(())
    }

    fn is_interrupted(&self) -> bool {
        self.stop.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
