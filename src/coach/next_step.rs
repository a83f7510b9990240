//! What to do after a game against the computer: climb the ladder, or learn what was missing.

use std::cmp::Ordering;

use super::practice::Idea;
use super::progress::{GameResult, Progress};
use super::review::{Grade, Review};
use crate::ai::Level;
use crate::table::Record;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    Climb(Level),
    Study(Idea),
    /// In place of a lesson that has been done.
    Drill(Idea),
}

impl NextStep {
    /// For a finished game between one person and the computer. It searches for a moment.
    pub fn after(record: &Record, progress: &Progress) -> Option<NextStep> {
        let result = GameResult::of(record).filter(|_| record.is_over())?;
        match result.outcome {
            // A matched seat climbs by itself.
            Ordering::Greater if record.matched_level().is_none() => {
                Level::numbered(result.level.number() + 1).map(NextStep::Climb)
            }
            // A game that was given up before its first box shows nothing about what is missing.
            Ordering::Less if record.game().claims().next().is_some() => {
                let idea = idea_that_was_missed(record).unwrap_or(idea_to_beat(result.level));
                let knows_it = progress.has_done_lesson(idea.lesson());
                Some(if knows_it { NextStep::Drill(idea) } else { NextStep::Study(idea) })
            }
            _ => None,
        }
    }
}

fn idea_that_was_missed(record: &Record) -> Option<Idea> {
    let (review, person) = (Review::at_a_glance(record)?, record.only_person());
    let index = review.focus(person).filter(|&index| review.is_by(index, person))?;
    let mistake = review.verdicts[index]?.mistake?;
    (mistake.grade != Grade::Deep).then_some(mistake.idea)
}

/// For a game that was lost before its ending: something that this level does not know.
fn idea_to_beat(level: Level) -> Idea {
    match level.number() {
        ..=4 => Idea::SafeLines,
        5 => Idea::DoubleCross,
        6..=8 => Idea::LongChainRule,
        _ => Idea::Sacrifices,
    }
}
