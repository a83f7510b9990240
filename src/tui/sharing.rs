//! What several screens do with a game.

use std::path::Path;

use super::context::Context;
use super::screen::{Destination, Next, Outcome};
use crate::store::{delete_game, save_picture};
use crate::table::Record;

pub const ONLY_FOR_TWO: &str = "The analysis board is for games between two";
pub const DELETE_QUESTION: &str = "Delete this game for good?";
pub const DELETE_WITH_TABLE_QUESTION: &str = "Delete this game, and the way back to its table?";

/// At the page after `shown` lines.
pub fn analyse(record: &Record, shown: usize) -> Outcome {
    Destination::analysis(record, shown).map(Next::Open).ok_or(ONLY_FOR_TWO.to_owned())
}

pub fn delete(path: &Path, context: &Context) -> Result<(), String> {
    delete_game(context.home()?, path).map_err(|error| format!("Not deleted: {}", error.problem))
}

pub fn keep_picture(record: &Record, context: &mut Context) -> Outcome {
    let path = save_picture(context.home()?, &context.words.picture(record))
        .map_err(|error| format!("The picture was not saved: {}", error.problem))?;
    context.announce_file("Picture", &path);
    Ok(Next::Stay)
}
