//! A game with what the coach has found out about each of its lines.

mod comment;
mod focus;
mod mistake;
mod search;
mod summary;
mod verdict;

use std::collections::BTreeMap;

pub use comment::{Comment, Conclusion};
pub use mistake::{Mistake, classify};
pub use summary::Summary;
use verdict::Verdict;
pub use verdict::{Grade, GradedMistake, is_deep, lowest_level_to_see};

use super::why::{Contrast, Shade};
use crate::ai::Chances;
use crate::engine::{Game, Line, Seat};
use crate::table::{Kind, Origin, Record};

/// A mistake becomes a puzzle only if its answers can be checked at once.
const MOST_OPEN_LINES_IN_A_PUZZLE: usize = 26;
/// An estimate that is closer to level than this is drawn as level.
const LEAST_LEAN: f32 = 0.1;

/// What the analysis has just found.
#[derive(Clone, Debug)]
pub enum Finding {
    /// One for the page after each line.
    Estimates(Vec<Chances>),
    /// About the line with this number from 0.
    Line { index: usize, verdict: Verdict, contrast: Option<Box<Contrast>> },
}

/// Who is ahead at some point of a game of two.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outlook {
    /// The first seat's final margin with perfect play.
    Proven(i32),
    Estimated(Chances),
}

impl Outlook {
    /// How far the first seat is ahead, from -1 to 1, where `widest` is the largest proven margin.
    pub fn lean(self, widest: i32) -> f32 {
        match self {
            Outlook::Proven(margin) => margin as f32 / widest as f32,
            Outlook::Estimated(chances) => {
                let lean = chances.of_win(Seat::FIRST) - chances.of_win(Seat::FIRST.next(2));
                if lean.abs() < LEAST_LEAN { 0.0 } else { lean }
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct Review {
    pub record: Record,
    /// One for each line; `None` until it is proven.
    pub verdicts: Vec<Option<Verdict>>,
    /// For each blunder and slip, by its line's number from 0.
    pub contrasts: BTreeMap<usize, Contrast>,
    pub estimates: Vec<Chances>,
}

impl Review {
    pub fn new(record: Record) -> Review {
        Review {
            verdicts: vec![None; record.len()],
            contrasts: BTreeMap::new(),
            estimates: Vec::new(),
            record,
        }
    }

    pub fn add(&mut self, finding: Finding) {
        match finding {
            Finding::Estimates(estimates) => self.estimates = estimates,
            Finding::Line { index, verdict, contrast } => {
                self.verdicts[index] = Some(verdict);
                self.contrasts.extend(contrast.map(|contrast| (index, *contrast)));
            }
        }
    }

    pub fn is_between_two(&self) -> bool {
        self.record.players().len() == 2
    }

    pub fn grade(&self, index: usize) -> Option<Grade> {
        self.verdicts[index]?.grade()
    }

    /// For a mistake: the line that was drawn, and a better one.
    pub fn drawn_and_better(&self, index: usize) -> Option<(Line, Line)> {
        let verdict = self.verdicts[index].filter(|verdict| verdict.mistake.is_some())?;
        Some((self.record.game().moves()[index].line, verdict.best))
    }

    /// How many lines the page has while the review is at line `shown`, counted from 1. A mistake
    /// is shown where the choice was made.
    pub fn lines_on_the_page(&self, shown: usize) -> usize {
        let mistake = shown.checked_sub(1).filter(|&index| self.grade(index).is_some());
        mistake.unwrap_or(shown)
    }

    /// The boxes that the reason at line `shown` speaks of.
    pub fn shades(&self, shown: usize) -> Vec<Shade> {
        let contrast = shown.checked_sub(1).and_then(|index| self.contrasts.get(&index));
        contrast.map(Contrast::shades).unwrap_or_default()
    }

    /// With no viewer, every line is.
    pub fn is_by(&self, index: usize, viewer: Option<Seat>) -> bool {
        viewer.is_none_or(|seat| self.record.game().moves()[index].seat == seat)
    }

    /// All the boxes that a seat's own lines offered to the next.
    pub fn gifts_by(&self, seat: Seat) -> usize {
        (0..self.record.len())
            .filter(|&index| self.is_by(index, Some(seat)))
            .map(|index| self.gift(index))
            .sum()
    }

    /// How many lines have no verdict. They are the game's first.
    pub fn unproven_lines(&self) -> usize {
        self.verdicts.iter().filter(|verdict| verdict.is_none()).count()
    }

    pub fn outlook_after(&self, index: usize) -> Option<Outlook> {
        let for_first_seat = |index: usize, margin: i32| {
            let is_own = self.is_by(index, Some(Seat::FIRST));
            Outlook::Proven(if is_own { margin } else { -margin })
        };
        if let Some(verdict) = self.verdicts[index] {
            return Some(for_first_seat(index, verdict.margin - verdict.lost));
        }
        // The earliest verdict also proves how things stood before its line.
        if let Some(Some(next)) = self.verdicts.get(index + 1) {
            return Some(for_first_seat(index + 1, next.margin));
        }
        self.estimates.get(index).copied().map(Outlook::Estimated)
    }

    /// The largest proven margin, which fills a graph. It is at least 1.
    pub fn widest_margin(&self) -> i32 {
        let margin_after = |index| match self.outlook_after(index)? {
            Outlook::Proven(margin) => Some(margin.abs()),
            Outlook::Estimated(_) => None,
        };
        (0..self.record.len()).filter_map(margin_after).fold(1, i32::max)
    }

    /// The game before a line, if it is a mistake that the reviewer should meet again as a puzzle.
    /// With no `reviewer`, those of everyone at this keyboard count.
    pub fn puzzle_before(&self, index: usize, reviewer: Option<Seat>) -> Option<Game> {
        let before = self.record.game().rewound(index);
        let seat = before.turn()?;
        let is_own =
            reviewer.map_or(self.record.player(seat).kind == Kind::Person, |own| own == seat);
        let is_small = before.position().open_lines().len() <= MOST_OPEN_LINES_IN_A_PUZZLE;
        let verdict = self.verdicts[index]?;
        let is_fair = verdict.changed_the_result() && verdict.grade() == Some(Grade::Blunder);
        // Progress keeps a puzzle as a list of lines from an empty page.
        (is_own && is_small && is_fair && before.start().is_none()).then_some(before)
    }

    /// How many boxes a line that its player chose offered to the next.
    fn gift(&self, index: usize) -> usize {
        let chosen = self
            .record
            .moves()
            .nth(index)
            .filter(|&(played, origin)| origin == Origin::Player && played.claimed.is_empty());
        chosen
            .map_or(0, |(played, _)| self.record.game().rewound(index).position().gift(played.line))
    }

    fn resigners_after(&self, lines: usize) -> impl Iterator<Item = Seat> + '_ {
        let resignations = self.record.resignations().iter();
        resignations.filter(move |made| made.after_lines == lines).map(|made| made.seat)
    }
}
