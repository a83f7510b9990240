//! What a line cost, how grave that is, and who could have seen it.

use super::mistake::Mistake;
use crate::ai::{Level, normal_choices};
use crate::coach::why::Deed;
use crate::engine::{Game, Line};

/// Losing this many boxes is a blunder, whatever the result.
const SEVERAL_BOXES: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    pub(super) fn graded(&self, kind: Mistake, seen_by: Level) -> GradedMistake {
        let grade = if is_deep(seen_by) {
            Grade::Deep
        } else if self.is_worse_result() || self.boxes_lost() >= SEVERAL_BOXES {
            Grade::Blunder
        } else {
            Grade::Slip
        };
        GradedMistake { kind, grade, seen_by }
    }

    /// What there is to learn from it: more for a costly mistake, and for one that is easy to see.
    pub(super) fn worth_as_a_lesson(&self) -> i32 {
        let Some(mistake) = self.mistake else { return 0 };
        let cost = self.boxes_lost() + if self.is_worse_result() { SEVERAL_BOXES } else { 0 };
        // Below Normal, nothing is any easier to see.
        100 * cost / mistake.seen_by.number().max(Level::Normal.number()) as i32
    }
}

/// The lowest level that prefers `best` to `line` for what it knows, and not by luck.
pub fn lowest_level_to_see(before: &Game, line: Line, best: Line) -> Level {
    let position = before.position();
    let choices = normal_choices(position);
    let goes_against_habit = choices.contains(best) && !choices.contains(line);
    // Whoever always takes has not seen that a double-cross is too dear.
    if !goes_against_habit || Deed::of(position, line) == Deed::HandsBack {
        Level::lowest_to_search(position.safe_lines().len())
    } else if position.claiming_lines().contains(best) {
        Level::Easy
    } else {
        Level::Normal
    }
}

/// A person can count about as far ahead as level 9 searches: ten safe lines, of which about half
/// will be drawn.
pub fn is_deep(seen_by: Level) -> bool {
    seen_by.number() > Level::Nine.number()
}
