//! Going back to the table of a saved game, and what can be done if its host is not there.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use ratatui::style::Style;

use crate::driver::{JoinPlan, Launch};
use crate::net::{Failure, Reason};
use crate::present::{clause, sentence};
use crate::table::View;
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::screen::{Destination, Next, Outcome, Screen};
use crate::tui::sharing::{DELETE_WITH_TABLE_QUESTION, delete};
use crate::tui::widgets::canvas::{Canvas, take_rows};
use crate::tui::widgets::form_frame::FormFrame;
use crate::tui::widgets::selection::{Selection, entry};
use crate::tui::workers::SessionHandle;

const PAUSE_BETWEEN_TRIES: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Wait,
    PlayHere,
    Delete,
}

const CHOICES: [(Choice, &str, &str); 3] = [
    (Choice::Wait, "Wait", "until the host reopens the table"),
    (Choice::PlayHere, "Play on here", "with everyone at this keyboard"),
    (Choice::Delete, "Delete", "this saved game"),
];

enum Step {
    Connecting(SessionHandle),
    Choosing,
    WaitingUntil(Instant),
    Seated(SessionHandle, Box<View>),
    /// The table wants a code or is full, which the Join screen deals with.
    Questioned,
}

pub struct Rejoin {
    plan: JoinPlan,
    saved_game: PathBuf,
    step: Step,
    /// Whether to try again after a failure, and not to ask.
    keeps_trying: bool,
    selection: Selection,
    warning: Option<String>,
}

impl Rejoin {
    pub fn new(plan: JoinPlan, saved_game: PathBuf, context: &Context) -> Rejoin {
        Rejoin {
            step: connect(&plan, context),
            plan,
            saved_game,
            keeps_trying: false,
            selection: Selection::default(),
            warning: None,
        }
    }

    fn go_to(&mut self, step: Step) {
        if let Step::Connecting(handle) | Step::Seated(handle, _) =
            std::mem::replace(&mut self.step, step)
        {
            handle.session.close(true);
        }
    }

    fn fail(&mut self, failure: Failure, context: &Context) {
        let cause = clause(context.words.failure(failure));
        self.warning = Some(format!("{}: {cause}", self.plan.address));
        self.go_to(match failure {
            Failure::Refused(
                Reason::Full | Reason::KeptOut | Reason::CodeNeeded | Reason::WrongCode,
            ) => Step::Questioned,
            _ if self.keeps_trying => Step::WaitingUntil(Instant::now() + PAUSE_BETWEEN_TRIES),
            _ => Step::Choosing,
        });
    }

    fn choose(&mut self, context: &Context) -> Outcome {
        match CHOICES[self.selection.0].0 {
            Choice::Wait => {
                (self.keeps_trying, self.step) = (true, connect(&self.plan, context));
                Ok(Next::Stay)
            }
            Choice::PlayHere => {
                let launch = Launch::without_table(context.home()?, &self.saved_game);
                Ok(Next::Replace(Destination::Game(launch.map_err(sentence)?)))
            }
            Choice::Delete => delete(&self.saved_game, context).map(|()| Next::Close),
        }
    }
}

fn connect(plan: &JoinPlan, context: &Context) -> Step {
    Step::Connecting(SessionHandle::start(Launch::Join(Box::new(plan.clone())), context))
}

impl Screen for Rejoin {
    fn offers(&self, _: &Context) -> Vec<Offer> {
        match self.step {
            Step::Choosing => Selection::offers_with([Offer::new(Command::Enter)]),
            _ if self.keeps_trying => vec![Offer::called(Command::Back, "stop waiting")],
            _ => Vec::new(),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let Some(mut frame) = FormFrame::draw(canvas, "Back to the table") else { return };
        match self.step {
            Step::Choosing => {
                canvas.paragraph(
                    frame.text(),
                    "This game's table cannot be joined now.",
                    Style::new(),
                );
                take_rows(&mut frame.body, 2);
                let rows = CHOICES.map(|(_, label, about)| entry(canvas.palette, label, 17, about));
                self.selection.draw(canvas, frame.body, rows.into());
                frame.note(canvas, "", self.warning.as_deref());
            }
            _ if self.keeps_trying => {
                let text = format!("Waiting for the host at {}…", self.plan.address);
                canvas.paragraph(frame.text(), &text, Style::new());
                frame.note(
                    canvas,
                    "You will be back in the game as soon as the table opens.",
                    None,
                );
            }
            _ => canvas.paragraph(frame.text(), "Connecting…", Style::new()),
        }
    }

    fn question(&self, command: Command, _: &Context) -> Option<String> {
        let index = match command {
            Command::Enter => self.selection.0,
            Command::Pick(index) => index,
            _ => return None,
        };
        (CHOICES[index].0 == Choice::Delete).then(|| DELETE_WITH_TABLE_QUESTION.to_owned())
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Outcome {
        self.selection.follow(command, CHOICES.len());
        match command {
            Command::Back => {
                self.keeps_trying = false;
                self.go_to(Step::Choosing);
            }
            Command::Enter | Command::Pick(_) => return self.choose(context),
            _ => {}
        }
        Ok(Next::Stay)
    }

    fn poll(&mut self, context: &mut Context) {
        if self.deadline().is_some_and(|due| due <= Instant::now()) {
            self.step = connect(&self.plan, context);
        }
        let Step::Connecting(handle) = &mut self.step else { return };
        match handle.poll_joining() {
            Some(Ok(view)) => {
                if let Step::Connecting(handle) = std::mem::replace(&mut self.step, Step::Choosing)
                {
                    self.step = Step::Seated(handle, view);
                }
            }
            Some(Err(failure)) => self.fail(failure, context),
            None => {}
        }
    }

    fn next_screen(&mut self) -> Next {
        match std::mem::replace(&mut self.step, Step::Choosing) {
            Step::Seated(handle, view) => Next::Replace(Destination::Joined(handle, view)),
            Step::Questioned => Next::Replace(Destination::Join(self.plan.clone().into())),
            step => {
                self.step = step;
                Next::Stay
            }
        }
    }

    fn deadline(&self) -> Option<Instant> {
        if let Step::WaitingUntil(due) = self.step { Some(due) } else { None }
    }

    fn close(mut self: Box<Self>, _: &mut Context) {
        self.go_to(Step::Choosing);
    }
}
