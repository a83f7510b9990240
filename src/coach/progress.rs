//! What everyone at this machine shares: lessons done, mistakes to practise, and the totals of
//! puzzles.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::practice::{Difficulty, LESSONS};
use crate::ai::Level;
use crate::engine::{Game, Grid};
use crate::table::{Kind, Name, Record};

const MISTAKES_KEPT: usize = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Results {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Results {
    /// `outcome` is greater for a win.
    pub(super) fn add(&mut self, outcome: Ordering) {
        let count = match outcome {
            Ordering::Greater => &mut self.won,
            Ordering::Equal => &mut self.drawn,
            Ordering::Less => &mut self.lost,
        };
        *count = count.saturating_add(1);
    }

    pub fn add_all(&mut self, other: Results) {
        self.won = self.won.saturating_add(other.won);
        self.drawn = self.drawn.saturating_add(other.drawn);
        self.lost = self.lost.saturating_add(other.lost);
    }

    pub fn games(self) -> u64 {
        [self.won, self.drawn, self.lost].into_iter().map(u64::from).sum()
    }
}

/// Results are kept apart, since only the first kind says how well someone plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Unaided,
    /// A hint was taken, or a line undone.
    Helped,
    /// On a page so small that the seat decides the game.
    Tiny,
}

impl Category {
    /// A page with fewer boxes than this is tiny.
    pub const FEWEST_BOXES: usize = 9;

    pub fn of(grid: Grid, was_helped: bool) -> Category {
        if grid.squares().len() < Category::FEWEST_BOXES {
            Category::Tiny
        } else if was_helped {
            Category::Helped
        } else {
            Category::Unaided
        }
    }

    /// As the progress file spells it.
    pub(super) fn key(self, level: Level) -> String {
        let suffix = match self {
            Category::Unaided => "",
            Category::Helped => "-helped",
            Category::Tiny => "-tiny",
        };
        format!("{}{suffix}", level.keyword())
    }
}

/// How one person did against the computer.
#[derive(Clone, Debug)]
pub struct GameResult {
    pub name: Name,
    pub level: Level,
    /// Greater for a win.
    pub outcome: Ordering,
}

impl GameResult {
    /// Of a finished game. `None` if it had any other players, or began from a set-up position.
    pub fn of(record: &Record) -> Option<GameResult> {
        // A seat that has resigned has lost, whatever its boxes.
        let standing = |seat| (!record.has_resigned(seat)).then(|| record.game().score(seat));
        if record.game().start().is_some() {
            return None;
        }
        let [first, second] = record.game().seats().collect::<Vec<_>>()[..] else { return None };
        [(first, second), (second, first)].into_iter().find_map(|(own, other)| {
            let person = Some(record.player(own)).filter(|player| player.kind == Kind::Person)?;
            Some(GameResult {
                name: person.name.clone(),
                level: record.player(other).kind.level()?,
                outcome: standing(own).cmp(&standing(other)),
            })
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// By each lesson's `id`.
    pub lessons_done: BTreeSet<String>,
    /// The date of the last daily puzzle solved.
    pub daily_solved: Option<String>,
    /// The game as it stood before each, the latest last.
    pub mistakes: Vec<Game>,
    /// By each difficulty's keyword.
    pub puzzles_solved: BTreeMap<String, u32>,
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

    pub fn solved(&self, difficulty: Difficulty) -> u32 {
        self.puzzles_solved.get(difficulty.keyword()).copied().unwrap_or(0)
    }

    pub fn keep_mistake(&mut self, before: Game) {
        if !self.mistakes.contains(&before) {
            self.mistakes.push(before);
            self.mistakes.drain(..self.mistakes.len().saturating_sub(MISTAKES_KEPT));
        }
    }
}
