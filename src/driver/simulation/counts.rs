//! How often each fault and request came up, so that none goes untried.

use std::collections::BTreeMap;
use std::iter::Sum;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tried {
    HostKills,
    HostStalls,
    GuestCrashes,
    Cuts,
    Resends,
    AsksAtDeadline,
    TimerLines,
    LossesOnTime,
    TakeBacks,
    Resignations,
    Rematches,
    ChangesOfSize,
    ChangesBegun,
    SeatsAdded,
    ChangesOfCharge,
    GuestsKeptOut,
    Sleeps,
}

/// How many kinds there are, given that `Sleeps` is the last.
const KINDS: usize = Tried::Sleeps as usize + 1;

#[derive(Debug, Default)]
pub struct Counts(BTreeMap<Tried, u64>);

impl Counts {
    pub fn add(&mut self, tried: Tried, times: u64) {
        *self.0.entry(tried).or_default() += times;
    }

    pub fn rarest(&self) -> u64 {
        if self.0.len() < KINDS { 0 } else { self.0.values().copied().fold(u64::MAX, u64::min) }
    }
}

impl Sum for Counts {
    fn sum<I: Iterator<Item = Counts>>(parts: I) -> Counts {
        let mut all = Counts::default();
        for (tried, times) in parts.flat_map(|part| part.0) {
            all.add(tried, times);
        }
        all
    }
}
