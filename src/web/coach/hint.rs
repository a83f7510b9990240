//! A hint, worded for the web page.

use serde::Serialize;

use super::Pupil;
use super::play_out::PlayOut;
use super::remark::{Remark, Remarks};
use crate::coach::Hint;
use crate::present::{Catalogue, RemarkKind};
use crate::table::{Action, Record};
use crate::web::responses::{Declined, Packed};
use crate::web::sheet::{Diagram, Mark};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct WordedHint {
    line: String,
    /// Only its marks and shades are laid over the page.
    diagram: Diagram,
    remarks: Vec<Remark>,
    play_out: Option<PlayOut>,
}

impl WordedHint {
    /// `says_how_sure` is for a game. In an exercise everything is proven, and the margin is a spoiler.
    pub fn of(words: &Catalogue, hint: &Hint, record: &Record, says_how_sure: bool) -> WordedHint {
        let (shades, mut diagram) = (hint.shades(), Diagram::after(record.len()));
        diagram.mark(hint.line, Mark::Hint);
        diagram.shade(&shades);
        let mut remarks = Remarks::new(words);
        for prose in words.hint(hint, record, &shades) {
            remarks.add(prose, RemarkKind::Plain);
        }
        if says_how_sure {
            remarks.add_text(&words.certainty(hint, record));
        }
        let play_out = |contrast| PlayOut::of(words, contrast, record, record.turn());
        let play_out = hint.contrast.as_ref().map(play_out);
        WordedHint { line: hint.line.to_string(), diagram, remarks: remarks.all, play_out }
    }
}

pub(super) async fn at_the_table(pupil: &Pupil<'_>) -> Result<Packed, Declined> {
    let link = pupil.link.as_ref().ok_or(Declined::Gone)?;
    let seen = link.seen().ok_or(Declined::Gone)?;
    seen.state().check(seen.viewer, Action::Hint).map_err(|_| Declined::Malformed)?;
    let words = pupil.words();
    let record = words.record_to_show(&seen.state().record);
    let hint = pupil.search(move |searcher| {
        let hint = searcher.hint(record.game()).ok_or(Declined::Malformed)?;
        Ok(Packed::json(&WordedHint::of(words, &hint, &record, true)))
    });
    let hint = hint.await?;
    if let Some((room, key)) = pupil.asker.room().zip(link.key) {
        room.note_hint(key);
    }
    Ok(hint)
}
