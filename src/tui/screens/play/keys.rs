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

pub const BOT_KEY: Key = letter_key("b", "start the bot");
pub const BOT_TYPING_KEYS: [Key; 2] =
    [("Enter", "start it", Some(Command::Enter)), ("Esc", "cancel", Some(Command::Back))];

pub const CONFIRMING_KEYS: [Key; 2] = [letter_key("y", "yes"), letter_key("n", "no")];

/// In the order of the key bar. Where actions share a key, the first that the view offers has it.
fn bindings(view: &View) -> Vec<(Action, Key)> {
    let mut bindings = Vec::new();
    if let Some(asker) = view.take_back_to_answer() {
        bindings.push((Request::AcceptTakeBack(asker).into(), letter_key("y", "allow")));
        bindings.push((Request::DeclineTakeBack(asker).into(), letter_key("n", "decline")));
    }
    let undo = view.undo_request();
    bindings.extend([
        (Request::Rematch.into(), letter_key("r", "rematch")),
        (Action::Hurry, ("Space", "skip ahead", Some(Command::Space))),
        (Action::Take, LineInput::TAKE_KEY),
        (Action::Review, letter_key("v", "review")),
        (Action::Rearrange, letter_key("n", "change the game")),
        (Request::Finish.into(), letter_key("f", "finish")),
        (undo.into(), letter_key("u", if undo == Request::Undo { "undo" } else { "take back" })),
        (Request::Redo.into(), letter_key("y", "redo")),
        (Action::Hint, letter_key("i", "hint")),
        (Action::ShowChains, chains::KEY),
        (Action::Chat, CHAT_KEY),
        (Action::SeeSeats, letter_key("m", "seats")),
        (Request::Pause.into(), letter_key("p", "pause")),
        (Request::Resume.into(), letter_key("p", "go on")),
    ]);
    bindings.extend(
        view.seat_to_resign().map(|ink| (Request::Resign(ink).into(), letter_key("x", "resign"))),
    );
    bindings
}

/// What a command asks for, whether or not that is allowed. `None` leaves it to choose a line.
pub fn action_for(command: Command, view: &View) -> Option<Action> {
    if matches!(command, Command::Enter | Command::Space) {
        return view.may(Action::Hurry).then_some(Action::Hurry);
    }
    let bound = bindings(view)
        .into_iter()
        .filter(|(action, key)| key.2 == Some(command) && *action != Action::Take);
    bound.map(|(action, _)| action).min_by_key(|&action| !view.may(action))
}

pub fn game_keys(view: &View) -> Vec<Key> {
    // These work at other times too, but would crowd the bar.
    let is_listed = |action| match action {
        Action::ShowChains => view.may(Action::Hint),
        Action::SeeSeats => view.may(action) && view.is_in_charge(),
        Action::Request(Request::Resign(_)) => view.may(action) && view.record().is_begun(),
        _ => view.may(action),
    };
    let is_answering = view.take_back_to_answer().is_some();
    let mut keys =
        if view.may(Action::Draw) && !is_answering { LineInput::KEYS.to_vec() } else { Vec::new() };
    keys.extend(
        bindings(view).into_iter().filter(|&(action, _)| is_listed(action)).map(|(_, key)| key),
    );
    keys.extend([HELP_KEY, LEAVE_KEY]);
    keys
}
