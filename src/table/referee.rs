//! Carries out each input, and says what happened.

use std::time::{Duration, Instant};

use super::absence::AbsenceWatch;
use super::charge::ChargeWatch;
use super::clock::TimeSpent;
use super::event::Event;
use super::permission::Action;
use super::player::Ink;
use super::record::{Forfeit, GameId, GameStamp, Origin, Record};
use super::refusal::Refusal;
use super::request::{Input, Request, Revision, RoomNotice, Who};
use super::setup::TablePlan;
use super::state::{Phase, Presence, State, TakeBacks, Venue};
use super::take_back::{ANSWER_TIME, WhyLineStands};
use super::timer::TurnTimer;
use crate::ai::{Level, normal_line};
use crate::engine::Line;

/// Added to the allowance after the host has been away, while the guests find their way back.
const GRACE: Duration = Duration::from_secs(10);

#[derive(Debug)]
pub struct Table {
    state: State,
    timer: TurnTimer,
    /// Since when the clock of the seat that is to draw has been running.
    clock_started: Option<Instant>,
    /// The time of the latest input.
    now: Option<Instant>,
    absence: AbsenceWatch,
    /// When a request to take a line back has waited long enough.
    answers_due: Option<Instant>,
    charge: ChargeWatch,
    /// The revision at which this game began. Older requests were meant for another.
    game_began: Revision,
    /// Gives the game after this one its identity, since a table has no clock and no dice.
    next_stamp: fn(GameId) -> GameStamp,
    /// The level of any matched seat in the next game.
    matched_level: Option<Level>,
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
        let game_began = state.revision;
        Table {
            state,
            timer: TurnTimer::default(),
            clock_started: None,
            now: None,
            absence: AbsenceWatch::default(),
            answers_due: None,
            charge: ChargeWatch::default(),
            game_began,
            next_stamp,
            matched_level: None,
            events: Vec::new(),
        }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// A table cannot read anyone's results, so it is told what they have earned.
    pub fn set_matched_level(&mut self, level: Level) {
        self.matched_level = Some(level);
    }

    /// When the table must next be given an input, even if only a tick.
    pub fn next_deadline(&self) -> Option<Instant> {
        let for_the_line = self.state.deadline.or(self.answers_due);
        [for_the_line, self.charge.due, self.absence.due].into_iter().flatten().min()
    }

    /// Carries out an input or refuses it. A deadline that has passed is dealt with first, so a
    /// line that races the timer has exactly one outcome.
    pub fn handle(&mut self, now: Instant, input: Input) -> Handled {
        let was_to_draw = self.state.who_is_to_draw();
        let has_slept = matches!(input, Input::Awake);
        if has_slept {
            // As of the last input, so that the sleep is charged to nobody.
            self.stop_clock();
            self.timer.reset();
            self.absence = AbsenceWatch::default();
            self.answers_due = None;
            self.charge = ChargeWatch::default();
        }
        self.now = Some(now);
        if self.answers_due.is_some_and(|due| due <= now) {
            self.answers_due = None;
            self.events.extend(self.state.let_line_stand(WhyLineStands::Unanswered));
        } else if !has_slept && self.state.deadline.is_some_and(|deadline| deadline <= now) {
            self.run_out_of_time();
        }

        let result = self.apply(input);
        self.events.extend(self.charge.follow(&mut self.state, now));
        self.begin_if_ready();

        if let Some(who) = self.state.who_is_to_draw().filter(|&who| Some(who) != was_to_draw) {
            self.events.push(Event::TurnBegan(who));
        }
        let is_asking = self.state.take_backs.pending.is_some();
        self.answers_due = is_asking.then(|| self.answers_due.unwrap_or(now + ANSWER_TIME));
        let grace = if has_slept { GRACE } else { Duration::ZERO };
        let deadline = match self.state.rules.time.clock() {
            Some(_) => self.clock_deadline(now, grace),
            None => self.timer.deadline(&self.state, now + grace),
        };
        let absence = self.absence.follow(&self.state, now);
        if (self.state.deadline, self.state.absence) != (deadline, absence) {
            (self.state.deadline, self.state.absence) = (deadline, absence);
            self.events.push(Event::TimerChanged);
        }
        Handled { events: std::mem::take(&mut self.events), result }
    }

    fn run_out_of_time(&mut self) {
        match self.state.seat_to_draw() {
            Some(seat) if self.state.rules.time.clock().is_some() => {
                self.forfeit(self.state.record.player(seat).ink, Forfeit::OutOfTime)
            }
            _ => _ = self.draw_as_normal(Origin::Timer),
        }
    }

    /// Starts the clock or stops it, as the table now stands.
    fn clock_deadline(&mut self, now: Instant, grace: Duration) -> Option<Instant> {
        if !self.timer.is_timed(&self.state) || self.state.take_backs.pending.is_some() {
            self.stop_clock();
            return None;
        }
        let is_a_guest = matches!(self.state.who_is_to_draw(), Some(Who::Guest(_)));
        let started = *self.clock_started.get_or_insert(if is_a_guest { now + grace } else { now });
        Some(started + self.state.time_in_hand(self.state.seat_to_draw()?)?)
    }

    /// Charges the time that it has run to the line that is to be drawn.
    fn stop_clock(&mut self) {
        if let (Some(started), Some(now)) = (self.clock_started.take(), self.now) {
            let line = self.state.record.len();
            self.state.time_spent.add(line, now.saturating_duration_since(started));
        }
    }

    /// Begins the game that everyone has been waiting for, whichever input ended the wait.
    fn begin_if_ready(&mut self) {
        let state = &self.state;
        let is_full_lobby = state.phase == Phase::Lobby && state.open_seats().next().is_none();
        if is_full_lobby && state.rules.starts_when_full && !state.is_being_changed {
            self.start();
        } else if state.rematch_is_due() {
            self.begin(state.record.rematch((self.next_stamp)(state.record.id)));
        }
    }

    fn apply(&mut self, input: Input) -> Result<(), Refusal> {
        match input {
            Input::Request { from, answers, request } => {
                return self.request(from, answers, request);
            }
            Input::Rearrange { from, plan } => {
                self.state.check(from, Action::Rearrange)?;
                self.rearrange(&plan)?;
                self.set_being_changed(false);
            }
            Input::Arrival(ink, name) => {
                // A finished game keeps the names that it was played under.
                if self.state.phase == Phase::Over {
                    self.rearrange(&self.state.plan_for_next_game())?;
                }
                let event = self.state.seat_guest(ink, &name)?;
                self.change_seat(|_| Some(event));
            }
            Input::Return(ink) => self.note_connection(ink, Presence::Here),
            Input::Departure(ink) => self.note_connection(ink, Presence::Left),
            Input::Disconnection(ink) => self.note_connection(ink, Presence::Away),
            Input::Spectators(count) => {
                if self.state.spectators != count {
                    self.state.spectators = count;
                    self.events.push(Event::SpectatorsChanged);
                }
            }
            Input::FromRoom(notice) => self.heed(notice),
            Input::Stopping => self.stop_clock(),
            Input::Tick | Input::Awake => {}
        }
        Ok(())
    }

    fn heed(&mut self, notice: RoomNotice) {
        let state = &mut self.state;
        match notice {
            RoomNotice::AllowChat(is_allowed) if state.rules.forbids_chat == is_allowed => {
                state.rules.forbids_chat = !is_allowed;
                self.events.push(Event::ChatSwitched);
            }
            RoomNotice::Saving(is_working) if state.is_unsaved == is_working => {
                state.is_unsaved = !is_working;
                self.events.push(Event::RoomChanged);
            }
            RoomNotice::Rename(ink, name) => {
                state.rename_guest(ink, &name);
                self.events.push(Event::RoomChanged);
            }
            RoomNotice::Rule(game, ruling) if game == state.record.id => {
                self.stop_clock();
                self.events.extend(self.state.drop_take_back());
                self.state.rule(ruling);
                self.events.push(Event::GameEnded);
            }
            RoomNotice::AllowChat(_) | RoomNotice::Saving(_) | RoomNotice::Rule(..) => {}
        }
    }

    /// A request to take a line back was made to those who were there, so it does not outlast this.
    fn change_seat(&mut self, change: impl FnOnce(&mut State) -> Option<Event>) {
        if let Some(event) = change(&mut self.state) {
            self.events.push(event);
            self.events.extend(self.state.drop_take_back());
        }
    }

    fn request(&mut self, from: Who, answers: Revision, request: Request) -> Result<(), Refusal> {
        let is_for_an_earlier_game =
            answers < self.game_began && matches!(request, Request::Resign(_) | Request::Finish);
        if is_for_an_earlier_game || (request.can_go_stale() && answers != self.state.revision) {
            return Err(Refusal::Stale);
        }
        self.state.check(from, request.into())?;
        match request {
            Request::Draw(line) => return self.draw_for_mover(line),
            Request::Undo => self.undo(from),
            Request::Redo => return self.redo(from),
            Request::TakeBack => return self.ask_to_take_back(from),
            Request::AcceptTakeBack(_) => self.accept_take_back(from),
            Request::DeclineTakeBack(_) => {
                self.events.extend(self.state.let_line_stand(WhyLineStands::Declined))
            }
            Request::Resign(ink) => self.forfeit(ink, Forfeit::Resigned),
            Request::ClaimWin => {
                let absence = self.state.absence.ok_or(Refusal::NothingToClaim)?;
                self.forfeit(absence.ink, Forfeit::Absent);
            }
            Request::Finish => while self.draw_as_normal(Origin::Finish) {},
            Request::Rematch => self.events.push(self.state.ask_for_rematch(from)),
            Request::Start => self.start(),
            Request::MoveSeat(ink, shift) => self.events.extend(self.state.move_seat(ink, shift)),
            Request::Free(ink) => self.change_seat(|state| state.free(ink)),
            Request::Cover(ink) => {
                self.change_seat(|state| state.set_presence(ink, Presence::Covered))
            }
            Request::Uncover(ink) => {
                self.change_seat(|state| state.set_presence(ink, Presence::Away))
            }
            Request::Pause => {
                self.events.extend(self.state.drop_take_back());
                self.enter(Phase::Paused, Event::Paused);
            }
            Request::Resume => self.enter(Phase::Playing, Event::Resumed),
            Request::AddSeat => return self.rearrange(&self.state.plan_with_another_seat()?),
            Request::BeginChange => self.set_being_changed(true),
            Request::CancelChange => self.set_being_changed(false),
        }
        Ok(())
    }

    fn enter(&mut self, phase: Phase, event: Event) {
        self.state.phase = phase;
        self.events.push(event);
    }

    fn draw_for_mover(&mut self, line: Line) -> Result<(), Refusal> {
        let seat = self.state.seat_to_draw().ok_or(Refusal::Over)?;
        let origin = if self.state.record.has_resigned(seat) {
            Origin::Resigned
        } else if self.state.presence(self.state.record.player(seat).ink) == Presence::Covered {
            Origin::Cover
        } else {
            Origin::Player
        };
        self.draw(line, origin)
    }

    /// Returns false if no line is left.
    fn draw_as_normal(&mut self, origin: Origin) -> bool {
        let record = &self.state.record;
        let line = normal_line(record.game().position(), &mut record.random());
        line.is_some_and(|line| self.draw(line, origin).is_ok())
    }

    fn draw(&mut self, line: Line, origin: Origin) -> Result<(), Refusal> {
        self.state.record.game().position().draw(line)?;
        self.stop_clock();
        let state = &mut self.state;
        self.events.extend(state.draw_over_take_back());
        state.record.draw(line, origin)?;
        if state.undone.pop() != Some((line, origin)) {
            state.undone.clear();
        }
        let record = &state.record;
        self.events.extend(Event::after(record, record.len() - 1, record.resignations().len()));
        self.page_changed();
        Ok(())
    }

    /// Back to before the asker's last line.
    fn undo(&mut self, from: Who) {
        let state = &mut self.state;
        let Some(kept) = state.before_last_line_of(from) else { return };
        let erased: Vec<_> =
            state.record.moves().skip(kept).map(|(played, origin)| (played.line, origin)).collect();
        self.events.push(Event::TookBack(erased.iter().map(|&(line, _)| line).collect()));
        if state.rules.venue == Venue::OneKeyboard {
            state.undone.extend(erased.into_iter().rev());
        }
        state.record.take_back_to(kept);
        state.time_spent.keep_first(kept);
        self.clock_started = None;
        self.page_changed();
    }

    fn ask_to_take_back(&mut self, from: Who) -> Result<(), Refusal> {
        let request = self.state.take_back_for(from)?;
        if request.awaited.is_empty() {
            self.undo(from);
        } else {
            self.state.take_backs.pending = Some(request);
            self.events.extend(self.state.take_back_asked_event());
        }
        Ok(())
    }

    fn accept_take_back(&mut self, from: Who) {
        let (Some(own), Some(pending)) =
            (self.state.line_in_question(), &mut self.state.take_backs.pending)
        else {
            return;
        };
        pending.awaited.retain(|&who| who != from);
        if pending.awaited.is_empty() {
            self.state.take_backs.pending = None;
            self.undo(self.state.holder(own.seat));
        } else {
            self.events.push(Event::TakeBackAgreed);
        }
    }

    fn forfeit(&mut self, ink: Ink, cause: Forfeit) {
        self.stop_clock();
        let state = &mut self.state;
        let Some(seat) = state.seat_of(ink) else { return };
        self.events.extend(state.drop_take_back());
        let (lines, resignations) = (state.record.len(), state.record.resignations().len());
        state.record.forfeit(seat, cause);
        state.undone.clear();
        self.events.extend(Event::after(&state.record, lines, resignations));
        // The page is as it was, so a line that someone else has sent meanwhile is not stale.
        state.phase = Phase::of_game(&state.record);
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

    fn set_being_changed(&mut self, is_being_changed: bool) {
        if self.state.is_being_changed != is_being_changed {
            self.state.is_being_changed = is_being_changed;
            self.events.push(Event::ChangingSwitched);
        }
    }

    /// A choice of the next game that was begun on one connection is not finished on another.
    fn note_connection(&mut self, ink: Ink, presence: Presence) {
        if self.state.in_charge == Who::Guest(ink) {
            self.set_being_changed(false);
        }
        if presence == Presence::Left && self.state.phase == Phase::Lobby {
            self.change_seat(|state| state.free(ink));
        } else {
            self.change_seat(|state| state.set_presence(ink, presence));
        }
    }

    /// A game at one keyboard then begins. A network table waits in its lobby, where seats can be taken.
    fn rearrange(&mut self, plan: &TablePlan) -> Result<(), Refusal> {
        let old = &self.state.record;
        let seats_before = old.players().len();
        let (stamp, seed) = match self.state.phase {
            Phase::Lobby => (GameStamp { id: old.id, started: old.started }, old.seed),
            _ => ((self.next_stamp)(old.id), old.next_seed()),
        };
        let record = plan
            .setup
            .record_for(self.state.players_for(plan)?, stamp, seed)
            .map_err(|_| Refusal::TooFewPlayers)?;
        self.state.rules.time = plan.setup.time;
        self.state.rules.forbids_take_backs = plan.forbids_take_backs;
        if self.state.rules.venue == Venue::OneKeyboard {
            self.begin(record);
            return Ok(());
        }
        self.replace_game(record);
        self.state.forget_absent_guests();
        self.enter(Phase::Lobby, Event::Rearranged);
        self.events.extend(self.state.seat_added_event(seats_before));
        Ok(())
    }

    fn begin(&mut self, record: Record) {
        self.replace_game(record);
        self.state.is_being_changed = false;
        self.events.extend(self.state.history());
    }

    fn replace_game(&mut self, record: Record) {
        let state = &mut self.state;
        state.earlier_games = state.tally();
        state.record = record;
        if let Some(level) = self.matched_level {
            state.match_seats_to(level);
        }
        state.undone.clear();
        state.rematch_askers.clear();
        state.take_backs = TakeBacks::default();
        state.time_spent = TimeSpent::default();
        self.clock_started = None;
        self.page_changed();
        self.game_began = self.state.revision;
    }

    fn page_changed(&mut self) {
        self.state.revision.0 += 1;
        self.state.phase = Phase::of_game(&self.state.record);
    }
}
