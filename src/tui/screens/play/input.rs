//! What keys and clicks do at a table.

use std::time::{Duration, Instant};

use tui_input::Input;

use super::keys::action_for;
use super::{HintState, Pane, Play, Prompt, Unanswered};
use crate::coach::Hint;
use crate::driver::BotCommand;
use crate::present::sentence;
use crate::table::{Action, Phase, Refusal, Request, Status};
use crate::tui::board::layout::GameLayout;
use crate::tui::board::line_input::InputError;
use crate::tui::board::line_input::Presses;
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::screen::{Destination, Next};
use crate::tui::sharing::{ONLY_FOR_TWO, keep_picture};
use crate::tui::widgets::selection::Selection;
use crate::tui::widgets::setup_form::{FormStep, Purpose, SetupForm};
use crate::tui::widgets::text_field::edit;
use crate::tui::workers::Job;

/// A press this soon after the timer has drawn was meant for the turn that it ended.
const LATE_PRESS: Duration = Duration::from_millis(400);

impl Play {
    pub(super) fn obey(
        &mut self,
        command: Command,
        context: &mut Context,
    ) -> Result<Next, InputError> {
        if let Pane::NextGame(_) = self.pane {
            self.edit_next_game(command);
            return Ok(Next::Stay);
        }
        if command.is_mouse_motion() && self.prompt.is_some() {
            return Ok(Next::Stay);
        }
        if let Some(prompt) = self.prompt.take() {
            return self.answer(prompt, command);
        }
        let in_lobby = self.view.state.phase == Phase::Lobby;
        let is_more_text = matches!(command, Command::Letter(_))
            && self.line_input.follows_a_stray_letter()
            && context.recent_letters.form_a_word(Instant::now());
        match (command, &self.pane) {
            _ if self.line_input.is_typing() => self.choose_line(command, context)?,
            (_, Pane::Game) if is_more_text && self.view.may(Action::Draw) => {
                self.choose_line(command, context)?
            }
            (Command::Back | Command::Leave | Command::Letter('m'), Pane::Seats(_))
                if !in_lobby =>
            {
                self.pane = Pane::Game
            }
            (Command::Leave, _) => return Ok(self.leave()),
            (Command::Back, _) if self.has_nothing_to_lose() => return Ok(self.leave()),
            (Command::Letter('s'), _) => return Ok(Next::Open(Destination::Settings)),
            (Command::Letter('b'), Pane::Game) if !self.stopped_bots.is_empty() => {
                let typed = self.stopped_bots[0].command.as_ref().map(BotCommand::to_string);
                self.prompt = Some(Prompt::BotCommand(Input::new(typed.unwrap_or_default())));
            }
            (Command::Letter('w'), Pane::Game)
                if let Some(HintState::Found(hint)) = &self.hint
                    && let Some(contrast) = &hint.contrast =>
            {
                return Ok(Next::Open(Destination::why(
                    contrast,
                    self.view.record(),
                    self.view.record().turn(),
                )));
            }
            (Command::Letter('z'), Pane::Game) if self.view.may(Action::Review) => {
                match Destination::analysis(self.view.record(), usize::MAX) {
                    Some(destination) => return Ok(Next::Open(destination)),
                    None => self.notice = Some(ONLY_FOR_TWO.to_owned()),
                }
            }
            (Command::Letter('p'), Pane::Game) if self.view.may(Action::Review) => {
                self.notice = Some(keep_picture(self.view.record(), context));
            }
            (Command::Letter('c'), _) => return self.perform(Action::Chat, context),
            (Command::Letter('n'), Pane::Seats(_)) => {
                return self.perform(Action::Rearrange, context);
            }
            (Command::Tab, Pane::Seats(_)) => self.show_next_address(context),
            (_, &Pane::Seats(selection)) => self.manage_seats(command, selection)?,
            _ => match action_for(command, &self.view) {
                // The result stays in view, whatever keys are still being pressed.
                _ if self.is_spent(command) => {}
                Some(action) => return self.perform(action, context),
                None => self.choose_line(command, context)?,
            },
        }
        Ok(Next::Stay)
    }

    /// Whether a command was for a game that is now over.
    fn is_spent(&self, command: Command) -> bool {
        self.view.state.phase == Phase::Over
            && action_for(command, &self.view)
                .is_none_or(|action| self.view.check(action) == Err(Refusal::Over))
    }

    /// Any key but the one that is asked for says no, and does nothing else.
    fn answer(&mut self, prompt: Prompt, command: Command) -> Result<Next, InputError> {
        match (prompt, command) {
            (Prompt::Chat(input), _) => self.type_chat(input, command)?,
            (Prompt::BotCommand(input), _) => self.type_bot_command(input, command),
            (Prompt::ConfirmLeaving(_), Command::Leave) => return Ok(Next::Close),
            (Prompt::ConfirmLeaving(_), Command::Back) if self.has_nothing_to_lose() => {
                return Ok(Next::Close);
            }
            (Prompt::Confirm(request), Command::Letter('y')) => self.ask(request)?,
            // It may be a line such as f1-f2, typed with no colon.
            (_, Command::Letter(letter)) if letter != 'n' => {
                self.line_input.note_stray_letter(letter)
            }
            _ => self.line_input.note_press(),
        }
        Ok(Next::Stay)
    }

    fn edit_next_game(&mut self, command: Command) {
        let Pane::NextGame(form) = &mut self.pane else { return };
        match form.handle(command) {
            FormStep::Editing => {}
            FormStep::Cancelled if self.view.state.phase == Phase::Lobby => {
                self.pane = Pane::Seats(Selection::default())
            }
            FormStep::Cancelled => self.pane = Pane::Game,
            FormStep::Submitted => {
                self.unanswered = Some(Unanswered { asked_at: Instant::now(), is_a_line: false });
                self.handle.session.rearrange(form.plan.clone());
            }
        }
    }

    /// Whether Esc may leave, which it never does in the middle of a game.
    fn has_nothing_to_lose(&self) -> bool {
        self.view.state.phase == Phase::Over || self.dismissal.is_some()
    }

    fn leave(&mut self) -> Next {
        let Some(cost) = self.view.cost_of_leaving() else { return Next::Close };
        self.prompt = Some(Prompt::ConfirmLeaving(cost));
        Next::Stay
    }

    fn perform(&mut self, action: Action, context: &Context) -> Result<Next, InputError> {
        self.view.check(action)?;
        self.line_input.note_other_key();
        match action {
            Action::Request(request)
                if context.words.confirmation(&self.view, request).is_some() =>
            {
                self.prompt = Some(Prompt::Confirm(request))
            }
            Action::Request(request) => self.ask(request)?,
            Action::Rearrange => {
                let purpose = Purpose::NextGame(self.view.state.rules.venue);
                self.pane = Pane::NextGame(Box::new(SetupForm::new(
                    self.view.state.plan_for_next_game(),
                    purpose,
                )));
            }
            Action::Hurry => {
                self.line_input.note_press();
                self.handle.session.hurry();
            }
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
        let is_a_line = matches!(request, Request::Draw(_));
        self.unanswered = Some(Unanswered { asked_at: Instant::now(), is_a_line });
        self.handle.session.request(&self.view, request);
        Ok(())
    }

    fn choose_line(&mut self, command: Command, context: &Context) -> Result<(), InputError> {
        let position = self.view.record().game().position();
        let board = GameLayout::new(position.grid(), context.window).board;
        if context.recent_letters.begin_with_column_h() && matches!(command, Command::Letter(_)) {
            self.line_input.note_stray_letter('h');
        }
        let is_in_doubt =
            context.settings.confirm_lines || context.recent_letters.form_a_word(Instant::now());
        let needs_two = is_in_doubt && self.view.may(Action::Draw);
        let presses = if needs_two { Presses::Two } else { Presses::One };
        let line = match self.line_input.handle(command, &board, position, presses) {
            Ok(None) => return Ok(()),
            Ok(Some(line)) => line,
            Err(error) => {
                // That it is not their turn matters more than what is wrong with the line.
                if matches!(error, InputError::Refused(_)) {
                    self.view.check(Action::Draw)?;
                }
                return Err(error);
            }
        };
        if self.timed_out_at.is_some_and(|at| at.elapsed() < LATE_PRESS) {
            self.notice = Some("Time ran out just before that".to_owned());
            return Ok(());
        }
        self.ask(Request::Draw(line))
    }

    fn type_bot_command(&mut self, mut input: Input, command: Command) {
        match command {
            Command::Back => return,
            Command::Enter if !self.stopped_bots.is_empty() => {
                self.line_input.note_press();
                match input.value().parse() {
                    Ok(typed) => {
                        self.handle.session.start_bot(self.stopped_bots.remove(0).ink, typed)
                    }
                    Err(error) => self.notice = Some(sentence(error)),
                }
                return;
            }
            Command::Edit(request) => edit(&mut input, request),
            _ => {}
        }
        self.prompt = Some(Prompt::BotCommand(input));
    }

    fn type_chat(&mut self, mut input: Input, command: Command) -> Result<(), InputError> {
        match command {
            Command::Enter if self.view.status == Status::Offline => {}
            Command::Enter => {
                self.line_input.note_press();
                // The key that opens the chat is also a column, as in c1-d1 typed with no colon.
                match format!("c{}", input.value()).parse() {
                    Ok(line) => self.ask(Request::Draw(line))?,
                    Err(_) => self.handle.session.say(input.value()),
                }
                return Ok(());
            }
            Command::Back => return Ok(()),
            Command::Edit(request) => edit(&mut input, request),
            _ => {}
        }
        self.prompt = Some(Prompt::Chat(input));
        Ok(())
    }
}
