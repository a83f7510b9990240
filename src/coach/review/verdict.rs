//! What a line cost, how grave that is, and who could have seen it.

use serde::Serialize;

use super::mistake::Mistake;
use crate::ai::{Budget, Level, Solver, Stopped, normal_choices};
use crate::coach::practice::Idea;
use crate::coach::why::Deed;
use crate::engine::{Line, Position};

/// Losing this many boxes is a blunder, whatever the result.
const SEVERAL_BOXES: i32 = 3;
/// Of the lines that Normal might draw in place of a mistake.
const CHOICES_TRIED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    Blunder,
    Slip,
    /// Only a long search could see it, so it is held against nobody.
    Deep,
}

impl Grade {
    pub const ALL: [Grade; 3] = [Grade::Blunder, Grade::Slip, Grade::Deep];

    /// As JSON and the catalogues spell it.
    pub fn keyword(self) -> &'static str {
        match self {
            Grade::Blunder => "blunder",
            Grade::Slip => "slip",
            Grade::Deep => "deep",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GradedMistake {
    pub kind: Mistake,
    /// What would have prevented it.
    pub idea: Idea,
    pub grade: Grade,
    pub seen_by: Level,
}

/// What has been proven about one line.
#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    /// The mover's final margin with perfect play, before the line.
    pub margin: i32,
    /// How far the line lowered that.
    pub lost: i32,
    /// The line itself, if it lost nothing.
    pub best: Line,
    /// Never for a line that its player did not choose.
    pub mistake: Option<GradedMistake>,
}

impl Verdict {
    /// Each box that changes hands moves the margin by two.
    pub fn boxes_lost(&self) -> i32 {
        self.lost / 2
    }

    fn is_worse_result(&self) -> bool {
        self.margin.signum() != (self.margin - self.lost).signum()
    }

    pub fn changed_the_result(&self) -> bool {
        self.mistake.is_some() && self.is_worse_result()
    }

    pub fn grade(&self) -> Option<Grade> {
        self.mistake.map(|mistake| mistake.grade)
    }

    pub(super) fn graded(
        &self,
        position: Position,
        kind: Mistake,
        seen_by: Level,
    ) -> GradedMistake {
        let grade = if is_deep(seen_by) {
            Grade::Deep
        } else if self.is_worse_result() || self.boxes_lost() >= SEVERAL_BOXES {
            Grade::Blunder
        } else {
            Grade::Slip
        };
        GradedMistake { kind, idea: kind.idea_in(position), grade, seen_by }
    }

    /// What there is to learn from it: more for a costly mistake, and for one that is easy to see.
    pub(super) fn worth_as_a_lesson(&self) -> i32 {
        let Some(mistake) = self.mistake else { return 0 };
        let cost = self.boxes_lost() + if self.is_worse_result() { SEVERAL_BOXES } else { 0 };
        // Below Normal, nothing is any easier to see.
        100 * cost / mistake.seen_by.number().max(Level::Normal.number()) as i32
    }
}

/// The lowest level that would do better than `line`, which nets `worth`, for what it knows and
/// not by luck.
pub fn lowest_level_to_see(
    solver: &Solver,
    position: Position,
    line: Line,
    worth: i32,
    budget: &mut Budget,
) -> Result<Level, Stopped> {
    let choices = normal_choices(position);
    // Whoever always takes has not seen that a double-cross is too dear.
    if !choices.contains(line) && Deed::of(position, line) != Deed::HandsBack {
        let sample: Vec<Line> =
            choices.iter().step_by(choices.len().div_ceil(CHOICES_TRIED)).collect();
        let mut better = 0;
        for &choice in &sample {
            better += usize::from(solver.line_reaches(position, choice, worth + 2, budget)?);
        }
        if 2 * better > sample.len() {
            return Ok(if position.claiming_lines().is_empty() {
                Level::Normal
            } else {
                Level::Easy
            });
        }
    }
    Ok(Level::lowest_to_search(position.safe_lines().len()))
}

/// A person can count about as far ahead as level 9 searches: ten safe lines, of which about half
/// will be drawn.
pub fn is_deep(seen_by: Level) -> bool {
    seen_by.number() > Level::Nine.number()
}
