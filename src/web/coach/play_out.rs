//! A better line and a worse one, each played out, for the web page to show side by side.

use serde::Serialize;

use super::Pupil;
use super::finished::GameToReview;
use super::remark::{Remark, Remarks};
use crate::coach::{Continuation, Contrast};
use crate::engine::Seat;
use crate::net::protocol::room::{Limited, RoomRefusal};
use crate::present::{Audience, Catalogue, RemarkKind};
use crate::table::{Origin, Record};
use crate::web::responses::{Declined, Packed};
use crate::web::sheet::{Diagram, Mark, Sheet};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PlayOut {
    heading: String,
    /// How many lines both sides begin with.
    lines_before: usize,
    /// The seat that chooses between them.
    mover: usize,
    /// The better first.
    sides: [Side; 2],
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Side {
    line: String,
    sheet: Sheet,
    /// At the point where what the reason says of it is plain.
    diagram: Diagram,
    remarks: Vec<Remark>,
    /// Who gets control.
    control: String,
    /// Each row has the mover's boxes and the other's. The last is the sum of the rest.
    account: Vec<(String, usize, usize)>,
}

impl PlayOut {
    pub fn of(
        words: &Catalogue,
        contrast: &Contrast,
        record: &Record,
        viewer: Option<Seat>,
    ) -> PlayOut {
        let before = record.rewound(contrast.before.lines().len()).without_resignations();
        let side = |continuation: &Continuation, mark| {
            let mut played = before.clone();
            for &line in &continuation.lines {
                played.draw(line, Origin::Player).expect("the coach played it from here");
            }
            let shades = contrast.shades_of(continuation);
            let mut diagram = Diagram::after(before.len() + contrast.plain_after(continuation));
            diagram.mark(continuation.line(), mark);
            diagram.shade(&shades);
            let audience = Audience { record: &before, viewer, shades: &shades };
            let mut remarks = Remarks::new(words);
            if let Some(prose) = words.consequence(contrast, continuation, audience) {
                remarks.add(prose, RemarkKind::Plain);
            }
            let account = words.account(continuation, audience);
            let rows = account.rows.into_iter();
            Side {
                line: continuation.line().to_string(),
                sheet: Sheet::of(words, &played),
                diagram,
                remarks: remarks.all,
                control: account.heading,
                account: rows.map(|(label, boxes)| (label, boxes.mover, boxes.other)).collect(),
            }
        };
        PlayOut {
            heading: words.about_contrast(contrast),
            lines_before: before.len(),
            mover: contrast.mover().index(),
            sides: [side(&contrast.better, Mark::Better), side(&contrast.worse, Mark::Worse)],
        }
    }
}

pub(super) async fn of_a_mistake(
    pupil: &Pupil<'_>,
    game: GameToReview,
    step: usize,
) -> Result<Packed, Declined> {
    let ((record, viewer), words) = (game.read()?, pupil.words());
    let index = step.checked_sub(1).filter(|&index| index < record.len());
    let index = index.ok_or(Declined::Malformed)?;
    let mut review = pupil.coaching().reviews.progress(pupil.asker.from, &record)?.review;
    // A review that has been forgotten since is being worked out again.
    let busy = RoomRefusal::RoomLimit(Limited::Searches);
    let (drawn, better) = review.drawn_and_better(index).ok_or(busy)?;
    let contrast = match review.contrasts.remove(&index) {
        Some(contrast) => contrast,
        // A deep mistake's lines are played out only if someone asks.
        None => {
            let before = record.game().rewound(index);
            pupil
                .search(move |searcher| {
                    Ok(searcher.contrast(&before, better, drawn).ok_or(busy)?)
                })
                .await?
        }
    };
    let record = words.record_to_show(&record);
    pupil.work(move || Ok(Packed::json(&PlayOut::of(words, &contrast, &record, viewer)))).await
}
