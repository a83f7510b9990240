//! The two sums that the second course teaches, for a page of nothing but chains and loops.

use crate::coach::structure::{ChainKind, LONG, Structure};
use crate::engine::Position;

/// Below this, the sum for control is only a guide, since its holder may do better to give it up.
const LEAST_EXACT_WORTH: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// How many boxes the mover gets from the short chains.
    BoxesInTrade,
    /// By how many boxes the other player wins the long chains and loops.
    WorthOfControl,
}

/// A question's answer, and how to come to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Working {
    /// The short chains in the order in which they are given. The mover gets every second one.
    Trade(Vec<usize>),
    /// What each chain and loop brings, and what is saved by not handing back the last.
    Control { runs: Vec<i32>, bonus: i32 },
}

impl Working {
    /// `None` if the page is outside the limits within which the sum is exact.
    pub fn of(question: Question, position: Position) -> Option<Working> {
        if !position.joints().is_empty() || !position.claiming_lines().is_empty() {
            return None;
        }
        let structure = Structure::of(position);
        let [long, loops, short] = ChainKind::ALL.map(|kind| structure.lengths(kind));
        match question {
            Question::BoxesInTrade => loops.is_empty().then_some(Working::Trade(short)),
            Question::WorthOfControl if short.is_empty() && position.boxes_left() > 0 => {
                let bonus = match &long[..] {
                    [] => 8,
                    _ if !loops.is_empty() && long.iter().all(|&length| length == LONG) => 6,
                    _ => 4,
                };
                let mut runs: Vec<i32> = long.iter().map(|&length| length as i32 - 4).collect();
                runs.extend(loops.iter().map(|&length| length as i32 - 8));
                let working = Working::Control { runs, bonus };
                (working.answer() >= LEAST_EXACT_WORTH).then_some(working)
            }
            Question::WorthOfControl => None,
        }
    }

    /// The numbers that add up to the answer.
    pub fn terms(&self) -> Vec<i32> {
        match self {
            Working::Trade(short) => {
                short.iter().skip(1).step_by(2).map(|&own| own as i32).collect()
            }
            Working::Control { runs, bonus } => runs.iter().copied().chain([*bonus]).collect(),
        }
    }

    pub fn answer(&self) -> i32 {
        self.terms().iter().sum()
    }
}
