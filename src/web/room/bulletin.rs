//! A room's tournament, worded for one browser.

use serde::Serialize;

use crate::net::protocol::room::{Bulletin, RoundGame};
use crate::present::{Catalogue, results_text};
use crate::tournament::Standing;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct WordedBulletin {
    edition: u32,
    heading: String,
    scoring: String,
    is_finished: bool,
    standings: Vec<StandingRow>,
    /// The latest first.
    own_games: Vec<GameLink>,
    to_watch: Vec<GameLink>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct StandingRow {
    place: u32,
    name: String,
    points: u32,
    /// Won, drawn and lost.
    games: String,
    byes: u32,
    tie_break: u32,
    is_own: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameLink {
    text: String,
    /// Its table's, while that is kept.
    key: Option<String>,
}

impl WordedBulletin {
    pub fn of(words: &Catalogue, bulletin: &Bulletin) -> WordedBulletin {
        let row = |standing: &Standing| StandingRow {
            place: standing.place,
            name: standing.name.to_string(),
            points: standing.results.points(),
            games: results_text(standing.results),
            byes: standing.results.byes,
            tie_break: standing.tie_break,
            is_own: Some(standing.person) == bulletin.reader,
        };
        let link = |game: &RoundGame| GameLink {
            text: words.game_in_round(game),
            key: game.key.map(|key| key.to_string()),
        };
        let (own, others): (Vec<_>, Vec<_>) =
            bulletin.games.iter().partition(|game| game.is_played_by(bulletin.reader));
        WordedBulletin {
            edition: bulletin.edition,
            heading: words.standings_heading(bulletin.rounds, bulletin.is_finished),
            scoring: words.how_places_are_decided(),
            is_finished: bulletin.is_finished,
            standings: bulletin.standings.iter().map(row).collect(),
            own_games: own.into_iter().rev().map(link).collect(),
            to_watch: others.into_iter().map(link).collect(),
        }
    }
}
