//! Why one line is better than another: both played out perfectly, and the first plain difference.

use super::consequence::{Consequence, Shown, Story};
use crate::ai::{Budget, Solver, Stopped};
use crate::engine::{Game, Line, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Continuation {
    /// To the end of the game, beginning with the line in question.
    pub lines: Vec<Line>,
    /// True of this continuation, and not of the other.
    pub consequence: Consequence,
    /// How many of the lines it takes to see that.
    pub plain_after: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contrast {
    pub before: Game,
    pub better: Continuation,
    pub worse: Continuation,
    /// The boxes that the better line gives at once, if that is more than the worse one gives.
    pub sacrifice: Option<usize>,
}

/// `first`, and then the most natural best line for each side.
pub fn best_play(
    solver: &Solver,
    position: Position,
    first: Line,
    budget: &mut Budget,
) -> Result<Vec<Line>, Stopped> {
    let (mut lines, mut position) = (vec![first], position.after(first));
    let mut value = solver.solve(position, budget)?;
    while let Some(line) = solver.natural_best(position, value, budget)? {
        // A best line keeps the value, so it need not be proven again.
        value = match position.claimed_by(line).len() as i32 {
            0 => -value,
            claimed => value - claimed,
        };
        lines.push(line);
        position = position.after(line);
    }
    Ok(lines)
}

impl Contrast {
    /// For a game of two. `None` unless `better` really is.
    pub fn of(
        solver: &Solver,
        before: &Game,
        better: Line,
        worse: Line,
        budget: &mut Budget,
    ) -> Result<Option<Contrast>, Stopped> {
        let position = before.position();
        let after_better = best_play(solver, position, better, budget)?;
        let after_worse = best_play(solver, position, worse, budget)?;
        let stories = Story::of(before, &after_better).zip(Story::of(before, &after_worse));
        let Some((good, bad)) = stories.filter(|(good, bad)| good.margin() > bad.margin()) else {
            return Ok(None);
        };
        let [for_better, for_worse] = difference(before, [better, worse], &good, &bad);
        let continuation =
            |lines, (consequence, plain_after)| Continuation { lines, consequence, plain_after };
        Ok(Some(Contrast {
            before: before.clone(),
            sacrifice: Some(good.gift())
                .filter(|&gift| gift > bad.gift() && !position.claiming_lines().contains(better)),
            better: continuation(after_better, for_better),
            worse: continuation(after_worse, for_worse),
        }))
    }

    /// With the most natural line that is worse than `best`, which nets `value`.
    pub fn with_likeliest_mistake(
        solver: &Solver,
        before: &Game,
        best: Line,
        value: i32,
        budget: &mut Budget,
    ) -> Result<Option<Contrast>, Stopped> {
        let position = before.position();
        let mut lines: Vec<Line> = position.open_lines().iter().collect();
        lines.sort_by_cached_key(|&line| position.naturalness(line));
        for line in lines {
            if !solver.line_reaches(position, line, value, budget)? {
                return Contrast::of(solver, before, best, line, budget);
            }
        }
        Ok(None)
    }

    pub fn has_short_reason(&self) -> bool {
        !matches!(self.better.consequence, Consequence::EndsAt { .. })
    }

    pub fn turns_on_the_count(&self) -> bool {
        matches!(self.better.consequence, Consequence::MustOpen { long_chains: Some(_), .. })
    }

    /// Whether the worse line looks at least as good as the better, to someone who does not look ahead.
    pub fn is_tempting(&self) -> bool {
        let position = self.before.position();
        position.naturalness(self.worse.lines[0]) <= position.naturalness(self.better.lines[0])
    }
}

/// The plainest thing that favours the mover in `good` and not in `bad`.
fn difference(before: &Game, [better, worse]: [Line; 2], good: &Story, bad: &Story) -> [Shown; 2] {
    let (position, mover) = (before.position(), before.turn());
    let extra_gift = bad.gift() as i32 - good.gift() as i32;
    // Each box that changes hands moves the margin by two.
    let gift_explains_all = 2 * extra_gift >= good.margin() - bad.margin();
    if gift_explains_all && !position.claiming_lines().contains(worse) {
        return [good.can_take(), bad.can_take()];
    }
    let has_control = |story: &Story| {
        story.opener().map_or(0, |opener| if Some(opener) == mover { -1 } else { 1 })
    };
    if has_control(good) > has_control(bad) {
        let are_safe =
            position.safe_lines().contains(better) && position.safe_lines().contains(worse);
        let counts = good.long_chains().zip(bad.long_chains());
        let count_decides =
            are_safe && counts.is_some_and(|(first, second)| first % 2 != second % 2);
        return [good.must_open(count_decides), bad.must_open(count_decides)];
    }
    if extra_gift > 0 {
        return [good.can_take(), bad.can_take()];
    }
    if let (Some(first @ (Consequence::RunsOut(seat), _)), Some(second)) =
        (good.runs_out(), bad.runs_out())
        && Some(seat) != mover
        && first.0 != second.0
        && good.opener().is_none()
    {
        return [first, second];
    }
    if let (Some((first, lead)), Some((second, other_lead))) =
        (good.shares_first(), bad.shares_first())
        && lead > other_lead
    {
        return [first, second];
    }
    match (good.controls(), bad.controls()) {
        (Some(first), Some(second)) if first.0 != second.0 => [first, second],
        _ => [good.ends_at(), bad.ends_at()],
    }
}
