//! What a host and its peers tell each other, before any encoding. A terminal's connection turns
//! these into the protocol, and a browser's into JSON.

use std::sync::Arc;

use super::protocol::wire::Reason;
use crate::engine::Grid;
use crate::table::{Chat, Event, Name, Refusal, Request, Revision, State, TablePlan, Who};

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
pub enum FromPeer {
    Request(Revision, Request),
    Rearrange(Revision, Box<TablePlan>),
    /// Rearrange, changing nothing but the size.
    Resize(Revision, Grid),
    Say(String),
    Ping,
    Leave,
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
