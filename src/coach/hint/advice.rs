//! Why a line is good, as facts about the position that can each be checked.

use crate::coach::structure::Structure;
use crate::engine::{Line, Position};

/// What whoever draws next, with nothing to take, must give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ForcedGift {
    /// All that is left.
    Last {
        length: usize,
        is_loop: bool,
    },
    AtLeast(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// This many boxes can be taken in this turn.
    Takes {
        on_offer: usize,
    },
    /// Boxes are to be taken now, but the last few of them left.
    TakesThenLeaves {
        left: usize,
    },
    /// This many are left to the next player, who must then draw on.
    Leaves {
        left: usize,
        then: Option<ForcedGift>,
    },
    LastSafe(ForcedGift),
    /// Only between two: the count changes to this, which suits the player who draws.
    SetsCount {
        long_chains: usize,
    },
    Safe {
        left: usize,
    },
    /// Only between two: a pair, cut so that it cannot be handed back.
    SplitsPair,
    GivesLeast(usize),
    Sacrifices(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub fact: Fact,
    /// How many are playing.
    pub players: usize,
}

fn least_gift(position: Position) -> Option<usize> {
    position.open_lines().iter().map(|line| position.gift(line)).min()
}

fn forced_gift(position: Position) -> Option<ForcedGift> {
    let least = least_gift(position).filter(|&least| least > 0)?;
    Some(match position.runs().collect::<Vec<_>>()[..] {
        [only] => ForcedGift::Last { length: only.squares.len(), is_loop: only.is_loop() },
        _ => ForcedGift::AtLeast(least),
    })
}

impl Advice {
    /// For the first of some lines of best play between two. It says so if their turn ends in a
    /// double-cross, since "take" alone would urge the very mistake.
    pub fn of_turn(position: Position, lines: &[Line]) -> Advice {
        let advice = Advice::of(position, lines[0], 2);
        let mut rest = position;
        for &line in lines {
            if !rest.claiming_lines().contains(line) {
                let declines = rest != position && !rest.claiming_lines().is_empty();
                let fact = Fact::TakesThenLeaves { left: rest.gift(line) };
                return if declines { Advice { fact, ..advice } } else { advice };
            }
            rest = rest.after(line);
        }
        advice
    }

    /// Whether it says what a line does, and not why that is good.
    pub fn is_shallow(self) -> bool {
        matches!(
            self.fact,
            Fact::Safe { .. } | Fact::Sacrifices(_) | Fact::Leaves { then: None, .. }
        )
    }

    pub fn of(position: Position, line: Line, seats: usize) -> Advice {
        let (after, gift, is_between_two) = (position.after(line), position.gift(line), seats == 2);
        let fact = if position.claiming_lines().contains(line) {
            Fact::Takes { on_offer: position.offer().boxes }
        } else if !position.claiming_lines().is_empty() {
            Fact::Leaves { left: gift, then: forced_gift(after.with_offers_taken()) }
        } else if gift == 0 {
            let (before, now) = (Structure::of(position), Structure::of(after));
            match forced_gift(after) {
                Some(forced_gift) => Fact::LastSafe(forced_gift),
                None if is_between_two
                    && now.long_chains() != before.long_chains()
                    && !now.suits_mover() =>
                {
                    Fact::SetsCount { long_chains: now.long_chains() }
                }
                None => Fact::Safe { left: after.safe_lines().len() },
            }
        } else if Some(gift) != least_gift(position) {
            Fact::Sacrifices(gift)
        } else if is_between_two
            && gift == 2
            && after.offer().hand_back == 0
            && gift < position.boxes_left()
        {
            Fact::SplitsPair
        } else {
            Fact::GivesLeast(gift)
        };
        Advice { fact, players: seats }
    }
}
