//! Lessons done, puzzles solved, mistakes to practise, and results against each level.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::lessons::LESSONS;
use super::puzzle::Grade;
use crate::ai::Level;
use crate::engine::Game;
use crate::table::{Kind, Record};

const MISTAKES_KEPT: usize = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Results {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// By each lesson's `id`.
    pub lessons_done: BTreeSet<String>,
    /// The date of the last daily puzzle solved.
    pub daily_solved: Option<String>,
    /// The game as it stood before each, the latest last.
    pub mistakes: Vec<Game>,
    /// By each grade's keyword.
    pub puzzles_solved: BTreeMap<String, u32>,
    /// By each level's keyword.
    pub results: BTreeMap<String, Results>,
}

impl Progress {
    pub fn has_done_lesson(&self, lesson: usize) -> bool {
        self.lessons_done.contains(LESSONS[lesson].id)
    }

    pub fn next_lesson(&self) -> Option<usize> {
        (0..LESSONS.len()).find(|&lesson| !self.has_done_lesson(lesson))
    }

    pub fn has_solved_daily(&self, date: Date) -> bool {
        self.daily_solved == Some(date.to_string())
    }

    pub fn solved(&self, grade: Grade) -> u32 {
        self.puzzles_solved.get(grade.keyword()).copied().unwrap_or(0)
    }

    pub fn results_against(&self, level: Level) -> Results {
        self.results.get(level.keyword()).copied().unwrap_or_default()
    }

    pub fn keep_mistake(&mut self, before: Game) {
        if !self.mistakes.contains(&before) {
            self.mistakes.push(before);
            self.mistakes.drain(..self.mistakes.len().saturating_sub(MISTAKES_KEPT));
        }
    }

    /// Counts a finished game, if it was one person against the computer.
    pub fn count_result(&mut self, record: &Record) {
        // A seat that has resigned has lost, whatever its boxes.
        let standing = |seat| (!record.has_resigned(seat)).then(|| record.game().score(seat));
        let sides: Vec<_> =
            record.game().seats().map(|seat| (record.player(seat).kind, standing(seat))).collect();
        if let [(Kind::Person, own), (Kind::Computer(level), other)]
        | [(Kind::Computer(level), other), (Kind::Person, own)] = sides[..]
        {
            let results = self.results.entry(level.keyword().to_owned()).or_default();
            let count = match own.cmp(&other) {
                Ordering::Greater => &mut results.won,
                Ordering::Equal => &mut results.drawn,
                Ordering::Less => &mut results.lost,
            };
            *count = count.saturating_add(1);
        }
    }
}
