//! A table from its lobby to its result. It shows what the view offers, and decides nothing.

mod game;
mod input;
mod keys;
mod seats;

use std::time::{Duration, Instant};

use tui_input::Input;

use crate::coach::Hint;
use crate::driver::{Invitation, Update};
use crate::net::Failure;
use crate::present::Catalogue;
use crate::table::{Event, Origin, Phase, Refusal, Status, View};
use crate::tui::board::line_input::LineInput;
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::screen::{Next, Screen};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::chat_log::ChatLog;
use crate::tui::widgets::selection::Selection;
use crate::tui::workers::{Job, SessionHandle};

/// Keys wait no longer than this for a host on a bad link.
const LONGEST_WAIT_FOR_HOST: Duration = Duration::from_millis(400);

pub struct Play {
    handle: SessionHandle,
    view: View,
    /// Why this guest is no longer at the table.
    dismissal: Option<Failure>,
    invitation: Option<Invitation>,
    pane: Pane,
    prompt: Option<Prompt>,
    line_input: LineInput,
    chat: ChatLog,
    hint: Option<HintState>,
    shows_chains: bool,
    /// When the request that is still unanswered was made.
    asked_at: Option<Instant>,
    /// When the timer last ended this viewer's turn.
    timed_out_at: Option<Instant>,
    /// A word about the last key, gone with the next.
    notice: Option<String>,
}

/// What fills the window.
#[derive(Clone, Copy)]
enum Pane {
    Game,
    Seats(Selection),
}

/// What has the keyboard for now.
enum Prompt {
    Chat(Input),
    ConfirmLeaving,
}

enum HintState {
    Searching(Job<Hint>),
    Found(Hint),
}

impl Play {
    pub fn new(handle: SessionHandle, view: View) -> Play {
        Play {
            handle,
            pane: if view.state.phase == Phase::Lobby {
                Pane::Seats(Selection::default())
            } else {
                Pane::Game
            },
            line_input: LineInput::new(view.record().game().position()),
            view,
            dismissal: None,
            invitation: None,
            prompt: None,
            chat: ChatLog::default(),
            hint: None,
            shows_chains: false,
            asked_at: None,
            timed_out_at: None,
            notice: None,
        }
    }

    fn time_left(&self) -> Option<Duration> {
        let deadline = self.view.state.deadline.filter(|_| self.view.status != Status::Offline)?;
        Some(deadline.saturating_duration_since(Instant::now()))
    }

    /// What must be read before anything else: why the guest has no place, a question or a notice.
    fn alert(&self, words: &Catalogue) -> Option<String> {
        if let Some(failure) = self.dismissal {
            return Some(words.failure(failure));
        }
        match self.prompt {
            Some(Prompt::ConfirmLeaving) => {
                Some("Press q again to close the table for everyone".to_owned())
            }
            _ => self.notice.clone(),
        }
    }

    fn follow(&mut self, event: &Event, context: &mut Context) {
        if let Some(news) = context.words.news(&self.view, event) {
            self.notice = None;
            self.chat.add_news(news);
        }
        if event.changes_the_page() {
            (self.notice, self.hint) = (None, None);
            self.line_input.disarm();
        }
        match event {
            Event::GameBegan => {
                self.pane = Pane::Game;
                self.line_input = LineInput::new(self.view.record().game().position());
            }
            Event::Drew(drawn)
                if drawn.origin == Origin::Timer
                    && self.view.state.holder(drawn.played.seat) == self.view.viewer =>
            {
                self.timed_out_at = Some(Instant::now());
            }
            _ => context.rings_bell |= context.settings.bell && self.view.is_called_by(event),
        }
    }
}

impl Screen for Play {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        match self.pane {
            Pane::Game => self.draw_game(canvas, context),
            Pane::Seats(selection) => self.draw_seats(canvas, selection),
        }
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Next {
        self.notice = None;
        self.obey(command, context).unwrap_or_else(|error| {
            self.notice = Some(error.text(context.words));
            Next::Stay
        })
    }

    fn poll(&mut self, context: &mut Context) {
        while let Some(update) = self.handle.next_update() {
            match update {
                Update::Hosting(invitation) => self.invitation = Some(invitation),
                Update::View(view, events) => {
                    self.view = *view;
                    for event in &events {
                        self.follow(event, context);
                    }
                }
                Update::Answer(answer) => {
                    self.asked_at = None;
                    let refusal = answer.err().filter(|refusal| *refusal != Refusal::Stale);
                    self.notice = refusal.map(|refusal| context.words.refusal(&refusal));
                }
                Update::Chat(chat) => self.chat.add_chat(&chat),
                Update::Ended(failure) => (self.dismissal, self.asked_at) = (Some(failure), None),
                Update::Warning(_) | Update::SavingWorksAgain => {}
            }
        }
        if let Some(HintState::Searching(job)) = &self.hint
            && let Ok(hint) = job.findings.try_recv()
        {
            self.line_input.point_at(hint.line);
            self.hint = Some(HintState::Found(hint));
        }
    }

    fn deadline(&self) -> Option<Instant> {
        let now = Instant::now();
        let next_second =
            self.time_left().map(|left| now + Duration::from_nanos(left.subsec_nanos().into()));
        let wait_ends = self.asked_at.map(|at| at + LONGEST_WAIT_FOR_HOST);
        next_second.into_iter().chain(wait_ends).filter(|&at| at > now).min()
    }

    fn is_typing(&self) -> bool {
        self.line_input.is_typing() || matches!(self.prompt, Some(Prompt::Chat(_)))
    }

    fn is_waiting(&self) -> bool {
        !self.handle.has_started()
            || self.asked_at.is_some_and(|at| {
                self.handle.always_answers || at.elapsed() < LONGEST_WAIT_FOR_HOST
            })
    }

    fn on_return(&mut self, context: &Context) {
        self.handle.session.set_pace((context.pace)(&context.settings));
    }

    fn close(self: Box<Self>, context: &mut Context) {
        context.farewell =
            self.handle.session.close(false).and_then(|end| context.words.farewell(&end));
    }
}
