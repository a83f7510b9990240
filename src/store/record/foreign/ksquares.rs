//! The `.dbl` files of KSquares: boxes across and down, and then two dots to a row.

use super::Reading;
use super::raw_game::{RawGame, RawMove, line_from_the_top};
use crate::engine::{Direction, Grid, Line, is_dash};
use crate::store::error::Damage;
use crate::store::record::rows::Row;

/// A short file of Dabble's can be legal as one of these, and mean another game.
const ASSUMPTION: &str =
    "read as a KSquares record; Dabble's own .dbl files look alike, and are not understood";

pub fn read(rows: &[Row]) -> Reading {
    rows.iter().any(|row| dots_in(row.text).is_some()).then(|| game(&rows[0], &rows[1..]))
}

fn game(first: &Row, rest: &[Row]) -> Result<RawGame, Damage> {
    let grid =
        pair(first.text).and_then(|(across, down)| Grid::new(across, down)).ok_or_else(|| {
            first.damage(
                "a KSquares record begins with its boxes across and down, each 1 to 7, like 5,5",
            )
        })?;
    let raw_move = |row: &Row| RawMove {
        row: row.number,
        text: row.text.to_owned(),
        line: dots_in(row.text).and_then(|dots| line_between(grid, dots)),
        stated_mover: None,
    };
    Ok(RawGame {
        notes: vec![ASSUMPTION.to_owned()],
        ..RawGame::new(grid, rest.iter().map(raw_move).collect())
    })
}

fn pair(text: &str) -> Option<(u8, u8)> {
    let (first, second) = text.split_once(',')?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

/// From `(0, 2) - (1, 2)`.
fn dots_in(text: &str) -> Option<[(u8, u8); 2]> {
    let dot = |text: &str| pair(text.trim().strip_prefix('(')?.strip_suffix(')')?);
    let (first, second) = text.split_once(is_dash)?;
    Some([dot(first)?, dot(second)?])
}

fn line_between(grid: Grid, [a, b]: [(u8, u8); 2]) -> Option<Line> {
    let direction = match (a.0.abs_diff(b.0), a.1.abs_diff(b.1)) {
        (1, 0) => Direction::Across,
        (0, 1) => Direction::Down,
        _ => return None,
    };
    let (column, row) = a.min(b);
    line_from_the_top(grid, column, row, direction)
}
