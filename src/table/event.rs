//! What comes out of a table: the things that have happened at it.

use super::player::Ink;
use super::record::{Forfeit, Origin, Record};
use super::request::Who;
use super::take_back::WhyLineStands;
use super::text::Name;
use crate::engine::{Line, Move};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The first game, or a rematch. Any lines of a quick start follow as [`Event::Drew`].
    GameBegan,
    Drew(DrawnLine),
    TookBack(Vec<Line>),
    TakeBackAsked {
        name: Name,
        line: Line,
        /// How many would go: that one, and all since.
        lines: usize,
    },
    /// Someone has agreed, and others have yet to answer.
    TakeBackAgreed,
    LineStands {
        name: Name,
        why: WhyLineStands,
    },
    Resigned {
        name: Name,
        cause: Forfeit,
    },
    /// The table is in its lobby, with another size, timer or seats.
    Rearranged,
    /// Follows [`Event::Rearranged`], if there are more seats than there were and one is open.
    SeatAdded,
    /// Whoever is in charge has begun or stopped choosing the next game.
    ChangingSwitched,
    AskedForRematch(Who),
    GameEnded,
    /// Someone is to draw who was not a moment ago.
    TurnBegan(Who),
    /// `name` is that of the guest whom it concerns, even if the seat is no longer theirs.
    Seat {
        ink: Ink,
        name: Name,
        change: SeatChange,
    },
    TookCharge {
        ink: Ink,
        name: Name,
    },
    Paused,
    Resumed,
    /// Chat has been turned on or off.
    ChatSwitched,
    SpectatorsChanged,
    /// A deadline has moved, or the wait for someone who is absent has gone on.
    TimerChanged,
    /// The room has renamed a guest, or its saving has failed or recovered.
    RoomChanged,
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
    Left,
    CameBack,
    Covered,
    Uncovered,
}

impl Event {
    /// What a record holds after its first `known` lines.
    pub fn lines_after(record: &Record, known: usize) -> Vec<Event> {
        let resigned =
            record.resignations().iter().filter(|resignation| resignation.after_lines < known);
        Event::after(record, known, resigned.count())
    }

    /// A record's further lines and resignations in order, and its end if one of them ended it.
    pub fn after(record: &Record, known_lines: usize, known_resignations: usize) -> Vec<Event> {
        let mut resignations = record.resignations().iter().skip(known_resignations).peekable();
        let mut scores = vec![0; record.players().len()];
        let mut moves = record.moves();
        let mut events = Vec::new();
        for drawn in 0..=record.len() {
            while let Some(resignation) = resignations.next_if(|next| next.after_lines <= drawn) {
                let name = record.player(resignation.seat).name.clone();
                events.push(Event::Resigned { name, cause: resignation.cause });
            }
            let Some((played, origin)) = moves.next() else { break };
            scores[played.seat.index()] += played.claimed.len();
            if drawn >= known_lines {
                let is_last = drawn + 1 == record.game().grid().lines().len();
                events.push(Event::Drew(DrawnLine {
                    played,
                    origin,
                    scores: scores.clone(),
                    is_last,
                }));
            }
        }
        if record.is_over() && !events.is_empty() {
            events.push(Event::GameEnded);
        }
        events
    }

    /// Whether the lines on the page are different after it.
    pub fn changes_the_page(&self) -> bool {
        matches!(self, Event::GameBegan | Event::Rearranged | Event::Drew(_) | Event::TookBack(_))
    }
}
