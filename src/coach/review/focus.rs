//! Where a review opens, and where else it is worth stopping.

use super::Review;
use super::verdict::Grade;
use crate::ai::Reach;
use crate::engine::Seat;

/// Why someone should look at a mistake, from the least cause to the greatest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Interest {
    Deep,
    DeepTurningPoint,
    OthersMistake,
    OwnSlip,
    /// The other's blunder that gave them the game.
    HowTheyWon,
    OwnBlunder,
}

impl Review {
    /// The last proven line that worsened its player's result.
    pub fn turning_point(&self) -> Option<usize> {
        self.verdicts
            .iter()
            .rposition(|verdict| verdict.is_some_and(|verdict| verdict.changed_the_result()))
    }

    /// The mistake that the person in `viewer` can learn most from. Among three or four it is
    /// their largest gift.
    pub fn focus(&self, viewer: Option<Seat>) -> Option<usize> {
        let lines = 0..self.record.len();
        if !self.is_between_two() {
            let own = lines.filter(|&index| self.is_by(index, viewer) && self.is_marked(index));
            return own.max_by_key(|&index| self.gift(index));
        }
        // Lines that are quick to prove come first among their kind, so that the focus seldom
        // moves while the opening is still being searched.
        let rank = |index: usize| {
            let (verdict, interest) = (self.verdicts[index]?, self.interest(index, viewer)?);
            Some((interest, self.is_quick_to_prove(index), verdict.worth_as_a_lesson(), index))
        };
        lines.filter_map(rank).max().map(|(.., index)| index)
    }

    /// Whether every line that is quick to prove has its verdict, so that the focus is worth showing.
    pub fn has_found_focus(&self) -> bool {
        let last_unproven = self.verdicts.iter().rposition(Option::is_none);
        !self.is_between_two() || last_unproven.is_none_or(|index| !self.is_quick_to_prove(index))
    }

    fn is_quick_to_prove(&self, index: usize) -> bool {
        !Reach::is_slow_to_play_out(self.record.game().rewound(index).position())
    }

    fn interest(&self, index: usize, viewer: Option<Seat>) -> Option<Interest> {
        let is_turning_point = self.turning_point() == Some(index);
        let has_won = viewer.is_some() && self.record.certain_winner() == viewer;
        Some(match (self.grade(index)?, self.is_by(index, viewer)) {
            (Grade::Deep, _) if is_turning_point => Interest::DeepTurningPoint,
            (Grade::Deep, _) => Interest::Deep,
            (Grade::Blunder, true) => Interest::OwnBlunder,
            (Grade::Slip, true) => Interest::OwnSlip,
            (_, false) if is_turning_point && has_won => Interest::HowTheyWon,
            (_, false) => Interest::OthersMistake,
        })
    }

    /// The lines worth stopping at: the viewer's own in order, then the others', then the deep ones.
    pub fn stops(&self, viewer: Option<Seat>) -> Vec<usize> {
        let mut stops: Vec<usize> =
            (0..self.record.len()).filter(|&index| self.is_marked(index)).collect();
        stops.sort_by_key(|&index| self.order_of_stop(index, viewer));
        stops
    }

    pub fn order_of_stop(&self, index: usize, viewer: Option<Seat>) -> impl Ord + use<> {
        (self.grade(index) == Some(Grade::Deep), !self.is_by(index, viewer))
    }

    /// Whether a line is a mistake, a gift among three or four, or the last before a resignation.
    pub fn is_marked(&self, index: usize) -> bool {
        self.resigners_after(index + 1).next().is_some()
            || self.grade(index).is_some()
            || (!self.is_between_two() && self.gift(index) > 0)
    }
}
