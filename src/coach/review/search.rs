//! Proving what each line of a game cost, from the last line backwards.

use std::time::Duration;

use super::mistake::classify;
use super::verdict::{Grade, Verdict, lowest_level_to_see};
use super::{Finding, Review};
use crate::ai::{Budget, Chances, Limit, Solver, Stopped};
use crate::coach::solving::{lead, solver};
use crate::coach::why::Contrast;
use crate::engine::{Game, Line};
use crate::table::{Origin, Record};

const TABLE_MEBIBYTES: usize = 128;
const GLANCE_NODES: u64 = 30_000;
const GLANCE_TABLE_BYTES: usize = 1 << 20;

impl Review {
    /// How long to analyse while someone watches. The opening of a large page would never be proven.
    pub const TIME: Duration = Duration::from_secs(30);

    /// With all that can be found within the limit.
    pub fn of(record: &Record, limit: &Limit) -> Review {
        let mut review = Review::new(record.clone());
        Review::analyse(record, limit, |finding| review.add(finding));
        review
    }

    /// Tells `found` of Master's estimates, and then about each line until the limit is reached.
    pub fn analyse(record: &Record, limit: &Limit, found: impl FnMut(Finding)) {
        Review::analyse_with(&solver(TABLE_MEBIBYTES), record, limit, found);
    }

    pub fn analyse_with(
        solver: &Solver,
        record: &Record,
        limit: &Limit,
        mut found: impl FnMut(Finding),
    ) {
        if record.players().len() != 2 {
            return;
        }
        let estimate = |lines| Chances::of(solver, &record.game().rewound(lines));
        found(Finding::Estimates((1..=record.len()).map(estimate).collect()));
        // Reaching the limit leaves the earlier lines unknown. A mistake that needs a reason is
        // not announced without it.
        let _ = judge_lines(solver, record, &mut limit.start(), |index, verdict, budget| {
            let mut contrast = None;
            if verdict.grade().is_some_and(|grade| grade != Grade::Deep) {
                let (before, line) =
                    (record.game().rewound(index), record.game().moves()[index].line);
                contrast = Contrast::of(solver, &before, verdict.best, line, budget)?.map(Box::new);
            }
            found(Finding::Line { index, verdict, contrast });
            Ok(())
        });
    }

    /// With the verdicts that a moment's search finds, which are those of the ending, and no
    /// reasons. `None` unless the game is between two.
    pub fn at_a_glance(record: &Record) -> Option<Review> {
        let mut review = Some(Review::new(record.clone())).filter(Review::is_between_two)?;
        let solver = Solver::with_memory(GLANCE_TABLE_BYTES);
        let budget = &mut Limit::none().nodes(GLANCE_NODES).start();
        let _ = judge_lines(&solver, record, budget, |index, verdict, _| {
            review.verdicts[index] = Some(verdict);
            Ok(())
        });
        Some(review)
    }

    /// Plays out the two lines of a mistake whose contrast the analysis left for later.
    pub fn play_out(before: &Game, best: Line, line: Line, limit: &Limit) -> Option<Contrast> {
        Contrast::of(&solver(TABLE_MEBIBYTES), before, best, line, &mut limit.start()).ok()?
    }
}

fn judge_lines(
    solver: &Solver,
    record: &Record,
    budget: &mut Budget,
    mut found: impl FnMut(usize, Verdict, &mut Budget) -> Result<(), Stopped>,
) -> Result<(), Stopped> {
    let mut after = solver.solve(record.game().position(), budget)?;
    for (index, (played, origin)) in record.moves().enumerate().rev() {
        let game = record.game().rewound(index);
        let (position, line) = (game.position(), played.line);
        let worth =
            if played.claimed.is_empty() { -after } else { played.claimed.len() as i32 + after };
        let (value, best) = solver.improve_on(position, line, worth, budget)?;
        let mut verdict =
            Verdict { margin: lead(&game) + value, lost: value - worth, best, mistake: None };
        if verdict.lost > 0 && origin == Origin::Player {
            let kind = classify(solver, position, line, best, budget)?;
            let seen_by = lowest_level_to_see(solver, position, line, worth, budget)?;
            verdict.mistake = Some(verdict.graded(position, kind, seen_by));
        }
        found(index, verdict, budget)?;
        after = value;
    }
    Ok(())
}
