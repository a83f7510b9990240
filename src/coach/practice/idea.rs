//! The ideas that lessons teach and drills test.

use super::lessons::LESSONS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    TakingBoxes,
    SafeLines,
    GivingLeast,
    Countdown,
    DoubleCross,
    Loops,
    LongChainRule,
    Pairs,
    Trade,
    WorthOfControl,
    KeepingControl,
    Sacrifices,
    PriceOfControl,
}

impl Idea {
    /// In the order in which they are taught.
    pub fn all() -> impl Iterator<Item = Idea> {
        let taught = LESSONS.iter().enumerate();
        taught.filter_map(|(index, lesson)| lesson.idea.filter(|idea| idea.lesson() == index))
    }

    /// The place in [`LESSONS`] of the first that teaches it.
    pub fn lesson(self) -> usize {
        LESSONS.iter().position(|lesson| lesson.idea == Some(self)).expect("each has a lesson")
    }

    /// As the progress file and the catalogues spell it.
    pub fn keyword(self) -> &'static str {
        LESSONS[self.lesson()].id
    }
}
