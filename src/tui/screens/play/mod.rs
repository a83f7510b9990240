//! A game in progress, and its result.

mod picture;

use std::path::Path;
use std::sync::mpsc::{self, Receiver};

use super::settings::SettingsForm;
use super::{Next, Screen};
use crate::driver::{Launch, Session, Update, new_record};
use crate::store::Saver;
use crate::table::{Refusal, Request, Setup, State, View, Who};
use crate::tui::app::Context;
use crate::tui::canvas::{Canvas, sentence};
use crate::tui::command::Command;
use crate::tui::pen::Pen;

pub struct Play {
    session: Session,
    updates: Receiver<Update>,
    view: View,
    pen: Pen,
    awaiting_answer: bool,
    /// A word about the last key, gone with the next.
    notice: Option<String>,
    warning: Option<String>,
}

impl Play {
    pub fn start(launch: Launch, context: &Context) -> Play {
        let view = View { state: State::new(launch.record.clone()), viewer: Who::Keyboard };
        let (sender, updates) = mpsc::channel();
        let wake = context.wake.clone();
        let session = Session::start(launch, (context.pace)(&context.settings), move |update| {
            let _ = sender.send(update);
            wake();
        });
        let pen = Pen::new(view.record().game().grid());
        Play { session, updates, view, pen, awaiting_answer: false, notice: None, warning: None }
    }

    pub fn begin(setup: &Setup, context: &Context) -> Result<Play, String> {
        let record = new_record(setup, None).map_err(sentence)?;
        Ok(Play::start(Launch { saver: Saver::new(&context.home, &record), record }, context))
    }

    pub fn resume(path: &Path, context: &Context) -> Result<Play, String> {
        let (saver, record) =
            Saver::resume(&context.home, path).map_err(|error| sentence(error.problem))?;
        Ok(Play::start(Launch { record, saver }, context))
    }

    fn ask(&mut self, request: Request) {
        self.awaiting_answer = true;
        self.session.request(&self.view, request);
    }

    fn use_pen(&mut self, command: Command, context: &Context) {
        let confirm = context.settings.confirm_lines && self.view.own_turn().is_some();
        match self.pen.handle(command, self.view.record().game().position(), confirm) {
            Ok(Some(line)) => self.ask(Request::Draw(line)),
            Ok(None) => {}
            Err(cause) => self.notice = Some(cause),
        }
    }
}

impl Screen for Play {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        self.picture(canvas, context);
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Next {
        self.notice = None;
        let is_over = self.view.record().is_over();
        match command {
            _ if self.pen.is_typing() => self.use_pen(command, context),
            Command::Leave => return Next::Close,
            Command::Back if is_over => return Next::Close,
            Command::Letter('s') => return Next::open(SettingsForm::default()),
            Command::Letter('u') => self.ask(Request::Undo),
            Command::Letter('r') if is_over => self.ask(Session::rematch()),
            Command::Letter('r') => self.ask(Request::Redo),
            _ if is_over => {}
            Command::Letter('f') => self.ask(Request::Finish),
            Command::Enter | Command::Space if self.view.is_computers_turn() => {
                self.session.hurry()
            }
            _ => self.use_pen(command, context),
        }
        Next::Stay
    }

    fn poll(&mut self, _: &mut Context) {
        for update in self.updates.try_iter() {
            match update {
                Update::View(view) => {
                    if view.state.revision != self.view.state.revision {
                        self.notice = None;
                        self.pen.disarm();
                    }
                    self.view = *view;
                }
                Update::Answer(answer) => {
                    self.awaiting_answer = false;
                    self.notice =
                        answer.err().filter(|refusal| *refusal != Refusal::Stale).map(sentence);
                }
                Update::Warning(warning) => self.warning = warning,
            }
        }
    }

    fn is_typing(&self) -> bool {
        self.pen.is_typing()
    }

    fn is_waiting(&self) -> bool {
        self.awaiting_answer
    }

    fn uncovered(&mut self, context: &Context) {
        self.session.set_pace((context.pace)(&context.settings));
    }

    fn close(self: Box<Self>, context: &mut Context) {
        context.farewell = self.session.close(false).and_then(|parting| parting.farewell());
    }
}
