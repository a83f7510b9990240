//! The value of every open line, proven one by one and remembered.

use std::collections::HashMap;
use std::time::Duration;

use crate::ai::{Computer, Level, Limit, Reach, Solver, Stopped};
use crate::engine::{Game, Line, LineSet, Position};

/// How long to go on proving one position, for someone who is watching.
const PROOF_TIME: Duration = Duration::from_secs(120);
const GUESS_TIME: Duration = Duration::from_millis(600);

#[derive(Clone, Copy, Debug)]
pub enum Discovery {
    Value(Position, i32),
    /// Master's line, where a proof will be slow or will never come.
    Guess(Line),
}

/// Positions' values. A line's value is that of the position after it, so stepping along a line, or
/// back, finds its value known.
#[derive(Clone, Debug, Default)]
pub struct ProvenValues(HashMap<Position, i32>);

impl ProvenValues {
    pub fn add(&mut self, position: Position, value: i32) {
        self.0.insert(position, value);
    }

    pub fn of_position(&self, position: Position) -> Option<i32> {
        self.0.get(&position).copied()
    }

    /// The mover's boxes minus the opponent's, from this line on.
    pub fn of_line(&self, position: Position, line: Line) -> Option<i32> {
        let (rest, claimed) =
            (self.of_position(position.after(line))?, position.claimed_by(line).len() as i32);
        Some(if claimed > 0 { claimed + rest } else { -rest })
    }

    /// Those that are proven to be as good as any.
    pub fn best_lines(&self, position: Position) -> LineSet {
        let Some(value) = self.of_position(position) else { return LineSet::default() };
        position
            .open_lines()
            .iter()
            .filter(|&line| self.of_line(position, line) == Some(value))
            .collect()
    }

    /// What is still to be proven for a position to show every value, in the best order to do it.
    pub fn missing(&self, position: Position) -> Vec<Position> {
        let mut lines: Vec<Line> = position.open_lines().iter().collect();
        lines.sort_by_cached_key(|&line| position.naturalness(line));
        let all = [position].into_iter().chain(lines.into_iter().map(|line| position.after(line)));
        all.filter(|position| !self.0.contains_key(position)).collect()
    }
}

/// Proves the `missing` positions of a game, until the limit or its own patience runs out.
pub fn discover(
    solver: &Solver,
    game: &Game,
    missing: &[Position],
    limit: &Limit,
    report: impl Fn(Discovery),
) {
    let reach = Reach::of(game.position());
    if reach != Reach::Near {
        let mut master = Computer::new(Level::Master, 0);
        if let Some(line) = master.choose(game, &limit.clone().time(GUESS_TIME)) {
            report(Discovery::Guess(line));
        }
    }
    if reach == Reach::Beyond {
        return;
    }
    let budget = &mut limit.clone().time(PROOF_TIME).start();
    for &position in missing {
        match solver.solve(position, budget) {
            Ok(value) => report(Discovery::Value(position, value)),
            Err(Stopped) => return,
        }
    }
}
