//! What each line of a game cost, proven from the last line backwards.

use std::collections::BTreeMap;
use std::time::Duration;

use super::contrast::Contrast;
use super::mistake::{Mistake, classify};

use super::solving::{lead, solver};
use crate::ai::{Budget, Limit, Reach, Solver, Stopped};
use crate::engine::{Game, Line, Seat};
use crate::table::{Kind, Origin, Record};

/// A mistake becomes a puzzle only if its answers can be checked at once.
const MOST_OPEN_LINES_IN_A_PUZZLE: usize = 26;

const TABLE_MEBIBYTES: usize = 128;

/// One thing that there is to say of a line. Margins are those of its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comment {
    NotChosen(Origin),
    /// After this line a player resigned, from this margin if it is proven.
    Resigned {
        seat: Seat,
        margin: Option<i32>,
    },
    /// Among three or four: the boxes that it offered to the next player.
    Gift(usize),
    Unproven,
    Best {
        seat: Seat,
        margin: i32,
    },
    Mistake {
        mistake: Mistake,
        margin_before: i32,
        margin_after: i32,
    },
}

/// How a game of two stands when no turning point has been found in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    NoTurningPoint,
    NoneInProvenLines,
}

/// What has been proven about one line.
#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    /// The mover's final margin with perfect play, before the line.
    pub margin: i32,
    /// How far the line lowered that.
    pub lost: i32,
    /// The line itself, if it lost nothing.
    pub best: Line,

    /// Never for a line that its player did not choose.
    pub mistake: Option<Mistake>,
}

impl Verdict {
    pub fn changed_the_result(&self) -> bool {
        self.mistake.is_some() && self.margin.signum() != (self.margin - self.lost).signum()
    }
}

/// What has just been proven about the line with this number from 0.
#[derive(Clone, Debug)]
pub struct Finding {
    pub index: usize,
    pub verdict: Verdict,
    pub contrast: Option<Contrast>,
}

#[derive(Clone, Debug)]
pub struct Review {
    pub record: Record,
    /// One for each line; `None` until it is proven.
    pub verdicts: Vec<Option<Verdict>>,
    /// For each mistake, by its line's number from 0.
    pub contrasts: BTreeMap<usize, Contrast>,
}

impl Review {
    /// How long to analyse while someone watches. The opening of a large page would never be proven.
    pub const TIME: Duration = Duration::from_secs(30);
    pub fn new(record: Record) -> Review {
        Review { verdicts: vec![None; record.len()], contrasts: BTreeMap::new(), record }
    }

    pub fn add(&mut self, Finding { index, verdict, contrast }: Finding) {
        self.verdicts[index] = Some(verdict);
        self.contrasts.extend(contrast.map(|contrast| (index, contrast)));
    }

    pub fn is_between_two(&self) -> bool {
        self.record.players().len() == 2
    }

    /// Tells `found` about each line, last line first, until the limit is reached. It is told of a
    /// mistake in the opening again at the end, with its contrast.
    pub fn analyse(record: &Record, limit: &Limit, found: impl FnMut(Finding)) {
        Review::analyse_with(&solver(TABLE_MEBIBYTES), record, limit, found);
    }

    pub fn analyse_with(
        solver: &Solver,
        record: &Record,
        limit: &Limit,
        mut found: impl FnMut(Finding),
    ) {
        let contrasted = |index: usize, verdict: Verdict, budget: &mut Budget| {
            let (before, line) = (record.game().rewound(index), record.game().moves()[index].line);
            let contrast = Contrast::of(solver, &before, verdict.best, line, budget)?;
            Ok(Finding { index, verdict, contrast })
        };
        let (budget, mut put_off) = (&mut limit.start(), Vec::new());
        Review::judge_lines(solver, record, budget, |index, verdict, budget| {
            let is_slow = Reach::is_slow_to_play_out(record.game().rewound(index).position());
            if verdict.mistake.is_some() && !is_slow {
                found(contrasted(index, verdict, budget)?);
            } else {
                put_off.extend(verdict.mistake.map(|_| (index, verdict)));
                found(Finding { index, verdict, contrast: None });
            }
            Ok(())
        });
        for (index, verdict) in put_off {
            let Ok(finding) = contrasted(index, verdict, budget) else { break };
            found(finding);
        }
    }

    /// Every line's verdict that can be had, and no contrasts.
    pub fn of_verdicts(record: &Record, limit: &Limit) -> Review {
        let mut review = Review::new(record.clone());
        Review::judge_lines(
            &solver(TABLE_MEBIBYTES),
            record,
            &mut limit.start(),
            |index, verdict, _| {
                review.verdicts[index] = Some(verdict);
                Ok(())
            },
        );
        review
    }

    /// The mistakes that a moment's search finds, which are those of the ending. `None` unless
    /// the game is between two.
    pub fn mistakes_at_a_glance(record: &Record) -> Option<Vec<(Seat, Mistake)>> {
        const NODES: u64 = 30_000;
        if record.players().len() != 2 {
            return None;
        }
        let (solver, mut mistakes) = (Solver::with_memory(1 << 20), Vec::new());
        Review::judge_lines(
            &solver,
            record,
            &mut Limit::none().nodes(NODES).start(),
            |index, verdict, _| {
                // Nearly every game has a quiet line that cost a box or two, and those would drown the rest.
                let is_subtle = matches!(
                    verdict.mistake,
                    Some(Mistake::WeakSafeLine | Mistake::MissedSacrifice)
                );
                if let Some(kind) =
                    verdict.mistake.filter(|_| !is_subtle || verdict.changed_the_result())
                {
                    mistakes.push((record.game().moves()[index].seat, kind));
                }
                Ok(())
            },
        );
        Some(mistakes)
    }

    fn judge_lines(
        solver: &Solver,
        record: &Record,
        budget: &mut Budget,
        mut found: impl FnMut(usize, Verdict, &mut Budget) -> Result<(), Stopped>,
    ) {
        if record.players().len() != 2 {
            return;
        }
        let mut prove = || {
            let mut after = solver.solve(record.game().position(), budget)?;
            for (index, (played, origin)) in record.moves().enumerate().rev() {
                let game = record.game().rewound(index);
                let (position, line) = (game.position(), played.line);
                let worth = if played.claimed.is_empty() {
                    -after
                } else {
                    played.claimed.len() as i32 + after
                };
                let (value, best) = solver.improve_on(position, line, worth, budget)?;
                let is_mistake = value > worth && origin == Origin::Player;
                let mistake = is_mistake
                    .then(|| classify(solver, position, line, best, budget))
                    .transpose()?;

                found(
                    index,
                    Verdict { margin: lead(&game) + value, lost: value - worth, best, mistake },
                    budget,
                )?;
                after = value;
            }
            Ok::<(), Stopped>(())
        };
        // Reaching the limit leaves the earlier lines unknown.
        let _ = prove();
    }

    /// The last proven line that worsened its player's result.
    pub fn turning_point(&self) -> Option<usize> {
        self.verdicts
            .iter()
            .rposition(|verdict| verdict.is_some_and(|verdict| verdict.changed_the_result()))
    }

    /// Where to begin, for the person in `viewer`: their own turning point, or else their costliest
    /// mistake, or else the game's turning point. Among three or four it is the largest gift.
    pub fn first_stop(&self, viewer: Option<Seat>) -> Option<usize> {
        let own = || {
            (0..self.record.len())
                .filter(|&index| self.is_by(index, viewer) && self.is_marked(index))
        };
        if !self.is_between_two() {
            return own().max_by_key(|&index| self.gift(index));
        }
        let weight = |&index: &usize| {
            self.verdicts[index].map(|verdict| {
                (
                    verdict.changed_the_result(),
                    if verdict.changed_the_result() { 0 } else { verdict.lost },
                )
            })
        };
        let is_mistake =
            |&index: &usize| self.verdicts[index].is_some_and(|verdict| verdict.mistake.is_some());
        viewer.and_then(|_| own().filter(is_mistake).max_by_key(weight)).or(self.turning_point())
    }

    /// The lines worth stopping at: the viewer's own in order, and then the others'.
    pub fn stops(&self, viewer: Option<Seat>) -> Vec<usize> {
        let mut stops: Vec<usize> =
            (0..self.record.len()).filter(|&index| self.is_marked(index)).collect();
        stops.sort_by_key(|&index| !self.is_by(index, viewer));
        stops
    }

    /// With no viewer, every line is.
    pub fn is_by(&self, index: usize, viewer: Option<Seat>) -> bool {
        viewer.is_none_or(|seat| self.record.game().moves()[index].seat == seat)
    }

    /// All the boxes that a seat's own lines offered to the next.
    pub fn gifts_by(&self, seat: Seat) -> usize {
        (0..self.record.len())
            .filter(|&index| self.is_by(index, Some(seat)))
            .map(|index| self.gift(index))
            .sum()
    }

    pub fn conclusion(&self) -> Option<Conclusion> {
        if !self.is_between_two()
            || self.turning_point().is_some()
            || !self.record.resignations().is_empty()
        {
            return None;
        }
        Some(if self.unproven_lines() == 0 {
            Conclusion::NoTurningPoint
        } else {
            Conclusion::NoneInProvenLines
        })
    }

    /// How many lines have no verdict. They are the game's first.
    pub fn unproven_lines(&self) -> usize {
        self.verdicts.iter().filter(|verdict| verdict.is_none()).count()
    }

    /// The first seat's final margin with perfect play after a line, if that is proven.
    pub fn first_seats_margin_after(&self, index: usize) -> Option<i32> {
        let verdict = self.verdicts[index]?;
        let margin = verdict.margin - verdict.lost;
        Some(if self.record.game().moves()[index].seat == Seat::FIRST { margin } else { -margin })
    }

    /// The game before a line, if it is a mistake that the reviewer should meet again as a puzzle.
    /// With no `reviewer`, those of everyone at this keyboard count.
    pub fn puzzle_before(&self, index: usize, reviewer: Option<Seat>) -> Option<Game> {
        let before = self.record.game().rewound(index);
        let seat = before.turn()?;
        let is_own =
            reviewer.map_or(self.record.player(seat).kind == Kind::Person, |own| own == seat);
        let is_small = before.position().open_lines().len() <= MOST_OPEN_LINES_IN_A_PUZZLE;
        // Progress keeps a puzzle as a list of lines from an empty page.
        (is_own
            && is_small
            && before.start().is_none()
            && self.verdicts[index]?.changed_the_result())
        .then_some(before)
    }

    /// How many boxes a line that its player chose offered to the next.
    fn gift(&self, index: usize) -> usize {
        let chosen = self
            .record
            .moves()
            .nth(index)
            .filter(|&(played, origin)| origin == Origin::Player && played.claimed.is_empty());
        chosen
            .map_or(0, |(played, _)| self.record.game().rewound(index).position().gift(played.line))
    }

    /// Whether a line is worth stopping at: a mistake, a gift among three or four, or a resignation.
    pub fn is_marked(&self, index: usize) -> bool {
        if self.is_followed_by_resignation(index) {
            true
        } else if self.is_between_two() {
            self.verdicts[index].is_some_and(|verdict| verdict.mistake.is_some())
        } else {
            self.gift(index) > 0
        }
    }

    pub fn comments(&self, index: usize) -> Vec<Comment> {
        let mut comments = self.comments_on_line(index);
        for resignation in self
            .record
            .resignations()
            .iter()
            .filter(|resignation| resignation.after_lines == index + 1)
        {
            let seat = resignation.seat;
            let margin = self
                .first_seats_margin_after(index)
                .map(|margin| if seat == Seat::FIRST { margin } else { -margin });
            comments.push(Comment::Resigned { seat, margin });
        }
        comments
    }

    fn is_followed_by_resignation(&self, index: usize) -> bool {
        self.record.resignations().iter().any(|resignation| resignation.after_lines == index + 1)
    }

    fn comments_on_line(&self, index: usize) -> Vec<Comment> {
        let Some((_, origin)) = self.record.moves().nth(index) else { return Vec::new() };
        if origin != Origin::Player {
            return vec![Comment::NotChosen(origin)];
        }
        if !self.is_between_two() {
            let gift = self.gift(index);
            return if gift > 0 { vec![Comment::Gift(gift)] } else { Vec::new() };
        }
        match self.verdicts[index] {
            None => vec![Comment::Unproven],
            Some(Verdict { margin, mistake: None, .. }) => {
                vec![Comment::Best { seat: self.record.game().moves()[index].seat, margin }]
            }
            Some(Verdict { margin, lost, mistake: Some(mistake), .. }) => vec![Comment::Mistake {
                mistake,
                margin_before: margin,
                margin_after: margin - lost,
            }],
        }
    }
}
