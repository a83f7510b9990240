//! The table as one viewer sees it: its status, and what that viewer may do.

use super::charge::Remedy;
use super::event::Event;
use super::permission::Action;
use super::player::{Ink, Kind};
use super::record::{Origin, Record};
use super::refusal::Refusal;
use super::rematch::RematchStatus;
use super::request::{Request, Who};
use super::state::{Phase, Presence, State, Venue};
use super::status::{SeatStatus, Status};
use crate::engine::{Move, Seat};

/// Whether a viewer can reach the table. If not, they see it as it last was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connection {
    Up,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CostOfLeaving {
    ClosesTable,
    HoldsUpGame,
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

    /// Of a page that is only looked at, from which nobody can be away.
    pub fn of_record(record: Record) -> View {
        let presence = Ink::ALL.map(|_| Presence::Here);
        View::new(State { presence, ..State::new(record) }, Who::Keyboard)
    }

    pub fn with_connection(mut state: State, viewer: Who, connection: Connection) -> View {
        // Nobody can say whether time is running at a table that cannot be heard.
        state.deadline.take_if(|_| connection == Connection::Down);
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

    /// Whether an event is a turn or a question arriving from elsewhere, when they may be looking away.
    pub fn is_called_by(&self, event: &Event) -> bool {
        match *event {
            Event::TakeBackAsked { .. } => self.take_back_to_answer().is_some(),
            Event::AskedForRematch(_) => self.is_asked_for_rematch(),
            Event::TurnBegan(who) => who == self.viewer && self.state.rules.venue == Venue::Network,
            _ => false,
        }
    }

    /// What the viewer's leaving would do to the others, if anything.
    pub fn cost_of_leaving(&self) -> Option<CostOfLeaving> {
        let state = &self.state;
        let wants_to_play = |ink: Ink| {
            state.presence(ink) == Presence::Here
                && (state.phase != Phase::Over || state.has_asked_for_rematch(Who::Guest(ink)))
        };
        if self.viewer == Who::Keyboard {
            return Ink::ALL.into_iter().any(wants_to_play).then_some(CostOfLeaving::ClosesTable);
        }
        let is_under_way =
            matches!(state.phase, Phase::Playing | Phase::Paused) && self.status != Status::Offline;
        (is_under_way && self.seat_to_resign().is_some()).then_some(CostOfLeaving::HoldsUpGame)
    }

    /// The asker, if a request to take a line back is waiting for this viewer's answer.
    pub fn take_back_to_answer(&self) -> Option<Ink> {
        self.state
            .take_back_awaiting(self.viewer)
            .filter(|&asker| self.may(Request::AcceptTakeBack(asker)))
    }

    /// The seat that the viewer would resign: the one that is to draw if that is theirs, or else
    /// the next of theirs in the order of play.
    pub fn seat_to_resign(&self) -> Option<Ink> {
        let (record, seats) = (self.record(), self.record().game().seats());
        let mut from_turn = seats.clone().chain(seats).skip(record.turn()?.index());
        from_turn
            .find(|&seat| self.state.holder(seat) == self.viewer)
            .map(|seat| record.player(seat).ink)
    }

    /// What going back on a line means here: undoing it, or asking the others.
    pub fn undo_request(&self) -> Request {
        match self.state.rules.venue {
            Venue::OneKeyboard => Request::Undo,
            Venue::Network => Request::TakeBack,
        }
    }

    /// How many of the last lines the pending request would erase, or else the viewer's own.
    pub fn lines_to_take_back(&self) -> usize {
        let own = || self.state.last_line_of(self.viewer).filter(|_| self.may(self.undo_request()));
        let first = self.state.line_in_question().or_else(own);
        first.map_or(0, |first| self.record().len() - first.lines_before)
    }

    /// Those lines, the oldest first.
    pub fn moves_to_take_back(&self) -> &[Move] {
        let moves = self.record().game().moves();
        &moves[moves.len() - self.lines_to_take_back()..]
    }

    /// Whether someone else has asked, and this viewer plays and has yet to.
    pub fn is_asked_for_rematch(&self) -> bool {
        self.may(Request::Rematch) && self.state.rematch_awaits(self.viewer)
    }

    /// The empty seat that the next line, or a rematch, is waiting for.
    pub fn awaited_seat(&self) -> Option<Seat> {
        match self.status {
            Status::Turn(turn) => turn.absence.map(|_| turn.seat),
            Status::Over(Some(RematchStatus::EmptySeat(seat))) => Some(seat),
            _ => None,
        }
    }

    /// That seat, if this viewer may let the computer play in it.
    pub fn seat_to_cover(&self) -> Option<Ink> {
        let ink = self.record().player(self.awaited_seat()?).ink;
        self.may(Request::Cover(ink)).then_some(ink)
    }

    /// What a player can hope for, while the table waits for someone who is not there. A paired
    /// table has nobody in charge, and its win can be claimed instead.
    pub fn remedy(&self) -> Option<Remedy> {
        if self.is_watching() || self.state.rules.is_paired {
            return None;
        }
        let passing = self.state.charge_passing();
        if matches!(self.status, Status::Lobby(_) | Status::Paused) {
            return passing;
        }
        self.awaited_seat()?;
        let cover = self.seat_to_cover().map(|_| Remedy::Cover);
        Some(cover.or(passing).unwrap_or(Remedy::UpToHost))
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
