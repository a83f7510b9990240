//! Why a line is good, as facts about the position that can each be checked.

use std::fmt;

use super::{Structure, boxes, number};
use crate::engine::{Line, Position};

/// What whoever draws next, with nothing to take, must give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Debt {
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
    /// This many are left to the next player, who must then draw on.
    Leaves {
        left: usize,
        then: Option<Debt>,
    },
    LastSafe(Debt),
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
pub struct Reason {
    pub fact: Fact,
    is_between_two: bool,
}

fn least_gift(position: Position) -> Option<usize> {
    position.open_lines().iter().map(|line| position.gift(line)).min()
}

fn debt(position: Position) -> Option<Debt> {
    let least = least_gift(position).filter(|&least| least > 0)?;
    Some(match position.runs().collect::<Vec<_>>()[..] {
        [only] => Debt::Last { length: only.squares.len(), is_loop: only.is_loop() },
        _ => Debt::AtLeast(least),
    })
}

impl Reason {
    pub fn of(position: Position, line: Line, seats: usize) -> Reason {
        let (after, gift, is_between_two) = (position.after(line), position.gift(line), seats == 2);
        let fact = if position.claiming_lines().contains(line) {
            Fact::Takes { on_offer: position.offer().boxes }
        } else if !position.claiming_lines().is_empty() {
            Fact::Leaves { left: gift, then: debt(after.with_offers_taken()) }
        } else if gift == 0 {
            let (before, now) = (Structure::of(position), Structure::of(after));
            match debt(after) {
                Some(debt) => Fact::LastSafe(debt),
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
        Reason { fact, is_between_two }
    }
}

impl fmt::Display for Debt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Debt::Last { length: 1, .. } => write!(f, "give away the last box"),
            Debt::Last { length, is_loop } => write!(
                f,
                "open the {} of {}",
                if is_loop { "loop" } else { "chain" },
                number(length)
            ),
            Debt::AtLeast(least) => write!(f, "give away at least {}", boxes(least)),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let next = if self.is_between_two { "your opponent" } else { "the next player" };
        match self.fact {
            Fact::Takes { on_offer: 1 } => write!(f, "Take this box, and draw again."),
            Fact::Takes { on_offer } => write!(f, "Take here: {} are on offer.", boxes(on_offer)),
            Fact::Leaves { left, then: Some(debt) } => {
                write!(f, "Leave {}: {next} must then {debt}.", boxes(left))
            }
            Fact::Leaves { left, then: None } => {
                write!(f, "Leave {}: whoever takes a box must draw again.", boxes(left))
            }
            Fact::LastSafe(debt) => write!(f, "This leaves no safe line: {next} must {debt}."),
            Fact::SetsCount { long_chains } => {
                let parity = if long_chains % 2 == 1 { "odd" } else { "even" };
                write!(
                    f,
                    "This safe line brings the long chains to {long_chains}, and you want an {parity} number."
                )
            }
            Fact::Safe { left: 1 } => {
                write!(f, "This gives nothing away, and leaves one safe line.")
            }
            Fact::Safe { left } => {
                write!(f, "This gives nothing away, and leaves {} safe lines.", number(left))
            }
            Fact::SplitsPair => {
                write!(f, "Give this pair by its middle line, so that it cannot be handed back.")
            }
            Fact::GivesLeast(gift) => {
                write!(f, "No line is safe, and this gives the least: {}.", boxes(gift))
            }
            Fact::Sacrifices(gift) => {
                write!(f, "Give {} on purpose: whoever takes a box must draw again.", boxes(gift))
            }
        }
    }
}
