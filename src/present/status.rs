//! How a table stands.

use std::time::Duration;

use super::catalogue::{Catalogue, message};
use super::result::StatusText;
use crate::engine::Grid;
use crate::table::{
    Kind, LobbyStatus, OwnLine, Phase, Presence, RematchStatus, Remedy, Request, SeatStatus,
    Status, TimeControl, Turn, View, Who,
};

pub fn size_text(grid: Grid) -> String {
    format!("{}×{}", grid.columns(), grid.rows())
}

/// Like `4:07`. It shows 0:00 only when no time is left.
pub fn clock_text(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl Catalogue {
    pub fn status(&self, view: &View) -> StatusText {
        let (headline, details, subject) = match view.status {
            Status::Offline => (message!(self, STATUS_OFFLINE), Vec::new(), None),
            Status::Lobby(LobbyStatus::Seated) => (
                message!(self, STATUS_LOBBY_SEATED),
                vec![self.how_it_starts(view)],
                view.only_seat(),
            ),
            Status::Lobby(LobbyStatus::Watching) => {
                (self.you_are_watching(), vec![self.how_it_starts(view)], None)
            }
            Status::Lobby(LobbyStatus::NeedsPlayers | LobbyStatus::ReadyToStart) => {
                (self.waiting_to_start(), Vec::new(), None)
            }
            Status::Paused if view.may(Request::Resume) => {
                (message!(self, STATUS_PAUSED), Vec::new(), None)
            }
            Status::Paused => {
                (message!(self, EVENT_PAUSED), self.remedy(view).into_iter().collect(), None)
            }
            Status::Turn(turn) => return self.turn(view, turn),
            Status::TakeBack(own) => return self.take_back(view, own),
            Status::Over(_) => {
                let mut text = self.result(view);
                text.details.extend(self.rematch(view).into_iter().chain(self.remedy(view)));
                return text;
            }
        };
        StatusText { headline, details, subject }
    }

    fn take_back(&self, view: &View, own: OwnLine) -> StatusText {
        let (line, name) = (own.line.to_string(), view.record().player(own.seat).name.as_str());
        let lines = view.lines_to_take_back();
        let headline = if view.only_seat() == Some(own.seat) {
            message!(self, STATUS_TAKE_BACK_YOURS, "line" => line, "lines" => lines)
        } else {
            message!(self, STATUS_TAKE_BACK_THEIRS, "name" => name, "line" => line, "lines" => lines)
        };
        let detail = match view.take_back_to_answer() {
            None => Some(message!(self, STATUS_TAKE_BACK_WAITING)),
            Some(_) => view.own_turn().map(|_| message!(self, STATUS_TAKE_BACK_ANSWER)),
        };
        StatusText { headline, details: detail.into_iter().collect(), subject: Some(own.seat) }
    }

    fn turn(&self, view: &View, turn: Turn) -> StatusText {
        let name = |seat| view.record().player(seat).name.as_str();
        let headline = if view.only_seat() == Some(turn.seat)
            && !view.record().has_resigned(turn.seat)
        {
            message!(self, STATUS_YOUR_TURN, "boxes" => turn.just_claimed)
        } else {
            message!(self, STATUS_THEIR_TURN, "boxes" => turn.just_claimed, "name" => name(turn.seat))
        };
        let absence = self.absence(view).or_else(|| self.awaited_seat(view));
        let decided =
            turn.decided_for.map(|seat| message!(self, STATUS_DECIDED, "name" => name(seat)));
        // A phone has two rows, and what can be done about a wait matters more.
        let details = absence.into_iter().chain(self.remedy(view).or(decided)).collect();
        StatusText { headline, details, subject: Some(turn.seat) }
    }

    /// How far a rematch has got, if it has been asked for or is held back.
    pub fn rematch(&self, view: &View) -> Option<String> {
        let Status::Over(Some(rematch)) = view.status else { return None };
        match rematch {
            RematchStatus::AskedBy(who) => Some(self.asked_for_rematch(view, who)),
            RematchStatus::BeingChanged => Some(message!(self, STATUS_BEING_CHANGED)),
            RematchStatus::WaitingForOthers => Some(message!(self, STATUS_REMATCH_WAITING)),
            RematchStatus::EmptySeat(_) => {
                Some(message!(self, STATUS_REMATCH_HELD_UP, "cause" => self.awaited_seat(view)?))
            }
        }
    }

    /// Why nobody is in the seat that the table is waiting for.
    pub fn awaited_seat(&self, view: &View) -> Option<String> {
        let player = view.record().player(view.awaited_seat()?);
        let name = player.name.as_str();
        Some(match (player.kind, view.state.presence(player.ink)) {
            (Kind::Open, _) => message!(self, STATUS_SEAT_OPEN),
            (_, Presence::Left) => message!(self, EVENT_LEFT, "name" => name),
            _ => message!(self, EVENT_WENT_AWAY, "name" => name),
        })
    }

    /// Who can end a wait for someone who is not there, and when.
    pub fn remedy(&self, view: &View) -> Option<String> {
        Some(match view.remedy()? {
            Remedy::Cover => message!(self, STATUS_MAY_COVER),
            Remedy::UpToHost => message!(self, STATUS_UP_TO_HOST),
            Remedy::ChargePasses { to, seconds } if view.viewer == Who::Guest(to) => {
                message!(self, STATUS_CHARGE_PASSES_TO_YOU, "seconds" => seconds)
            }
            Remedy::ChargePasses { to, seconds } => {
                let name = view.state.player_with(to)?.name.as_str();
                message!(self, STATUS_CHARGE_PASSES, "name" => name, "seconds" => seconds)
            }
        })
    }

    fn how_it_starts(&self, view: &View) -> String {
        let state = &view.state;
        if let Some(remedy) = self.remedy(view) {
            remedy
        } else if state.is_being_changed {
            message!(self, STATUS_BEING_CHANGED)
        } else if state.rules.starts_when_full && state.open_seats().next().is_some() {
            message!(self, STATUS_LOBBY_STARTS_WHEN_FULL)
        } else {
            message!(self, STATUS_LOBBY_HOST_STARTS)
        }
    }

    pub fn waiting_to_start(&self) -> String {
        message!(self, STATUS_LOBBY_WAITING)
    }

    pub fn you_are_watching(&self) -> String {
        message!(self, STATUS_LOBBY_WATCHING)
    }

    pub fn seat_status(&self, status: SeatStatus) -> String {
        let key = match status {
            SeatStatus::You => "you",
            SeatStatus::Here => "here",
            SeatStatus::Host => "host",
            SeatStatus::Joined => "joined",
            SeatStatus::Computer => "computer",
            SeatStatus::Away => "away",
            SeatStatus::Left => "left",
            SeatStatus::Resigned => "resigned",
            SeatStatus::OutOfTime => "out-of-time",
            SeatStatus::Covered => "covered",
            SeatStatus::Open => "open",
        };
        message!(self, SEAT_STATUS, "status" => key)
    }

    /// The facts that go beside the title: the size, how far play has got, and who is watching.
    pub fn about(&self, view: &View) -> String {
        let (state, game) = (&view.state, view.record().game());
        let mut facts = vec![size_text(game.grid())];
        if state.phase == Phase::Lobby {
            facts.push(self.time_control(state.rules.time));
        } else {
            let to_play_for =
                if view.record().is_over() { 0 } else { game.position().boxes_left() };
            facts.push(message!(self, ABOUT_BOXES_LEFT, "boxes" => to_play_for));
        }
        facts.extend(state.record.matched_level().map(|_| message!(self, ABOUT_MATCH_ME)));
        if state.earlier_games.games > 0 {
            facts.push(message!(self, ABOUT_GAME_NUMBER, "number" => u32::from(state.earlier_games.games) + 1));
        }
        facts.extend(self.spectators(view));
        facts.join(" · ")
    }

    /// The same for the list of seats, which always gives the timer.
    pub fn about_seats(&self, view: &View) -> String {
        let facts =
            [size_text(view.record().game().grid()), self.time_control(view.state.rules.time)];
        let take_backs =
            view.state.rules.forbids_take_backs.then(|| message!(self, ABOUT_NO_TAKE_BACKS));
        facts
            .into_iter()
            .chain(take_backs)
            .chain(self.spectators(view))
            .collect::<Vec<_>>()
            .join(" · ")
    }

    pub fn time_control(&self, time: TimeControl) -> String {
        match time {
            TimeControl::Untimed => message!(self, ABOUT_NO_TIMER),
            TimeControl::Timer(seconds) => message!(self, ABOUT_TIMER, "seconds" => seconds),
            TimeControl::Clock(clock) => {
                message!(self, ABOUT_CLOCK, "minutes" => clock.minutes(), "seconds" => clock.increment)
            }
        }
    }

    fn spectators(&self, view: &View) -> Option<String> {
        match view.state.spectators {
            0 => None,
            count if view.is_watching() => {
                Some(message!(self, ABOUT_SPECTATORS_WITH_YOU, "spectators" => count))
            }
            count => Some(message!(self, ABOUT_SPECTATORS, "spectators" => count)),
        }
    }

    pub fn time_explained(&self, time: TimeControl) -> Option<String> {
        match time {
            TimeControl::Untimed => None,
            TimeControl::Timer(seconds) => {
                Some(message!(self, TIMER_EXPLAINED, "seconds" => seconds))
            }
            TimeControl::Clock(clock) => Some(
                message!(self, CLOCK_EXPLAINED, "minutes" => clock.minutes(), "seconds" => clock.increment),
            ),
        }
    }

    /// For the player who is left waiting: what they can do about it, and when.
    pub fn absence(&self, view: &View) -> Option<String> {
        let absence = view.state.absence.filter(|_| !view.is_watching())?;
        let name = view.state.player_with(absence.ink)?.name.as_str();
        Some(match absence.seconds_left {
            seconds @ 1.. if !view.record().is_begun() => {
                message!(self, STATUS_NOT_COME, "name" => name, "seconds" => seconds)
            }
            seconds => message!(self, STATUS_ABSENT, "name" => name, "seconds" => seconds),
        })
    }

    /// For everyone in a room whose disk has stopped taking what is written.
    pub fn room_is_unsaved(&self) -> String {
        message!(self, ROOM_UNSAVED)
    }
}
