//! Going back to the table of a saved game, and what can be done if its host is not there.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use ratatui::style::Style;

use crate::driver::{JoinPlan, Launch};
use crate::net::{Failure, Reason};
use crate::present::{clause, sentence};
use crate::store::delete_game;
use crate::table::View;
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::screen::{Destination, Next, Screen};
use crate::tui::widgets::area::{after, below};
use crate::tui::widgets::canvas::{BACK_KEY, Canvas};
use crate::tui::widgets::confirmation::{DELETE_KEYS, DELETE_QUESTION, answer_in};
use crate::tui::widgets::form_frame::FormFrame;
use crate::tui::widgets::selection::Selection;
use crate::tui::workers::SessionHandle;

const PAUSE_BETWEEN_TRIES: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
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
    ConfirmingDeletion,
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
            Failure::Refused(Reason::Full | Reason::CodeNeeded | Reason::WrongCode) => {
                Step::Questioned
            }
            _ if self.keeps_trying => Step::WaitingUntil(Instant::now() + PAUSE_BETWEEN_TRIES),
            _ => Step::Choosing,
        });
    }

    fn choose(&mut self, context: &Context) -> Next {
        match CHOICES[self.selection.0].0 {
            Choice::Wait => (self.keeps_trying, self.step) = (true, connect(&self.plan, context)),
            Choice::PlayHere => match Launch::without_table(&context.home, &self.saved_game) {
                Ok(launch) => return Next::Replace(Destination::Game(launch)),
                Err(error) => self.warning = Some(sentence(error)),
            },
            Choice::Delete => self.step = Step::ConfirmingDeletion,
        }
        Next::Stay
    }

    fn delete(&mut self, context: &Context) -> Next {
        let Err(error) = delete_game(&context.home, &self.saved_game) else { return Next::Close };
        self.warning = Some(format!("Not deleted: {}", error.problem));
        self.step = Step::Choosing;
        Next::Stay
    }

    fn draw_choices(&self, canvas: &mut Canvas, frame: &FormFrame) {
        canvas.write(after(frame.body, 2), "This game's table cannot be joined now.", Style::new());
        for (index, (_, label, about)) in CHOICES.into_iter().enumerate() {
            let room = self.selection.item(canvas, below(frame.body, 2 + index as u16), index);
            canvas.write(room, label, Style::new().bold());
            canvas.write(after(room, 17), about, canvas.palette.pencil());
        }
    }
}

fn connect(plan: &JoinPlan, context: &Context) -> Step {
    Step::Connecting(SessionHandle::start(Launch::Join(Box::new(plan.clone())), context))
}

impl Screen for Rejoin {
    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let keys = match self.step {
            Step::Choosing => {
                vec![("↑↓", "choose", None), ("Enter", "go", Some(Command::Enter)), BACK_KEY]
            }
            Step::ConfirmingDeletion => DELETE_KEYS.to_vec(),
            _ if self.keeps_trying => vec![("Esc", "stop waiting", Some(Command::Back))],
            _ => vec![BACK_KEY],
        };
        let Some(frame) = FormFrame::draw(canvas, "Back to the table", &keys) else { return };
        match self.step {
            Step::Choosing => {
                self.draw_choices(canvas, &frame);
                frame.note(canvas, "", self.warning.as_deref());
            }
            Step::ConfirmingDeletion => {
                self.draw_choices(canvas, &frame);
                frame.note(canvas, "", Some(DELETE_QUESTION));
            }
            _ if self.keeps_trying => {
                let text = format!("Waiting for the host at {}…", self.plan.address);
                canvas.write(after(frame.body, 2), &text, Style::new());
                frame.note(
                    canvas,
                    "You will be back in the game as soon as the table opens.",
                    None,
                );
            }
            _ => _ = canvas.write(after(frame.body, 2), "Connecting…", Style::new()),
        }
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Next {
        match (&self.step, command) {
            (Step::ConfirmingDeletion, _) => match answer_in(command) {
                Some(true) => return self.delete(context),
                Some(false) => self.step = Step::Choosing,
                None => {}
            },
            (_, Command::Back | Command::Leave) if self.keeps_trying => {
                self.keeps_trying = false;
                self.go_to(Step::Choosing);
            }
            (_, Command::Back | Command::Leave) => return Next::Close,
            (Step::Choosing, _) => {
                self.selection.follow(command, CHOICES.len());
                if matches!(command, Command::Enter | Command::Space | Command::Pick(_)) {
                    return self.choose(context);
                }
            }
            _ => {}
        }
        Next::Stay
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
