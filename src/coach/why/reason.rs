//! Choosing the rows of two accounts that explain the difference between them.

use super::account::{Account, Deed};

/// One thing that is said of both lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clause {
    /// The boxes that the line offers, whatever becomes of them. It is a whole reason, or no part of one.
    Gift,
    /// Who gets the boxes that are on offer before the line, or after it.
    Exchange,
    Trade,
    Ending,
}

impl Clause {
    /// How far its figures favour the better line, in points of margin.
    fn swing(self, better: &Account, worse: &Account) -> i32 {
        match self {
            // Each box that changes hands moves the margin by two.
            Clause::Gift => 2 * (worse.at_once.offered as i32 - better.at_once.offered as i32),
            Clause::Exchange => better.at_once.shares.margin() - worse.at_once.shares.margin(),
            Clause::Trade => better.traded.margin() - worse.traded.margin(),
            Clause::Ending => better.ending_margin() - worse.ending_margin(),
        }
    }
}

/// The fewest clauses that account for the loss, in the order of play. There are none if only the
/// whole of both accounts does, with one row pulling against another.
pub fn find_reason(better: &Account, worse: &Account) -> Vec<Clause> {
    let lost = better.final_score.margin() - worse.final_score.margin();
    let swing = |clause: Clause| clause.swing(better, worse);

    // Some of a gift might have gone to the other player anyway, so it may be larger than the loss.
    // Boxes that were handed back were meant to buy something, which must be shown too.
    let gift_explains = (lost..=2 * lost + 2).contains(&swing(Clause::Gift));
    if gift_explains && worse.at_once.deed != Deed::HandsBack {
        return vec![Clause::Gift];
    }

    // What the lines do at once is in plain sight, so a difference there is never left unsaid.
    let differ_at_once = better.at_once.shares != worse.at_once.shares;
    let choices: [&[Clause]; 4] =
        [&[], &[Clause::Ending], &[Clause::Trade], &[Clause::Trade, Clause::Ending]];
    for later in choices {
        if later.contains(&Clause::Ending) && !can_tell_endings(better, worse) {
            continue;
        }
        // Short chains may be the price of control, but control is never told as the price of them:
        // that half of the reason would argue for the mistake.
        if later.len() == 2 && swing(Clause::Trade) > 0 && swing(Clause::Ending) < 0 {
            break;
        }
        let mut clauses = if differ_at_once { vec![Clause::Exchange] } else { Vec::new() };
        clauses.extend(later);
        let told: i32 = clauses.iter().map(|&clause| swing(clause)).sum();
        if is_about_the_size_of(told, lost) {
            return clauses;
        }
    }
    Vec::new()
}

/// A long chain that is given away while lines are still safe leaves the page's shape open. Unless
/// control changes hands, "the ending" would then be only another name for the score.
fn can_tell_endings(better: &Account, worse: &Account) -> bool {
    let has_its_shape = |account: &Account| {
        account.ending.as_ref().is_none_or(|ending| ending.position.safe_lines().is_empty())
    };
    better.opener() != worse.opener() || (has_its_shape(better) && has_its_shape(worse))
}

/// At least three quarters of it, and at most double.
fn is_about_the_size_of(told: i32, lost: i32) -> bool {
    4 * told >= 3 * lost && told <= 2 * lost
}
