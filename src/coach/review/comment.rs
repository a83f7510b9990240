//! What there is to say of each line, and of the whole game.

use super::verdict::GradedMistake;
use super::{Outlook, Review};
use crate::engine::Seat;
use crate::table::Origin;

/// One thing that there is to say of a line. Margins are those of its player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comment {
    NotChosen(Origin),
    /// A player resigned here, from this margin if it is proven.
    Resigned {
        seat: Seat,
        margin: Option<i32>,
    },
    /// Among three or four: the boxes that it offered to the next player.
    Gift(usize),
    Unproven,
    Best,
    Mistake {
        mistake: GradedMistake,
        margin_before: i32,
        margin_after: i32,
    },
    Outlook(Outlook),
    /// It is the page's last line.
    Ended,
}

/// How a game of two stands when no turning point has been found in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    NoTurningPoint,
    NoneInProvenLines,
}

impl Review {
    pub fn conclusion(&self) -> Option<Conclusion> {
        if !self.is_between_two()
            || self.turning_point().is_some()
            || !self.record.resignations().is_empty()
            || self.record.ruling().is_some()
        {
            return None;
        }
        Some(if self.unproven_lines() == 0 {
            Conclusion::NoTurningPoint
        } else {
            Conclusion::NoneInProvenLines
        })
    }

    /// For the page after `shown` lines, of which the last is the one in question.
    pub fn comments(&self, shown: usize) -> Vec<Comment> {
        let index = shown.checked_sub(1);
        let mut comments: Vec<Comment> =
            index.and_then(|at| self.comment_on(at)).into_iter().collect();
        let outlook = index.and_then(|index| self.outlook_after(index));
        let mut resigners = self.resigners_after(shown).peekable();
        let resigning_tells_outlook =
            resigners.peek().is_some() && matches!(outlook, Some(Outlook::Proven(_)));
        if shown == self.record.len() && self.record.game().turn().is_none() {
            comments = vec![Comment::Ended];
        } else if !resigning_tells_outlook && index.and_then(|at| self.grade(at)).is_none() {
            comments.extend(outlook.map(Comment::Outlook));
        }
        for seat in resigners {
            let margin = match outlook {
                Some(Outlook::Proven(margin)) if seat == Seat::FIRST => Some(margin),
                Some(Outlook::Proven(margin)) => Some(-margin),
                _ => None,
            };
            comments.push(Comment::Resigned { seat, margin });
        }
        comments
    }

    fn comment_on(&self, index: usize) -> Option<Comment> {
        let (_, origin) = self.record.moves().nth(index)?;
        if origin != Origin::Player {
            return Some(Comment::NotChosen(origin));
        }
        if !self.is_between_two() {
            return Some(self.gift(index)).filter(|&gift| gift > 0).map(Comment::Gift);
        }
        let Some(verdict) = self.verdicts[index] else { return Some(Comment::Unproven) };
        Some(match verdict.mistake {
            None => Comment::Best,
            Some(mistake) => Comment::Mistake {
                mistake,
                margin_before: verdict.margin,
                margin_after: verdict.margin - verdict.lost,
            },
        })
    }
}
