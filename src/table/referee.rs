//! Carries out each input, and says what happened.

use std::time::{Duration, Instant};

use super::event::{Event, SeatChange};
use super::record::{GameId, GameStamp, Origin, Record};
use super::refusal::Refusal;
use super::request::{Input, Request, Revision, Who};
use super::state::{Phase, Presence, State};
use super::timer::TurnTimer;
use crate::ai::normal_line;
use crate::engine::Line;

/// Added to the allowance after the host has been away, while the guests find their way back.
const GRACE: Duration = Duration::from_secs(10);

#[derive(Debug)]
pub struct Table {
    state: State,
    timer: TurnTimer,
    /// Gives the game after this one its identity, since a table has no clock and no dice.
    next_stamp: fn(GameId) -> GameStamp,
    events: Vec<Event>,
}

/// What came of an input. There can be events even if it was refused, from the timer.
#[derive(Debug, PartialEq, Eq)]
pub struct Handled {
    pub events: Vec<Event>,
    pub result: Result<(), Refusal>,
}

impl Table {
    pub fn new(state: State, next_stamp: fn(GameId) -> GameStamp) -> Table {
        Table { state, timer: TurnTimer::default(), next_stamp, events: Vec::new() }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// Carries out an input or refuses it. A deadline that has passed is dealt with first, so a
    /// line that races the timer has exactly one outcome.
    pub fn handle(&mut self, now: Instant, input: Input) -> Handled {
        let was_to_draw = self.state.who_is_to_draw();
        let mut allowance_starts = now;
        if matches!(input, Input::Awake) {
            self.timer.reset();
            allowance_starts += GRACE;
        } else if self.state.deadline.is_some_and(|deadline| deadline <= now) {
            self.draw_as_normal(Origin::Timer);
        }

        let result = self.apply(input);
        if self.state.rules.starts_when_full
            && self.state.phase == Phase::Lobby
            && self.state.open_seats().next().is_none()
        {
            self.start();
        }

        if let Some(who) = self.state.who_is_to_draw().filter(|&who| Some(who) != was_to_draw) {
            self.events.push(Event::TurnBegan(who));
        }
        let deadline = self.timer.deadline(&self.state, allowance_starts);
        if std::mem::replace(&mut self.state.deadline, deadline) != deadline {
            self.events.push(Event::TimerChanged);
        }
        Handled { events: std::mem::take(&mut self.events), result }
    }

    fn apply(&mut self, input: Input) -> Result<(), Refusal> {
        let state = &mut self.state;
        let event = match input {
            Input::Request { from, answers, request } => {
                return self.request(from, answers, request);
            }
            Input::Arrival(ink, name) => Some(state.seat_guest(ink, &name)?),
            Input::Return(ink) => state.set_presence(ink, Presence::Here),
            Input::Departure(ink) if state.phase == Phase::Lobby => state.free(ink),
            Input::Departure(ink) | Input::Disconnection(ink) => {
                state.set_presence(ink, Presence::Away)
            }
            Input::Spectators(count) => (std::mem::replace(&mut state.spectators, count) != count)
                .then_some(Event::SpectatorsChanged),
            Input::Tick | Input::Awake => None,
        };
        self.events.extend(event);
        Ok(())
    }

    fn request(&mut self, from: Who, answers: Revision, request: Request) -> Result<(), Refusal> {
        if request.can_go_stale() && answers != self.state.revision {
            return Err(Refusal::Stale);
        }
        self.state.check(from, request.into())?;
        match request {
            Request::Draw(line) => return self.draw_for_mover(line),
            Request::Undo => self.undo(from),
            Request::Redo => return self.redo(from),
            Request::Finish => while self.draw_as_normal(Origin::Finish) {},
            Request::Rematch => self.rematch(from),
            Request::Start => self.start(),
            Request::MoveSeat(ink, shift) => self.events.extend(self.state.move_seat(ink, shift)),
            Request::Free(ink) => self.events.extend(self.state.free(ink)),
            Request::Cover(ink) => {
                self.events.extend(self.state.set_presence(ink, Presence::Covered))
            }
            Request::Uncover(ink) => {
                self.events.extend(self.state.set_presence(ink, Presence::Away))
            }
            Request::Pause => self.enter(Phase::Paused, Event::Paused),
            Request::Resume => self.enter(Phase::Playing, Event::Resumed),
        }
        Ok(())
    }

    fn enter(&mut self, phase: Phase, event: Event) {
        self.state.phase = phase;
        self.events.push(event);
    }

    fn draw_for_mover(&mut self, line: Line) -> Result<(), Refusal> {
        let seat = self.state.seat_to_draw().ok_or(Refusal::Over)?;
        let is_covered =
            self.state.presence(self.state.record.player(seat).ink) == Presence::Covered;
        self.draw(line, if is_covered { Origin::Cover } else { Origin::Player })
    }

    /// Returns false if no line is left.
    fn draw_as_normal(&mut self, origin: Origin) -> bool {
        let record = &self.state.record;
        let line = normal_line(record.game().position(), &mut record.random());
        line.is_some_and(|line| self.draw(line, origin).is_ok())
    }

    fn draw(&mut self, line: Line, origin: Origin) -> Result<(), Refusal> {
        let state = &mut self.state;
        state.record.draw(line, origin)?;
        if state.undone.pop() != Some((line, origin)) {
            state.undone.clear();
        }
        self.events.extend(Event::lines_after(&state.record, state.record.len() - 1));
        self.page_changed();
        Ok(())
    }

    /// Back to before the asker's last line.
    fn undo(&mut self, from: Who) {
        let state = &mut self.state;
        let Some(kept) = state.before_last_line_of(from) else { return };
        state.undone.extend(
            state.record.moves().skip(kept).rev().map(|(played, origin)| (played.line, origin)),
        );
        self.events.push(Event::TookBack(state.record.game().lines().skip(kept).collect()));
        state.record = state.record.rewound(kept);
        self.page_changed();
    }

    /// The next line that was undone, and what followed it up to the asker's next choice.
    fn redo(&mut self, from: Who) -> Result<(), Refusal> {
        while let Some(&(line, origin)) = self.state.undone.last() {
            self.draw(line, origin)?;
            let is_a_choice = matches!(self.state.undone.last(), Some((_, Origin::Player)));
            if is_a_choice && self.state.who_is_to_draw() == Some(from) {
                break;
            }
        }
        Ok(())
    }

    fn start(&mut self) {
        if let Ok(record) = self.state.record.without_open_seats() {
            self.begin(record);
        }
    }

    fn rematch(&mut self, from: Who) {
        if from == self.state.in_charge {
            self.begin(self.state.record.rematch((self.next_stamp)(self.state.record.id)));
        } else if let Who::Guest(ink) = from {
            self.state.wants_rematch[ink.index()] = true;
            self.events.extend(self.state.seat_event(ink, SeatChange::AskedForRematch));
        }
    }

    fn begin(&mut self, record: Record) {
        let state = &mut self.state;
        state.earlier_games = state.tally();
        state.record = record;
        state.undone.clear();
        state.wants_rematch = Default::default();
        self.page_changed();
        self.events.extend(self.state.history());
    }

    fn page_changed(&mut self) {
        self.state.revision.0 += 1;
        self.state.phase = Phase::of_game(&self.state.record);
    }
}
