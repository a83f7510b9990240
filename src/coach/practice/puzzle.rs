//! Puzzles: positions from the computer's own games in which every obvious line loses and few win.

use std::ops::RangeInclusive;

use jiff::civil::Date;

use crate::ai::{Limit, Solver, normal_choices, normal_line, random_stream};
use crate::coach::solving::lead;
use crate::engine::{Game, Grid, Line};

pub(super) const MOST_WINNING_LINES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Gentle,
    Tricky,
    Fiendish,
}

impl Difficulty {
    pub const ALL: [Difficulty; 3] = [Difficulty::Gentle, Difficulty::Tricky, Difficulty::Fiendish];

    /// The difficulty as the progress file spells it.
    pub fn keyword(self) -> &'static str {
        match self {
            Difficulty::Gentle => "gentle",
            Difficulty::Tricky => "tricky",
            Difficulty::Fiendish => "fiendish",
        }
    }

    /// The side of the page, and how many lines are open.
    fn scale(self) -> (u8, RangeInclusive<usize>) {
        match self {
            Difficulty::Gentle => (3, 6..=13),
            Difficulty::Tricky => (4, 14..=21),
            Difficulty::Fiendish => (5, 24..=30),
        }
    }
}

/// The same seed gives the same puzzle everywhere: it depends on exact values, and on no clock.
pub fn puzzle(difficulty: Difficulty, seed: u64) -> Game {
    let (side, open) = difficulty.scale();
    let (solver, mut random) =
        (Solver::with_memory(4 << 20), random_stream(seed, difficulty as u64));
    let empty = Game::new(Grid::new(side, side).unwrap_or_default(), 2).expect("two may play");
    let mut game = empty.clone();
    loop {
        let position = game.position();
        // Declining a chain is the first trick to learn, so the harder difficulties ask for others.
        let is_in_range = open.contains(&position.open_lines().len())
            && (difficulty == Difficulty::Gentle || position.claiming_lines().is_empty());
        if is_in_range && is_puzzle(&solver, &game) {
            return game;
        }
        if normal_line(position, &mut random).is_none_or(|line| game.draw(line).is_err()) {
            game = empty.clone();
        }
    }
}

pub fn daily_puzzle(date: Date) -> Game {
    puzzle(
        Difficulty::Tricky,
        (date.year() as u64 * 100 + date.month() as u64) * 100 + date.day() as u64,
    )
}

fn is_puzzle(solver: &Solver, game: &Game) -> bool {
    let position = game.position();
    let wins = |&line: &Line| {
        solver.line_reaches(position, line, 1 - lead(game), &mut Limit::none().start()) == Ok(true)
    };
    let obvious = normal_choices(position);
    let others = position.open_lines() - obvious;
    !obvious.iter().any(|line| wins(&line))
        && (1..=MOST_WINNING_LINES).contains(&others.iter().filter(wins).count())
}
