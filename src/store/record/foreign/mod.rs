//! Other programs' records, and our own diagram. Each reader knows its format by its content, and
//! gives a raw game, which goes through the rules in one place.

mod contest;
mod diagram;
mod ksquares;
mod little_golem;
mod open_spiel;
mod raw_game;

use raw_game::RawGame;

use super::rows::Row;
use super::words::{looks_like_size, words};
use crate::engine::Grid;
use crate::store::error::Damage;
use crate::table::Record;

/// `None` if the text is not in its format.
type Reading = Option<Result<RawGame, Damage>>;

/// The game, and notes for whoever opened it. `None` if it is in none of these formats.
pub fn read(text: &str, rows: &[Row]) -> Option<Result<(Record, Vec<String>), Damage>> {
    let raw = contest::read(text)
        .or_else(|| diagram::read(text))
        .or_else(|| ksquares::read(rows))
        .or_else(|| open_spiel::read(rows))
        .or_else(|| little_golem::read(rows))?;
    Some(raw.and_then(RawGame::validated))
}

/// The size that is typed before moves that carry none, as in `2x2`.
fn typed_size(before_moves: &str, row: &Row) -> Result<Grid, Damage> {
    let size = words(before_moves).into_iter().rfind(|word| looks_like_size(word));
    let size = size
        .ok_or_else(|| row.damage("these moves carry no size: type one before them, like 4x4"))?;
    size.parse().map_err(|error| row.damage(error))
}

#[cfg(test)]
mod tests;
