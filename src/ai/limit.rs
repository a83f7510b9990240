//! When a search must give up.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::SearchProgress;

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
    progress: Option<Arc<SearchProgress>>,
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

    pub(crate) fn reporting_to(self, progress: Arc<SearchProgress>) -> Limit {
        Limit { progress: Some(progress), ..self }
    }

    /// Whether the caller has said how much to search.
    pub(super) fn is_bounded(&self) -> bool {
        self.time.is_some() || self.nodes.is_some()
    }

    pub(crate) fn start(&self) -> Budget {
        Budget {
            spent: 0,
            nodes: self.nodes,
            deadline: self.time.and_then(|time| Instant::now().checked_add(time)),
            stop: self.stop.clone(),
            progress: self.progress.clone(),
        }
    }
}

/// The search reached its limit before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

/// A limit that is being used up.
#[derive(Clone, Debug)]
pub(crate) struct Budget {
    spent: u64,
    nodes: Option<u64>,
    deadline: Option<Instant>,
    stop: Option<Arc<AtomicBool>>,
    progress: Option<Arc<SearchProgress>>,
}

impl Budget {
    const NODES_BETWEEN_CLOCK_READS: u64 = 128;
    const NODES_BETWEEN_REPORTS: u64 = 4096;

    #[inline(always)]
    pub fn spend_node(&mut self) -> Result<(), Stopped> {
        let due = self.spent.is_multiple_of(Self::NODES_BETWEEN_CLOCK_READS);
        if self.nodes.is_some_and(|nodes| self.spent >= nodes) || (due && self.is_interrupted()) {
            return Err(Stopped);
        }
        self.spent += 1;
        if self.spent.is_multiple_of(Self::NODES_BETWEEN_REPORTS)
            && let Some(progress) = &self.progress
        {
            progress.add_nodes(Self::NODES_BETWEEN_REPORTS);
        }
        Ok(())
    }

    pub(super) fn progress(&self) -> Option<&SearchProgress> {
        self.progress.as_deref()
    }

    /// For a step that takes as long as several nodes.
    pub(super) fn spend(&mut self, nodes: u64) -> Result<(), Stopped> {
        if self.nodes.is_some_and(|limit| self.spent >= limit) || self.is_interrupted() {
            return Err(Stopped);
        }
        self.spent += nodes;
        Ok(())
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Counts the nodes of a budget that was split off from this one.
    pub(super) fn charge(&mut self, nodes: u64) {
        self.spent += nodes;
    }

    /// Whether it counts nodes, and so must repeat exactly.
    pub(super) fn is_exact(&self) -> bool {
        self.nodes.is_some()
    }

    /// A new budget with at most `nodes` of what is left.
    pub(super) fn with_node_cap(&self, nodes: u64) -> Budget {
        let left = self.nodes.map_or(nodes, |limit| limit.saturating_sub(self.spent).min(nodes));
        Budget { nodes: Some(left), ..self.share(100) }
    }

    /// A new budget with this much of what is left.
    pub(super) fn share(&self, percent: u32) -> Budget {
        let now = Instant::now();
        Budget {
            spent: 0,
            nodes: self.nodes.map(|nodes| {
                (u128::from(nodes.saturating_sub(self.spent)) * u128::from(percent) / 100) as u64
            }),
            deadline: self
                .deadline
                .map(|deadline| now + deadline.saturating_duration_since(now) / 100 * percent),
            stop: self.stop.clone(),
            progress: self.progress.clone(),
        }
    }

    /// Runs `work` on a share of what is left, and counts what it spends.
    pub(super) fn spend_share<T>(
        &mut self,
        percent: u32,
        work: impl FnOnce(&mut Budget) -> T,
    ) -> T {
        let mut share = self.share(percent);
        let result = work(&mut share);
        self.charge(share.spent);
        result
    }

    pub fn is_interrupted(&self) -> bool {
        self.stop.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
