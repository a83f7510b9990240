//! Why one line is better than another.

use super::catalogue::{Catalogue, message};
use super::prose::Prose;
use crate::coach::{ChainKind, Clause, Continuation, Contrast, Deed, Ending, Shade, Tint};
use crate::engine::{Seat, SquareSet};
use crate::table::Record;

/// Whom a sentence is for, what to call everyone else, and which boxes they can see shaded.
#[derive(Clone, Copy)]
pub struct Audience<'a> {
    pub record: &'a Record,
    pub viewer: Option<Seat>,
    pub shades: &'a [Shade],
}

impl<'a> Audience<'a> {
    pub(super) fn who(self, seat: Seat) -> &'static str {
        if self.viewer == Some(seat) { "you" } else { "other" }
    }

    pub(super) fn name(self, seat: Seat) -> &'a str {
        self.record.player(seat).name.as_str()
    }

    fn tint_of(self, boxes: SquareSet) -> Option<Tint> {
        self.shades.iter().find(|shade| shade.boxes == boxes).map(|shade| shade.tint)
    }
}

impl Catalogue {
    /// What the reason says of one of its two lines. It gives no verdict. `None` if there is no reason.
    pub fn consequence(
        &self,
        contrast: &Contrast,
        continuation: &Continuation,
        audience: Audience,
    ) -> Option<Prose> {
        let (account, mover) = (&continuation.account, contrast.mover());
        let line = continuation.line().to_string();
        let mut sentences = Vec::new();
        for clause in &contrast.reason {
            let comes_next = *clause == Clause::Trade
                || contrast.tells(Clause::Trade)
                || account
                    .ending
                    .as_ref()
                    .is_some_and(|ending| ending.after_lines == account.at_once.lines);
            let when = match (sentences.is_empty(), comes_next) {
                (true, true) => "first",
                (true, false) => "first-later",
                (false, true) => "next",
                (false, false) => "later",
            };
            let lead = message!(self, WHY_LEAD, "when" => when, "line" => line.as_str());
            let is_page_full = account.at_once.lines == continuation.lines.len();
            sentences.push(match (clause, &account.ending) {
                (Clause::Gift | Clause::Exchange, _) => self.at_once(contrast, continuation, audience),
                _ if is_page_full && !sentences.is_empty() => continue,
                (Clause::Trade, _) => message!(self, WHY_TRADE, "lead" => lead,
                    "mover" => self.person(mover, audience), "own" => account.traded.mover,
                    "other" => self.person(mover.next(2), audience), "others" => account.traded.other,
                    "boxes" => account.traded.total()),
                (Clause::Ending, Some(ending)) => self.ending(lead, ending, mover, audience),
                (Clause::Ending, None) => message!(self, WHY_NO_ENDING, "lead" => lead),
            });
        }
        contrast.has_reason().then(|| sentences.join(" ").into())
    }

    pub fn no_reason(&self) -> String {
        message!(self, WHY_NO_REASON)
    }

    /// Over the two lines, as they are played out.
    pub fn about_contrast(&self, contrast: &Contrast) -> String {
        if !contrast.has_reason() {
            self.no_reason()
        } else if contrast.is_deep {
            message!(self, WHY_HEADING_DEEP)
        } else {
            message!(self, WHY_HEADING)
        }
    }

    fn person(&self, seat: Seat, audience: Audience) -> String {
        message!(self, WHY_PERSON, "who" => audience.who(seat), "name" => audience.name(seat))
    }

    fn at_once(
        &self,
        contrast: &Contrast,
        continuation: &Continuation,
        audience: Audience,
    ) -> String {
        let (exchange, other) = (&continuation.account.at_once, contrast.mover().next(2));
        let (line, shares) = (continuation.line().to_string(), exchange.shares);
        let tint = audience.tint_of(exchange.boxes);
        let shaded = if tint.is_some() { "yes" } else { "no" };
        let these = message!(self, WHY_THESE_BOXES, "shaded" => shaded, "boxes" => shares.total());
        let (these, person) = (Prose::marked(these, tint), self.person(other, audience));
        match exchange.deed {
            Deed::Safe => message!(self, WHY_SAFE, "line" => line),
            Deed::Takes if shares.other == 0 => {
                message!(self, WHY_TAKES, "line" => line, "these" => these)
            }
            Deed::Takes => message!(self, WHY_TAKES_SOME,
                "line" => line, "these" => these, "own" => shares.mover, "others" => shares.other),
            _ if shares.mover > 0 && !contrast.tells(Clause::Gift) => message!(self, WHY_GETS_BACK,
                "line" => line, "these" => these, "other" => person, "other-is" => audience.who(other), "own" => shares.mover),
            Deed::HandsBack => {
                message!(self, WHY_LEAVES, "line" => line, "these" => these, "other" => person)
            }
            Deed::Gives => {
                message!(self, WHY_GIVES, "line" => line, "these" => these, "other" => person)
            }
        }
    }

    fn ending(&self, lead: String, ending: &Ending, mover: Seat, audience: Audience) -> String {
        let (structure, boxes) = (ending.structure(), ending.shares.total());
        let tint = audience.tint_of(ending.position.unclaimed_squares());
        let (opener, opener_is) =
            (self.person(ending.opener, audience), audience.who(ending.opener));
        if let [only] = &structure.chains[..]
            && only.squares.len() == boxes
        {
            let kind = if only.is_loop { "loop" } else { "chain" };
            let run =
                Prose::marked(message!(self, WHY_ONLY_RUN, "kind" => kind, "boxes" => boxes), tint);
            return message!(self, WHY_OPENS_ALL, "lead" => lead, "opener" => opener, "opener-is" => opener_is, "run" => run);
        }
        let (kind, count) = match (structure.long_chains(), structure.count(ChainKind::Loop)) {
            // Until then the count can change.
            (_, 0) if !ending.is_forced => ("chain", 1),
            (chains, 0) => ("chain", chains),
            (0, loops) => ("loop", loops),
            _ => ("either", 0),
        };
        message!(self, WHY_OPENS_ONE, "lead" => lead, "opener" => opener, "opener-is" => opener_is,
            "forced" => if ending.is_forced { "yes" } else { "no" }, "kind" => kind, "count" => count,
            "mover" => self.person(mover, audience), "mover-is" => audience.who(mover), "own" => ending.shares.mover,
            "last" => Prose::marked(message!(self, WHY_LAST_BOXES, "boxes" => boxes), tint))
    }
}
