//! The rows of a saved analysis that branch from its main variation: `variation 12: c2-c3 d1-d2` has
//! c2-c3 as its twelfth line.

use super::rows::{Row, draw_words};
use super::words::words;
use crate::engine::Line;
use crate::store::error::Damage;
use crate::table::Record;

const KEY: &str = "variation";

pub fn variation_row(record: &Record, lines: &[Line]) -> String {
    let shared = record.game().lines().zip(lines).take_while(|(main, line)| main == *line).count();
    let own: String = lines[shared..].iter().map(|line| format!(" {line}")).collect();
    format!("{KEY} {}:{own}", shared + 1)
}

pub fn is_variation(row: &Row) -> bool {
    row.text.get(..KEY.len()).is_some_and(|start| start.eq_ignore_ascii_case(KEY))
}

/// All of its lines, those that it shares with the main variation included.
pub fn read_variation(record: &Record, row: &Row) -> Result<Vec<Line>, Damage> {
    let (number, lines) = row.text[KEY.len()..].split_once(':').unwrap_or_default();
    let shared = number.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let shared = shared.filter(|&shared| shared <= record.len()).ok_or_else(|| {
        row.damage(format!(
            "a variation begins with a number from 1 to {}, like \"variation 1: a1-b1\"",
            record.len() + 1
        ))
    })?;
    let mut branch = record.rewound(shared).without_resignations();
    draw_words(&mut branch, row, &words(lines))?;
    Ok(branch.game().lines().collect())
}
