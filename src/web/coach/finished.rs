//! The finished games that a browser keeps, and sends back to have them described or reviewed.

use serde::{Deserialize, Serialize};

use super::Pupil;
use crate::engine::Seat;
use crate::present::{Catalogue, score_list, size_text};
use crate::store::parse_record;
use crate::table::Record;
use crate::web::responses::{Declined, Packed};

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameToReview {
    record: String,
    seat: Option<usize>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GameRow {
    outline: String,
    verdict: String,
}

/// A sheet is drawn from an empty page, as every game in a browser is played.
pub fn record_in(text: &str) -> Result<Record, Declined> {
    let record = parse_record(text).map_err(|_| Declined::Malformed)?.record;
    if record.game().start().is_some() { Err(Declined::Malformed) } else { Ok(record) }
}

impl GameToReview {
    /// With the seat that was the asker's.
    pub fn read(&self) -> Result<(Record, Option<Seat>), Declined> {
        let record = record_in(&self.record)?;
        let seat = self.seat.and_then(|seat| record.game().seats().nth(seat));
        if record.is_over() { Ok((record, seat)) } else { Err(Declined::Malformed) }
    }

    fn row(&self, words: &Catalogue) -> Option<GameRow> {
        let record = words.record_to_show(&self.read().ok()?.0);
        let outline = format!("{} · {}", size_text(record.game().grid()), score_list(&record));
        Some(GameRow { outline, verdict: words.verdict(&record)? })
    }
}

pub(super) async fn describe(
    pupil: &Pupil<'_>,
    games: Vec<GameToReview>,
) -> Result<Packed, Declined> {
    let words = pupil.words();
    let rows = move || games.iter().map(|game| game.row(words)).collect::<Vec<_>>();
    pupil.work(move || Ok(Packed::json(&rows()))).await
}
