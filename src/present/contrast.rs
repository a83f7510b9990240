//! Why one line is better than another, and what the analysis board says.

use super::catalogue::{Catalogue, message};
use super::coach::result_and_margin;
use crate::coach::{Consequence, Continuation, Contrast, Hint};
use crate::engine::{Line, Seat};
use crate::table::Record;

/// Whom a sentence is for, and what to call everyone else.
#[derive(Clone, Copy)]
pub struct Audience<'a> {
    pub record: &'a Record,
    pub viewer: Option<Seat>,
}

impl<'a> Audience<'a> {
    fn who(self, seat: Seat) -> &'static str {
        if self.viewer == Some(seat) { "you" } else { "other" }
    }

    fn name(self, seat: Seat) -> &'a str {
        self.record.player(seat).name.as_str()
    }
}

impl Catalogue {
    /// What comes of the better line, and what any sacrifice in it buys.
    pub fn after_better(&self, contrast: &Contrast, audience: Audience) -> String {
        let consequence = self.consequence(contrast, &contrast.better, audience);
        let line = contrast.better.lines[0].to_string();
        match contrast.sacrifice {
            Some(boxes) => format!(
                "{} {consequence}",
                message!(self, WHY_SACRIFICE, "line" => line, "boxes" => boxes)
            ),
            None => consequence,
        }
    }

    pub fn after_worse(&self, contrast: &Contrast, audience: Audience) -> String {
        self.consequence(contrast, &contrast.worse, audience)
    }

    /// For when the two differ in nothing simpler than their final scores.
    pub fn no_short_reason(&self, contrast: &Contrast) -> Option<String> {
        (!contrast.has_short_reason()).then(|| message!(self, WHY_NO_SHORT_REASON))
    }

    fn consequence(
        &self,
        contrast: &Contrast,
        continuation: &Continuation,
        audience: Audience,
    ) -> String {
        let line = continuation.lines[0].to_string();
        let mover = contrast.before.turn().unwrap_or(Seat::FIRST);
        let (who, name) = (|seat| audience.who(seat), |seat| audience.name(seat));
        match continuation.consequence {
            Consequence::CanTake { taker, boxes } => {
                message!(self, WHY_CAN_TAKE, "line" => line, "who" => who(taker), "name" => name(taker), "boxes" => boxes)
            }
            Consequence::MustOpen { opener, long_chains: None } => {
                message!(self, WHY_MUST_OPEN, "line" => line, "who" => who(opener), "name" => name(opener))
            }
            Consequence::MustOpen { opener, long_chains: Some(chains) } => {
                message!(self, WHY_COUNT, "line" => line, "who" => who(opener), "name" => name(opener), "chains" => chains)
            }
            Consequence::NoLongChain => message!(self, WHY_NO_LONG_CHAIN, "line" => line),
            Consequence::RunsOut(seat) => {
                message!(self, WHY_RUNS_OUT, "line" => line, "who" => who(seat), "name" => name(seat))
            }
            Consequence::SharesFirst { mover: own, other } => message!(self, WHY_SHARES_FIRST,
                "line" => line, "who" => who(mover), "name" => name(mover), "own" => own, "other" => other),
            Consequence::Controls { holder, long_chains, loops, boxes } => {
                message!(self, WHY_CONTROLS,
                "line" => line, "who" => who(holder), "name" => name(holder), "chains" => long_chains, "loops" => loops, "boxes" => boxes)
            }
            Consequence::EndsAt { mover: own, other } => message!(self, WHY_ENDS_AT,
                "line" => line, "who" => who(mover), "name" => name(mover), "own" => own, "boxes" => own + other),
        }
    }

    /// Why a hint's line is good. Where its own facts say little, the likeliest mistake is set beside it.
    pub fn hint(&self, hint: &Hint, record: &Record) -> String {
        let audience = Audience { record, viewer: record.turn() };
        match &hint.contrast {
            Some(contrast)
                if contrast.is_tempting()
                    && (hint.reason.is_shallow() || contrast.turns_on_the_count()) =>
            {
                let halves =
                    [self.after_better(contrast, audience), self.after_worse(contrast, audience)];
                self.no_short_reason(contrast)
                    .into_iter()
                    .chain(halves)
                    .collect::<Vec<_>>()
                    .join(" ")
            }
            _ => self.reason(hint.reason),
        }
    }

    /// `margin` is that of whoever is to draw.
    pub fn with_best_play(&self, record: &Record, margin: i32) -> String {
        let mover = record.turn().unwrap_or(Seat::FIRST);
        let winner = if margin < 0 { mover.next(2) } else { mover };
        let (result, margin) = result_and_margin(margin);
        message!(self, ANALYSIS_RESULT, "result" => result, "margin" => margin, "name" => record.player(winner).name.as_str())
    }

    pub fn masters_guess(&self, line: Line) -> String {
        message!(self, ANALYSIS_GUESS, "line" => line.to_string())
    }
}
