//! What commands do at a table.

use super::offers::request_for;
use super::{Awaited, HintState, Pane, Play, Prompt};
use crate::driver::BotCommand;
use crate::engine::Line;
use crate::table::{Action, Phase, Refusal, Request, Status};
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::screen::{Destination, Next, Outcome};
use crate::tui::sharing::{analyse, keep_picture};
use crate::tui::widgets::line_list::{quick_lines, stepped};
use crate::tui::widgets::selection::Selection;
use crate::tui::widgets::setup_form::{FormStep, Purpose, SetupForm};
use crate::tui::widgets::text_field::TextField;
use crate::tui::workers::Job;

impl Play {
    pub(super) fn obey(&mut self, command: Command, context: &mut Context) -> Outcome {
        if self.prompt.is_some() {
            return self.type_in(command, context);
        }
        if let Pane::NextGame(_) = self.pane {
            return self.edit_next_game(command, context);
        }
        match (command, &self.pane) {
            (Command::Settings, _) => return Ok(Next::Open(Destination::Settings)),
            (Command::Chat, _) => {
                self.check(Action::Chat, context)?;
                self.prompt = Some((Prompt::Chat, TextField::default()));
            }
            (Command::NewGame, _) => {
                self.check(Action::Rearrange, context)?;
                let purpose = Purpose::NextGame(self.view.state.rules.venue);
                let form = SetupForm::new(self.view.state.plan_for_next_game(), purpose, context);
                self.pane = Pane::NextGame(Box::new(form));
                self.tell_table_of_form(context);
            }
            (_, &Pane::Seats(selection)) => self.manage_seats(command, selection, context)?,
            (Command::Chains, _) => {
                self.check(Action::ShowChains, context)?;
                self.shows_chains = !self.shows_chains;
            }
            (Command::Analyse, _) => {
                self.check(Action::Review, context)?;
                return analyse(self.view.record(), self.lines_shown());
            }
            (Command::Picture, _) => {
                return keep_picture(&self.view.record().rewound(self.lines_shown()), context);
            }
            (Command::Back, _) if self.is_asked_on_the_page() => {
                return self.play(Command::No, context);
            }
            (Command::Yes | Command::No | Command::Pause, _) => return self.play(command, context),
            (_, Pane::Past(_)) => self.look_back(command, context)?,
            _ => return self.play(command, context),
        }
        Ok(Next::Stay)
    }

    fn play(&mut self, command: Command, context: &mut Context) -> Outcome {
        if let Some(step) = self.next_step_for(command) {
            return self.take_next_step(step, context);
        }
        let record = self.view.record();
        match command {
            Command::Earlier
            | Command::Later
            | Command::First
            | Command::Last
            | Command::ShowLines(_) => self.look_back(command, context)?,
            Command::Seats => self.open_seats(),
            Command::Hint => self.seek_hint(context)?,
            Command::Why if let Some(HintState::Found(hint)) = &self.hint => {
                let why =
                    hint.contrast.as_ref().map(|why| Destination::why(why, record, record.turn()));
                return Ok(why.map_or(Next::Stay, Next::Open));
            }
            Command::Review => {
                self.check(Action::Review, context)?;
                let (record, reviewer) = (Box::new(record.clone()), self.view.only_seat());
                return Ok(Next::Open(Destination::Review { record, reviewer }));
            }
            Command::StartBot => self.ask_for_bot_command(),
            Command::Enter if !self.line_input.is_typing() && self.awaited_bot().is_some() => {
                self.ask_for_bot_command()
            }
            Command::Enter if !self.line_input.is_typing() && self.view.may(Action::Hurry) => {
                self.handle.session.hurry()
            }
            _ => match request_for(command, &self.view) {
                Some(request) => self.ask(request, context)?,
                None => self.choose_lines(command, context)?,
            },
        }
        Ok(Next::Stay)
    }

    fn choose_lines(&mut self, command: Command, context: &Context) -> Result<(), String> {
        let may_type = !self.view.is_watching() && self.view.state.phase != Phase::Over;
        if !(may_type && self.line_input.only_types(command)) {
            if command.is_mouse_motion() && !self.view.may(Action::Draw) {
                return Ok(());
            }
            self.check(Action::Draw, context)?;
        }
        let position = self.view.record().game().position();
        let lines = self.line_input.handle(command, position, context)?;
        self.draw_in_turn(&lines, context)
    }

    /// Asks for the first. Each of the others follows the answer to the one before.
    pub(super) fn draw_in_turn(&mut self, lines: &[Line], context: &Context) -> Result<(), String> {
        if let Some((&first, rest)) = lines.split_first() {
            self.ask(Request::Draw(first), context)?;
            self.awaited = Some(Awaited::Line { then: rest.to_vec() });
        }
        Ok(())
    }

    pub(super) fn ask(&mut self, request: Request, context: &Context) -> Result<(), String> {
        self.check(request, context)?;
        self.awaited = Some(Awaited::Answer);
        self.handle.session.request(&self.view, request);
        Ok(())
    }

    fn check(&self, action: impl Into<Action>, context: &Context) -> Result<(), String> {
        self.view.check(action).map_err(|refusal| context.words.refusal(&refusal))
    }

    /// Stepping on to the last line returns to the game.
    fn look_back(&mut self, command: Command, context: &Context) -> Result<(), String> {
        let (shown, count) = (self.lines_shown(), self.view.record().len());
        let lines = match command {
            Command::Back | Command::Enter => count,
            Command::Take
            | Command::TypeLine
            | Command::Undo
            | Command::Hint
            | Command::Edit(_)
            | Command::Click(_) => {
                let back = context.keymap.key_for(Command::Back);
                return Err(format!(
                    "You are looking back. Press {back} to return to the game first"
                ));
            }
            _ => stepped(command, shown, quick_lines(self.view.record())..=count)?,
        };
        self.pane = if lines == count { Pane::Game } else { Pane::Past(lines) };
        Ok(())
    }

    fn seek_hint(&mut self, context: &Context) -> Result<(), String> {
        self.check(Action::Hint, context)?;
        self.handle.session.note_hint();
        let (user, game) = (context.user.clone(), self.view.record().game().clone());
        let search = Job::start(context, move |limit, report| report(user.hint(game, &limit)));
        self.hint = Some(HintState::Searching(search));
        Ok(())
    }

    fn edit_next_game(&mut self, command: Command, context: &Context) -> Outcome {
        let Pane::NextGame(form) = &mut self.pane else { return Ok(Next::Stay) };
        match form.handle(command)? {
            FormStep::Editing => {}
            FormStep::Cancelled => {
                self.close_form();
                self.tell_table_of_form(context);
            }
            FormStep::Submitted => {
                self.awaited = Some(Awaited::Change);
                self.handle.session.rearrange(form.plan.clone());
            }
        }
        Ok(Next::Stay)
    }

    pub(super) fn close_form(&mut self) {
        if matches!(self.pane, Pane::NextGame(_)) {
            let is_in_lobby = self.view.state.phase == Phase::Lobby;
            self.pane = if is_in_lobby { Pane::Seats(Selection::default()) } else { Pane::Game };
        }
    }

    /// Has the table hold its next game back for just as long as the form is open.
    pub(super) fn tell_table_of_form(&mut self, context: &Context) {
        let is_open = matches!(self.pane, Pane::NextGame(_));
        let request = if is_open { Request::BeginChange } else { Request::CancelChange };
        // It is refused if the table knows already, or has nobody to hold the game back from.
        let _ = self.ask(request, context);
    }

    pub(super) fn ask_for_bot_command(&mut self) {
        let last = self.stopped_bots.first().and_then(|bot| bot.command.as_ref());
        let text = last.map(BotCommand::to_string).unwrap_or_default();
        self.prompt = Some((Prompt::BotCommand, TextField::holding(&text)));
    }

    fn type_in(&mut self, command: Command, context: &Context) -> Outcome {
        let Some((prompt, typed)) = &mut self.prompt else { return Ok(Next::Stay) };
        match (command, prompt) {
            (Command::Edit(request), _) => typed.edit(request),
            (Command::Back, _) => self.prompt = None,
            (Command::Enter, Prompt::Chat) if self.view.status == Status::Offline => {
                return Err(context.words.refusal(&Refusal::Offline));
            }
            (Command::Enter, Prompt::Chat) => {
                self.handle.session.say(typed.text());
                self.prompt = None;
                self.awaited.get_or_insert(Awaited::Answer);
            }
            (Command::Enter, Prompt::BotCommand) => {
                let command = typed.parse()?;
                if !self.stopped_bots.is_empty() {
                    self.handle.session.start_bot(self.stopped_bots.remove(0).ink, command);
                }
                self.prompt = None;
            }
            _ => {}
        }
        Ok(Next::Stay)
    }
}
