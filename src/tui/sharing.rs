//! The keys that take a position elsewhere, which several screens have.

use super::context::Context;
use super::widgets::canvas::{Key, letter_key};
use crate::store::save_picture;
use crate::table::Record;

pub const ANALYSE_KEY: Key = letter_key("z", "analyse");
pub const WHY_KEY: Key = letter_key("w", "why");
pub const PICTURE_KEY: Key = letter_key("p", "picture");
pub const ONLY_FOR_TWO: &str = "The analysis board is for games between two";

/// Returns what to tell the person.
pub fn keep_picture(record: &Record, context: &mut Context) -> String {
    match save_picture(&context.home, &context.words.picture(record)) {
        Ok(path) => context.announce_file("Picture", &path),
        Err(error) => format!("The picture was not saved: {}", error.problem),
    }
}
