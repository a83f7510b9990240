//! A good line for the player who is to draw, and why.

mod advice;
mod plan;

use std::time::Duration;

pub use advice::{Advice, Fact, ForcedGift};
pub use plan::Plan;

use super::solving::{lead, solver};
use super::why::{Contrast, Shade, best_play};
use crate::ai::{Chances, Computer, Level, Limit, Query, Solver};
use crate::engine::{Game, Line};

const PROOF_TIME: Duration = Duration::from_millis(900);
const EXPLAINING_TIME: Duration = Duration::from_millis(500);
const GUESS_TIME: Duration = Duration::from_millis(500);
/// With more open lines than this, no proof comes in time.
const PROVABLE_LINES: usize = 64;
/// For each line that Master plays against itself, to see where its choice leads.
const PLANNING_NODES: u64 = 300;

#[derive(Clone, Debug)]
pub struct Hint {
    pub line: Line,
    pub advice: Advice,
    /// What the line is for, if neither its advice nor a contrast says.
    pub plan: Option<Plan>,
    /// The mover's final margin with best play on both sides, if the line is proven best.
    pub proven_margin: Option<i32>,
    /// Master's estimate, in a game of two in which it is not.
    pub chances: Option<Chances>,
    /// With the likeliest mistake, if there is one and it was worked out in time.
    pub contrast: Option<Contrast>,
}

impl Hint {
    pub const TABLE_MEBIBYTES: usize = 16;

    /// `None` if the game is over.
    pub fn find(game: &Game, limit: &Limit) -> Option<Hint> {
        let mut master = Computer::new(Level::Master, game.lines().len() as u64);
        Hint::find_with(&solver(Hint::TABLE_MEBIBYTES), &mut master, game, limit)
    }

    pub fn find_with(
        solver: &Solver,
        master: &mut Computer,
        game: &Game,
        limit: &Limit,
    ) -> Option<Hint> {
        let (position, is_between_two) = (game.position(), game.scores().len() == 2);
        let mut hint = None;
        if is_between_two && position.open_lines().len() <= PROVABLE_LINES {
            let proof =
                solver.analyse(position, Query::BestLine, &limit.clone().time(PROOF_TIME), |_| {});
            hint = proof.best.zip(proof.value()).map(|(line, value)| {
                Hint::proven(solver, game, line, value, &limit.clone().time(EXPLAINING_TIME))
            });
        }
        let mut hint = match hint {
            Some(proven) => proven,
            None => Hint {
                chances: is_between_two.then(|| Chances::of(solver, game)),
                ..Hint::unproven(game, master.choose(game, &limit.clone().time(GUESS_TIME))?)
            },
        };
        if hint.needs_a_plan() && hint.plan.is_none() {
            let (mut first, quick) = (Some(hint.line), limit.clone().nodes(PLANNING_NODES));
            hint.plan = Plan::of(game, |game| first.take().or_else(|| master.choose(game, &quick)));
            // One quick game is less to go by than a proof or an estimate that says otherwise.
            if let Some(Plan::CheapControl(wanted)) = hint.plan
                && !hint.expects_to_lose(game)
            {
                hint.plan = Some(Plan::Control(wanted));
            }
        }
        Some(hint)
    }

    pub(super) fn unproven(game: &Game, line: Line) -> Hint {
        let advice = Advice::of(game.position(), line, game.scores().len());
        Hint { line, advice, plan: None, proven_margin: None, chances: None, contrast: None }
    }

    /// For a line of a game of two that nets `value`.
    pub(super) fn proven(
        solver: &Solver,
        game: &Game,
        line: Line,
        value: i32,
        limit: &Limit,
    ) -> Hint {
        let (position, budget) = (game.position(), &mut limit.start());
        let lines = best_play(solver, position, line, budget).unwrap_or_else(|_| vec![line]);
        let contrast = Contrast::with_likeliest_mistake(solver, game, line, value, budget);
        let mut hint = Hint {
            advice: Advice::of_turn(position, &lines),
            proven_margin: Some(lead(game) + value),
            contrast: contrast.ok().flatten(),
            ..Hint::unproven(game, line)
        };
        if hint.needs_a_plan() {
            let mut lines = lines.into_iter();
            hint.plan = Plan::of(game, |_| lines.next());
        }
        hint
    }

    fn expects_to_lose(&self, game: &Game) -> bool {
        let other = game.turn().map(|mover| mover.next(2));
        let is_likely = |(chances, other): (Chances, _)| chances.of_win(other) > 0.5;
        self.proven_margin.is_some_and(|margin| margin < 0)
            || self.chances.zip(other).is_some_and(is_likely)
    }

    fn needs_a_plan(&self) -> bool {
        self.advice.is_shallow() && self.telling_contrast().is_none()
    }

    /// Where the line's own facts say little, the likeliest mistake is set beside it.
    pub fn telling_contrast(&self) -> Option<&Contrast> {
        let contrast = self.contrast.as_ref()?;
        let is_clear = contrast.is_tempting() && contrast.has_reason() && !contrast.is_deep;
        let is_about_the_count =
            contrast.turns_on_the_count() && !contrast.before.position().safe_lines().is_empty();
        (is_clear && (self.advice.is_shallow() || is_about_the_count)).then_some(contrast)
    }

    pub fn shades(&self) -> Vec<Shade> {
        let contrast = self.telling_contrast();
        contrast.map(|contrast| contrast.shades_of(&contrast.better)).unwrap_or_default()
    }
}
