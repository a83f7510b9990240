//! Reviews, which go on between a browser's requests. Everyone who asks about one game shares one.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::ai::{Limit, Solver};
use crate::coach::{Finding, Review};
use crate::driver::computer::search_pool::{Priority, SearchPool};
use crate::net::limits::KEPT_REVIEWS;
use crate::net::protocol::room::RoomRefusal;
use crate::net::{Permit, Quota};
use crate::table::Record;

/// For all the reviews that are waiting, together.
const TIME: Duration = Duration::from_secs(5);
/// However many are waiting, this proves a game's ending.
const LEAST_TIME: Duration = Duration::from_millis(200);
const TABLE_BYTES: usize = 32 << 20;

#[derive(Clone, Debug)]
pub struct ReviewProgress {
    pub review: Review,
    pub is_done: bool,
}

pub struct Reviews {
    /// Most tables never need it.
    pool: LazyLock<SearchPool<Option<Solver>>>,
    quota: Quota,
    /// The newest first.
    kept: Mutex<VecDeque<(Record, Arc<Mutex<ReviewProgress>>)>>,
}

impl Reviews {
    pub(super) fn new(quota: Quota) -> Reviews {
        Reviews {
            pool: LazyLock::new(|| SearchPool::spawn(1, TIME, Priority::Low)),
            quota,
            kept: Mutex::default(),
        }
    }

    /// What has been proven so far. The first call for a game starts its search. One that a crowd
    /// has cut short goes on when it is asked for while no other is waiting.
    pub fn progress(&self, from: IpAddr, record: &Record) -> Result<ReviewProgress, RoomRefusal> {
        let mut kept = locked(&self.kept);
        if let Some((_, progress)) = kept.iter().find(|(known, _)| known == record) {
            // Asked first, since a search says that it is done before the pool does.
            let is_idle = self.pool.is_idle();
            let so_far = locked(progress).clone();
            if is_idle && !so_far.is_done {
                self.search(self.quota.take(from)?, record.clone(), progress.clone());
            }
            return Ok(so_far);
        }
        let at_first = ReviewProgress { review: Review::new(record.clone()), is_done: false };
        let progress = Arc::new(Mutex::new(at_first.clone()));
        self.search(self.quota.take(from)?, record.clone(), progress.clone());
        kept.truncate(KEPT_REVIEWS - 1);
        kept.push_front((record.clone(), progress));
        Ok(at_first)
    }

    /// For one asker, as they are found. There are none if too many are waiting.
    pub fn findings(&self, from: IpAddr, record: Record, limit: Limit) -> Receiver<Finding> {
        let (found, findings) = mpsc::channel();
        if let Ok(permit) = self.quota.take(from) {
            self.pool.submit(move |solver, share| {
                analyse(solver, &record, limit, share, |finding| drop(found.send(finding)));
                drop(permit);
            });
        }
        findings
    }

    fn search(&self, permit: Permit, record: Record, progress: Arc<Mutex<ReviewProgress>>) {
        self.pool.submit(move |solver, share| {
            analyse(solver, &record, Limit::none(), share, |finding| {
                locked(&progress).review.add(finding)
            });
            let ReviewProgress { review, is_done } = &mut *locked(&progress);
            *is_done = share == TIME || !review.is_between_two() || review.unproven_lines() == 0;
            drop(permit);
        });
    }
}

fn analyse(
    solver: &mut Option<Solver>,
    record: &Record,
    limit: Limit,
    share: Duration,
    found: impl FnMut(Finding),
) {
    let solver = solver.get_or_insert_with(|| Solver::with_memory(TABLE_BYTES));
    solver.next_generation();
    Review::analyse_with(solver, record, &limit.time(share.max(LEAST_TIME)), found);
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::limits::COACHING;
    use crate::table::fixtures::played;

    #[test]
    fn a_review_that_a_crowd_cut_short_goes_on_when_it_is_asked_for_again() {
        let (reviews, record) =
            (Reviews::new(Quota::new(COACHING)), played("3x3", "Asha,Bikash", usize::MAX, 1));
        let cut_short = ReviewProgress { review: Review::new(record.clone()), is_done: false };
        locked(&reviews.kept).push_front((record.clone(), Arc::new(Mutex::new(cut_short))));
        let ask = || reviews.progress([127, 0, 0, 1].into(), &record).unwrap();
        assert_eq!(ask().review.unproven_lines(), 24);
        while !reviews.pool.is_idle() {
            std::thread::yield_now();
        }
        assert!(ask().is_done && ask().review.unproven_lines() == 0);
    }
}
