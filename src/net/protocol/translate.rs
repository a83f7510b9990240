//! Between the protocol's messages and what they mean at a table.

use std::time::Instant;

use super::snapshot::{ink_from_wire, line_from_wire, line_to_wire};
use super::wire::{Answer, Ask, Extras, Snapshot, ToGuest, ToHost};
use crate::net::peer::{FromPeer, ToPeer};
use crate::table::{Edition, Event, Refusal, Request, Revision, Shift, Who};

impl Ask {
    /// `None` if the protocol cannot carry the request.
    pub(crate) fn of(request: Request) -> Option<Ask> {
        match request {
            Request::Draw(line) => Some(Ask::Draw(line_to_wire(line))),
            Request::Finish => Some(Ask::Finish),
            Request::Rematch => Some(Ask::Rematch),
            Request::TakeBack => Some(Ask::TakeBack),
            Request::AcceptTakeBack(ink) => Some(Ask::AcceptTakeBack(ink as u8)),
            Request::DeclineTakeBack(ink) => Some(Ask::DeclineTakeBack(ink as u8)),
            Request::Resign(ink) => Some(Ask::Resign(ink as u8)),
            Request::Start => Some(Ask::Start),
            Request::MoveSeat(ink, shift) => {
                Some(Ask::MoveSeat { ink: ink as u8, is_later: shift == Shift::Later })
            }
            Request::Free(ink) => Some(Ask::Free(ink as u8)),
            Request::Cover(ink) => Some(Ask::Cover(ink as u8)),
            Request::Uncover(ink) => Some(Ask::Uncover(ink as u8)),
            Request::Pause => Some(Ask::Pause),
            Request::Resume => Some(Ask::Resume),
            Request::Undo | Request::Redo => None,
        }
    }

    pub(crate) fn request(self) -> Option<Request> {
        match self {
            Ask::Draw(line) => line_from_wire(line).map(Request::Draw),
            Ask::Finish => Some(Request::Finish),
            Ask::Rematch => Some(Request::Rematch),
            Ask::TakeBack => Some(Request::TakeBack),
            Ask::AcceptTakeBack(ink) => ink_from_wire(ink).map(Request::AcceptTakeBack),
            Ask::DeclineTakeBack(ink) => ink_from_wire(ink).map(Request::DeclineTakeBack),
            Ask::Resign(ink) => ink_from_wire(ink).map(Request::Resign),
            Ask::Start => Some(Request::Start),
            Ask::MoveSeat { ink, is_later } => {
                let shift = if is_later { Shift::Later } else { Shift::Earlier };
                Some(Request::MoveSeat(ink_from_wire(ink)?, shift))
            }
            Ask::Free(ink) => ink_from_wire(ink).map(Request::Free),
            Ask::Cover(ink) => ink_from_wire(ink).map(Request::Cover),
            Ask::Uncover(ink) => ink_from_wire(ink).map(Request::Uncover),
            Ask::Pause => Some(Request::Pause),
            Ask::Resume => Some(Request::Resume),
        }
    }
}

impl ToHost {
    /// `None` for what no `dots` would send, such as a line that is on no page.
    pub(crate) fn meaning(self) -> Option<FromPeer> {
        Some(match self {
            ToHost::Ask { answers, ask } => FromPeer::Request(Revision(answers), ask.request()?),
            ToHost::Rearrange { answers, plan } => {
                FromPeer::Rearrange(Revision(answers), Box::new(plan.meaning()?))
            }
            ToHost::Say(text) => FromPeer::Say(text),
            ToHost::Ping | ToHost::Join(_) => FromPeer::Ping,
            ToHost::Leave => FromPeer::Leave,
        })
    }
}

impl ToGuest {
    /// What a peer with this edition of `dots` is sent.
    pub(crate) fn for_edition(message: &ToPeer, edition: Edition, now: Instant) -> Vec<ToGuest> {
        let older = |state| ToGuest::Table(Snapshot::of(state, now).in_version_1());
        match (edition, message) {
            (Edition::Older, ToPeer::Table(change)) => {
                // Only a spectator can be there to see a resignation, and chat is the one way to tell them.
                let resignations = change.events.iter().filter_map(|event| match event {
                    Event::Resigned { name } => {
                        Some(ToGuest::Chat { from: name.to_string(), text: "(resigns)".to_owned() })
                    }
                    _ => None,
                });
                [older(&change.state)].into_iter().chain(resignations).collect()
            }
            (Edition::Older, ToPeer::Missed(state)) => vec![older(state)],
            _ => vec![ToGuest::of(message, now)],
        }
    }

    fn of(message: &ToPeer, now: Instant) -> ToGuest {
        match message {
            ToPeer::Welcome(Who::Guest(ink), _) => ToGuest::Welcome(Some(*ink as u8)),
            ToPeer::Welcome(..) => ToGuest::Welcome(None),
            ToPeer::Table(change) => {
                ToGuest::Table2(Snapshot::of(&change.state, now), Extras::of(&change.state))
            }
            ToPeer::Missed(state) => ToGuest::Missed(Snapshot::of(state, now), Extras::of(state)),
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
/// Only these can be the answer to one of its requests. Today's guest finds the reason for itself.
fn refusal_text(refusal: &Refusal) -> String {
    let text = match refusal {
        Refusal::OutOfTurn(name) => return format!("it is {name}'s turn"),
        Refusal::Illegal(error) => return error.to_string(),
        Refusal::NotStarted => "the game has not started yet",
        Refusal::Paused => "the host has paused the game",
        Refusal::Over => "the game is over",
        Refusal::RematchIsForLater => "the game is not over yet",
        Refusal::Undecided => "the game is not decided yet",
        Refusal::NotInCharge => "only the host can do that",
        Refusal::Watching => "you are watching, not playing",
        _ => "that cannot be done now",
    };
    text.to_owned()
}
