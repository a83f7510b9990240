//! OpenSpiel's actions, such as `P1(h,2,0)`, after a size.

use super::raw_game::{RawGame, RawMove, line_from_the_top};
use super::{Reading, typed_size};
use crate::engine::{Direction, Grid, Line};
use crate::store::record::rows::Row;

pub fn read(rows: &[Row]) -> Reading {
    let begins_action =
        |text: &str| ["P1(", "P2("].iter().filter_map(|start| text.find(start)).min();
    let (first, at) =
        rows.iter().enumerate().find_map(|(index, row)| Some((index, begins_action(row.text)?)))?;
    let mut before: Vec<&str> = rows[..first].iter().map(|row| row.text).collect();
    before.push(&rows[first].text[..at]);
    Some(typed_size(&before.join(" "), &rows[first]).map(|grid| {
        let mut moves = Vec::new();
        for (index, row) in rows.iter().enumerate().skip(first) {
            for part in row.text[if index == first { at } else { 0 }..].split_inclusive(')') {
                // Python prints a list of them with quotes, commas and brackets.
                let text = part.trim_matches(|letter: char| {
                    letter.is_whitespace() || ",;'\"[]".contains(letter)
                });
                if !text.is_empty() {
                    let action = action(grid, text);
                    let (stated_mover, line) =
                        (action.map(|(mover, _)| mover), action.map(|(_, line)| line));
                    moves.push(RawMove {
                        row: row.number,
                        text: text.to_owned(),
                        line,
                        stated_mover,
                    });
                }
            }
        }
        RawGame::new(grid, moves)
    }))
}

fn action(grid: Grid, text: &str) -> Option<(usize, Line)> {
    let (player, rest) = text.strip_suffix(')')?.split_once('(')?;
    let mover = ["P1", "P2"].iter().position(|&known| known == player)?;
    let [way, row, column] = rest.split(',').map(str::trim).collect::<Vec<_>>()[..] else {
        return None;
    };
    let direction = match way {
        "h" => Direction::Across,
        "v" => Direction::Down,
        _ => return None,
    };
    Some((mover, line_from_the_top(grid, column.parse().ok()?, row.parse().ok()?, direction)?))
}
