//! How well one player did, over the lines that have been proven.

use super::Review;
use super::mistake::Mistake;
use super::verdict::Grade;
use crate::ai::obvious_line;
use crate::engine::Seat;
use crate::table::Origin;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// Choices for which nothing was better. Taking a box that costs nothing is not a choice.
    pub best: usize,
    pub blunders: usize,
    pub slips: usize,
    pub deep: usize,
}

impl Summary {
    /// The percentage of choices that were best, with deep mistakes left out.
    pub fn accuracy(self) -> Option<usize> {
        (100 * self.best).checked_div(self.best + self.blunders + self.slips)
    }
}

impl Review {
    pub fn summary(&self, seat: Seat) -> Summary {
        let mut summary = Summary::default();
        for (index, (played, origin)) in self.record.moves().enumerate() {
            if played.seat != seat || origin != Origin::Player || self.verdicts[index].is_none() {
                continue;
            }
            match self.grade(index) {
                Some(Grade::Blunder) => summary.blunders += 1,
                Some(Grade::Slip) => summary.slips += 1,
                Some(Grade::Deep) => summary.deep += 1,
                None if self.offers_a_choice(index) => summary.best += 1,
                None => {}
            }
        }
        summary
    }

    fn offers_a_choice(&self, index: usize) -> bool {
        let position = self.record.game().rewound(index).position();
        obvious_line(position).is_none() && position.offer().boxes < position.boxes_left()
    }

    /// The kinds of mistake that count in someone's progress.
    pub fn habits(&self, seat: Seat) -> Vec<Mistake> {
        let own = (0..self.record.len()).filter(|&index| self.is_by(index, Some(seat)));
        let mut kinds = Vec::new();
        for mistake in own.filter_map(|index| self.verdicts[index]?.mistake) {
            // Nearly every game has a quiet line that cost a box or two, and those would drown the rest.
            let is_subtle =
                matches!(mistake.kind, Mistake::WeakSafeLine | Mistake::MissedSacrifice);
            if mistake.grade == Grade::Blunder || (mistake.grade == Grade::Slip && !is_subtle) {
                kinds.push(mistake.kind);
            }
        }
        kinds
    }
}
