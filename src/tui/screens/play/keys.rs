//! The key for each action, and the bar that lists those that the view offers.

use crate::table::{Action, Request, View};
use crate::tui::board::chains;
use crate::tui::board::line_input::LineInput;
use crate::tui::command::Command;
use crate::tui::widgets::canvas::{HELP_KEY, Key, letter_key};

pub const CHAT_KEY: Key = letter_key("c", "chat");
pub const LEAVE_KEY: Key = ("q", "leave", Some(Command::Leave));
pub const CHAT_TYPING_KEYS: [Key; 2] =
    [("Enter", "send", Some(Command::Enter)), ("Esc", "cancel", Some(Command::Back))];

/// In the order of the key bar. Where two actions share a key, the view offers at most one.
const KEYS: [(Action, Key); 13] = [
    (Action::Request(Request::Rematch), letter_key("r", "rematch")),
    (Action::Hurry, ("Space", "skip ahead", Some(Command::Space))),
    (Action::Take, LineInput::TAKE_KEY),
    (Action::Review, letter_key("v", "review")),
    (Action::Request(Request::Finish), letter_key("f", "finish")),
    (Action::Request(Request::Undo), letter_key("u", "undo")),
    (Action::Request(Request::Redo), letter_key("y", "redo")),
    (Action::Hint, letter_key("i", "hint")),
    (Action::ShowChains, chains::KEY),
    (Action::Chat, CHAT_KEY),
    (Action::SeeSeats, letter_key("m", "seats")),
    (Action::Request(Request::Pause), letter_key("p", "pause")),
    (Action::Request(Request::Resume), letter_key("p", "go on")),
];

/// What a command asks for, whether or not that is allowed. `None` leaves it to choose a line.
pub fn action_for(command: Command, view: &View) -> Option<Action> {
    if matches!(command, Command::Enter | Command::Space) {
        return view.may(Action::Hurry).then_some(Action::Hurry);
    }
    let bound =
        KEYS.iter().filter(|(action, key)| key.2 == Some(command) && *action != Action::Take);
    bound.map(|&(action, _)| action).min_by_key(|&action| !view.may(action))
}

pub fn game_keys(view: &View) -> Vec<Key> {
    // These two work at other times too, but would crowd the bar.
    let is_listed = |action| match action {
        Action::ShowChains => view.may(Action::Hint),
        Action::SeeSeats => view.may(action) && view.is_in_charge(),
        _ => view.may(action),
    };
    let mut keys = if view.may(Action::Draw) { LineInput::KEYS.to_vec() } else { Vec::new() };
    keys.extend(KEYS.into_iter().filter(|&(action, _)| is_listed(action)).map(|(_, key)| key));
    keys.extend([HELP_KEY, LEAVE_KEY]);
    keys
}
