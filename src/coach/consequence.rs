//! What comes of a line with best play, as facts that can each be seen on the page.

use super::structure::{ChainKind, Structure};
use crate::engine::{Game, Line, Position, Seat};

/// Something that is true of one continuation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consequence {
    /// When the turn passes, `taker` can take this many boxes.
    CanTake {
        taker: Seat,
        boxes: usize,
    },
    /// This seat is the first to be left with only long chains and loops to open. The number of long
    /// chains is given where it is what decides that.
    MustOpen {
        opener: Seat,
        long_chains: Option<usize>,
    },
    NoLongChain,
    /// This seat is the first to find no safe line.
    RunsOut(Seat),
    /// The boxes that the mover and the other take before the first long chain must be opened.
    SharesFirst {
        mover: usize,
        other: usize,
    },
    /// What is left by then, with the seat that has control of it.
    Controls {
        holder: Seat,
        long_chains: usize,
        loops: usize,
        boxes: usize,
    },
    /// The final score, for when there is nothing shorter to say.
    EndsAt {
        mover: usize,
        other: usize,
    },
}

/// A consequence, and how many lines of the continuation it takes to see it.
pub type Shown = (Consequence, usize);

/// A game played to its end from some position, of which the first line is the one in question.
pub struct Story {
    mover: Seat,
    other: Seat,
    /// The game before each line of the continuation, and after the last.
    games: Vec<Game>,
}

fn must_give_at_least(position: Position, boxes: usize) -> bool {
    let mut open = position.open_lines().iter();
    position.claiming_lines().is_empty()
        && position.boxes_left() > 0
        && open.all(|line| position.gift(line) >= boxes)
}

impl Story {
    /// `None` unless the lines are legal in a game of two that is not over.
    pub fn of(before: &Game, lines: &[Line]) -> Option<Story> {
        let (mut game, mover) = (before.clone(), before.turn()?);
        let mut games = vec![game.clone()];
        for &line in lines {
            game.draw(line).ok()?;
            games.push(game.clone());
        }
        Some(Story { mover, other: mover.next(2), games })
    }

    /// The first moment after the line in question of which `is_wanted` holds.
    fn first(&self, is_wanted: impl Fn(&Game) -> bool) -> Option<(usize, &Game)> {
        self.games.iter().enumerate().skip(1).find(|(_, game)| is_wanted(game))
    }

    fn boxes_taken_by(&self, game: &Game) -> (usize, usize) {
        let since = |seat| game.score(seat) - self.games[0].score(seat);
        (since(self.mover), since(self.other))
    }

    fn first_long_opening(&self) -> Option<(usize, &Game)> {
        self.first(|game| must_give_at_least(game.position(), 3))
    }

    /// The boxes that are on offer when the turn passes.
    pub fn gift(&self) -> usize {
        self.first(|game| game.turn() == Some(self.other))
            .map_or(0, |(_, game)| game.position().offer().boxes)
    }

    pub fn opener(&self) -> Option<Seat> {
        self.first_long_opening().and_then(|(_, game)| game.turn())
    }

    pub fn long_chains(&self) -> Option<usize> {
        self.first_long_opening().map(|(_, game)| Structure::of(game.position()).long_chains())
    }

    pub fn can_take(&self) -> Shown {
        let passes = self
            .first(|game| game.turn() == Some(self.other))
            .map_or(self.games.len() - 1, |(at, _)| at);
        (Consequence::CanTake { taker: self.other, boxes: self.gift() }, passes)
    }

    pub fn must_open(&self, gives_count: bool) -> Shown {
        match (self.first_long_opening(), self.opener()) {
            (Some((at, _)), Some(opener)) => (
                Consequence::MustOpen {
                    opener,
                    long_chains: self.long_chains().filter(|_| gives_count),
                },
                at,
            ),
            _ => (Consequence::NoLongChain, self.games.len() - 1),
        }
    }

    pub fn runs_out(&self) -> Option<Shown> {
        let (at, game) = self.first(|game| must_give_at_least(game.position(), 1))?;
        Some((Consequence::RunsOut(game.turn()?), at))
    }

    /// With the mover's lead in those boxes.
    pub fn shares_first(&self) -> Option<(Shown, i32)> {
        let (at, game) = self.first_long_opening()?;
        let (mover, other) = self.boxes_taken_by(game);
        Some(((Consequence::SharesFirst { mover, other }, at), mover as i32 - other as i32))
    }

    pub fn controls(&self) -> Option<Shown> {
        let (at, game) = self.first_long_opening()?;
        let structure = Structure::of(game.position());
        let controls = Consequence::Controls {
            holder: game.turn()?.next(2),
            long_chains: structure.long_chains(),
            loops: structure.count(ChainKind::Loop),
            boxes: game.position().boxes_left(),
        };
        Some((controls, at))
    }

    pub fn ends_at(&self) -> Shown {
        let last = self.games.len() - 1;
        let game = &self.games[last];
        (Consequence::EndsAt { mover: game.score(self.mover), other: game.score(self.other) }, last)
    }

    /// The mover's final margin.
    pub fn margin(&self) -> i32 {
        let game = &self.games[self.games.len() - 1];
        game.score(self.mover) as i32 - game.score(self.other) as i32
    }
}
