//! The coach's hints, and its count of chains.

use std::cmp::Ordering;

use super::catalogue::{Catalogue, message};
use super::contrast::Audience;
use super::prose::Prose;
use crate::coach::{
    Advice, ChainKind, Effect, Fact, ForcedGift, Hint, Parity, Plan, Shade, Structure,
};
use crate::engine::Line;
use crate::table::Record;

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
    pub fn advice(&self, Advice { fact, players }: Advice) -> String {
        match fact {
            Fact::Takes { on_offer } => message!(self, ADVICE_TAKES, "boxes" => on_offer),
            Fact::TakesThenLeaves { left } => {
                message!(self, ADVICE_TAKES_THEN_LEAVES, "boxes" => left)
            }
            Fact::Leaves { left, then: None } => message!(self, ADVICE_LEAVES, "boxes" => left),
            Fact::Leaves { left, then: Some(gift) } => {
                let (gift, size) = gift_and_size(gift);
                message!(self, ADVICE_LEAVES_AND_FORCES,
                    "boxes" => left, "players" => players, "gift" => gift, "size" => size)
            }
            Fact::LastSafe(gift) => {
                let (gift, size) = gift_and_size(gift);
                message!(self, ADVICE_LAST_SAFE, "players" => players, "gift" => gift, "size" => size)
            }
            Fact::SetsCount { long_chains } => {
                let parity = parity_key(Parity::of(long_chains));
                message!(self, ADVICE_SETS_COUNT, "chains" => long_chains, "parity" => parity)
            }
            Fact::Safe { left } => message!(self, ADVICE_SAFE, "lines" => left),
            Fact::SplitsPair => message!(self, ADVICE_SPLITS_PAIR),
            Fact::GivesLeast(boxes) => message!(self, ADVICE_GIVES_LEAST, "boxes" => boxes),
            Fact::Sacrifices(boxes) => message!(self, ADVICE_SACRIFICES, "boxes" => boxes),
        }
    }

    pub fn thinking_about_a_hint(&self) -> String {
        message!(self, HINT_THINKING)
    }

    /// Why a hint's line is good, as paragraphs. `shades` are those that the page shows.
    pub fn hint(&self, hint: &Hint, record: &Record, shades: &[Shade]) -> Vec<Prose> {
        if let Some(contrast) = hint.telling_contrast() {
            let audience = Audience { record, viewer: record.turn(), shades };
            let sides = [&contrast.better, &contrast.worse];
            return sides
                .into_iter()
                .filter_map(|side| self.consequence(contrast, side, audience))
                .collect();
        }
        [self.advice(hint.advice)]
            .into_iter()
            .chain(hint.plan.map(|plan| self.plan(plan)))
            .map(Prose::from)
            .collect()
    }

    fn plan(&self, plan: Plan) -> String {
        let (plan, parity) = match plan {
            Plan::Control(parity) => ("control", parity),
            Plan::CheapControl(parity) => ("cheap-control", parity),
            Plan::NoLongChain(parity) => ("no-long-chain", parity),
        };
        message!(self, HINT_PLAN, "plan" => plan, "parity" => parity_key(parity))
    }

    /// Whether a hint is a proof or a guess.
    pub fn certainty(&self, hint: &Hint, record: &Record) -> String {
        match (hint.proven_margin.map(result_and_margin), hint.chances) {
            (Some((result, margin)), _) => {
                message!(self, HINT_PROVEN, "result" => result, "margin" => margin)
            }
            (None, Some(chances)) => {
                format!("{} {}", message!(self, HINT_GUESS), self.estimate(record, chances))
            }
            (None, None) => message!(self, HINT_GUESS),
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
