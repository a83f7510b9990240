//! A computer player: which way of choosing each level uses, and when.

use std::time::Duration;

use super::simple::{by_normal_preference, easy_line, normal_line};
use super::solver::cores;
use super::{Level, Limit, Random, Solver, many_players, master, random_stream};
use crate::engine::{Game, Line};

/// Hard searches once no more safe lines than this are left.
const HARD_SAFE_LINES: usize = 6;
/// Leaves room to answer within a second.
const HARD_TIME: Duration = Duration::from_millis(850);
const HARD_TABLE_BYTES: usize = 8 << 20;
const MASTER_TABLE_BYTES: usize = 64 << 20;
/// Among three or four, Master tries its search from this many safe lines.
const MASTER_SAFE_LINES: usize = 12;

/// A computer player. The same level, seed and questions give the same lines, unless a time
/// limit cuts a search short, as Master's own pace often does.
#[derive(Debug)]
pub struct Computer {
    level: Level,
    random: Random,
    solver: Option<Solver>,
}

impl Computer {
    /// A player whose successive choices draw on one random stream, started from `seed`.
    pub fn new(level: Level, seed: u64) -> Computer {
        Computer { level, random: random_stream(seed, 0), solver: None }
    }

    /// Its line for the seat whose turn it is, or `None` if the game is over.
    ///
    /// If the limit ends a search early, Hard draws what Normal would, and Master its best so far.
    /// A limit of time or nodes replaces Master's own pace.
    pub fn choose(&mut self, game: &Game, limit: &Limit) -> Option<Line> {
        let (position, safe_lines) = (game.position(), game.position().safe_lines().len());
        match (self.level, game.scores()) {
            (Level::Easy, _) => easy_line(position, &mut self.random),
            (Level::Master, &[first, second]) => {
                let lead =
                    (first as i32 - second as i32) * if game.turn()?.index() == 0 { 1 } else { -1 };
                let solver = self.solver.get_or_insert_with(|| {
                    Solver::with_memory(MASTER_TABLE_BYTES).threads(cores())
                });
                master::choose(solver, position, lead, limit, &mut self.random)
            }
            (Level::Master, _) if safe_lines <= MASTER_SAFE_LINES => {
                self.search(game, &limit.clone().time(master::PACE))
            }
            (Level::Hard, _) if safe_lines <= HARD_SAFE_LINES => {
                self.search(game, &limit.clone().time(HARD_TIME))
            }
            _ => normal_line(position, &mut self.random),
        }
    }

    pub(crate) fn restart_random(&mut self, random: Random) {
        self.random = random;
    }

    /// The first line, in Normal's order, that the end of the game shows to be best.
    fn search(&mut self, game: &Game, limit: &Limit) -> Option<Line> {
        let position = game.position();
        let lines = by_normal_preference(position, &mut self.random);
        let best = match game.scores().len() {
            2 => {
                let solver =
                    self.solver.get_or_insert_with(|| Solver::with_memory(HARD_TABLE_BYTES));
                solver.next_generation();
                let budget = &mut limit.start();
                let value = solver.solve(position, budget);
                value
                    .and_then(|value| solver.first_reaching(position, &lines, value, budget))
                    .ok()
                    .flatten()
            }
            seats => many_players::first_best(position, seats, &lines, limit),
        };
        best.or(lines.first().copied())
    }
}
