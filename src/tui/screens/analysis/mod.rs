//! The analysis board, setting up a position for it, and the list of saved analyses.

mod board;
mod editor;
mod menu;
mod panels;

pub use board::AnalysisBoard;
pub use editor::PositionEditor;
pub use menu::AnalysisMenu;

use crate::engine::{Grid, Line};
use crate::store::{Parsed, notation_words, parse_record};
use crate::table::Record;
use crate::tui::screen::{Destination, Next, Outcome};
use crate::tui::sharing::ONLY_FOR_TWO;

/// As much as a file may hold.
const LONGEST_PASTE: usize = 1 << 20;

fn play_on(record: Record) -> Outcome {
    if record.is_over() {
        return Err("No line is left to draw".to_owned());
    }
    Ok(Next::Open(Destination::PlayOn(Box::new(record))))
}

/// Anything that a file could hold. A list of lines with no size is taken to be for `grid`.
fn read_paste(text: &str, grid: Grid) -> Result<Parsed, String> {
    if text.len() > LONGEST_PASTE {
        return Err("That is over 1 MiB, far more than any game needs".to_owned());
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let first_word = notation_words(text.trim_start().lines().next().unwrap_or_default())
        .into_iter()
        .find(|word| !word.ends_with('.'));
    let has_no_size = first_word.is_some_and(|word| word.parse::<Line>().is_ok());
    let text = if has_no_size { format!("{grid} {}", text.trim_start()) } else { text };
    let parsed = parse_record(&text).map_err(|damage| format!("Not pasted: {damage}"))?;
    if parsed.record.players().len() == 2 { Ok(parsed) } else { Err(ONLY_FOR_TWO.to_owned()) }
}
