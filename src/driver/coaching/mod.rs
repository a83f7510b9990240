//! The coach's work for browsers and SSH visitors, who cannot search for themselves. It is done on a few threads
//! below the tables' priority, so that it holds up nobody's line.

mod reviews;

use std::net::IpAddr;
use std::sync::LazyLock;
use std::time::Duration;

pub use reviews::ReviewProgress;
use reviews::Reviews;
use tokio::sync::oneshot;

use super::computer::search_pool::{Priority, SearchPool};
use crate::ai::{Computer, Level, Limit, Solver};
use crate::coach::{Contrast, Hint};
use crate::engine::{Game, Line};
use crate::net::Quota;
use crate::net::limits::COACHING;
use crate::net::protocol::room::{Limited, RoomRefusal};

/// For all the searches that are waiting, together.
const SEARCH_TIME: Duration = Duration::from_secs(4);
/// However many are waiting, this proves a game's ending.
const LEAST_SEARCH_TIME: Duration = Duration::from_millis(100);
/// For each of Master's lines in a game that is being tried again.
const LINE_TIME: Duration = Duration::from_secs(1);

/// Each pool is made when it is first needed, which at most tables is never.
pub struct Coaching {
    pub reviews: Reviews,
    searches: LazyLock<SearchPool<Option<Searcher>>>,
    /// For what takes a moment, and must not wait behind a search.
    small_jobs: LazyLock<SearchPool<()>>,
    quota: Quota,
}

/// What the searches share, and how long the present one may take.
pub struct Searcher {
    solver: Solver,
    master: Computer,
    limit: Limit,
}

impl Searcher {
    fn new() -> Searcher {
        Searcher {
            solver: Solver::with_memory(Hint::TABLE_MEBIBYTES << 20),
            master: Computer::in_a_crowd(Level::Master),
            limit: Limit::none(),
        }
    }

    pub fn hint(&mut self, game: &Game) -> Option<Hint> {
        Hint::find_with(&self.solver, &mut self.master, game, &self.limit)
    }

    pub fn masters_line(&mut self, game: &Game) -> Option<Line> {
        self.master.choose(game, &self.limit.clone().time(LINE_TIME))
    }

    pub fn contrast(&self, before: &Game, better: Line, worse: Line) -> Option<Contrast> {
        Contrast::of(&self.solver, before, better, worse, &mut self.limit.start()).ok()?
    }
}

impl Coaching {
    pub fn new() -> Coaching {
        let quota = Quota::new(COACHING);
        Coaching {
            reviews: Reviews::new(quota.clone()),
            searches: LazyLock::new(|| SearchPool::spawn(1, SEARCH_TIME, Priority::Low)),
            small_jobs: LazyLock::new(|| SearchPool::spawn(1, Duration::MAX, Priority::Low)),
            quota,
        }
    }

    pub async fn search<T: Send + 'static>(
        &self,
        from: IpAddr,
        job: impl FnOnce(&mut Searcher) -> T + Send + 'static,
    ) -> Result<T, RoomRefusal> {
        let search = |searcher: &mut Option<Searcher>, share: Duration| {
            let searcher = searcher.get_or_insert_with(Searcher::new);
            searcher.solver.next_generation();
            searcher.limit = Limit::none().time(share.max(LEAST_SEARCH_TIME));
            job(searcher)
        };
        self.run(&self.searches, from, search).await
    }

    pub async fn work<T: Send + 'static>(
        &self,
        from: IpAddr,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, RoomRefusal> {
        self.run(&self.small_jobs, from, |(), _| job()).await
    }

    async fn run<Memory: Default + 'static, T: Send + 'static>(
        &self,
        pool: &SearchPool<Memory>,
        from: IpAddr,
        job: impl FnOnce(&mut Memory, Duration) -> T + Send + 'static,
    ) -> Result<T, RoomRefusal> {
        let (permit, (reply, result)) = (self.quota.take(from)?, oneshot::channel());
        pool.submit(move |memory, share| {
            // Whoever asked may have gone on to something else meanwhile.
            if !reply.is_closed() {
                let _ = reply.send(job(memory, share));
            }
            drop(permit);
        });
        result.await.map_err(|_| RoomRefusal::RoomLimit(Limited::Searches))
    }
}
