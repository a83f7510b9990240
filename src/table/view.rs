//! The table as one viewer sees it: its status, and what that viewer may do.

use super::event::Event;
use super::permission::Action;
use super::player::{Ink, Kind};
use super::record::{Origin, Record};
use super::refusal::Refusal;
use super::request::Who;
use super::state::{Phase, Presence, State, Venue};
use super::status::{SeatStatus, Status};
use crate::engine::{Move, Seat};

/// Whether a viewer can reach the table. If not, they see it as it last was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connection {
    Up,
    Down,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub state: State,
    pub viewer: Who,
    pub status: Status,
    actions: Vec<Action>,
}

impl View {
    pub fn new(state: State, viewer: Who) -> View {
        View::with_connection(state, viewer, Connection::Up)
    }

    pub fn with_connection(state: State, viewer: Who, connection: Connection) -> View {
        let status = match connection {
            Connection::Up => state.status_for(viewer),
            Connection::Down => Status::Offline,
        };
        let mut view = View { state, viewer, status, actions: Vec::new() };
        view.actions = Action::all().filter(|&action| view.check(action).is_ok()).collect();
        view
    }

    pub fn may(&self, action: impl Into<Action>) -> bool {
        self.actions.contains(&action.into())
    }

    /// The same as [`View::may`], with the reason if not.
    pub fn check(&self, action: impl Into<Action>) -> Result<(), Refusal> {
        let action = action.into();
        if self.status == Status::Offline && !action.works_offline() {
            return Err(Refusal::Offline);
        }
        self.state.check(self.viewer, action)
    }

    pub fn record(&self) -> &Record {
        &self.state.record
    }

    pub fn is_in_charge(&self) -> bool {
        self.viewer == self.state.in_charge
    }

    pub fn is_watching(&self) -> bool {
        self.viewer == Who::Spectator
    }

    /// Whether the viewer is about to draw the first line of their first game at this table.
    pub fn is_first_turn(&self) -> bool {
        self.may(Action::Draw)
            && self.state.tally().games == 0
            && self.state.before_last_line_of(self.viewer).is_none()
    }

    /// The seat that this viewer is to draw for now.
    pub fn own_turn(&self) -> Option<Seat> {
        self.state.seat_to_draw().filter(|_| self.may(Action::Draw))
    }

    /// The viewer's seat, if they have just one and can therefore be called "you".
    pub fn only_seat(&self) -> Option<Seat> {
        self.state.only_seat_of(self.viewer)
    }

    pub fn seat_status(&self, seat: Seat) -> SeatStatus {
        self.state.seat_status_for(self.viewer, seat)
    }

    /// Whether a seat is open and nobody has played in it, so that it has no name to show.
    pub fn is_unfilled(&self, seat: Seat) -> bool {
        self.state.phase == Phase::Lobby && self.record().player(seat).kind == Kind::Open
    }

    /// Whether an event is the viewer's turn arriving from elsewhere, when they may be looking away.
    pub fn is_called_by(&self, event: &Event) -> bool {
        *event == Event::TurnBegan(self.viewer) && self.state.rules.venue == Venue::Network
    }

    /// Whether the table runs on the viewer's machine, and a guest is there who wants to play.
    pub fn leaving_stops_others(&self) -> bool {
        let state = &self.state;
        let wants_to_play = |ink: Ink| {
            state.presence(ink) == Presence::Here
                && (state.phase != Phase::Over || state.wants_rematch[ink.index()])
        };
        self.viewer == Who::Keyboard && Ink::ALL.into_iter().any(wants_to_play)
    }

    /// The lines drawn since the viewer's last turn ended, and always the very last one.
    pub fn recent_moves(&self) -> &[Move] {
        let moves = self.record().game().moves();
        let Some(seat) = self.record().game().turn().map(|turn| self.only_seat().unwrap_or(turn))
        else {
            return &moves[moves.len().saturating_sub(1)..];
        };
        let turn_ended = |(played, origin): (Move, Origin)| {
            origin == Origin::Quick || (played.seat == seat && played.claimed.is_empty())
        };
        let since = self.record().moves().rposition(turn_ended).map_or(0, |index| index + 1);
        let at_least = usize::from(self.record().is_begun());
        &moves[since.min(moves.len() - at_least)..]
    }
}
