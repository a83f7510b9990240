//! Decides each input, and keeps the turn timer.

use std::time::{Duration, Instant};

use super::{Ink, Input, Origin, Refusal, Request, Revision, State, Who};
use crate::ai::normal_line;
use crate::engine::Line;

/// Added to the allowance after the host has been away, while the guests find their way back.
const GRACE: Duration = Duration::from_secs(10);

#[derive(Debug)]
pub struct Table {
    state: State,
    /// The revision whose allowance is running.
    timed: Option<Revision>,
    /// By ink, whether that guest has been here since the table opened. One who has not may not
    /// know that it is open again, so the timer does not run for them.
    has_been_here: [bool; 4],
}

impl Table {
    pub fn new(state: State) -> Table {
        Table { state, timed: None, has_been_here: [false; 4] }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn next_deadline(&self) -> Option<Instant> {
        self.state.room.as_ref()?.deadline
    }

    /// Carries out an input or refuses it. A deadline that has passed is dealt with first, so a
    /// line that races the timer has exactly one outcome.
    pub fn handle(&mut self, now: Instant, input: Input) -> Result<(), Refusal> {
        let is_awake = matches!(input, Input::Awake);
        if is_awake {
            self.timed = None;
        } else if self.next_deadline().is_some_and(|deadline| deadline <= now) {
            self.draw_as_normal(Origin::Timer)?;
        }
        let result = match input {
            Input::Request { from, answers, request } => self.request(from, answers, request),
            Input::Arrival(ink, name) => self.state.seat_guest(ink, &name),
            Input::Presence { ink, is_here } => self.state.set_presence(ink, is_here),
            Input::Departure(ink) if self.state.in_lobby() => self.state.free(ink),
            Input::Departure(ink) => self.state.set_presence(ink, false),
            Input::Spectators(count) => self.state.room_mut().map(|room| room.spectators = count),
            Input::Tick | Input::Awake => Ok(()),
        };
        self.run_timer(if is_awake { now + GRACE } else { now });
        result
    }

    /// Gives each line that a person is to draw its own allowance, counted from `start`.
    fn run_timer(&mut self, start: Instant) {
        let state = &mut self.state;
        for ink in Ink::ALL {
            let is_open = state.open_seats().any(|open| open == ink);
            let has_been_here = &mut self.has_been_here[ink.index()];
            *has_been_here = !is_open && (*has_been_here || state.presence(ink).is_here);
        }
        let is_timed = state.seat_to_draw().is_some_and(|seat| match state.holder(seat) {
            Who::Guest(ink) => self.has_been_here[ink.index()],
            who => who == Who::Keyboard,
        });
        let timed = is_timed.then_some(state.revision);
        if let Some(room) = state.room.as_mut().filter(|_| timed != self.timed || timed.is_none()) {
            room.deadline = timed.and(room.timer).map(|allowance| start + allowance);
        }
        self.timed = timed;
    }

    fn request(&mut self, from: Who, answers: Revision, request: Request) -> Result<(), Refusal> {
        let state = &mut self.state;
        match request {
            _ if from == Who::Spectator => Err(Refusal::Watching),
            Request::Undo | Request::Redo if state.room.is_some() => Err(Refusal::UndoIsOff),
            // The other requests mean the same even if someone has drawn in the meantime.
            Request::Draw(_) | Request::Redo | Request::Rematch(..)
                if answers != state.revision =>
            {
                Err(Refusal::Stale)
            }
            Request::Draw(line) => self.draw(from, line),
            Request::Undo => {
                state.undo_to(state.before_last_line_of(from).ok_or(Refusal::NothingToUndo)?);
                Ok(())
            }
            Request::Redo => self.redo(from),
            Request::Finish => self.finish(from),
            Request::Rematch(..) if !state.record.is_over() => Err(Refusal::NotOver),
            Request::Rematch(id, started) => {
                match from {
                    Who::Guest(ink) => state.room_mut()?.presence[ink.index()].wants_rematch = true,
                    _ => state.begin(state.record.rematch(id, started)),
                }
                Ok(())
            }
            Request::Manage(order) if from == Who::Keyboard => state.manage(order),
            Request::Manage(_) => Err(Refusal::HostOnly),
        }
    }

    fn draw(&mut self, from: Who, line: Line) -> Result<(), Refusal> {
        let state = &mut self.state;
        let seat = state.seat_to_draw().ok_or(match () {
            () if state.in_lobby() => Refusal::NotStarted,
            () if state.record.is_over() => Refusal::Over,
            () => Refusal::Paused,
        })?;
        let player = state.record.player(seat);
        if state.holder(seat) != from {
            return Err(Refusal::OutOfTurn(player.name.clone()));
        }
        let origin =
            if state.presence(player.ink).is_covered { Origin::Cover } else { Origin::Player };
        Ok(state.draw(line, origin)?)
    }

    /// The next line taken back, and what followed it up to the asker's next choice.
    fn redo(&mut self, from: Who) -> Result<(), Refusal> {
        let state = &mut self.state;
        let mut next = Some(state.undone().next().ok_or(Refusal::NothingToRedo)?);
        while let Some((line, origin)) = next {
            state.draw(line, origin)?;
            let askers_turn = state.seat_to_draw().is_some_and(|seat| state.holder(seat) == from);
            next = state
                .undone()
                .next()
                .filter(|&(_, origin)| !askers_turn || origin != Origin::Player);
        }
        Ok(())
    }

    fn finish(&mut self, from: Who) -> Result<(), Refusal> {
        let game = self.state.record.game();
        game.turn().ok_or(Refusal::Over)?;
        game.certain_winner().ok_or(Refusal::Undecided)?;
        self.state.may_cut_short(from).then_some(()).ok_or(Refusal::HostOnly)?;
        while !self.state.record.is_over() {
            self.draw_as_normal(Origin::Finish)?;
        }
        Ok(())
    }

    fn draw_as_normal(&mut self, origin: Origin) -> Result<(), Refusal> {
        let record = &self.state.record;
        let line =
            normal_line(record.game().position(), &mut record.random()).ok_or(Refusal::Over)?;
        Ok(self.state.draw(line, origin)?)
    }
}
