//! Between the protocol's messages and what they mean at a table.

use std::time::Instant;

use super::snapshot::{line_from_wire, line_to_wire};
use super::wire::{Answer, Ask, Snapshot, ToGuest, ToHost};
use crate::net::peer::{FromPeer, ToPeer};
use crate::table::{Refusal, Request, Revision, Who};

impl Ask {
    /// `None` if the protocol cannot carry the request.
    pub(crate) fn of(request: Request) -> Option<Ask> {
        match request {
            Request::Draw(line) => Some(Ask::Draw(line_to_wire(line))),
            Request::Finish => Some(Ask::Finish),
            Request::Rematch => Some(Ask::Rematch),
            _ => None,
        }
    }

    pub(crate) fn request(self) -> Option<Request> {
        match self {
            Ask::Draw(line) => line_from_wire(line).map(Request::Draw),
            Ask::Finish => Some(Request::Finish),
            Ask::Rematch => Some(Request::Rematch),
        }
    }
}

impl ToHost {
    /// `None` for what no `dots` would send, such as a line that is on no page.
    pub(crate) fn meaning(self) -> Option<FromPeer> {
        Some(match self {
            ToHost::Ask { answers, ask } => FromPeer::Request(Revision(answers), ask.request()?),
            ToHost::Say(text) => FromPeer::Say(text),
            ToHost::Ping | ToHost::Join(_) => FromPeer::Ping,
            ToHost::Leave => FromPeer::Leave,
        })
    }
}

impl ToGuest {
    pub(crate) fn of(message: &ToPeer, now: Instant) -> ToGuest {
        match message {
            ToPeer::Welcome(Who::Guest(ink)) => ToGuest::Welcome(Some(*ink as u8)),
            ToPeer::Welcome(_) => ToGuest::Welcome(None),
            ToPeer::Table(change) => ToGuest::Table(Snapshot::of(&change.state, now)),
            ToPeer::Answer(revision, result) => {
                let answer = match result {
                    Ok(()) => Answer::Done,
                    Err(Refusal::Stale) => Answer::Stale,
                    Err(refusal) => Answer::Refused(refusal_text(refusal)),
                };
                ToGuest::Answer(revision.0, answer)
            }
            ToPeer::Chat(chat) => {
                ToGuest::Chat { from: chat.from.to_string(), text: chat.text().to_owned() }
            }
            ToPeer::Goodbye(reason) => ToGuest::Goodbye(*reason),
            ToPeer::Ping => ToGuest::Ping,
        }
    }
}

/// Protocol 1 carries a refusal as English text, which is part of that protocol and never changes.
/// Only these can be the answer to an [`Ask`].
fn refusal_text(refusal: &Refusal) -> String {
    let text = match refusal {
        Refusal::OutOfTurn(name) => return format!("it is {name}'s turn"),
        Refusal::Illegal(error) => return error.to_string(),
        Refusal::NotStarted => "the game has not started yet",
        Refusal::Paused => "the host has paused the game",
        Refusal::Over => "the game is over",
        Refusal::NotOver => "the game is not over yet",
        Refusal::Undecided => "the game is not decided yet",
        Refusal::NotInCharge => "only the host can do that",
        Refusal::Watching => "you are watching, not playing",
        _ => "that cannot be done now",
    };
    text.to_owned()
}
