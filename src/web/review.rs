//! The coach's review of a finished game, worded line by line for the web page to step through.

use std::net::IpAddr;

use serde::Serialize;

use crate::coach::Review;
use crate::driver::Reviews;
use crate::engine::{Seat, Square};
use crate::net::protocol::room::RoomRefusal;
use crate::present::{Catalogue, RemarkKind};
use crate::table::Record;

/// A game that one browser may have reviewed.
#[derive(Clone)]
pub struct FinishedGame {
    /// As the table has it, so that everyone there shares one search.
    pub record: Record,
    /// With the computer's names in the browser's language.
    pub as_shown: Record,
    pub viewer: Option<Seat>,
    pub words: &'static Catalogue,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct WordedReview {
    game: String,
    is_done: bool,
    /// The step to open at.
    first_step: usize,
    /// What to say there, if the game had no turning point.
    conclusion: Option<String>,
    /// The start, and then one for each line.
    steps: Vec<ReviewStep>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ReviewStep {
    headline: String,
    remarks: Vec<ReviewRemark>,
    /// Whether it is a mistake, or among three or four a gift.
    is_stop: bool,
    /// How many lines the board shows. A mistake is shown where the choice was made.
    lines_drawn: usize,
    scores: Vec<usize>,
    /// The boxes that this step's line claimed.
    claims: Vec<(u8, u8)>,
    worse_line: Option<String>,
    better_line: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewRemark {
    text: String,
    kind: RemarkKind,
}

impl FinishedGame {
    /// As far as the coach has got.
    pub fn review(self, reviews: &Reviews, from: IpAddr) -> Result<WordedReview, RoomRefusal> {
        let progress = reviews.progress(from, &self.record)?;
        let (review, lines) =
            (Review { record: self.as_shown.clone(), ..progress.review }, self.record.len());
        let conclusion = review.conclusion().filter(|_| progress.is_done);
        Ok(WordedReview {
            game: self.record.id.0.to_string(),
            is_done: progress.is_done,
            first_step: review.first_stop(self.viewer).map_or(lines, |index| index + 1),
            conclusion: conclusion.map(|conclusion| self.words.conclusion(conclusion)),
            steps: (0..=lines).map(|shown| self.step(&review, shown)).collect(),
        })
    }

    fn step(&self, review: &Review, shown: usize) -> ReviewStep {
        let (game, index) = (review.record.game(), shown.checked_sub(1));
        let contrast = index.and_then(|index| review.contrasts.get(&index));
        let lines_drawn = shown - usize::from(contrast.is_some());
        let remarks = index.iter().flat_map(|&at| self.words.remarks(review, at, self.viewer));
        let claims = index.iter().flat_map(|&at| game.moves()[at].claimed.iter());
        ReviewStep {
            headline: self.words.place_in_review(review, shown),
            remarks: remarks.map(|(text, kind)| ReviewRemark { text, kind }).collect(),
            is_stop: index.is_some_and(|index| review.is_marked(index)),
            lines_drawn,
            scores: game.rewound(lines_drawn).scores().to_vec(),
            claims: claims.map(Square::place).collect(),
            worse_line: contrast.map(|contrast| contrast.worse.lines[0].to_string()),
            better_line: contrast.map(|contrast| contrast.better.lines[0].to_string()),
        }
    }
}
