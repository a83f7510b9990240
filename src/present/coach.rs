//! The coach's hints, reasons and count of chains.

use std::cmp::Ordering;

use super::catalogue::{Catalogue, message};
use crate::coach::{ChainKind, Effect, Fact, ForcedGift, Hint, Parity, Reason, Structure};
use crate::engine::Line;

/// A margin as the catalogue's `$result` and `$margin`.
pub(super) fn result_and_margin(margin: i32) -> (&'static str, u32) {
    let result = match margin.cmp(&0) {
        Ordering::Greater => "win",
        Ordering::Equal => "tie",
        Ordering::Less => "loss",
    };
    (result, margin.unsigned_abs())
}

fn gift_and_size(gift: ForcedGift) -> (&'static str, usize) {
    match gift {
        ForcedGift::Last { length: 1, .. } => ("last-box", 1),
        ForcedGift::Last { length, is_loop: true } => ("loop", length),
        ForcedGift::Last { length, is_loop: false } => ("chain", length),
        ForcedGift::AtLeast(boxes) => ("at-least", boxes),
    }
}

fn parity_key(parity: Parity) -> &'static str {
    match parity {
        Parity::Odd => "odd",
        Parity::Even => "even",
    }
}

impl Catalogue {
    pub fn reason(&self, Reason { fact, players }: Reason) -> String {
        match fact {
            Fact::Takes { on_offer } => message!(self, REASON_TAKES, "boxes" => on_offer),
            Fact::TakesThenLeaves { left } => {
                message!(self, REASON_TAKES_THEN_LEAVES, "boxes" => left)
            }
            Fact::Leaves { left, then: None } => message!(self, REASON_LEAVES, "boxes" => left),
            Fact::Leaves { left, then: Some(gift) } => {
                let (gift, size) = gift_and_size(gift);
                message!(self, REASON_LEAVES_AND_FORCES,
                    "boxes" => left, "players" => players, "gift" => gift, "size" => size)
            }
            Fact::LastSafe(gift) => {
                let (gift, size) = gift_and_size(gift);
                message!(self, REASON_LAST_SAFE, "players" => players, "gift" => gift, "size" => size)
            }
            Fact::SetsCount { long_chains } => {
                let parity = parity_key(Parity::of(long_chains));
                message!(self, REASON_SETS_COUNT, "chains" => long_chains, "parity" => parity)
            }
            Fact::Safe { left } => message!(self, REASON_SAFE, "lines" => left),
            Fact::SplitsPair => message!(self, REASON_SPLITS_PAIR),
            Fact::GivesLeast(boxes) => message!(self, REASON_GIVES_LEAST, "boxes" => boxes),
            Fact::Sacrifices(boxes) => message!(self, REASON_SACRIFICES, "boxes" => boxes),
        }
    }

    pub fn thinking_about_a_hint(&self) -> String {
        message!(self, HINT_THINKING)
    }

    /// Whether a hint is a proof or a guess.
    pub fn certainty(&self, hint: &Hint) -> String {
        match hint.proven_margin.map(result_and_margin) {
            Some((result, margin)) => {
                message!(self, HINT_PROVEN, "result" => result, "margin" => margin)
            }
            None => message!(self, HINT_GUESS),
        }
    }

    pub fn effect(&self, line: Line, effect: Effect) -> String {
        let line = line.to_string();
        match effect {
            Effect::Safe => message!(self, LINE_IS_SAFE, "line" => line),
            Effect::Gives(boxes) => message!(self, LINE_GIVES, "line" => line, "boxes" => boxes),
            Effect::Claims(boxes) => message!(self, LINE_CLAIMS, "line" => line, "boxes" => boxes),
        }
    }

    pub fn safe_lines_left(&self, structure: &Structure) -> String {
        message!(self, CHAINS_SAFE_LINES, "lines" => structure.safe_lines.len())
    }

    pub fn chain_count(&self, structure: &Structure, kind: ChainKind) -> String {
        let count = structure.count(kind);
        match kind {
            ChainKind::Long if count == 0 && !structure.safe_lines.is_empty() => {
                message!(self, CHAINS_NONE_YET)
            }
            ChainKind::Long => message!(self, CHAINS_LONG, "count" => count),
            ChainKind::Loop => message!(self, CHAINS_LOOPS, "count" => count),
            ChainKind::Short => message!(self, CHAINS_SHORT, "count" => count),
        }
    }

    pub fn wanted_chains(&self, wanted: Parity) -> String {
        message!(self, CHAINS_WANTED, "parity" => parity_key(wanted))
    }
}
