//! A computer player: which way of choosing each level uses, and when.

use std::time::Duration;

use super::simple::{by_normal_preference, easy_line, normal_line};
use super::{Level, Limit, Random, Solver, many_players, random_stream};
use crate::engine::{Game, Line};

/// Hard searches once no more safe lines than this are left.
const HARD_SAFE_LINES: usize = 6;
/// Leaves room to answer within a second.
const HARD_TIME: Duration = Duration::from_millis(850);
const HARD_TABLE_BYTES: usize = 8 << 20;

/// A computer player. The same level, seed and questions give the same lines, unless a time
/// limit cuts a search short.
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
    /// If the limit ends a search early, the line is the one that Normal would draw.
    pub fn choose(&mut self, game: &Game, limit: &Limit) -> Option<Line> {
        let position = game.position();
        match self.level {
            Level::Easy => easy_line(position, &mut self.random),
            Level::Hard if position.safe_lines().len() <= HARD_SAFE_LINES => {
                self.search(game, &limit.clone().time(HARD_TIME))
            }
            Level::Normal | Level::Hard => normal_line(position, &mut self.random),
        }
    }

    pub(crate) fn restart_random(&mut self, random: Random) {
        self.random = random;
    }

    fn search(&mut self, game: &Game, limit: &Limit) -> Option<Line> {
        let position = game.position();
        let lines = by_normal_preference(position, &mut self.random);
        let best = match game.scores().len() {
            2 => self
                .solver
                .get_or_insert_with(|| Solver::with_memory(HARD_TABLE_BYTES))
                .first_best(position, &lines, limit),
            seats => many_players::first_best(position, seats, &lines, limit),
        };
        best.or(lines.first().copied())
    }
}
