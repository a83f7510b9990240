//! What a host tells its peers. A terminal's connection sends that as it is, and a browser's
//! words it first.

use std::sync::Arc;
use std::time::Instant;

use super::protocol::wire::{Reason, ToGuest};
use crate::table::{Chat, Event, Name, Refusal, Revision, State, Who};

/// One connection. A guest who comes back is a new peer, with a higher number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PeerId(pub u64);

/// The table as it is now, and what led there since the last change.
#[derive(Debug)]
pub struct Change {
    pub state: State,
    pub events: Vec<Event>,
}

/// What a browser is told on arrival, since it forgets everything when it reloads.
#[derive(Debug)]
pub struct Briefing {
    /// The name that this peer's chat goes under.
    pub name: Name,
    pub recent_chat: Vec<Chat>,
}

#[derive(Clone, Debug)]
pub enum ToPeer {
    Welcome(Who, Arc<Briefing>),
    Table(Arc<Change>),
    /// A finished game whose end this peer missed. The table as it is now follows.
    Missed(Arc<State>),
    /// One for each request, with the revision that it named, after the change that it led to.
    Answer(Revision, Result<(), Refusal>),
    Chat(Chat),
    Goodbye(Reason),
    Ping,
}

impl ToPeer {
    pub fn for_a_terminal(self, now: Instant) -> ToGuest {
        self.for_a_guest(now, State::for_guests)
    }

    /// For whoever plays at a room's table as at their own keyboard. It is never put on the wire.
    pub fn for_the_keyboard(self, now: Instant) -> ToGuest {
        self.for_a_guest(now, State::clone)
    }

    fn for_a_guest(self, now: Instant, as_sent: fn(&State) -> State) -> ToGuest {
        match self {
            ToPeer::Welcome(Who::Guest(ink), _) => ToGuest::Welcome(Some(ink)),
            ToPeer::Welcome(..) => ToGuest::Welcome(None),
            ToPeer::Table(change) => {
                let left = change.state.deadline.map(|end| end.saturating_duration_since(now));
                ToGuest::Table {
                    state: Box::new(as_sent(&change.state)),
                    milliseconds_left: left.map(|left| left.as_millis() as u32),
                }
            }
            ToPeer::Missed(state) => ToGuest::Missed(Box::new(state.record.clone())),
            ToPeer::Answer(revision, result) => ToGuest::Answer(revision, result),
            ToPeer::Chat(chat) => ToGuest::Chat { text: chat.text().to_owned(), from: chat.from },
            ToPeer::Goodbye(reason) => ToGuest::Goodbye(reason),
            ToPeer::Ping => ToGuest::Ping,
        }
    }
}
