//! Drills: positions from the computer's own games in which the solver shows that one idea decides.

use std::ops::RangeInclusive;

use super::counting::{Question, Working};
use super::exercise::Goal;
use super::idea::Idea;
use crate::ai::{Computer, Level, Limit, Solver, normal_choices};
use crate::coach::structure::{ChainKind, LONG, Structure};
use crate::coach::why::{Clause, Continuation, Contrast, must_open_long};
use crate::engine::{Game, Grid, Line, LineSet, Position};

/// How hard a drill is, from 1. A higher one has a larger page, and more to count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung(pub usize);

impl Rung {
    pub const TOP: Rung = Rung(5);

    fn grid(self) -> Grid {
        let (columns, rows) = [(3, 3), (4, 3), (4, 4), (5, 4), (5, 5)][self.0 - 1];
        Grid::new(columns, rows).unwrap_or_default()
    }

    /// For the ideas that come before the safe lines run out.
    fn safe_lines(self) -> RangeInclusive<usize> {
        2 + self.0 / 2..=4 + self.0
    }
}

impl Idea {
    pub(super) fn goal(self) -> Goal {
        match self {
            Idea::Trade => Goal::Count(Question::BoxesInTrade),
            Idea::WorthOfControl => Goal::Count(Question::WorthOfControl),
            _ => Goal::BestChoice,
        }
    }
}

/// The same seed gives the same drill everywhere: it depends on exact values, and on no clock.
pub fn drill(idea: Idea, rung: Rung, seed: u64) -> Game {
    // Normal never leaves a box while a line is safe.
    let level = if idea == Idea::TakingBoxes { Level::Four } else { Level::Normal };
    let (solver, mut player) = (Solver::with_memory(4 << 20), Computer::new(level, seed));
    let empty = Game::new(rung.grid(), 2).expect("two may play");
    let mut game = empty.clone();
    loop {
        if looks_like(idea, rung, &game) && is_decided_by(idea, &solver, &game) {
            return game;
        }
        if player.choose(&game, &Limit::none()).is_none_or(|line| game.draw(line).is_err()) {
            game = empty.clone();
        }
    }
}

/// What can be told with no search, which passes over most positions.
fn looks_like(idea: Idea, rung: Rung, game: &Game) -> bool {
    let position = game.position();
    let (safe_lines, offer) = (position.safe_lines().len(), position.offer());
    let is_quiet = offer.boxes == 0;
    // A drill begins with a turn, or else with a choice of what to give.
    let is_mid_turn = game.moves().last().is_none_or(|played| !played.claimed.is_empty());
    if is_mid_turn && !is_quiet {
        return false;
    }
    let count = |kind| Structure::of(position).count(kind);
    let has_long_ones = || count(ChainKind::Long) + count(ChainKind::Loop) > 0;
    let must_give = is_quiet && safe_lines == 0;
    match idea {
        Idea::TakingBoxes => {
            !is_quiet && offer.hand_back == 0 && rung.safe_lines().contains(&safe_lines)
        }
        Idea::SafeLines => is_quiet && safe_lines == 1,
        Idea::GivingLeast => must_give && normal_choices(position).len() <= 3 && has_long_ones(),
        Idea::Pairs => {
            must_give && has_long_ones() && position.runs().any(|run| run.squares.len() == 2)
        }
        Idea::DoubleCross => offer.hand_back == 2 && offer.boxes >= LONG,
        Idea::Loops => offer.hand_back == 4 && offer.rest.boxes_left() > 0,
        Idea::KeepingControl => offer.hand_back > 0 && must_open_long(offer.rest),
        Idea::Trade => must_give && count(ChainKind::Short) > 1 + rung.0 / 2 && has_long_ones(),
        Idea::WorthOfControl => must_give && position.runs().count() > 1 + rung.0 / 4,
        Idea::Countdown => {
            is_quiet
                && safe_lines <= 4
                && (1..safe_lines).contains(&last_safe_lines(position).len())
        }
        Idea::LongChainRule | Idea::Sacrifices | Idea::PriceOfControl => {
            is_quiet && rung.safe_lines().contains(&safe_lines)
        }
    }
}

pub(super) fn is_decided_by(idea: Idea, solver: &Solver, game: &Game) -> bool {
    let position = game.position();
    let value = |position| solver.solve(position, &mut Limit::none().start()).unwrap_or_default();
    let is_best = |line: &Line| {
        solver.line_reaches(position, *line, value(position), &mut Limit::none().start())
            == Ok(true)
    };
    let best_lines = || position.open_lines().iter().filter(is_best).collect::<LineSet>();
    let are_all_in = |lines: LineSet| (best_lines() - lines).is_empty();
    // What control is worth, less the price of keeping it.
    let gain_from_control = || -value(position.offer().rest) - position.offer().hand_back as i32;
    let turns_on = |is_the_point: fn(&Contrast) -> bool| {
        contrast_with_habit(solver, game, best_lines()).is_some_and(|found| is_the_point(&found))
    };
    let safe = position.safe_lines();
    match idea {
        Idea::TakingBoxes => are_all_in(position.claiming_lines()),
        Idea::SafeLines => are_all_in(safe),
        Idea::GivingLeast => best_lines() == normal_choices(position),
        Idea::Pairs => best_lines().iter().all(|line| splits_a_pair(position, line)),
        Idea::DoubleCross | Idea::Loops => gain_from_control() > 0,
        Idea::KeepingControl => (1..=2).contains(&gain_from_control().abs()),
        Idea::Trade => Working::of(Question::BoxesInTrade, position).is_some(),
        Idea::WorthOfControl => Working::of(Question::WorthOfControl, position).is_some(),
        Idea::Countdown => {
            !(safe - last_safe_lines(position)).iter().any(|line| is_best(&line))
                && are_all_in(last_safe_lines(position))
                && turns_on(Contrast::turns_on_control)
        }
        Idea::LongChainRule => are_all_in(safe) && turns_on(Contrast::turns_on_the_count),
        Idea::Sacrifices => {
            !safe.iter().any(|line| is_best(&line))
                && best_lines().iter().all(|line| position.gift(line) < LONG)
                && turns_on(Contrast::turns_on_the_count)
        }
        Idea::PriceOfControl => are_all_in(safe) && turns_on(changes_the_price_of_control),
    }
}

/// Sets a best line beside a wrong one that Normal might draw, unless a guess would usually be right.
fn contrast_with_habit(solver: &Solver, game: &Game, best_lines: LineSet) -> Option<Contrast> {
    let wrong = normal_choices(game.position()) - best_lines;
    if wrong.len() < (best_lines & game.position().safe_lines()).len() {
        return None;
    }
    let (best, line) = (best_lines.iter().next()?, wrong.iter().next()?);
    Contrast::of(solver, game, best, line, &mut Limit::none().start()).ok()?
}

/// The safe lines after which none is left.
fn last_safe_lines(position: Position) -> LineSet {
    let safe = position.safe_lines().iter();
    safe.filter(|&line| position.after(line).safe_lines().is_empty()).collect()
}

fn splits_a_pair(position: Position, line: Line) -> bool {
    position.gift(line) == 2 && position.after(line).offer().hand_back == 0
}

/// Whether the same player gets control either way, and loops or chains of three decide its worth.
fn changes_the_price_of_control(contrast: &Contrast) -> bool {
    let dear_runs = |continuation: &Continuation| {
        let structure = continuation.account.ending.as_ref()?.structure();
        let threes = structure.lengths(ChainKind::Long).into_iter().filter(|&boxes| boxes == LONG);
        Some(structure.count(ChainKind::Loop) + threes.count())
    };
    let (Some(after_better), Some(after_worse)) =
        (dear_runs(&contrast.better), dear_runs(&contrast.worse))
    else {
        return false;
    };
    let opener = contrast.better.account.opener();
    let suits_mover = if opener == Some(contrast.mover()) {
        after_better > after_worse
    } else {
        after_better < after_worse
    };
    contrast.tells(Clause::Ending) && opener == contrast.worse.account.opener() && suits_mover
}
