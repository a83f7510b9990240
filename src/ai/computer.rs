//! A computer player: which way of choosing each level uses, and when.

use std::time::Duration;

use super::ladder::{HARD_SAFE_LINES, Skill, happens};
use super::many_players::Others;
use super::simple::{by_normal_preference, easy_line, normal_line};
use super::solver::cores;
use super::{Level, Limit, Random, Solver, many_players, master, random_stream};
use crate::engine::{Game, Line};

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
        let is_between_two = game.scores().len() == 2;
        match self.level.skill() {
            Skill::Careless => easy_line(position, &mut self.random),
            Skill::Slipping(slips) => slips.line(position, &mut self.random),
            Skill::SeesTheEnd { safe_lines: from, forgets } if safe_lines <= from => {
                let may_take = !position.claiming_lines().is_empty();
                if may_take && happens(forgets, &mut self.random) {
                    return position.line_to_take();
                }
                self.search(game, &limit.clone().time(HARD_TIME))
            }
            Skill::LooksAhead(_) if safe_lines <= HARD_SAFE_LINES => {
                self.search(game, &limit.clone().time(HARD_TIME))
            }
            Skill::LooksAhead(sight) if safe_lines <= sight.in_game(game) && is_between_two => {
                self.think(game, &limit.clone().nodes(sight.nodes(game)).time(master::PACE))
            }
            Skill::LooksAhead(sight)
                if safe_lines <= sight.in_game(game).min(MASTER_SAFE_LINES) =>
            {
                self.search(game, &limit.clone().time(HARD_TIME))
            }
            Skill::Master if is_between_two => self.think(game, limit),
            Skill::Master if safe_lines <= MASTER_SAFE_LINES => {
                self.search(game, &limit.clone().time(master::PACE))
            }
            _ => normal_line(position, &mut self.random),
        }
    }

    /// Master's way of choosing between two.
    fn think(&mut self, game: &Game, limit: &Limit) -> Option<Line> {
        let mover = game.turn()?.index();
        let lead = game.scores()[mover] as i32 - game.scores()[1 - mover] as i32;
        let solver = self.solver.get_or_insert_with(|| solver_for(self.level));
        master::choose(solver, game.position(), lead, limit, &mut self.random)
    }

    /// One of many on a machine, which searches on the caller's thread alone, in less memory.
    pub(crate) fn in_a_crowd(level: Level) -> Computer {
        let bytes =
            if level == Level::Master { MASTER_TABLE_BYTES / 2 } else { HARD_TABLE_BYTES / 4 };
        Computer {
            solver: level.searches().then(|| Solver::with_memory(bytes)),
            ..Computer::new(level, 0)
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
                let solver = self.solver.get_or_insert_with(|| solver_for(self.level));
                solver.next_generation();
                let budget = &mut limit.start();
                let value = solver.solve(position, budget);
                value
                    .and_then(|value| solver.first_reaching(position, &lines, value, budget))
                    .ok()
                    .flatten()
            }
            seats => {
                let others =
                    if self.level == Level::Master { Others::Searching } else { Others::Simple };
                many_players::first_best(position, seats, others, &lines, limit)
            }
        };
        best.or(lines.first().copied())
    }
}

fn solver_for(level: Level) -> Solver {
    match level {
        Level::Master => Solver::with_memory(MASTER_TABLE_BYTES).threads(cores()),
        _ => Solver::with_memory(HARD_TABLE_BYTES),
    }
}
