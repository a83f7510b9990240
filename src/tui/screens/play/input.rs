//! What keys and clicks do at a table.

use std::time::{Duration, Instant};

use tui_input::Input;

use super::keys::action_for;
use super::{HintState, Pane, Play, Prompt};
use crate::coach::Hint;
use crate::table::{Action, Phase, Request};
use crate::tui::board::layout::{GameLayout, PanelWidth};
use crate::tui::board::line_input::InputError;
use crate::tui::board::line_input::Presses;
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::screen::{Destination, Next};
use crate::tui::widgets::text_field::edit;
use crate::tui::workers::Job;

/// A press this soon after the timer has drawn was meant for the turn that it ended.
const LATE_PRESS: Duration = Duration::from_millis(400);

impl Play {
    pub(super) fn obey(&mut self, command: Command, context: &Context) -> Result<Next, InputError> {
        match (self.prompt.take(), command) {
            (Some(Prompt::Chat(input)), _) => {
                self.type_chat(input, command);
                return Ok(Next::Stay);
            }
            (Some(Prompt::ConfirmLeaving), Command::Leave) => return Ok(Next::Close),
            (Some(Prompt::ConfirmLeaving), Command::Back) if self.has_nothing_to_lose() => {
                return Ok(Next::Close);
            }
            _ => {}
        }
        let in_lobby = self.view.state.phase == Phase::Lobby;
        match (command, self.pane) {
            _ if self.line_input.is_typing() => self.choose_line(command, context)?,
            (Command::Back | Command::Leave | Command::Letter('m'), Pane::Seats(_))
                if !in_lobby =>
            {
                self.pane = Pane::Game
            }
            (Command::Leave, _) => return Ok(self.leave()),
            (Command::Back, _) if self.has_nothing_to_lose() => return Ok(self.leave()),
            (Command::Letter('s'), _) => return Ok(Next::Open(Destination::Settings)),
            (Command::Letter('c'), _) => return self.perform(Action::Chat, context),
            (_, Pane::Seats(selection)) => self.manage_seats(command, selection)?,
            (_, Pane::Game) => match action_for(command, &self.view) {
                Some(action) => return self.perform(action, context),
                None if self.view.state.phase == Phase::Over => {}
                None => self.choose_line(command, context)?,
            },
        }
        Ok(Next::Stay)
    }

    /// Whether Esc may leave, which it never does in the middle of a game.
    fn has_nothing_to_lose(&self) -> bool {
        self.view.state.phase == Phase::Over || self.dismissal.is_some()
    }

    fn leave(&mut self) -> Next {
        if !self.view.leaving_stops_others() {
            return Next::Close;
        }
        self.prompt = Some(Prompt::ConfirmLeaving);
        Next::Stay
    }

    fn perform(&mut self, action: Action, context: &Context) -> Result<Next, InputError> {
        self.view.check(action)?;
        match action {
            Action::Request(request) => self.ask(request)?,
            Action::Hurry => self.handle.session.hurry(),
            Action::Chat => self.prompt = Some(Prompt::Chat(Input::default())),
            Action::SeeSeats => self.open_seats(),
            Action::ShowChains => self.shows_chains ^= true,
            Action::Hint => {
                self.handle.session.note_hint();
                let game = self.view.record().game().clone();
                self.hint =
                    Some(HintState::Searching(Job::start(context, move |limit, report| {
                        if let Some(hint) = Hint::find(&game, &limit) {
                            report(hint);
                        }
                    })));
            }
            Action::Review => {
                let record = Box::new(self.view.record().clone());
                return Ok(Next::Open(Destination::Review {
                    record,
                    reviewer: self.view.only_seat(),
                }));
            }
            // These need a line or a seat to be chosen, or have no key.
            Action::Draw | Action::Take | Action::MoveSeats | Action::Sit => {}
        }
        Ok(Next::Stay)
    }

    pub(super) fn ask(&mut self, request: Request) -> Result<(), InputError> {
        self.view.check(request)?;
        self.asked_at = Some(Instant::now());
        self.handle.session.request(&self.view, request);
        Ok(())
    }

    fn choose_line(&mut self, command: Command, context: &Context) -> Result<(), InputError> {
        let position = self.view.record().game().position();
        let board = GameLayout::new(position.grid(), context.window, PanelWidth::Usual).board;
        let needs_two = context.settings.confirm_lines && self.view.may(Action::Draw);
        let presses = if needs_two { Presses::Two } else { Presses::One };
        let Some(line) = self.line_input.handle(command, &board, position, presses)? else {
            return Ok(());
        };
        if self.timed_out_at.is_some_and(|at| at.elapsed() < LATE_PRESS) {
            self.notice = Some("Time ran out just before that".to_owned());
            return Ok(());
        }
        self.ask(Request::Draw(line))
    }

    fn type_chat(&mut self, mut input: Input, command: Command) {
        match command {
            Command::Enter => return self.handle.session.say(input.value()),
            Command::Back => return,
            Command::Edit(request) => edit(&mut input, request),
            _ => {}
        }
        self.prompt = Some(Prompt::Chat(input));
    }
}
