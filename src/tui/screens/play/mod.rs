//! A table from its lobby to its result. It shows what the view offers, and decides nothing.

mod game;
mod input;
mod ladder;
mod news;
mod offers;
mod result;
mod seats;

use std::time::{Duration, Instant};

use crate::coach::{Hint, NextStep};
use crate::driver::{BotFailure, User};
use crate::engine::Line;
use crate::net::{Address, Failure};
use crate::table::{Action, Chooser, CostOfLeaving, Evening, Phase, Request, Status, View};
use crate::tui::board::line_input::LineInput;
use crate::tui::board::motion::Motion;
use crate::tui::command::{ARROWS, Command, Offer};
use crate::tui::context::Context;
use crate::tui::keymap::Place;
use crate::tui::screen::{Letters, Outcome, Screen};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::chat_log::ChatLog;
use crate::tui::widgets::selection::Selection;
use crate::tui::widgets::setup_form::SetupForm;
use crate::tui::widgets::text_field::TextField;
use crate::tui::widgets::text_row::TextRow;
use crate::tui::workers::{Job, SessionHandle};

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
    prompt: Option<(Prompt, TextField)>,
    line_input: LineInput,
    chat: ChatLog,
    hint: Option<HintState>,
    /// After a game against the computer.
    next_step: Option<NextStep>,
    shows_chains: bool,
    motion: Motion,
    /// Those that wait for a command, the first to stop first.
    stopped_bots: Vec<BotFailure>,
    awaited: Option<Awaited>,
    /// Whether a game has begun since the screens over this one were last told to close.
    recall: bool,
}

/// What fills the window.
enum Pane {
    Game,
    /// The game as it stood after this many lines.
    Past(usize),
    Seats(Selection),
    NextGame(Box<SetupForm>),
}

/// What is being typed, other than a line.
#[derive(Clone, Copy)]
enum Prompt {
    Chat,
    /// For the first of the bots that have stopped.
    BotCommand,
}

/// What further keys wait for, so that they act on the page that it brings.
enum Awaited {
    Answer,
    /// The answer to the form for the next game, which stays open if it is refused.
    Change,
    /// The answer to a line, after which these are to be drawn.
    Line {
        then: Vec<Line>,
    },
    /// The end of the computer's turn.
    Computer,
}

enum HintState {
    Searching(Job<Option<Hint>>),
    Found(Box<Hint>),
}

impl Play {
    pub fn new(handle: SessionHandle, view: View) -> Play {
        let is_in_lobby = view.state.phase == Phase::Lobby;
        Play {
            handle,
            pane: if is_in_lobby { Pane::Seats(Selection::default()) } else { Pane::Game },
            line_input: LineInput::new(view.record().game()),
            view,
            dismissal: None,
            chosen_address: None,
            prompt: None,
            chat: ChatLog::default(),
            hint: None,
            next_step: None,
            shows_chains: false,
            motion: Motion::default(),
            stopped_bots: Vec::new(),
            awaited: None,
            recall: false,
        }
    }

    fn lines_shown(&self) -> usize {
        let count = self.view.record().len();
        if let Pane::Past(lines) = self.pane { lines.min(count) } else { count }
    }

    fn time_left(&self) -> Option<Duration> {
        Some(self.view.state.deadline?.saturating_duration_since(Instant::now()))
    }

    /// The bot that is to draw, if it has stopped.
    fn awaited_bot(&self) -> Option<&BotFailure> {
        let chooser = self.view.state.computer_to_draw();
        self.stopped_bots.iter().find(|bot| chooser == Some(Chooser::Bot(bot.ink)))
    }

    /// Whether someone here plays after one of our own levels, which answer within a second or so.
    fn is_waiting_for_the_computer(&self) -> bool {
        matches!(self.view.state.computer_to_draw(), Some(Chooser::Level(_)))
            && self.view.may(Action::Hurry)
            && self.view.seat_to_resign().is_some()
    }

    fn is_finding_a_hint(&self) -> bool {
        matches!(self.hint, Some(HintState::Searching(_)))
    }

    fn prompt_row(&self, columns: u16) -> Option<TextRow> {
        let (prompt, typed) = self.prompt.as_ref()?;
        let label = match prompt {
            Prompt::Chat if self.view.status == Status::Offline => {
                "Say, once you are connected again: "
            }
            Prompt::Chat => "Say: ",
            Prompt::BotCommand => "Command: ",
        };
        Some(typed.after(TextRow::new().bold(label), columns))
    }

    fn question_before_leaving(&self) -> Option<&'static str> {
        let is_under_way = matches!(self.view.state.phase, Phase::Playing | Phase::Paused);
        let is_playing = is_under_way && !self.view.is_watching() && self.dismissal.is_none();
        match self.view.cost_of_leaving() {
            Some(CostOfLeaving::ClosesTable) => Some("Close the table for everyone?"),
            Some(CostOfLeaving::HoldsUpGame) if self.view.state.rules.is_paired => {
                Some("Leave? If you are not back in a minute, the win can be claimed.")
            }
            Some(CostOfLeaving::HoldsUpGame) => {
                Some("Leave the others waiting? Your seat is kept.")
            }
            None => is_playing.then_some("Leave this game? You can go on with it later."),
        }
    }
}

impl Screen for Play {
    fn place(&self) -> Place {
        match self.pane {
            Pane::Game | Pane::Past(_) => Place::Board,
            Pane::Seats(_) => Place::Seats,
            Pane::NextGame(_) => Place::Form,
        }
    }

    fn letters(&self) -> Letters {
        match &self.pane {
            _ if self.prompt.is_some() => Letters::Text,
            Pane::NextGame(form) => form.letters(),
            pane => Letters::text_if(matches!(pane, Pane::Game) && self.line_input.is_typing()),
        }
    }

    fn offers(&self, context: &Context) -> Vec<Offer> {
        match (&self.prompt, &self.pane) {
            (Some((Prompt::Chat, _)), _) => TextField::offers("send"),
            (Some((Prompt::BotCommand, _)), _) => TextField::offers("start it"),
            (None, Pane::Game | Pane::Past(_)) => self.game_offers(),
            (None, Pane::Seats(selection)) => self.seat_offers(*selection, context),
            (None, Pane::NextGame(form)) => form.offers(),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        match &self.pane {
            Pane::Game | Pane::Past(_) => self.draw_game(canvas, context),
            Pane::Seats(selection) => self.draw_seats(canvas, *selection, context),
            Pane::NextGame(form) => form.draw(canvas),
        }
    }

    fn question(&self, command: Command, context: &Context) -> Option<String> {
        let request = match (command, &self.pane) {
            (Command::Leave, _) => return self.question_before_leaving().map(str::to_owned),
            (Command::Undo, Pane::Past(_)) => return None,
            (Command::FreeSeat, &Pane::Seats(selection)) => Request::Free(self.ink_at(selection)),
            _ => offers::request_for(command, &self.view)?,
        };
        context.words.confirmation(&self.view, request).filter(|_| self.view.may(request))
    }

    /// A key for one's next turn drops the computer's pauses and waits for its lines, so that it
    /// does the same as if it had come after them.
    fn puts_off(&mut self, command: Command) -> bool {
        let is_for_the_next_turn = match command {
            Command::Tab | Command::Take | Command::Hint | Command::Resign | Command::Finish => {
                true
            }
            Command::Earlier | Command::Later | Command::First | Command::Last => true,
            Command::Rematch | Command::Review | Command::NewGame | Command::Analyse => true,
            Command::TypeLine | Command::Edit(_) => true,
            Command::Enter => self.line_input.is_typing(),
            _ => ARROWS.contains(&command),
        };
        let is_put_off = is_for_the_next_turn
            && matches!(self.pane, Pane::Game)
            && self.prompt.is_none()
            && self.is_waiting_for_the_computer();
        if is_put_off {
            self.handle.session.hurry();
            self.awaited = Some(Awaited::Computer);
        }
        is_put_off
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Outcome {
        if !command.is_mouse_motion() {
            self.motion.skip();
        }
        self.obey(command, context)
    }

    fn poll(&mut self, context: &mut Context) {
        self.take_news(context);
    }

    fn deadline(&self) -> Option<Instant> {
        let now = Instant::now();
        let next_second =
            self.time_left().map(|left| now + Duration::from_nanos(left.subsec_nanos().into()));
        let shows_address = self.handle.invitation.is_some() && matches!(self.pane, Pane::Seats(_));
        let address_check = shows_address.then(|| now + ADDRESS_CHECK);
        let timers = [next_second.filter(|&at| at > now), self.motion.deadline(), address_check];
        timers.into_iter().flatten().min()
    }

    fn take_recall(&mut self, is_covered: bool) -> bool {
        // The next key may be meant for the screen that was over this one.
        if self.recall && is_covered {
            self.line_input.rest();
        }
        std::mem::take(&mut self.recall)
    }

    fn reminder(&self, context: &Context) -> Option<String> {
        context.words.rematch(&self.view).filter(|_| self.view.is_asked_for_rematch())
    }

    /// No answer comes while the link is down.
    fn is_waiting(&self) -> bool {
        !self.handle.has_started()
            || (self.awaited.is_some() && self.view.status != Status::Offline)
            || self.is_finding_a_hint()
    }

    fn is_about_to_change(&self) -> bool {
        self.handle.is_in_this_process
            && matches!(
                self.awaited,
                Some(Awaited::Answer | Awaited::Change | Awaited::Line { .. })
            )
    }

    fn on_return(&mut self, context: &Context) {
        self.handle.session.set_pace((context.pace)(&context.settings));
    }

    fn close(self: Box<Self>, context: &mut Context) {
        context.evening = Evening::so_far(&self.view.state).or(context.evening.take());
        context.farewell = self.handle.session.close(false).and_then(|end| match context.user {
            User::Owner(_) => context.words.farewell(&end),
            // The host may close the table, and their screen with it, as soon as the game is over.
            User::Visitor(_) => {
                Some(format!("Game over: {}.", context.words.verdict(&end.record)?))
            }
        });
    }
}
