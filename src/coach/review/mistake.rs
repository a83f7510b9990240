//! The kinds of mistake, and telling which one a line was.

use crate::ai::{Budget, Reach, Solver, Stopped};
use crate::coach::practice::Idea;
use crate::coach::why::Deed;
use crate::engine::{Line, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mistake {
    GaveAway,
    WrongChain,
    PairByItsEnd,
    MissedDoubleCross,
    HandedBackTooMuch,
    MissedABox,
    WrongBoxFirst,
    LostTheCount,
    MissedSacrifice,
    WeakSafeLine,
}

impl Mistake {
    pub const ALL: [Mistake; 10] = [
        Mistake::GaveAway,
        Mistake::WrongChain,
        Mistake::PairByItsEnd,
        Mistake::MissedDoubleCross,
        Mistake::HandedBackTooMuch,
        Mistake::MissedABox,
        Mistake::WrongBoxFirst,
        Mistake::LostTheCount,
        Mistake::MissedSacrifice,
        Mistake::WeakSafeLine,
    ];

    /// The kind as files and the catalogues spell it.
    pub fn keyword(self) -> &'static str {
        match self {
            Mistake::GaveAway => "gave-away",
            Mistake::WrongChain => "wrong-chain",
            Mistake::PairByItsEnd => "pair-by-its-end",
            Mistake::MissedDoubleCross => "missed-double-cross",
            Mistake::HandedBackTooMuch => "handed-back-too-much",
            Mistake::MissedABox => "missed-a-box",
            Mistake::WrongBoxFirst => "wrong-box-first",
            Mistake::LostTheCount => "lost-the-count",
            Mistake::MissedSacrifice => "missed-sacrifice",
            Mistake::WeakSafeLine => "weak-safe-line",
        }
    }

    /// What would have prevented it in `position`. A loop is handed back in a way of its own.
    pub fn idea_in(self, position: Position) -> Idea {
        match self.idea() {
            Idea::DoubleCross if position.offer().hand_back == 4 => Idea::Loops,
            idea => idea,
        }
    }

    /// What would prevent most of its kind.
    pub fn idea(self) -> Idea {
        match self {
            Mistake::GaveAway => Idea::SafeLines,
            Mistake::WrongChain => Idea::GivingLeast,
            Mistake::PairByItsEnd => Idea::Pairs,
            Mistake::MissedDoubleCross | Mistake::WrongBoxFirst => Idea::DoubleCross,
            Mistake::HandedBackTooMuch => Idea::KeepingControl,
            Mistake::MissedABox => Idea::TakingBoxes,
            Mistake::LostTheCount => Idea::LongChainRule,
            Mistake::MissedSacrifice => Idea::Sacrifices,
            Mistake::WeakSafeLine => Idea::PriceOfControl,
        }
    }
}

/// What kind of mistake it was to draw `line` instead of `best`.
pub fn classify(
    solver: &Solver,
    position: Position,
    line: Line,
    best: Line,
    budget: &mut Budget,
) -> Result<Mistake, Stopped> {
    let claims = |line| position.claiming_lines().contains(line);
    let is_safe = |line| position.gift(line) == 0;
    Ok(match (claims(line), claims(best)) {
        (true, true) => Mistake::WrongBoxFirst,
        (false, true) if Deed::of(position, line) == Deed::HandsBack => Mistake::HandedBackTooMuch,
        (false, true) => Mistake::MissedABox,
        _ if !position.claiming_lines().is_empty() => Mistake::MissedDoubleCross,
        _ if !is_safe(line) && is_safe(best) => Mistake::GaveAway,
        _ if position.run_through(line) == position.run_through(best) => Mistake::PairByItsEnd,
        _ if !is_safe(line) => Mistake::WrongChain,
        _ if !is_safe(best) => Mistake::MissedSacrifice,
        // So early, control is slower to work out than the result, and means little to a person.
        _ if !Reach::is_slow_to_play_out(position)
            && !solver.wins_control(position.after(best), budget)?
            && solver.wins_control(position.after(line), budget)? =>
        {
            Mistake::LostTheCount
        }
        _ => Mistake::WeakSafeLine,
    })
}
