//! Who gets which boxes in a continuation. Every box is in exactly one row, so the rows add up to
//! the final score.

use crate::coach::structure::{LONG, Structure};
use crate::engine::{Game, Line, Position, Seat, SquareSet};

/// The boxes of whoever draws the line in question, and of the other player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shares {
    pub mover: usize,
    pub other: usize,
}

impl Shares {
    pub fn margin(self) -> i32 {
        self.mover as i32 - self.other as i32
    }

    pub fn total(self) -> usize {
        self.mover + self.other
    }
}

/// What a line does as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Safe,
    Takes,
    /// It is in the very chain that is on offer, and leaves the rest of that.
    HandsBack,
    Gives,
}

impl Deed {
    pub fn of(position: Position, line: Line) -> Deed {
        let claiming = position.claiming_lines();
        if claiming.contains(line) {
            Deed::Takes
        } else if !(position.run_through(line).lines & claiming).is_empty() {
            Deed::HandsBack
        } else if position.gift(line) > 0 {
            Deed::Gives
        } else {
            Deed::Safe
        }
    }
}

/// From the line until nothing is on offer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exchange {
    pub deed: Deed,
    pub boxes: SquareSet,
    pub shares: Shares,
    /// What the other player could take when the turn passed, of which they may hand some back.
    pub offered: usize,
    /// How many lines of the continuation it takes.
    pub lines: usize,
}

/// From the moment at which a long chain or a loop is about to be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    /// Whose turn it is then. The other player has control.
    pub opener: Seat,
    /// False if some line would give less, though it would be no better.
    pub is_forced: bool,
    pub position: Position,
    pub shares: Shares,
    pub after_lines: usize,
}

impl Ending {
    pub fn structure(&self) -> Structure {
        Structure::of(self.position)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    pub so_far: Shares,
    pub at_once: Exchange,
    /// The short chains that are given between the exchange and the ending.
    pub traded: Shares,
    pub ending: Option<Ending>,
    pub final_score: Shares,
}

/// Whether nothing can be taken, and every line opens a long chain or a loop.
pub fn must_open_long(position: Position) -> bool {
    position.claiming_lines().is_empty()
        && position.boxes_left() > 0
        && position.open_lines().iter().all(|line| position.gift(line) >= LONG)
}

impl Account {
    /// `None` unless there are lines, and they are legal in a game of two.
    pub fn of(before: &Game, lines: &[Line]) -> Option<Account> {
        let (mover, first_line) = (before.turn()?, *lines.first()?);
        let other = mover.next(2);
        // The game after no lines, after one, and so on.
        let mut games = vec![before.clone()];
        for &line in lines {
            let mut game = games.last()?.clone();
            game.draw(line).ok()?;
            games.push(game);
        }
        let end = lines.len();
        let page = |at: usize| games[at].position();
        let score =
            |at: usize| Shares { mover: games[at].score(mover), other: games[at].score(other) };
        let between = |from: usize, to: usize| Shares {
            mover: score(to).mover - score(from).mover,
            other: score(to).other - score(from).other,
        };

        let quiet = (1..end).find(|&at| page(at).claiming_lines().is_empty()).unwrap_or(end);
        let turn_passes = (1..quiet).find(|&at| games[at].turn() == Some(other));
        let opens_long =
            |&at: &usize| page(at).claiming_lines().is_empty() && page(at).gift(lines[at]) >= LONG;
        let long_opening = (quiet..end).find(opens_long);
        let trade_ends = long_opening.unwrap_or(end);
        let ending = long_opening.and_then(|at| {
            let opener = games[at].turn()?;
            Some(Ending {
                opener,
                is_forced: must_open_long(page(at)),
                position: page(at),
                shares: between(at, end),
                after_lines: at,
            })
        });
        Some(Account {
            so_far: score(0),
            at_once: Exchange {
                deed: Deed::of(page(0), first_line),
                boxes: page(0).unclaimed_squares() - page(quiet).unclaimed_squares(),
                shares: between(0, quiet),
                offered: turn_passes.map_or(0, |at| page(at).offer().boxes),
                lines: quiet,
            },
            traded: between(quiet, trade_ends),
            ending,
            final_score: score(end),
        })
    }

    pub fn opener(&self) -> Option<Seat> {
        self.ending.as_ref().map(|ending| ending.opener)
    }

    /// The mover's lead among the long chains and loops.
    pub fn ending_margin(&self) -> i32 {
        self.ending.as_ref().map_or(0, |ending| ending.shares.margin())
    }
}
