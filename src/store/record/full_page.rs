//! Telling at a glance that a record is finished, which is quicker than replaying it.

use crate::engine::{Grid, Line};

/// Whether this is a record as `dots` writes it, with a numbered row for each line of its page.
/// If so, it is finished or damaged. If not, only replaying it can tell.
pub fn lists_every_line(text: &str) -> bool {
    let mut rows = text.lines();
    let size = rows.find_map(|row| row.strip_prefix("size: "));
    let Some(grid) = size.and_then(|size| size.parse::<Grid>().ok()) else { return false };
    let is_numbered_line = |row: &&str| {
        let line = row.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(". ");
        line.and_then(|line| line.get(..5)).is_some_and(|line| line.parse::<Line>().is_ok())
    };
    rows.filter(is_numbered_line).count() == grid.lines().len()
}
