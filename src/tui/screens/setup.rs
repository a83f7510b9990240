//! Setting up a new game, or a new table for friends.

use crate::ai::Level;
use crate::driver::{HostPlan, Launch};
use crate::engine::Start;
use crate::present::sentence;
use crate::table::{Kind, MAX_GUESTS, Record, Setup, TablePlan};
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::screen::{Destination, Next, Screen};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::setup_form::{FormStep, Purpose, SetupForm};

pub struct SetupScreen {
    form: SetupForm,
    /// Where the game begins, if not on an empty page.
    start: Option<Start>,
}

impl SetupScreen {
    pub fn new(context: &Context) -> SetupScreen {
        SetupScreen {
            form: SetupForm::new(TablePlan::new(context.next_setup()), Purpose::NewGame),
            start: None,
        }
    }

    pub fn for_hosting(context: &Context) -> SetupScreen {
        let setup = Setup {
            grid: context.settings.setup().grid,
            ..Setup::hosting(context.settings.own_name(), MAX_GUESTS)
        };
        SetupScreen { form: SetupForm::new(TablePlan::new(setup), Purpose::NewTable), start: None }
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
            form: SetupForm::new(TablePlan::new(setup), Purpose::PlayOn),
            start: Some(start),
        }
    }

    fn start(&mut self, context: &Context) -> Next {
        let form = &mut self.form;
        let TablePlan { setup, forbids_take_backs, .. } = &form.plan;
        let launch = if form.purpose == Purpose::NewTable {
            let plan = HostPlan {
                bind: context.bind,
                code: form.code.clone(),
                forbids_take_backs: *forbids_take_backs,
                ..HostPlan::default()
            };
            Launch::host(&context.home, setup, plan)
        } else if let Some(start) = self.start {
            Launch::from_start(&context.home, setup, start)
        } else {
            Launch::local(&context.home, setup, None)
        };
        match launch {
            Ok(launch) => return Next::Replace(Destination::Game(launch)),
            Err(error) => form.warning = Some(sentence(error)),
        }
        Next::Stay
    }
}

impl Screen for SetupScreen {
    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.form.draw(canvas);
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Next {
        match self.form.handle(command) {
            FormStep::Editing => Next::Stay,
            FormStep::Cancelled => Next::Close,
            FormStep::Submitted => self.start(context),
        }
    }

    fn is_typing(&self) -> bool {
        self.form.is_typing()
    }

    fn starts_text(&self) -> bool {
        self.form.starts_text()
    }

    /// Choices are kept however the screen is left, so that one Esc too many loses no names.
    fn close(self: Box<Self>, context: &mut Context) {
        let setup = &self.form.plan.setup;
        if self.form.purpose == Purpose::NewGame && *setup != context.next_setup() {
            context.change_settings(|settings| settings.remember(setup));
        }
    }
}
