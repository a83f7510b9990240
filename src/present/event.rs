//! What has happened at a table.

use super::catalogue::{Catalogue, message};
use super::status::size_text;
use crate::engine::Line;
use crate::table::{DrawnLine, Event, Origin, Record, SeatChange, Venue, View, Who, WhyLineStands};

impl Catalogue {
    /// Comings, goings and pauses, apart from the viewer's own. Lines are not news.
    pub fn news(&self, view: &View, event: &Event) -> Option<String> {
        Some(match event {
            Event::Seat { ink, .. } if view.viewer == Who::Guest(*ink) => return None,
            // At a paired table each is away until they first come.
            Event::Seat { name, change: SeatChange::CameBack, .. }
                if view.state.rules.is_paired && !view.record().is_begun() =>
            {
                message!(self, EVENT_JOINED, "name" => name.as_str())
            }
            Event::Seat { name, change, .. } => return self.seat_change(name.as_str(), *change),
            Event::TookBack(lines) if view.state.rules.venue == Venue::Network => {
                message!(self, EVENT_TAKE_BACK_GRANTED, "lines" => lines.len(), "line" => lines.first()?.to_string())
            }
            Event::TakeBackAsked { name, line, lines } => {
                message!(self, STATUS_TAKE_BACK_THEIRS, "name" => name.as_str(), "line" => line.to_string(), "lines" => *lines)
            }
            Event::LineStands { name, why } => self.line_stands(name.as_str(), *why),
            // The request that begins a rematch is no news beside the game itself.
            &Event::AskedForRematch(who) if who != view.viewer && view.record().is_over() => {
                self.asked_for_rematch(view, who)
            }
            Event::SeatAdded => message!(self, EVENT_SEAT_ADDED),
            Event::Resigned { name, cause } => self.forfeit(name, *cause),
            Event::GameBegan
                if view.state.rules.venue == Venue::Network
                    && view.state.earlier_games.games > 0 =>
            {
                message!(self, EVENT_NEXT_GAME, "number" => u32::from(view.state.earlier_games.games) + 1)
            }
            Event::Rearranged => {
                message!(self, EVENT_REARRANGED, "size" => size_text(view.record().game().grid()), "timer" => self.time_control(view.state.rules.time))
            }
            Event::TookCharge { ink, .. } if view.viewer == Who::Guest(*ink) => {
                message!(self, EVENT_YOU_TOOK_CHARGE)
            }
            Event::TookCharge { name, .. } => {
                message!(self, EVENT_TOOK_CHARGE, "name" => name.as_str())
            }
            Event::ChatSwitched if view.state.rules.venue == Venue::OneKeyboard => return None,
            Event::ChatSwitched if view.state.rules.forbids_chat => {
                message!(self, REFUSAL_CHAT_IS_OFF)
            }
            Event::ChatSwitched => message!(self, EVENT_CHAT_ON),
            Event::Paused if view.is_in_charge() => message!(self, REFUSAL_PAUSED),
            Event::Paused => message!(self, EVENT_PAUSED),
            Event::Resumed => message!(self, EVENT_RESUMED),
            Event::ConnectionLost => message!(self, EVENT_CONNECTION_LOST),
            Event::ConnectionRestored => message!(self, EVENT_CONNECTION_RESTORED),
            _ => return None,
        })
    }

    fn line_stands(&self, name: &str, why: WhyLineStands) -> String {
        match why {
            WhyLineStands::Declined => message!(self, EVENT_TAKE_BACK_DECLINED, "name" => name),
            WhyLineStands::Unanswered => message!(self, EVENT_TAKE_BACK_UNANSWERED, "name" => name),
            WhyLineStands::Overtaken => message!(self, EVENT_LINE_STANDS, "name" => name),
        }
    }

    /// A host who has no seat, or several, has no one name.
    pub(super) fn asked_for_rematch(&self, view: &View, who: Who) -> String {
        let seat = match who {
            Who::Guest(ink) => view.state.seat_of(ink),
            _ => view.state.only_seat_of(who),
        };
        match seat.map(|seat| view.record().player(seat).name.as_str()) {
            Some(name) => message!(self, EVENT_ASKED_FOR_REMATCH, "name" => name),
            None => message!(self, EVENT_HOST_ASKED_FOR_REMATCH),
        }
    }

    fn seat_change(&self, name: &str, change: SeatChange) -> Option<String> {
        Some(match change {
            SeatChange::Joined => message!(self, EVENT_JOINED, "name" => name),
            SeatChange::Opened => message!(self, EVENT_SEAT_OPENED, "name" => name),
            SeatChange::WentAway => message!(self, EVENT_WENT_AWAY, "name" => name),
            SeatChange::Left => message!(self, EVENT_LEFT, "name" => name),
            SeatChange::CameBack => message!(self, EVENT_CAME_BACK, "name" => name),
            SeatChange::Covered => message!(self, EVENT_COVERED, "name" => name),
            SeatChange::Moved | SeatChange::Uncovered => return None,
        })
    }

    /// The sentence for an event in which the timer drew for this viewer, or for someone beside them.
    pub fn timer_drew(&self, view: &View, event: &Event) -> Option<String> {
        let Event::Drew(DrawnLine { played, origin: Origin::Timer, .. }) = event else {
            return None;
        };
        if view.state.occupant(played.seat) != view.viewer {
            return None;
        }
        let (line, name) =
            (played.line.to_string(), view.record().player(played.seat).name.as_str());
        Some(if view.only_seat() == Some(played.seat) {
            message!(self, EVENT_TIMER_DREW, "line" => line)
        } else {
            message!(self, EVENT_TIMER_DREW_FOR, "line" => line, "name" => name)
        })
    }

    /// For a game whose end the viewer missed.
    pub fn missed(&self, record: &Record) -> String {
        message!(self, EVENT_MISSED, "result" => self.verdict(record).unwrap_or_default())
    }

    pub fn drew(&self, record: &Record, drawn: &DrawnLine) -> String {
        let (name, line) =
            (record.player(drawn.played.seat).name.as_str(), drawn.played.line.to_string());
        match drawn.origin.tag() {
            None => message!(self, EVENT_DREW, "name" => name, "line" => line),
            Some(tag) => {
                message!(self, EVENT_DREW_UNCHOSEN, "name" => name, "line" => line, "origin" => tag)
            }
        }
    }

    /// What a line claimed and the score after it, if it claimed anything.
    pub fn claimed(&self, record: &Record, drawn: &DrawnLine) -> Option<String> {
        let claim = match drawn.played.claimed.len() {
            0 => return None,
            boxes if drawn.is_last => message!(self, EVENT_CLAIMED_LAST, "boxes" => boxes),
            boxes => message!(self, EVENT_CLAIMED, "boxes" => boxes),
        };
        Some(format!("{claim} {}", self.score(record, &drawn.scores)))
    }

    pub fn took_back(&self, lines: &[Line]) -> String {
        let lines: Vec<String> = lines.iter().map(Line::to_string).collect();
        message!(self, EVENT_TOOK_BACK, "lines" => lines.join(" "))
    }

    /// The word beside a line that its player did not choose.
    pub fn origin(&self, origin: Origin) -> Option<String> {
        origin.tag().map(|tag| message!(self, LINE_ORIGIN, "origin" => tag))
    }
}
