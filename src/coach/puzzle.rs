//! Puzzles: positions from the computer's own games in which every obvious line loses and few win.

use std::ops::RangeInclusive;

use jiff::civil::Date;

use super::solving::lead;
use crate::ai::{Limit, Solver, normal_line, random_stream};
use crate::engine::{Game, Grid, Line};

pub(super) const MOST_WINNING_LINES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Gentle,
    Tricky,
    Fiendish,
}

impl Grade {
    pub const ALL: [Grade; 3] = [Grade::Gentle, Grade::Tricky, Grade::Fiendish];

    /// The grade as the progress file spells it.
    pub fn keyword(self) -> &'static str {
        match self {
            Grade::Gentle => "gentle",
            Grade::Tricky => "tricky",
            Grade::Fiendish => "fiendish",
        }
    }

    /// The side of the page, and how many lines are open.
    fn scale(self) -> (u8, RangeInclusive<usize>) {
        match self {
            Grade::Gentle => (3, 6..=13),
            Grade::Tricky => (4, 14..=21),
            Grade::Fiendish => (5, 24..=30),
        }
    }
}

/// The same seed gives the same puzzle everywhere: it depends on exact values, and on no clock.
pub fn puzzle(grade: Grade, seed: u64) -> Game {
    let (side, open) = grade.scale();
    let (solver, mut random) = (Solver::with_memory(4 << 20), random_stream(seed, grade as u64));
    let empty = Game::new(Grid::new(side, side).unwrap_or_default(), 2).expect("two may play");
    let mut game = empty.clone();
    loop {
        let position = game.position();
        // Declining a chain is the first trick to learn, so the harder grades ask for others.
        let is_of_grade = open.contains(&position.open_lines().len())
            && (grade == Grade::Gentle || position.claiming_lines().is_empty());
        if is_of_grade && is_puzzle(&solver, &game) {
            return game;
        }
        if normal_line(position, &mut random).is_none_or(|line| game.draw(line).is_err()) {
            game = empty.clone();
        }
    }
}

pub fn daily_puzzle(date: Date) -> Game {
    puzzle(
        Grade::Tricky,
        (date.year() as u64 * 100 + date.month() as u64) * 100 + date.day() as u64,
    )
}

fn is_puzzle(solver: &Solver, game: &Game) -> bool {
    let position = game.position();
    let wins = |&line: &Line| {
        solver.line_reaches(position, line, 1 - lead(game), &mut Limit::none().start()) == Ok(true)
    };
    // Obvious is what Normal would consider: a box, or else the smallest gift.
    let cost = |line| (!position.claiming_lines().contains(line)).then(|| position.gift(line));
    let least = position.open_lines().iter().map(cost).min();
    let (obvious, others): (Vec<Line>, Vec<Line>) =
        position.open_lines().iter().partition(|&line| Some(cost(line)) == least);
    !obvious.iter().any(wins)
        && (1..=MOST_WINNING_LINES).contains(&others.into_iter().filter(wins).count())
}
