//! What comes out of a table: the things that have happened at it.

use super::player::Ink;
use super::record::{Origin, Record};
use super::request::Who;
use super::text::Name;
use crate::engine::{Line, Move};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The first game, or a rematch. Any lines of a quick start follow as [`Event::Drew`].
    GameBegan,
    Drew(DrawnLine),
    TookBack(Vec<Line>),
    GameEnded,
    /// Someone is to draw who was not a moment ago.
    TurnBegan(Who),
    /// `name` is that of the guest whom it concerns, even if the seat is no longer theirs.
    Seat {
        ink: Ink,
        name: Name,
        change: SeatChange,
    },
    Paused,
    Resumed,
    SpectatorsChanged,
    TimerChanged,
    /// Only a guest sees these two.
    ConnectionLost,
    ConnectionRestored,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DrawnLine {
    pub played: Move,
    pub origin: Origin,
    /// Each seat's boxes just after it.
    pub scores: Vec<usize>,
    pub is_last: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatChange {
    Joined,
    Opened,
    Moved,
    WentAway,
    CameBack,
    Covered,
    Uncovered,
    AskedForRematch,
}

impl Event {
    /// The lines of a record after its first `known`, and its end if one of them was its last.
    pub fn lines_after(record: &Record, known: usize) -> Vec<Event> {
        let mut scores = vec![0; record.players().len()];
        let mut events = Vec::new();
        for (number, (played, origin)) in (1..).zip(record.moves()) {
            scores[played.seat.index()] += played.claimed.len();
            if number > known {
                let is_last = record.is_over() && number == record.len();
                events.push(Event::Drew(DrawnLine {
                    played,
                    origin,
                    scores: scores.clone(),
                    is_last,
                }));
                events.extend(is_last.then_some(Event::GameEnded));
            }
        }
        events
    }

    /// Whether the lines on the page are different after it.
    pub fn changes_the_page(&self) -> bool {
        matches!(self, Event::GameBegan | Event::Drew(_) | Event::TookBack(_))
    }

    /// Whether it changes anything that must outlive the process.
    pub fn needs_saving(&self) -> bool {
        match self {
            Event::Seat { change, .. } => {
                matches!(change, SeatChange::Joined | SeatChange::Opened | SeatChange::Moved)
            }
            Event::Paused | Event::Resumed => true,
            _ => self.changes_the_page(),
        }
    }
}
