//! The coach's review of a finished game, worded line by line for the web page to step through.

use serde::Serialize;

use super::Pupil;
use super::finished::GameToReview;
use super::remark::{Remark, Remarks};
use super::task_name::{TaskLink, TaskName};
use crate::coach::{Grade, Outlook, Review, Task};
use crate::driver::ReviewProgress;
use crate::engine::Seat;
use crate::present::Catalogue;
use crate::web::responses::{Declined, Packed};
use crate::web::sheet::{Chains, Diagram, Mark, Sheet};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct WordedReview {
    sheet: Sheet,
    is_done: bool,
    /// For each player who has a proven choice: their accuracy, blunders and slips.
    summaries: Vec<Option<(usize, usize, usize)>>,
    /// The step to open at.
    first_step: usize,
    /// The start, and then one for each line.
    steps: Vec<ReviewStep>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ReviewStep {
    headline: String,
    remarks: Vec<Remark>,
    /// A mistake is shown where the choice was made.
    diagram: Diagram,
    /// Whether it is a mistake, or among three or four a gift.
    is_stop: bool,
    grade: Option<Grade>,
    /// How far the first player is then ahead, from -1 to 1, and whether that is proven.
    lean: Option<(f32, bool)>,
    /// The one that would have prevented the mistake.
    lesson: Option<TaskLink>,
}

struct Wording<'a> {
    words: &'a Catalogue,
    review: Review,
    viewer: Option<Seat>,
    widest_margin: i32,
    /// The step to open at, and what to say there if the game had no turning point.
    opening: (usize, Option<String>),
}

impl Wording<'_> {
    fn step(&self, shown: usize) -> ReviewStep {
        let (words, review, index) = (self.words, &self.review, shown.checked_sub(1));
        let shades = review.shades(shown);
        let mut diagram = Diagram::after(review.lines_on_the_page(shown));
        diagram.shade(&shades);
        let on_the_page = review.record.game().rewound(diagram.lines_drawn);
        diagram.chains = Chains::of(words, &on_the_page, self.viewer);
        if let Some((drawn, better)) = index.and_then(|index| review.drawn_and_better(index)) {
            diagram.recent = 0;
            diagram.mark(drawn, Mark::Worse);
            diagram.mark(better, Mark::Better);
        }

        let mut remarks = Remarks::new(words);
        if let (first_step, Some(conclusion)) = &self.opening
            && shown == *first_step
        {
            remarks.add_text(conclusion);
        }
        for (prose, kind) in words.remarks(review, shown, self.viewer, &shades) {
            remarks.add(prose, kind);
        }
        if shown == 0 || shown == review.record.len() {
            words.summaries(review).iter().for_each(|summary| remarks.add_text(summary));
        }

        let mistake = index.and_then(|index| review.verdicts[index]?.mistake);
        let lean = |outlook: Outlook| {
            (outlook.lean(self.widest_margin), matches!(outlook, Outlook::Proven(_)))
        };
        ReviewStep {
            headline: words.place_in_review(review, shown),
            remarks: remarks.all,
            diagram,
            is_stop: index.is_some_and(|index| review.is_marked(index)),
            grade: mistake.map(|mistake| mistake.grade),
            lean: index.and_then(|index| review.outlook_after(index)).map(lean),
            lesson: mistake.map(|mistake| mistake.idea).and_then(|idea| {
                let task = TaskName::of(&Task::lesson_on(idea))?;
                Some(TaskLink { label: words.idea_name(idea), task })
            }),
        }
    }
}

impl WordedReview {
    fn of(words: &Catalogue, progress: ReviewProgress, viewer: Option<Seat>) -> WordedReview {
        let ReviewProgress { mut review, is_done } = progress;
        review.record = words.record_to_show(&review.record);
        let lines = review.record.len();
        let focus = review.focus(viewer).filter(|_| is_done || review.has_found_focus());
        let first_step = focus.map_or(lines, |index| index + 1);
        let conclusion = review.conclusion().filter(|_| is_done);
        let summary = |seat| {
            let summary = review.summary(seat);
            Some((summary.accuracy()?, summary.blunders, summary.slips))
        };
        let summaries = review.record.game().seats().map(summary).collect();
        let wording = Wording {
            words,
            viewer,
            widest_margin: review.widest_margin(),
            opening: (first_step, conclusion.map(|conclusion| words.conclusion(conclusion))),
            review,
        };
        WordedReview {
            sheet: Sheet::of(words, &wording.review.record),
            is_done,
            summaries,
            first_step,
            steps: (0..=lines).map(|shown| wording.step(shown)).collect(),
        }
    }
}

pub(super) async fn so_far(pupil: &Pupil<'_>, game: GameToReview) -> Result<Packed, Declined> {
    let ((record, viewer), words) = (game.read()?, pupil.words());
    let progress = pupil.coaching().reviews.progress(pupil.asker.from, &record)?;
    pupil.work(move || Ok(Packed::json(&WordedReview::of(words, progress, viewer)))).await
}
