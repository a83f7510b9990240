//! A question that must be answered before something is done for good.

use super::canvas::{Key, letter_key};
use crate::tui::command::Command;

pub const DELETE_QUESTION: &str =
    "Delete this game for good? Press y to delete it, or n to keep it.";
pub const DELETE_KEYS: [Key; 2] = [letter_key("y", "delete it"), letter_key("n", "keep it")];

/// Any key but `y` says no. `None` if the mouse has only moved.
pub fn answer_in(command: Command) -> Option<bool> {
    match command {
        Command::Hover(_) | Command::Point(_) => None,
        _ => Some(command == Command::Letter('y')),
    }
}
