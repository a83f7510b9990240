//! Setting up a new game, or a new table for friends.

use crate::ai::Level;
use crate::driver::{HostPlan, Launch};
use crate::engine::Start;
use crate::present::sentence;
use crate::table::{Kind, MAX_GUESTS, Name, Record, Setup, TablePlan};
use crate::tui::command::{Command, MenuEntry, Offer};
use crate::tui::context::Context;
use crate::tui::keymap::Place;
use crate::tui::screen::{Destination, Letters, Next, Outcome, Screen};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::form_frame::FormFrame;
use crate::tui::widgets::setup_form::{FormStep, Purpose, SetupForm};
use crate::tui::widgets::text_field::{NAME_QUESTION, TextField};

pub struct SetupScreen {
    form: SetupForm,
    /// Where the game begins, if not on an empty page.
    start: Option<Start>,
}

impl SetupScreen {
    pub fn new(context: &Context) -> SetupScreen {
        SetupScreen {
            form: SetupForm::new(TablePlan::new(context.next_setup()), Purpose::NewGame, context),
            start: None,
        }
    }

    pub fn for_hosting(context: &Context) -> SetupScreen {
        let setup = Setup {
            grid: context.settings.setup().grid,
            ..Setup::hosting(context.settings.own_name(), MAX_GUESTS)
        };
        SetupScreen {
            form: SetupForm::new(TablePlan::new(setup), Purpose::NewTable, context),
            start: None,
        }
    }

    /// The person here has the turn, against the level that they last played, or else Master.
    pub fn for_playing_on(record: &Record, context: &Context) -> SetupScreen {
        let (start, last) = (record.game().as_start(), context.next_setup());
        let mut kinds = last.entrants.iter().map(|entrant| entrant.kind);
        let computer =
            kinds.find(|kind| kind.level().is_some()).unwrap_or(Kind::Computer(Level::Master));
        let mut setup =
            Setup { grid: record.game().grid(), ..Setup::usual(context.settings.last_player()) };
        setup.entrants[1].kind = computer;
        setup.entrants.rotate_left(start.mover.index());
        SetupScreen {
            form: SetupForm::new(TablePlan::new(setup), Purpose::PlayOn, context),
            start: Some(start),
        }
    }

    fn start(&self, context: &Context) -> Outcome {
        let form = &self.form;
        let TablePlan { setup, forbids_take_backs, .. } = &form.plan;
        if context.user.visitor().is_some() {
            // Closing keeps the choices, and their room then opens the table.
            return Ok(Next::CloseAndRun(Command::Open(MenuEntry::Play)));
        }
        let launch = if form.purpose == Purpose::NewTable {
            let plan = HostPlan {
                bind: context.bind,
                code: form.code.clone(),
                forbids_take_backs: *forbids_take_backs,
                ..HostPlan::default()
            };
            Launch::host(context.home()?, setup, plan)
        } else if let Some(start) = self.start {
            Launch::from_start(context.home()?, setup, start)
        } else {
            Launch::local(context.home()?, setup, None)
        };
        Ok(Next::Replace(Destination::Game(launch.map_err(sentence)?)))
    }
}

impl Screen for SetupScreen {
    fn place(&self) -> Place {
        Place::Form
    }

    fn letters(&self) -> Letters {
        self.form.letters()
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        self.form.offers()
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.form.draw(canvas);
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Outcome {
        match self.form.handle(command)? {
            FormStep::Editing => Ok(Next::Stay),
            FormStep::Cancelled => Ok(Next::Close),
            FormStep::Submitted => self.start(context),
        }
    }

    /// Choices are kept however the screen is left, so that one Esc too many loses no names.
    fn close(self: Box<Self>, context: &mut Context) {
        let setup = &self.form.plan.setup;
        if self.form.purpose == Purpose::NewGame && *setup != context.next_setup() {
            context.change_settings(|settings| settings.remember(setup));
        }
    }
}

/// Comes before hosting, until the person here has said what to call them.
pub struct NameTheHost(TextField);

impl NameTheHost {
    pub fn new(context: &Context) -> NameTheHost {
        NameTheHost(TextField::suggesting(context.settings.own_name().as_str()))
    }
}

impl Screen for NameTheHost {
    fn letters(&self) -> Letters {
        Letters::Text
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        vec![Offer::called(Command::Enter, "go on")]
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        if let Some(frame) = FormFrame::draw(canvas, "Host a table") {
            self.0.draw_under(canvas, &frame, NAME_QUESTION);
        }
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Outcome {
        if let Command::Edit(request) = command {
            self.0.edit(request);
        } else if command == Command::Enter {
            let name: Name = self.0.parse()?;
            context.change_settings(|settings| settings.remember_guest_name(&name));
            return Ok(Next::Replace(Destination::SetUpHosting));
        }
        Ok(Next::Stay)
    }
}
