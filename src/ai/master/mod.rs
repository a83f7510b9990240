//! Master between two players: proof where it can be had in time, and tree search where not.

mod candidates;
mod chances;
mod guess;

use std::time::Duration;

use candidates::candidates;
pub(crate) use candidates::obvious_line;
pub(crate) use chances::Chances;
use guess::Guesser;

use super::limit::{Budget, Stopped};
use super::solver::{Cut, attainable};
use super::{Limit, Random, Solver, book};
use crate::engine::{Grid, Line, Position};

pub(super) const PACE: Duration = Duration::from_secs(1);
/// From this many open lines on, every line is a best one even if that takes longer than the pace.
const EXACT_LINES: usize = 30;
/// With more ropes than this, the result is seldom proven in a second.
const PROVABLE_SIZE: usize = 32;
/// The share of the time that goes on a proof there, before any guess.
const PROOF_PERCENT: u32 = 30;
/// Where a tie is possible, the share of a guess's time that first goes on whether to play for it...
const WIN_PERCENT: u32 = 40;
/// ...which Master does if its chance of a win seems less than this.
const HOPELESS: f32 = 0.35;
/// With more safe lines than this left, a lost game is worth playing on for a mistake.
const ROOM_FOR_MISTAKES: usize = 4;

/// `lead` is the mover's boxes so far minus the opponent's.
pub(super) fn choose(
    solver: &mut Solver,
    position: Position,
    lead: i32,
    limit: &Limit,
    random: &mut Random,
) -> Option<Line> {
    if let Some(line) = obvious_line(position).or_else(|| book::line(position, lead, random)) {
        return Some(line);
    }
    let win = attainable(1 - lead, position.boxes_left() as i32);
    let lines = candidates(position, win, random);
    let mut search = MoveSearch { best: *lines.first()?, position, lead, win, lines };
    if search.lines.len() > 1 {
        solver.next_generation();
        let mut paced =
            if limit.is_bounded() { limit.start() } else { limit.clone().time(PACE).start() };
        // Running out of time leaves the best line so far.
        let _ = search.think(solver, &mut paced, &mut limit.start(), random);
    }
    Some(search.best)
}

struct MoveSearch {
    position: Position,
    lead: i32,
    /// What the mover must net from here to win.
    win: i32,
    /// The most promising first.
    lines: Vec<Line>,
    best: Line,
}

impl MoveSearch {
    /// `unpaced` is bound only by what the caller asked for, and not by Master's own pace.
    fn think(
        &mut self,
        solver: &Solver,
        paced: &mut Budget,
        unpaced: &mut Budget,
        random: &mut Random,
    ) -> Result<(), Stopped> {
        let open = self.position.open_lines().len();
        if open <= EXACT_LINES && !self.is_worth_a_trap() {
            return self.find_best(solver, unpaced);
        }
        if self.position.grid() == Grid::default() && open <= book::HAND_OVER_LINES {
            // The book has promised a tie, and no guess may break that.
            self.best = solver
                .any_reaching(self.position, &self.lines, -self.lead, unpaced)?
                .unwrap_or(self.best);
            return self.improve(solver, -self.lead, paced);
        }
        let is_provable = Cut::of(self.position).rest.size() <= PROVABLE_SIZE;
        let first_try = if is_provable { PROOF_PERCENT } else { 0 };
        if paced.spend_share(first_try, |share| self.prove_result(solver, share)).is_err() {
            let has_guessed = self.guess(solver, paced, random).is_some();
            if has_guessed && !is_provable {
                return Ok(());
            }
        }
        match self.prove_result(solver, paced)? {
            Some(target) if target >= self.win => self.improve(solver, target, paced),
            reached if self.is_worth_a_trap() => self.set_trap(solver, reached, paced),
            Some(_) => Ok(()),
            None => self.find_best(solver, paced),
        }
    }

    fn guess(&mut self, solver: &Solver, budget: &mut Budget, random: &mut Random) -> Option<()> {
        let (mut guesser, mut target) = (Guesser::new(solver, random), self.win);
        let mut guess =
            |target, budget: &mut Budget| guesser.guess(self.position, &self.lines, target, budget);
        let tie = attainable(-self.lead, self.position.boxes_left() as i32);
        if tie < self.win
            && budget.spend_share(WIN_PERCENT, |share| guess(self.win, share))?.chance < HOPELESS
        {
            target = tie;
        }
        self.best = guess(target, budget)?.line;
        Some(())
    }

    fn is_worth_a_trap(&self) -> bool {
        self.position.grid().lines().len() > Grid::default().lines().len()
            && self.position.safe_lines().len() > ROOM_FOR_MISTAKES
            && self.position.claiming_lines().is_empty()
    }

    fn find_best(&mut self, solver: &Solver, budget: &mut Budget) -> Result<(), Stopped> {
        // If time runs out before the margin is known, a line that keeps the result must be in hand.
        self.prove_result(solver, budget)?;
        let value = solver.solve(self.position, budget)?;
        self.best =
            solver.any_reaching(self.position, &self.lines, value, budget)?.unwrap_or(self.best);
        Ok(())
    }

    /// Asks only "can I win?", and then "can I tie?", which is far cheaper than the exact margin.
    /// Returns the target that `best` now reaches, or `None` if the game is lost.
    fn prove_result(
        &mut self,
        solver: &Solver,
        budget: &mut Budget,
    ) -> Result<Option<i32>, Stopped> {
        for target in [self.win, -self.lead] {
            if let Some(line) = solver.any_reaching(self.position, &self.lines, target, budget)? {
                self.best = line;
                return Ok(Some(target));
            }
        }
        Ok(None)
    }

    /// Raises the margin step by step from a target that `best` reaches.
    fn improve(
        &mut self,
        solver: &Solver,
        reached: i32,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        let mut target = attainable(reached, self.position.boxes_left() as i32) + 2;
        while let Some(line) = solver.any_reaching(self.position, &self.lines, target, budget)? {
            (self.best, target) = (line, target + 2);
        }
        Ok(())
    }

    /// With no win to be had, draws the safe line after which most safe replies would hand one over.
    /// A tie that has been `reached` is never given up for it, and boxes only for a better trap.
    fn set_trap(
        &mut self,
        solver: &Solver,
        reached: Option<i32>,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        let safe = self.position.safe_lines();
        let (mut traps, mut best_share) = (Vec::new(), 0.0);
        for &line in self.lines.iter().filter(|&&line| safe.contains(line)) {
            if let Some(tie) = reached
                && !solver.line_reaches(self.position, line, tie, budget)?
            {
                continue;
            }
            let (after, mut mistakes) = (self.position.after(line), 0.0);
            for reply in after.safe_lines().iter() {
                mistakes += f32::from(solver.reaches(after.after(reply), self.win, budget)?);
            }
            let share = mistakes / after.safe_lines().len().max(1) as f32;
            if share > best_share {
                (self.best, best_share, traps) = (line, share, vec![line]);
            } else if share == best_share && mistakes > 0.0 {
                traps.push(line);
            }
        }
        if !traps.is_empty() {
            self.lines = traps;
        }
        let worst = -(self.position.boxes_left() as i32);
        self.improve(solver, reached.unwrap_or(worst), budget)
    }
}
