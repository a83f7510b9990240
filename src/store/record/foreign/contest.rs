//! The JSON of the Chinese computer-games contest, and of its recorder's `.dbr` files.

use serde_json::Value;

use super::Reading;
use super::raw_game::{RawGame, RawMove};
use crate::engine::{Direction, Grid, Line};
use crate::store::error::Damage;

const SIDE: u8 = 5;
/// The key of the list of moves, and that of each move: in the contest's files, and in the recorder's.
const LAYOUTS: [(&str, &str); 2] = [("game", "piece"), ("pieces", "coordinate")];

pub fn read(text: &str) -> Reading {
    let has_key = |key: &str| text.contains(&format!("\"{key}\""));
    let is_json = text.trim_start().starts_with('{');
    let layout = LAYOUTS.into_iter().rev().find(|(list, _)| is_json && has_key(list))?;
    Some(game(text, layout))
}

fn game(text: &str, (list_key, move_key): (&str, &str)) -> Result<RawGame, Damage> {
    let file: Value = serde_json::from_str(text).map_err(|error| Damage {
        row: error.line(),
        cause: format!("its JSON is damaged: {error}"),
    })?;
    let at_top = |cause: String| Damage { row: 1, cause };
    let list = file[list_key]
        .as_array()
        .ok_or_else(|| at_top(format!("\"{list_key}\" is not a list of moves")))?;
    let key = format!("\"{move_key}\"");
    let mut rows =
        (1..).zip(text.lines()).flat_map(|(number, row)| row.matches(&key).map(move |_| number));
    let moves =
        list.iter().map(|entry| raw_move(entry, move_key, rows.next().unwrap_or(1))).collect();

    let name = |key| file[key].as_str().and_then(|name| name.parse().ok());
    let score = |key| {
        let number = file[key].as_u64().and_then(|number| number.try_into().ok());
        number.or_else(|| file[key].as_str()?.trim().parse().ok())
    };
    Ok(RawGame {
        names: vec![name("R"), name("B")],
        stated_scores: [score("RScore"), score("BScore")],
        stated_winner: file["winner"].as_str().and_then(seat_of),
        ..RawGame::new(Grid::new(SIDE, SIDE).unwrap_or_default(), moves)
    })
}

/// Red starts.
fn seat_of(colour: &str) -> Option<usize> {
    ["r", "b"].iter().position(|known| known.eq_ignore_ascii_case(colour.trim()))
}

/// From `r(a1,h)`, or from `a1h` with its `player` beside it.
fn raw_move(entry: &Value, key: &str, row: usize) -> RawMove {
    let text =
        entry[key].as_str().or(entry.as_str()).map_or_else(|| entry.to_string(), str::to_owned);
    let (mover, place) = match text.split_once('(') {
        Some((mover, place)) => (Some(mover), place),
        None => (entry["player"].as_str(), text.as_str()),
    };
    let place = place.to_ascii_lowercase().replace([',', ')', ' '], "");
    let line = match *place.as_bytes() {
        _ if mover.is_some_and(|mover| seat_of(mover).is_none()) => None,
        [x @ b'a'..=b'z', y @ b'1'..=b'9', b'h'] => {
            Line::from_dot(x - b'a', y - b'1', Direction::Across)
        }
        [x @ b'a'..=b'z', y @ b'1'..=b'9', b'v'] => {
            Line::from_dot(x - b'a', y - b'1', Direction::Down)
        }
        _ => None,
    };
    RawMove { row, line, stated_mover: mover.and_then(seat_of), text }
}
