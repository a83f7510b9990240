//! What the coach says of a game's lines.

use serde::Serialize;

use super::catalogue::{Catalogue, message};
use super::coach::result_and_margin;
use super::contrast::Audience;
use crate::coach::{Comment, Conclusion, Mistake, Review};
use crate::engine::Seat;
use crate::table::{Origin, Record};

/// What a remark is about, so that a front end can set it apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum RemarkKind {
    Plain,
    Mistake,
    AfterWorse,
    AfterBetter,
}

impl Catalogue {
    pub fn mistake(&self, mistake: Mistake) -> String {
        message!(self, MISTAKE_NAME, "mistake" => mistake.keyword())
    }

    pub fn comment(&self, record: &Record, comment: Comment) -> String {
        match comment {
            Comment::Resigned { seat, margin } => {
                let name = record.player(seat).name.as_str();
                match margin.map(result_and_margin) {
                    Some((result, margin)) => {
                        message!(self, REVIEW_RESIGNED_FROM, "name" => name, "result" => result, "margin" => margin)
                    }
                    None => message!(self, REVIEW_RESIGNED, "name" => name),
                }
            }
            Comment::NotChosen(Origin::Quick) => message!(self, REVIEW_BY_QUICK_START),
            Comment::NotChosen(Origin::Timer) => message!(self, REVIEW_BY_TIMER),
            Comment::NotChosen(_) => message!(self, REVIEW_BY_COMPUTER),
            Comment::Gift(boxes) => message!(self, REVIEW_GIFT, "boxes" => boxes),
            Comment::Unproven => message!(self, REVIEW_UNPROVEN),
            Comment::Best { seat, margin } => {
                let name = record.player(seat).name.as_str();
                let (result, margin) = result_and_margin(margin);
                message!(self, REVIEW_BEST, "name" => name, "result" => result, "margin" => margin)
            }
            Comment::Mistake { mistake, margin_before, margin_after } => {
                let (result, margin) = result_and_margin(margin_before);
                let (result_after, margin_after) = result_and_margin(margin_after);
                message!(self, REVIEW_MISTAKE, "mistake" => mistake.keyword(),
                    "result" => result, "margin" => margin,
                    "result-after" => result_after, "margin-after" => margin_after)
            }
        }
    }

    /// A comment on a line, for `viewer`, to whom someone else's mistake was a chance.
    pub fn remark(
        &self,
        review: &Review,
        index: usize,
        comment: Comment,
        viewer: Option<Seat>,
    ) -> String {
        let Comment::Mistake { mistake, margin_before, margin_after } = comment else {
            return self.comment(&review.record, comment);
        };
        if review.is_by(index, viewer) {
            return self.comment(&review.record, comment);
        }
        let ((result, margin), (result_after, margin_after)) =
            (result_and_margin(-margin_before), result_and_margin(-margin_after));
        message!(self, REVIEW_CHANCE, "name" => line_and_name(review, index).1, "mistake" => mistake.keyword(),
            "result" => result, "margin" => margin, "result-after" => result_after, "margin-after" => margin_after)
    }

    /// What stands beside the board while it shows one line of a review.
    pub fn remarks(
        &self,
        review: &Review,
        index: usize,
        viewer: Option<Seat>,
    ) -> Vec<(String, RemarkKind)> {
        let mut remarks = Vec::new();
        for comment in review.comments(index) {
            let is_mistake = matches!(comment, Comment::Mistake { .. });
            let kind = if is_mistake { RemarkKind::Mistake } else { RemarkKind::Plain };
            remarks.push((self.remark(review, index, comment, viewer), kind));
        }
        if let Some(contrast) = review.contrasts.get(&index) {
            let audience = Audience { record: &review.record, viewer };
            remarks.extend(self.no_short_reason(contrast).map(|text| (text, RemarkKind::Plain)));
            remarks.push((self.after_worse(contrast, audience), RemarkKind::AfterWorse));
            remarks.push((self.after_better(contrast, audience), RemarkKind::AfterBetter));
        }
        remarks
    }

    pub fn conclusion(&self, conclusion: Conclusion) -> String {
        match conclusion {
            Conclusion::NoTurningPoint => message!(self, REVIEW_NO_TURNING_POINT),
            Conclusion::NoneInProvenLines => message!(self, REVIEW_NO_TURNING_POINT_YET),
        }
    }

    pub fn unproven_lines(&self, lines: usize) -> String {
        message!(self, REVIEW_UNPROVEN_LINES, "lines" => lines)
    }

    /// Where a review is when it shows the first `shown` lines.
    pub fn place_in_review(&self, review: &Review, shown: usize) -> String {
        let lines = review.record.len();
        let Some(index) = shown.checked_sub(1) else {
            return message!(self, REVIEW_START, "lines" => lines);
        };
        let (line, name) = line_and_name(review, index);
        if review.turning_point() == Some(index) {
            message!(self, REVIEW_TURNING_LINE,
                "number" => shown, "lines" => lines, "line" => line, "name" => name)
        } else {
            message!(self, REVIEW_LINE, "number" => shown, "lines" => lines, "line" => line, "name" => name)
        }
    }

    /// Everything about one line, as a paragraph.
    pub fn reviewed_line(&self, review: &Review, index: usize, viewer: Option<Seat>) -> String {
        let (line, name) = line_and_name(review, index);
        let mut sentences = vec![
            message!(self, REVIEW_MARKED_LINE, "number" => index + 1, "line" => line, "name" => name),
        ];
        if review.turning_point() == Some(index) {
            sentences.push(message!(self, REVIEW_TURNING_POINT));
        }
        sentences.extend(
            review
                .comments(index)
                .into_iter()
                .map(|comment| self.remark(review, index, comment, viewer)),
        );
        if let Some(contrast) = review.contrasts.get(&index) {
            let audience = Audience { record: &review.record, viewer };
            sentences.push(
                message!(self, REVIEW_BETTER, "line" => contrast.better.lines[0].to_string()),
            );
            sentences.extend(self.no_short_reason(contrast));
            sentences.extend([
                self.after_better(contrast, audience),
                self.after_worse(contrast, audience),
            ]);
        }
        sentences.join(" ")
    }
}

fn line_and_name(review: &Review, index: usize) -> (String, &str) {
    let played = review.record.game().moves()[index];
    (played.line.to_string(), review.record.player(played.seat).name.as_str())
}
