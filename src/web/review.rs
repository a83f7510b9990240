//! The coach's review of a finished game, worded line by line for the web page to step through.

use std::net::IpAddr;

use serde::Serialize;

use crate::coach::{Review, Tint};
use crate::driver::Reviews;
use crate::engine::{Seat, Square};
use crate::net::protocol::room::RoomRefusal;
use crate::present::{Catalogue, Prose, RemarkKind, Term};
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
    terms: Vec<Term>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ReviewStep {
    headline: String,
    remarks: Vec<ReviewRemark>,
    /// Which of the review's terms they use.
    terms: Vec<usize>,
    /// Whether it is a mistake, or among three or four a gift.
    is_stop: bool,
    /// How many lines the board shows. A mistake is shown where the choice was made.
    lines_drawn: usize,
    scores: Vec<usize>,
    /// The boxes that this step's line claimed.
    claims: Vec<(u8, u8)>,
    worse_line: Option<String>,
    better_line: Option<String>,
    /// The boxes that the remarks speak of.
    shaded: Vec<((u8, u8), Tint)>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewRemark {
    /// Each with the tint of the boxes that it names.
    parts: Vec<(String, Option<Tint>)>,
    kind: RemarkKind,
}

impl FinishedGame {
    /// As far as the coach has got.
    pub fn review(self, reviews: &Reviews, from: IpAddr) -> Result<WordedReview, RoomRefusal> {
        let progress = reviews.progress(from, &self.record)?;
        let (review, lines) =
            (Review { record: self.as_shown.clone(), ..progress.review }, self.record.len());
        let conclusion = review.conclusion().filter(|_| progress.is_done);
        let focus =
            review.focus(self.viewer).filter(|_| progress.is_done || review.has_found_focus());
        let terms = self.words.terms();
        Ok(WordedReview {
            game: self.record.id.0.to_string(),
            is_done: progress.is_done,
            first_step: focus.map_or(lines, |index| index + 1),
            conclusion: conclusion.map(|conclusion| self.words.conclusion(conclusion)),
            steps: (0..=lines).map(|shown| self.step(&review, shown, &terms)).collect(),
            terms,
        })
    }

    fn step(&self, review: &Review, shown: usize, terms: &[Term]) -> ReviewStep {
        let (game, index) = (review.record.game(), shown.checked_sub(1));
        let (lines_drawn, shades) = (review.lines_on_the_page(shown), review.shades(shown));
        let mut remarks = self.words.remarks(review, shown, self.viewer, &shades);
        if shown == 0 || shown == review.record.len() {
            let summaries = self.words.summaries(review).into_iter();
            remarks.extend(summaries.map(|text| (text.into(), RemarkKind::Plain)));
        }
        let all_text: String = remarks.iter().map(|(prose, _)| prose.to_string()).collect();
        let claims = index.iter().flat_map(|&at| game.moves()[at].claimed.iter());
        let lines = index.and_then(|index| review.drawn_and_better(index));
        let mut shaded = Vec::new();
        for shade in shades {
            shaded.extend(shade.boxes.iter().map(|square| (square.place(), shade.tint)));
        }
        ReviewStep {
            headline: self.words.place_in_review(review, shown),
            remarks: remarks
                .into_iter()
                .map(|(Prose(parts), kind)| ReviewRemark { parts, kind })
                .collect(),
            terms: (0..terms.len()).filter(|&term| terms[term].is_used_in(&all_text)).collect(),
            is_stop: index.is_some_and(|index| review.is_marked(index)),
            lines_drawn,
            scores: game.rewound(lines_drawn).scores().to_vec(),
            claims: claims.map(Square::place).collect(),
            worse_line: lines.map(|(drawn, _)| drawn.to_string()),
            better_line: lines.map(|(_, better)| better.to_string()),
            shaded,
        }
    }
}
