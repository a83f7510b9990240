//! A game played on against Master from a line of its review. It is at no table, and is not kept.

use serde::{Deserialize, Serialize};

use super::Pupil;
use super::finished::{GameToReview, record_in};
use super::hint::WordedHint;
use super::practice::{Action, Bookmark, Practice, Showing, Wanted};
use super::remark::Remarks;
use crate::coach::Hint;
use crate::driver::Searcher;
use crate::engine::Seat;
use crate::present::Catalogue;
use crate::store::record_text;
use crate::table::{Origin, Record, View};
use crate::web::responses::{Declined, Packed};
use crate::web::sheet::{Chains, Diagram, Sheet};

#[derive(Debug, Serialize, Deserialize)]
pub struct RetryBookmark {
    record: String,
    /// How many of its lines are the earlier game's.
    start: usize,
}

struct Retry {
    words: &'static Catalogue,
    record: Record,
    start: usize,
    learner: Seat,
    /// How many lines there were before Master's reply.
    replied_from: Option<usize>,
    hint: Option<Hint>,
}

impl Retry {
    fn new(words: &'static Catalogue, record: Record, start: usize) -> Result<Retry, Declined> {
        let is_playable = record.players().len() == 2 && start <= record.len();
        let learner = record.only_person().filter(|_| is_playable).ok_or(Declined::Malformed)?;
        Ok(Retry { words, record, start, learner, replied_from: None, hint: None })
    }

    fn act(&mut self, action: Action, searcher: &mut Searcher) -> Option<()> {
        let is_own_turn = self.record.turn() == Some(self.learner);
        match action {
            Action::Draw { line } if is_own_turn => {
                self.record.draw(line.0, Origin::Player).ok()?;
                while self.record.turn().is_some_and(|seat| seat != self.learner) {
                    self.replied_from.get_or_insert(self.record.len());
                    let reply = searcher.masters_line(self.record.game())?;
                    self.record.draw(reply, Origin::Player).ok()?;
                }
            }
            Action::Hint if is_own_turn => self.hint = searcher.hint(self.record.game()),
            Action::StartOver => self.record = self.record.rewound(self.start),
            Action::Show => {}
            _ => return None,
        }
        Some(())
    }

    fn into_practice(self) -> Practice {
        let Retry { words, record, start, learner, .. } = self;
        let view_after = |lines| View::of_record(words.record_to_show(&record.rewound(lines)));
        let remarks = |view: &View| {
            let mut remarks = Remarks::new(words);
            words.status(view).details.iter().for_each(|detail| remarks.add_text(detail));
            if !view.record().is_over() {
                remarks.add_text(&words.about_trying_again());
            }
            remarks.all
        };
        let showing = |lines_before| {
            let view = view_after(lines_before);
            Showing { lines_before, status: words.status(&view).headline, remarks: remarks(&view) }
        };
        let view = view_after(record.len());
        let diagram = Diagram {
            recent: view.recent_moves().len(),
            chains: Chains::of(words, record.game(), Some(learner)),
            ..Diagram::after(record.len())
        };
        Practice {
            bookmark: Bookmark::Retry(RetryBookmark { record: record_text(&record, &[]), start }),
            heading: words.trying_again_from(start + 1),
            sheet: Sheet::of(words, view.record()),
            learner: learner.index(),
            to_watch: self.replied_from.map(showing),
            wanted: if record.is_over() { Wanted::Nothing } else { Wanted::Line },
            status: words.status(&view).headline,
            remarks: remarks(&view),
            diagram,
            turns_chains_on: false,
            hint: self.hint.map(|hint| WordedHint::of(words, &hint, view.record(), true)),
            play_out: None,
            next: None,
            companion: None,
            may_start_over: record.len() > start,
            counts_leaving: false,
        }
    }
}

pub(super) async fn begin(
    pupil: &Pupil<'_>,
    game: GameToReview,
    step: usize,
) -> Result<Packed, Declined> {
    let ((record, _), words) = (game.read()?, pupil.words());
    let start = step.min(record.len()).saturating_sub(1);
    let retry = Retry::new(words, record.rewound(start).into_second_try(), start)?;
    pupil.work(move || Ok(Packed::json(&retry.into_practice()))).await
}

pub(super) async fn go_on(
    pupil: &Pupil<'_>,
    RetryBookmark { record, start }: RetryBookmark,
    action: Action,
) -> Result<Packed, Declined> {
    let mut retry = Retry::new(pupil.words(), record_in(&record)?, start)?;
    let acted = pupil.search(move |searcher| {
        retry.act(action, searcher).ok_or(Declined::Malformed)?;
        Ok(Packed::json(&retry.into_practice()))
    });
    acted.await
}
