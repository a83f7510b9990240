//! What the coach says of a game's lines.

use serde::Serialize;

use super::catalogue::{Catalogue, message};
use super::coach::result_and_margin;
use super::contrast::Audience;
use super::prose::Prose;
use crate::ai::Level;
use crate::coach::{Comment, Conclusion, Grade, GradedMistake, Mistake, Review, Shade, Summary};
use crate::engine::Seat;
use crate::table::{Forfeit, Origin};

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

    /// What stands beside the page while a review is at line `shown`, counted from 1.
    pub fn remarks(
        &self,
        review: &Review,
        shown: usize,
        viewer: Option<Seat>,
        shades: &[Shade],
    ) -> Vec<(Prose, RemarkKind)> {
        let mut remarks = Vec::new();
        for comment in review.comments(shown) {
            let text = self.comment(review, shown, comment, viewer).into();
            let Comment::Mistake { mistake, .. } = comment else {
                remarks.push((text, RemarkKind::Plain));
                continue;
            };
            remarks.push((text, RemarkKind::Mistake));
            remarks.extend(self.reason(review, shown - 1, viewer, shades));
            let seen_by =
                message!(self, REVIEW_SEEN_BY, "level" => self.level_name(mistake.seen_by));
            remarks.push((seen_by.into(), RemarkKind::Plain));
        }
        remarks
    }

    /// For a mistake: something of each of its lines, and whatever is to be said in place of a reason.
    pub fn reason(
        &self,
        review: &Review,
        index: usize,
        viewer: Option<Seat>,
        shades: &[Shade],
    ) -> Vec<(Prose, RemarkKind)> {
        let Some((drawn, better)) = review.drawn_and_better(index) else { return Vec::new() };
        let audience = Audience { record: &review.record, viewer, shades };
        if let Some(contrast) = review.contrasts.get(&index)
            && let Some(of_worse) = self.consequence(contrast, &contrast.worse, audience)
            && let Some(of_better) = self.consequence(contrast, &contrast.better, audience)
        {
            return vec![(of_worse, RemarkKind::AfterWorse), (of_better, RemarkKind::AfterBetter)];
        }
        let no_reason = match review.verdicts[index].and_then(|verdict| verdict.mistake) {
            Some(GradedMistake { grade: Grade::Deep, .. }) => message!(self, REVIEW_DEEP),
            Some(GradedMistake { seen_by: Level::Easy | Level::Normal, .. }) => {
                message!(self, REVIEW_MORE_THAN_THE_GIFT)
            }
            _ => self.no_reason(),
        };
        vec![
            (
                message!(self, REVIEW_DRAWN, "line" => drawn.to_string()).into(),
                RemarkKind::AfterWorse,
            ),
            (
                message!(self, REVIEW_BETTER, "line" => better.to_string()).into(),
                RemarkKind::AfterBetter,
            ),
            (no_reason.into(), RemarkKind::Plain),
        ]
    }

    fn comment(
        &self,
        review: &Review,
        shown: usize,
        comment: Comment,
        viewer: Option<Seat>,
    ) -> String {
        let record = &review.record;
        match comment {
            Comment::Resigned { seat, margin } => {
                let name = record.player(seat).name.as_str();
                let cause = record.forfeit_of(seat).map_or("", Forfeit::keyword);
                match margin.map(result_and_margin) {
                    Some((result, margin)) => {
                        message!(self, REVIEW_RESIGNED_FROM, "name" => name, "cause" => cause, "result" => result, "margin" => margin)
                    }
                    None => message!(self, REVIEW_RESIGNED, "name" => name, "cause" => cause),
                }
            }
            Comment::NotChosen(Origin::Quick) => message!(self, REVIEW_BY_QUICK_START),
            Comment::NotChosen(Origin::Timer) => message!(self, REVIEW_BY_TIMER),
            Comment::NotChosen(_) => message!(self, REVIEW_BY_COMPUTER),
            Comment::Gift(boxes) => message!(self, REVIEW_GIFT, "boxes" => boxes),
            Comment::Unproven => message!(self, REVIEW_UNPROVEN),
            Comment::Best => message!(self, REVIEW_BEST),
            Comment::Outlook(outlook) => self.outlook(record, outlook),
            Comment::Ended => {
                message!(self, REVIEW_ENDED, "verdict" => self.verdict(record).unwrap_or_default())
            }
            Comment::Mistake { mistake, margin_before, margin_after } => self.graded_mistake(
                review,
                shown - 1,
                mistake,
                [margin_before, margin_after],
                viewer,
            ),
        }
    }

    /// To the viewer, someone else's mistake was a chance.
    fn graded_mistake(
        &self,
        review: &Review,
        index: usize,
        GradedMistake { kind, grade, .. }: GradedMistake,
        margins: [i32; 2],
        viewer: Option<Seat>,
    ) -> String {
        let is_own = review.is_by(index, viewer);
        let [before, after] = margins.map(|margin| {
            let (result, margin) = result_and_margin(if is_own { margin } else { -margin });
            message!(self, REVIEW_RESULT, "result" => result, "margin" => margin)
        });
        let (mistake, grade) = (kind.keyword(), grade.keyword());
        if is_own {
            message!(self, REVIEW_MISTAKE, "grade" => grade, "mistake" => mistake, "before" => before, "after" => after)
        } else {
            message!(self, REVIEW_CHANCE, "name" => line_and_name(review, index).1,
                "grade" => grade, "mistake" => mistake, "before" => before, "after" => after)
        }
    }

    /// The mistakes that are held against a player.
    pub fn mistake_counts(&self, summary: Summary) -> String {
        let mut counts = Vec::new();
        if summary.blunders > 0 {
            counts.push(message!(self, SUMMARY_BLUNDERS, "count" => summary.blunders));
        }
        if summary.slips > 0 {
            counts.push(message!(self, SUMMARY_SLIPS, "count" => summary.slips));
        }
        if counts.is_empty() { message!(self, SUMMARY_NO_MISTAKES) } else { counts.join(", ") }
    }

    /// A sentence for each player who has a proven choice.
    pub fn summaries(&self, review: &Review) -> Vec<String> {
        let of_seat = |seat| {
            let summary = review.summary(seat);
            Some(message!(self, SUMMARY, "name" => review.record.player(seat).name.as_str(),
                "percent" => summary.accuracy()?, "counts" => self.mistake_counts(summary), "deep" => summary.deep))
        };
        review.record.game().seats().filter_map(of_seat).collect()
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
        let has_reason = review.contrasts.get(&index).is_some_and(|contrast| contrast.has_reason());
        for (prose, kind) in self.remarks(review, index + 1, viewer, &[]) {
            // Rows of text have no tick to say which line this is about.
            if kind == RemarkKind::AfterBetter && has_reason {
                let better = review.drawn_and_better(index).map(|(_, better)| better.to_string());
                sentences.extend(better.map(|line| message!(self, REVIEW_BETTER, "line" => line)));
            }
            sentences.push(prose.to_string());
        }
        sentences.join(" ")
    }
}

fn line_and_name(review: &Review, index: usize) -> (String, &str) {
    let played = review.record.game().moves()[index];
    (played.line.to_string(), review.record.player(played.seat).name.as_str())
}
