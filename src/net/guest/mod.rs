//! The guest: keeps a link to the host, and a copy of the table that it has checked for itself.
//!
//! It does no I/O.

mod changes;

use std::time::{Duration, Instant};

use super::failure::Failure;
use super::limits::{CHAT_RATE, HEARTBEAT, REDIAL_PAUSE, SILENCE, Usage};
use super::protocol::wire::{Join, Reason, ToGuest, ToHost};
use crate::table::{
    Action, Chat, Code, Connection, Event, GameId, Name, Origin, Phase, Record, Refusal, Request,
    Revision, State, Status, TablePlan, Token, View, Who,
};

/// Who is asking for what.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Introduction {
    pub name: Name,
    pub code: Option<Code>,
    pub watch: bool,
}

#[derive(Debug, PartialEq)]
pub enum GuestOutput {
    /// Connect, in place of any earlier connection, and greet the host.
    Dial,
    Send(ToHost),
    HangUp,
    View(Box<View>, Vec<Event>),
    /// A game that ended while this guest was away, and has been followed by another.
    Missed(Box<Record>, Who),
    Answer(Result<(), Refusal>),
    Chat(Chat),
    /// For good.
    Ended(Failure),
}

#[derive(Clone, Copy, Debug)]
enum LinkState {
    Down {
        redial_at: Instant,
    },
    Dialling,
    /// Greeted. The guest is back at the table with the first table after the welcome.
    Up {
        heard: Instant,
        pinged: Instant,
        place: Option<Who>,
    },
    Ended,
}

/// A request that the host has not answered.
#[derive(Clone, Debug)]
struct Pending {
    answers: Revision,
    /// `None` for a change to the next game.
    request: Option<Request>,
    message: ToHost,
    /// The game as it was then, and how many lines it had.
    game: GameId,
    lines_before: usize,
}

impl Pending {
    fn action(&self) -> Action {
        self.request.map_or(Action::Rearrange, Action::from)
    }
    /// Whether the table shows it done, for the requests that leave a mark on the record.
    fn has_landed(&self, state: &State) -> Option<bool> {
        let record = &state.record;
        let is_there = match self.request? {
            Request::Draw(line) => record
                .moves()
                .nth(self.lines_before)
                .is_some_and(|(played, origin)| played.line == line && origin == Origin::Player),
            Request::Resign(ink) => {
                state.seat_of(ink).is_some_and(|seat| record.has_resigned(seat))
            }
            _ => return None,
        };
        Some(is_there && record.id == self.game)
    }
}

#[derive(Debug)]
pub struct Guest {
    introduction: Introduction,
    is_in_process: bool,
    link: LinkState,
    view: Option<View>,
    pending: Option<Pending>,
    /// The page on which this guest last asked for a take-back, or agreed to one.
    consented_at: Option<Revision>,
    chat: Usage,
    outputs: Vec<GuestOutput>,
}

impl Guest {
    pub fn new(introduction: Introduction) -> Guest {
        let outputs = vec![GuestOutput::Dial];
        Guest {
            introduction,
            is_in_process: false,
            link: LinkState::Dialling,
            view: None,
            pending: None,
            consented_at: None,
            chat: Usage::default(),
            outputs,
        }
    }

    /// For one in the host's own process, whose link has no heartbeat.
    pub fn in_process(introduction: Introduction) -> Guest {
        Guest { is_in_process: true, ..Guest::new(introduction) }
    }

    pub fn view(&self) -> Option<&View> {
        self.view.as_ref()
    }

    pub fn take_outputs(&mut self) -> Vec<GuestOutput> {
        std::mem::take(&mut self.outputs)
    }

    pub fn next_deadline(&self) -> Option<Instant> {
        match self.link {
            LinkState::Down { redial_at } => Some(redial_at),
            LinkState::Up { .. } if self.is_in_process => None,
            LinkState::Up { heard, pinged, .. } => Some((heard + SILENCE).min(pinged + HEARTBEAT)),
            LinkState::Dialling | LinkState::Ended => None,
        }
    }

    pub fn tick(&mut self, now: Instant) {
        match &mut self.link {
            LinkState::Down { redial_at } if *redial_at <= now => {
                self.link = LinkState::Dialling;
                self.outputs.push(GuestOutput::Dial);
            }
            LinkState::Up { .. } if self.is_in_process => {}
            LinkState::Up { heard, .. } if *heard + SILENCE <= now => {
                self.lost(now, Failure::LinkLost)
            }
            LinkState::Up { pinged, .. } if *pinged + HEARTBEAT <= now => {
                *pinged = now;
                self.send(ToHost::Ping);
            }
            _ => {}
        }
    }

    /// The host has answered; `token` is this guest's for its table.
    pub fn greeted(&mut self, now: Instant, token: Token) {
        self.link = LinkState::Up { heard: now, pinged: now, place: None };
        let Introduction { name, code, watch } = &self.introduction;
        let last_game = self.view.as_ref().map(|view| view.record().id.0);
        let code = code.as_ref().map(Code::to_string);
        let for_seat =
            Join { is_in_process: self.is_in_process, ..Join::for_seat(token, name.to_string()) };
        self.send(ToHost::Join(Join { code, watch: *watch, last_game, ..for_seat }));
    }

    /// A dial has failed, or the connection has ended. A guest who has been seated tries for ever.
    pub fn lost(&mut self, now: Instant, failure: Failure) {
        if self.view.is_none() || !failure.may_pass() {
            return self.end(failure);
        }
        if matches!(self.link, LinkState::Ended) {
            return;
        }
        self.link = LinkState::Down { redial_at: now + REDIAL_PAUSE };
        self.outputs.push(GuestOutput::HangUp);
        if let Some(view) = self.go_offline() {
            let view = Box::new(view.clone());
            self.outputs.push(GuestOutput::View(view, vec![Event::ConnectionLost]));
        }
    }

    pub fn received(&mut self, now: Instant, message: ToGuest) {
        let LinkState::Up { heard, place, .. } = &mut self.link else { return };
        *heard = now;
        match (message, *place) {
            (ToGuest::Goodbye(Reason::TooManyGuesses | Reason::NoRoomToWatch), _)
                if self.view.is_some() =>
            {
                self.lost(now, Failure::LinkLost);
            }
            (ToGuest::Goodbye(reason), _) => self.end(Failure::Refused(reason)),
            (ToGuest::Welcome(Some(ink)), None) => *place = Some(Who::Guest(ink)),
            (ToGuest::Welcome(None), None) if self.introduction.watch => {
                *place = Some(Who::Spectator)
            }
            // A room's table that is played from one keyboard has no seat of a guest's own.
            (ToGuest::Welcome(None), None) => *place = Some(Who::Keyboard),
            (ToGuest::Table { mut state, milliseconds_left }, Some(place)) => {
                state.deadline =
                    milliseconds_left.map(|left| now + Duration::from_millis(left.into()));
                self.accept_table(*state, place);
            }
            (ToGuest::Missed(record), Some(place)) => {
                self.outputs.push(GuestOutput::Missed(record, place))
            }
            (ToGuest::Answer(answers, answer), Some(_)) => {
                // A request that was sent twice is answered twice.
                if self.pending.as_ref().is_some_and(|pending| pending.answers == answers) {
                    self.settle(answer);
                }
            }
            (ToGuest::Chat { from, text }, Some(_)) => {
                self.outputs.extend(Chat::new(from, &text).map(GuestOutput::Chat))
            }
            (ToGuest::Ping, _) => {}
            _ => self.end(Failure::IllegalGame),
        }
    }

    pub fn request(&mut self, answers: Revision, request: Request) {
        let is_stale = |view: &View| request.can_go_stale() && answers != view.state.revision;
        let sent = if self.view.as_ref().is_some_and(is_stale) {
            Err(Refusal::Stale)
        } else {
            self.ask(answers, Some(request), ToHost::Request(answers, request))
        };
        match sent {
            Ok(()) if matches!(request, Request::TakeBack | Request::AcceptTakeBack(_)) => {
                self.consented_at = Some(answers)
            }
            Ok(()) => {}
            Err(refusal) => self.outputs.push(GuestOutput::Answer(Err(refusal))),
        }
    }

    pub fn rearrange(&mut self, plan: &TablePlan) {
        let answers = self.view.as_ref().map(|view| view.state.revision).unwrap_or_default();
        let message = ToHost::Rearrange(answers, Box::new(plan.clone()));
        if let Err(refusal) = self.ask(answers, None, message) {
            self.outputs.push(GuestOutput::Answer(Err(refusal)));
        }
    }

    fn ask(
        &mut self,
        answers: Revision,
        request: Option<Request>,
        message: ToHost,
    ) -> Result<(), Refusal> {
        let view = self.view.as_ref().ok_or(Refusal::Offline)?;
        if self.pending.is_some() {
            return Err(Refusal::Stale);
        }
        let pending = Pending {
            answers,
            request,
            message,
            game: view.record().id,
            lines_before: view.record().len(),
        };
        view.check(pending.action())?;
        self.send(pending.message.clone());
        self.pending = Some(pending);
        Ok(())
    }

    /// The host drops chat that comes too fast, so it is refused here, where the typist can be told.
    pub fn say(&mut self, now: Instant, text: &str) -> Result<(), Refusal> {
        let view = self.view.as_ref().filter(|view| view.status != Status::Offline);
        view.ok_or(Refusal::Offline)?.check(Action::Chat)?;
        if !self.chat.spend(now, CHAT_RATE) {
            return Err(Refusal::TooMuchChat);
        }
        self.send(ToHost::Say(Chat::tidied(text)));
        Ok(())
    }

    pub fn leave(&mut self) {
        if matches!(self.link, LinkState::Up { .. }) {
            self.send(ToHost::Leave);
        }
        self.link = LinkState::Ended;
    }

    fn accept_table(&mut self, state: State, place: Who) {
        let is_return = self.view.as_ref().is_none_or(|view| view.status == Status::Offline);
        // While this guest was away, lines may have been taken back, or lost with the host's disk.
        if self.view.as_ref().is_some_and(|seen| !is_return && !self.can_follow(seen, &state)) {
            return self.end(Failure::IllegalGame);
        }
        let revision = state.revision;
        let events =
            self.view.as_ref().map_or_else(|| state.history(), |seen| changes::since(seen, &state));
        let view = self.view.insert(View::new(state, place));
        self.outputs.push(GuestOutput::View(Box::new(view.clone()), events));
        match self.pending.as_ref().filter(|_| is_return) {
            Some(pending) if pending.answers == revision => self.send(pending.message.clone()),
            Some(_) => self.settle(Err(Refusal::Stale)),
            None => {}
        }
    }

    /// Whether a running host could have gone from `seen` to `state`. It takes no line back without
    /// the consent of everyone who is playing.
    fn can_follow(&self, seen: &View, state: &State) -> bool {
        let before = &seen.state;
        if before.phase == Phase::Lobby {
            return true;
        }
        if state.revision < before.revision {
            return false;
        }
        if before.record.id != state.record.id || state.record.continues(&before.record) {
            return true;
        }
        let has_agreed =
            before.take_backs.pending.is_some() && before.take_back_awaiting(seen.viewer).is_none();
        let needs_no_more = has_agreed
            || seen.viewer == Who::Keyboard
            || self.consented_at == Some(before.revision)
            || seen.seat_to_resign().is_none();
        needs_no_more && before.record.game().rewound(state.record.len()) == *state.record.game()
    }

    fn settle(&mut self, answer: Result<(), Refusal>) {
        let Some(pending) = self.pending.take() else { return };
        // An answer names only a revision, which several requests may share, so the record is checked too.
        let has_landed = self.view.as_ref().and_then(|view| pending.has_landed(&view.state));
        self.outputs.push(GuestOutput::Answer(match answer {
            _ if has_landed == Some(true) => Ok(()),
            Ok(()) if has_landed == Some(false) => Err(Refusal::Stale),
            answer => answer,
        }));
    }

    /// The view with its connection down, unless it was down already.
    fn go_offline(&mut self) -> Option<&View> {
        let View { state, viewer, .. } =
            self.view.take_if(|view| view.status != Status::Offline)?;
        Some(self.view.insert(View::with_connection(state, viewer, Connection::Down)))
    }

    fn end(&mut self, failure: Failure) {
        if !matches!(self.link, LinkState::Ended) {
            self.link = LinkState::Ended;
            self.go_offline();
            self.outputs.extend([GuestOutput::HangUp, GuestOutput::Ended(failure)]);
        }
    }

    fn send(&mut self, message: ToHost) {
        self.outputs.push(GuestOutput::Send(message));
    }
}
