//! The account of a continuation: who gets which boxes, row by row.

use super::catalogue::{Catalogue, message};
use super::contrast::Audience;
use super::sentence;
use crate::coach::{ChainKind, Continuation, Ending, Shares};

pub struct AccountText {
    /// Who gets control.
    pub heading: String,
    /// The last is the sum of the others.
    pub rows: Vec<(String, Shares)>,
}

impl Catalogue {
    pub fn account(&self, continuation: &Continuation, audience: Audience) -> AccountText {
        let account = &continuation.account;
        let mut rows = vec![
            (message!(self, ACCOUNT_SO_FAR), account.so_far),
            (message!(self, ACCOUNT_AT_ONCE), account.at_once.shares),
            (message!(self, ACCOUNT_TRADED), account.traded),
        ];
        rows.extend(account.ending.iter().map(|ending| (self.ending_label(ending), ending.shares)));
        rows.retain(|(_, shares)| shares.total() > 0);
        rows.push((message!(self, ACCOUNT_SCORE), account.final_score));
        let heading = match account.opener().map(|opener| opener.next(2)) {
            Some(holder) => message!(self, ACCOUNT_CONTROL,
                "who" => audience.who(holder), "name" => audience.name(holder)),
            None => String::new(),
        };
        AccountText { heading, rows }
    }

    fn ending_label(&self, ending: &Ending) -> String {
        let structure = ending.structure();
        let [chains, loops] =
            [ChainKind::Long, ChainKind::Loop].map(|kind| structure.lengths(kind));
        let boxes = ending.shares.total();
        if chains.iter().chain(&loops).sum::<usize>() < boxes {
            return message!(self, ACCOUNT_LAST_BOXES, "boxes" => boxes);
        }
        let list =
            |lengths: &[usize]| lengths.iter().map(usize::to_string).collect::<Vec<_>>().join("+");
        let mut parts = Vec::new();
        if !chains.is_empty() {
            parts.push(
                message!(self, ACCOUNT_CHAINS, "count" => chains.len(), "lengths" => list(&chains)),
            );
        }
        if !loops.is_empty() {
            parts.push(
                message!(self, ACCOUNT_LOOPS, "count" => loops.len(), "lengths" => list(&loops)),
            );
        }
        sentence(parts.join(", "))
    }
}
