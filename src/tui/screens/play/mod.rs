//! A table from its lobby to its result.

mod game;
mod seats;

use std::time::{Duration, Instant};

use crate::coach::Hint;
use crate::driver::{Invitation, Session, Update};
use crate::present::sentence;
use crate::table::{Ink, Manage, Origin, Refusal, Request, View, Who};
use crate::tui::board::layout::{GameLayout, PanelWidth};
use crate::tui::board::line_input::{LineInput, Presses};
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::screen::{Destination, Next, Screen};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::chat_log::ChatLog;
use crate::tui::widgets::selection::Selection;
use crate::tui::workers::{Job, SessionHandle};

/// Keys wait no longer than this for a host on a bad link.
const LONGEST_HOLD: Duration = Duration::from_millis(400);
/// A press this soon after the timer has drawn was meant for the turn that it ended.
const LATE_PRESS: Duration = Duration::from_millis(400);

pub struct Play {
    live: SessionHandle,
    view: View,
    line_input: LineInput,
    chat: ChatLog,
    shows_chains: bool,
    seeking_hint: Option<Job<Hint>>,
    hint: Option<Hint>,
    invitation: Option<Invitation>,
    /// The chosen seat, while the list of seats is open over a game.
    seat_list: Option<Selection>,
    asked_at: Option<Instant>,
    timed_out_at: Option<Instant>,
    is_leaving: bool,
    /// A word about the last key, gone with the next.
    notice: Option<String>,

    /// Why this guest is no longer at the table.
    ended: Option<String>,
}

impl Play {
    pub fn new(live: SessionHandle, view: View) -> Play {
        Play {
            live,
            line_input: LineInput::new(view.record().game().position()),
            view,
            chat: ChatLog::default(),
            shows_chains: false,
            seeking_hint: None,
            hint: None,
            invitation: None,
            seat_list: None,
            asked_at: None,
            timed_out_at: None,
            is_leaving: false,
            notice: None,
            ended: None,
        }
    }

    fn is_networked(&self) -> bool {
        self.view.state.room.is_some()
    }

    fn shows_seats(&self) -> bool {
        self.view.state.in_lobby() || self.seat_list.is_some()
    }

    fn may_hurry(&self) -> bool {
        self.view.is_computers_turn() && self.view.viewer == Who::Keyboard
    }

    fn time_left(&self) -> Option<Duration> {
        let deadline = self.view.state.room.as_ref()?.deadline.filter(|_| !self.view.is_offline)?;
        Some(deadline.saturating_duration_since(Instant::now()))
    }

    fn ask(&mut self, request: Request) {
        self.asked_at = Some(Instant::now());
        self.live.session.request(&self.view, request);
    }

    fn use_pen(&mut self, command: Command, context: &Context) {
        let confirm = context.settings.confirm_lines && self.view.own_turn().is_some();
        let position = self.view.record().game().position();
        let board = GameLayout::new(position.grid(), context.window, PanelWidth::Usual).board;
        match self.line_input.handle(
            command,
            &board,
            position,
            if confirm { Presses::Two } else { Presses::One },
        ) {
            Ok(Some(_)) if self.timed_out_at.is_some_and(|at| at.elapsed() < LATE_PRESS) => {
                self.notice = Some("Time ran out just before that".to_owned());
            }
            Ok(Some(line)) => self.ask(Request::Draw(line)),
            Ok(None) => {}
            Err(cause) => self.notice = Some(sentence(cause)),
        }
    }

    /// A host's leaving stops everyone's game, so it takes a second press.
    fn leave(&mut self, is_confirmed: bool) -> Next {
        let is_waiting = |ink| {
            let presence = self.view.state.presence(ink);
            presence.is_here && (presence.wants_rematch || !self.view.record().is_over())
        };
        if is_confirmed || !self.view.is_host() || !Ink::ALL.into_iter().any(is_waiting) {
            return Next::Close;
        }
        self.is_leaving = true;
        self.notice = Some("Press q again to close the table for everyone".to_owned());
        Next::Stay
    }

    fn see(&mut self, view: View, context: &mut Context) {
        let before = std::mem::replace(&mut self.view, view);
        let (view, record) = (&self.view, self.view.record());
        for news in view.news_since(&before) {
            self.notice = None;
            self.chat.note(news);
        }
        if view.state.revision == before.state.revision {
            return;
        }
        (self.notice, self.hint, self.seeking_hint) = (None, None, None);
        self.line_input.disarm();
        if record.id != before.record().id || record.game().grid() != before.record().game().grid()
        {
            self.line_input = LineInput::new(record.game().position());
        }
        if before.state.in_lobby() {
            self.seat_list = None;
        }
        if before.own_turn().is_some()
            && record.moves().next_back().is_some_and(|(_, origin)| origin == Origin::Timer)
        {
            self.timed_out_at = Some(Instant::now());
        }
        let turn_has_come = view.own_turn().is_some() && before.own_turn().is_none();
        context.rings_bell |= turn_has_come && context.settings.bell && self.is_networked();
    }
}

impl Screen for Play {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        if self.shows_seats() { self.draw_seats(canvas) } else { self.picture(canvas, context) }
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Next {
        let was_leaving = std::mem::take(&mut self.is_leaving);
        self.notice = None;
        let is_over = self.view.record().is_over();
        match command {
            _ if self.chat.is_typing() => {
                self.chat.type_in(command).iter().for_each(|text| self.live.session.say(text))
            }
            _ if self.line_input.is_typing() => self.use_pen(command, context),
            Command::Back | Command::Leave | Command::Letter('m')
                if self.seat_list.is_some() && !self.view.state.in_lobby() =>
            {
                self.seat_list = None;
            }
            Command::Leave => return self.leave(was_leaving),
            Command::Back if is_over || self.ended.is_some() => return self.leave(was_leaving),
            Command::Letter('s') => return Next::Open(Destination::Settings),
            Command::Letter('v') if is_over => {
                return Next::Open(Destination::Review {
                    record: Box::new(self.view.record().clone()),
                    reviewer: self.view.only_seat(),
                });
            }
            _ if self.ended.is_some() => {}
            Command::Letter('c') if self.is_networked() => self.chat.begin(),
            _ if self.shows_seats() => self.manage_seats(command),
            Command::Letter('m') if self.is_networked() => self.open_seat_list(),
            Command::Letter('u') => self.ask(Request::Undo),
            Command::Letter('y') => self.ask(Request::Redo),
            Command::Letter('r') if is_over => self.ask(Session::rematch()),
            Command::Letter('r') => {
                self.notice = Some("r starts a rematch once the game is over".to_owned())
            }
            _ if is_over => {}
            Command::Letter('p') if self.is_networked() => {
                self.ask(Request::Manage(Manage::Pause(!self.view.state.is_paused())))
            }
            Command::Letter('i' | 'o') if !self.view.may_be_coached() => {
                self.notice =
                    Some("The coach is off at a network table until the game is over".to_owned());
            }
            Command::Letter('o') => self.shows_chains ^= true,
            Command::Letter('i') if self.view.own_turn().is_some() => {
                let game = self.view.record().game().clone();
                self.seeking_hint = Some(Job::start(context, move |limit, report| {
                    Hint::find(&game, &limit).into_iter().for_each(report)
                }));
            }
            Command::Letter('f') => self.ask(Request::Finish),
            Command::Enter | Command::Space if self.may_hurry() => self.live.session.hurry(),
            _ => self.use_pen(command, context),
        }
        Next::Stay
    }

    fn poll(&mut self, context: &mut Context) {
        while let Some(update) = self.live.next_update() {
            match update {
                Update::Hosting(invitation) => self.invitation = Some(invitation),
                Update::View(view) => self.see(*view, context),
                Update::Answer(answer) => {
                    self.asked_at = None;
                    self.notice =
                        answer.err().filter(|refusal| *refusal != Refusal::Stale).map(sentence);
                }
                Update::Chat(chat) => self.chat.hear(&chat),
                Update::Warning(_) => {}
                Update::Ended(failure) => {
                    (self.view.is_offline, self.asked_at) = (true, None);
                    self.ended = Some(sentence(failure));
                }
            }
        }
        if let Some(hint) = self.seeking_hint.as_ref().and_then(|job| job.findings.try_recv().ok())
        {
            self.line_input.point_at(hint.line);
            (self.hint, self.seeking_hint) = (Some(hint), None);
        }
    }

    fn deadline(&self) -> Option<Instant> {
        let now = Instant::now();
        let next_second =
            self.time_left().map(|left| now + Duration::from_nanos(left.subsec_nanos().into()));
        let hold_ends = self.asked_at.map(|at| at + LONGEST_HOLD);
        next_second.into_iter().chain(hold_ends).filter(|&at| at > now).min()
    }

    fn is_typing(&self) -> bool {
        self.line_input.is_typing() || self.chat.is_typing()
    }

    fn is_waiting(&self) -> bool {
        self.asked_at
            .is_some_and(|at| self.view.viewer == Who::Keyboard || at.elapsed() < LONGEST_HOLD)
    }

    fn on_return(&mut self, context: &Context) {
        self.live.session.set_pace((context.pace)(&context.settings));
    }

    fn close(self: Box<Self>, context: &mut Context) {
        context.farewell = self.live.session.close(false).and_then(|end| end.farewell());
    }
}
