//! A table from its lobby to its result. It shows what the view offers, and decides nothing.

mod game;
mod input;
mod keys;
mod result;
mod seats;

use std::time::{Duration, Instant};

use tui_input::Input;

use crate::coach::Hint;
use crate::driver::{BotFailure, Update};
use crate::net::{Address, Failure};
use crate::present::Catalogue;
use crate::table::{
    Chooser, CostOfLeaving, Evening, Event, Kind, Phase, Refusal, Request, Status, Venue, View,
};
use crate::tui::board::line_input::LineInput;
use crate::tui::board::motion::Motion;
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::screen::{Next, Screen};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::chat_log::ChatLog;
use crate::tui::widgets::selection::Selection;
use crate::tui::widgets::setup_form::SetupForm;
use crate::tui::workers::{Job, SessionHandle};

/// Keys wait no longer than this for a host on a bad link.
const LONGEST_WAIT_FOR_HOST: Duration = Duration::from_millis(400);

/// A host who is waiting for scans presses no key, and their laptop's address can change meanwhile.
const ADDRESS_CHECK: Duration = Duration::from_secs(2);

pub struct Play {
    handle: SessionHandle,
    view: View,
    /// Why this guest is no longer at the table.
    dismissal: Option<Failure>,

    /// Set once the host has stepped through the addresses.
    chosen_address: Option<Address>,
    pane: Pane,
    prompt: Option<Prompt>,
    line_input: LineInput,
    chat: ChatLog,
    hint: Option<HintState>,
    shows_chains: bool,
    motion: Motion,
    /// Those that wait for a command, the first to stop first.
    stopped_bots: Vec<BotFailure>,
    unanswered: Option<Unanswered>,
    /// Whether a game has begun since the screens over this one were last told to close.
    recall: bool,
    /// When the timer last ended this viewer's turn.
    timed_out_at: Option<Instant>,
    /// A word about the last key, gone with the next.
    notice: Option<String>,
}

/// What fills the window.
enum Pane {
    Game,
    Seats(Selection),
    NextGame(Box<SetupForm>),
}

/// What has the keyboard for now.
enum Prompt {
    Chat(Input),
    /// For the first of the bots that have stopped.
    BotCommand(Input),
    ConfirmLeaving(CostOfLeaving),
    Confirm(Request),
}

#[derive(Clone, Copy)]
struct Unanswered {
    asked_at: Instant,
    /// A line that comes too late needs no word, since the page shows what happened instead.
    is_a_line: bool,
}

enum HintState {
    Searching(Job<Hint>),
    Found(Box<Hint>),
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

            chosen_address: None,
            prompt: None,
            chat: ChatLog::default(),
            hint: None,
            shows_chains: false,
            motion: Motion::default(),
            stopped_bots: Vec::new(),
            unanswered: None,
            recall: false,
            timed_out_at: None,
            notice: None,
        }
    }

    fn time_left(&self) -> Option<Duration> {
        let deadline = self.view.state.deadline.filter(|_| self.view.status != Status::Offline)?;
        Some(deadline.saturating_duration_since(Instant::now()))
    }

    fn chat_label(&self) -> &'static str {
        if self.view.status == Status::Offline {
            "Say, once you are connected again: "
        } else {
            "Say: "
        }
    }

    /// What must be read before anything else: why the guest has no place, a question or a notice.
    fn alert(&self, words: &Catalogue) -> Option<String> {
        if let Some(failure) = self.dismissal {
            return Some(words.failure(failure));
        }
        match self.prompt {
            Some(Prompt::ConfirmLeaving(CostOfLeaving::ClosesTable)) => {
                Some("Press q again to close the table for everyone".to_owned())
            }
            Some(Prompt::ConfirmLeaving(CostOfLeaving::HoldsUpGame)) => {
                Some("The others are playing. Press q again to leave; your seat is kept".to_owned())
            }
            Some(Prompt::Confirm(request)) => words.confirmation(&self.view, request),
            _ => self.notice.clone().or_else(|| {
                let is_awaited = |bot: &&BotFailure| {
                    self.view.state.computer_to_draw() == Some(Chooser::Bot(bot.ink))
                };
                let bot = self.stopped_bots.iter().find(is_awaited)?;
                Some(format!("{} is not running: press b to start it", bot.name))
            }),
        }
    }

    fn follow(&mut self, event: &Event, context: &mut Context) {
        if let Some(news) = context.words.news(&self.view, event) {
            self.notice = None;
            self.chat.add_news(news);
        }
        if event.changes_the_page() {
            (self.notice, self.hint) = (None, None);
            self.line_input.page_changed();
        }
        if let Some(sentence) = context.words.timer_drew(&self.view, event) {
            (self.notice, self.timed_out_at) = (Some(sentence), Some(Instant::now()));
            self.line_input.abandon_typing();
        }
        context.rings_bell |= context.settings.bell && self.view.is_called_by(event);
        match event {
            Event::Drew(drawn) if self.view.state.holder(drawn.played.seat) == self.view.viewer => {
                context.recent_letters.clear()
            }
            Event::GameBegan => {
                // With no chat to keep, the last game's news would only mislead.
                if self.view.state.rules.venue == Venue::OneKeyboard {
                    self.chat = ChatLog::default();
                }
                (self.pane, self.recall) = (Pane::Game, true);
                self.line_input = LineInput::new(self.view.record().game().position());
            }
            Event::Rearranged => self.pane = Pane::Seats(Selection::default()),
            _ => {}
        }
    }

    /// What a game brings with it on opening is old news, and does not move.
    fn begin_motion(&mut self, events: &[Event]) {
        let (record, now) = (self.view.record(), Instant::now());
        if events.contains(&Event::GameBegan) {
            return self.motion.skip();
        }
        for event in events {
            match event {
                Event::Drew(drawn) => self.motion = Motion::of_line(drawn.played, now),
                Event::GameEnded => {
                    let winners = record
                        .outcome()
                        .map(|outcome| outcome.winners().to_vec())
                        .unwrap_or_default();
                    let is_here = winners
                        .iter()
                        .any(|&seat| self.view.state.occupant(seat) == self.view.viewer);
                    self.motion.add_win(
                        winners.iter().map(|&seat| record.player(seat).ink).collect(),
                        is_here,
                        now,
                    );
                }
                _ if event.changes_the_page() => self.motion.skip(),
                _ => {}
            }
        }
    }

    fn see(&mut self, view: View, events: &[Event], context: &mut Context) {
        let level_before = self.view.record().matched_level();
        self.view = view;
        if context.settings.has_motion() {
            self.begin_motion(events);
        }
        let is_a_bot =
            |ink| self.view.state.player_with(ink).is_some_and(|player| player.kind == Kind::Bot);
        self.stopped_bots.retain(|bot| is_a_bot(bot.ink));
        for event in events {
            self.follow(event, context);
        }
        let is_new_turn = events
            .iter()
            .any(|event| event.changes_the_page() || matches!(event, Event::TurnBegan(_)));
        if is_new_turn && self.view.own_turn().is_some() {
            self.line_input.begin_turn(self.view.record().game().position());
        }
        if let Some((from, to)) =
            level_before.zip(self.view.record().matched_level()).filter(|(from, to)| from != to)
        {
            self.chat.add_news(context.words.match_me_moved(from, to));
        }
        let is_new_game = events.contains(&Event::GameBegan);
        self.prompt.take_if(|prompt| matches!(*prompt, Prompt::Confirm(request) if is_new_game || !self.view.may(request)));
        if let Some(limits) = context.words.limits(&self.view).filter(|_| is_new_game) {
            self.chat.add_news(limits);
        }
    }
}

impl Screen for Play {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        match &self.pane {
            Pane::Game => self.draw_game(canvas, context),
            Pane::Seats(selection) => self.draw_seats(canvas, *selection, context),
            Pane::NextGame(form) => form.draw(canvas),
        }
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Next {
        if !command.is_mouse_motion() {
            self.notice = None;
            self.motion.skip();
        }
        self.obey(command, context).unwrap_or_else(|error| {
            if let Command::Letter(letter) = command {
                self.line_input.note_stray_letter(letter);
            }
            self.notice = Some(error.text(context.words));
            Next::Stay
        })
    }

    fn poll(&mut self, context: &mut Context) {
        while let Some(update) = self.handle.next_update() {
            match update {
                Update::View(view, events) => self.see(*view, &events, context),
                Update::Answer(answer) => {
                    let was_a_line =
                        self.unanswered.take().is_some_and(|request| request.is_a_line);
                    match answer {
                        Err(Refusal::Stale) if was_a_line => {}
                        Err(refusal) => match &mut self.pane {
                            Pane::NextGame(form) => {
                                form.warning = Some(context.words.refusal(&refusal))
                            }
                            _ => self.notice = Some(context.words.refusal(&refusal)),
                        },
                        Ok(()) => {}
                    }
                }
                Update::Missed(record) => self.chat.add_news(context.words.missed(&record)),
                Update::BotFailed(failure) => {
                    if failure.command.is_none()
                        && self.stopped_bots.is_empty()
                        && matches!(self.pane, Pane::Game)
                    {
                        self.prompt.get_or_insert(Prompt::BotCommand(Input::default()));
                    }
                    self.stopped_bots.push(failure);
                }
                Update::Chat(chat) => self.chat.add_chat(&chat),
                Update::Ended(failure) => (self.dismissal, self.unanswered) = (Some(failure), None),
                Update::Hosting(_) | Update::Warning(_) | Update::SavingWorksAgain => {}
            }
        }
        self.motion.advance(Instant::now());
        if let Some(HintState::Searching(job)) = &self.hint
            && let Ok(hint) = job.findings.try_recv()
        {
            self.line_input.point_at(hint.line);
            self.hint = Some(HintState::Found(Box::new(hint)));
        }
    }

    fn deadline(&self) -> Option<Instant> {
        let now = Instant::now();
        let next_second =
            self.time_left().map(|left| now + Duration::from_nanos(left.subsec_nanos().into()));
        let wait_ends = self.unanswered.map(|request| request.asked_at + LONGEST_WAIT_FOR_HOST);
        let timers = next_second.into_iter().chain(wait_ends).filter(|&at| at > now);
        let shows_address = self.handle.invitation.is_some() && matches!(self.pane, Pane::Seats(_));
        timers.chain(self.motion.deadline()).chain(shows_address.then(|| now + ADDRESS_CHECK)).min()
    }

    fn is_typing(&self) -> bool {
        self.line_input.is_typing()
            || matches!(self.prompt, Some(Prompt::Chat(_) | Prompt::BotCommand(_)))
            || matches!(&self.pane, Pane::NextGame(form) if form.is_typing())
    }

    fn starts_text(&self) -> bool {
        matches!(&self.pane, Pane::NextGame(form) if form.starts_text())
    }

    fn take_recall(&mut self, is_covered: bool) -> bool {
        // Enter steps through a review, and may still be being pressed.
        if self.recall && is_covered {
            self.line_input.note_press();
        }
        std::mem::take(&mut self.recall)
    }

    fn is_waiting(&self) -> bool {
        !self.handle.has_started()
            || self.unanswered.is_some_and(|request| {
                self.handle.always_answers || request.asked_at.elapsed() < LONGEST_WAIT_FOR_HOST
            })
    }

    fn on_return(&mut self, context: &Context) {
        self.handle.session.set_pace((context.pace)(&context.settings));
    }

    fn close(self: Box<Self>, context: &mut Context) {
        context.evening = Evening::so_far(&self.view.state).or(context.evening.take());
        context.farewell =
            self.handle.session.close(false).and_then(|end| context.words.farewell(&end));
    }
}
