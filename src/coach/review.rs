//! What each line of a game cost, proven from the last line backwards.

use super::reason::Reason;
use super::{boxes, lead, result_words, solver};
use crate::ai::{Budget, Limit, Solver, Stopped};
use crate::engine::{Line, Position};
use crate::table::{Origin, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    GaveAway,
    WrongChain,
    PairByItsEnd,
    MissedDoubleCross,
    HandedBackTooMuch,
    MissedABox,
    WrongBoxFirst,
    LostTheCount,
    MissedSacrifice,
    WeakSafeLine,
}

impl Mistake {
    pub fn name(self) -> &'static str {
        match self {
            Mistake::GaveAway => "gave away a box while a safe line was better",
            Mistake::WrongChain => "opened the wrong chain",
            Mistake::PairByItsEnd => "opened a pair by its end",
            Mistake::MissedDoubleCross => "missed the double-cross",
            Mistake::HandedBackTooMuch => "handed back too much",
            Mistake::MissedABox => "missed a box that was on offer",
            Mistake::WrongBoxFirst => "took the boxes in the wrong order",
            Mistake::LostTheCount => "lost the long-chain count",
            Mistake::MissedSacrifice => "missed a sacrifice",
            Mistake::WeakSafeLine => "chose the wrong safe line",
        }
    }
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
    pub reason: Reason,
    /// Never for a line that its player did not choose.
    pub mistake: Option<Mistake>,
}

impl Verdict {
    pub fn changed_the_result(&self) -> bool {
        self.mistake.is_some() && self.margin.signum() != (self.margin - self.lost).signum()
    }
}

#[derive(Clone, Debug)]
pub struct Review {
    pub record: Record,
    /// One for each line; `None` until it is proven.
    pub verdicts: Vec<Option<Verdict>>,
}

impl Review {
    pub fn new(record: Record) -> Review {
        Review { verdicts: vec![None; record.len()], record }
    }

    pub fn is_between_two(&self) -> bool {
        self.record.players().len() == 2
    }

    /// Gives `found` each line's number and verdict, last line first, until the limit is reached.
    pub fn analyse(record: &Record, limit: &Limit, mut found: impl FnMut(usize, Verdict)) {
        if record.players().len() != 2 {
            return;
        }
        let (solver, budget) = (solver(128), &mut limit.start());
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
                    .then(|| name_mistake(&solver, position, line, best, budget))
                    .transpose()?;
                let reason = Reason::of(position, best, 2);
                found(
                    index,
                    Verdict {
                        margin: lead(&game) + value,
                        lost: value - worth,
                        best,
                        reason,
                        mistake,
                    },
                );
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

    /// What to say of a game of two in which no turning point has been found.
    pub fn no_turning_point(&self) -> Option<&'static str> {
        let words = if self.verdicts.iter().all(Option::is_some) {
            "No mistake changed the result: with best play, this is how it ends."
        } else {
            "No mistake changed the result in the lines that have been proven."
        };
        (self.is_between_two() && self.turning_point().is_none()).then_some(words)
    }

    /// How many boxes a line that its player chose offered to the next.
    pub fn gift(&self, index: usize) -> usize {
        let chosen = self
            .record
            .moves()
            .nth(index)
            .filter(|&(played, origin)| origin == Origin::Player && played.claimed.is_empty());
        chosen
            .map_or(0, |(played, _)| self.record.game().rewound(index).position().gift(played.line))
    }

    /// Whether a line is worth stopping at: a mistake, or among three or four a gift.
    pub fn is_marked(&self, index: usize) -> bool {
        if self.is_between_two() {
            self.verdicts[index].is_some_and(|verdict| verdict.mistake.is_some())
        } else {
            self.gift(index) > 0
        }
    }

    /// What there is to say of a line, a sentence at a time.
    pub fn comments(&self, index: usize) -> Vec<String> {
        let Some((_, origin)) = self.record.moves().nth(index) else { return Vec::new() };
        let unchosen = match origin {
            Origin::Player => None,
            Origin::Quick => Some("The quick start drew this line."),
            Origin::Timer => Some("The timer drew this line."),
            Origin::Finish | Origin::Cover => Some("The computer drew this line for them."),
        };
        match (unchosen, self.verdicts[index]) {
            (Some(words), _) => vec![words.to_owned()],
            _ if !self.is_between_two() => Some(self.gift(index))
                .filter(|&gift| gift > 0)
                .map(|gift| format!("A gift of {}.", boxes(gift)))
                .into_iter()
                .collect(),
            (_, None) => vec!["Unknown: this line has not been proven either way.".to_owned()],
            (_, Some(Verdict { margin, mistake: None, .. })) => {
                vec![format!("A best line: it keeps {}.", result_words(margin))]
            }
            (_, Some(Verdict { margin, lost, best, reason, mistake: Some(mistake) })) => vec![
                format!(
                    "Mistake: {}, and {} became {}.",
                    mistake.name(),
                    result_words(margin),
                    result_words(margin - lost)
                ),
                format!("Better: {best}. {reason}"),
            ],
        }
    }
}

fn name_mistake(
    solver: &Solver,
    position: Position,
    line: Line,
    best: Line,
    budget: &mut Budget,
) -> Result<Mistake, Stopped> {
    let claims = |line| position.claiming_lines().contains(line);
    let is_safe = |line| position.gift(line) == 0;
    Ok(match (claims(line), claims(best)) {
        (true, true) => Mistake::WrongBoxFirst,
        // Handing back is a line in the very chain that is on offer.
        (false, true)
            if !(position.run_through(line).lines & position.claiming_lines()).is_empty() =>
        {
            Mistake::HandedBackTooMuch
        }
        (false, true) => Mistake::MissedABox,
        _ if !position.claiming_lines().is_empty() => Mistake::MissedDoubleCross,
        _ if !is_safe(line) && is_safe(best) => Mistake::GaveAway,
        _ if position.run_through(line) == position.run_through(best) => Mistake::PairByItsEnd,
        _ if !is_safe(line) => Mistake::WrongChain,
        _ if !solver.wins_control(position.after(best), budget)?
            && solver.wins_control(position.after(line), budget)? =>
        {
            Mistake::LostTheCount
        }
        _ if is_safe(best) => Mistake::WeakSafeLine,
        _ => Mistake::MissedSacrifice,
    })
}
