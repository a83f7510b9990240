//! Setting up a new game, or a new table for friends.

use crate::driver::{HostPlan, Launch};
use crate::present::sentence;
use crate::table::{MAX_GUESTS, Setup, TablePlan};
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::screen::{Destination, Next, Screen};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::setup_form::{FormStep, Purpose, SetupForm};

pub struct SetupScreen(SetupForm);

impl SetupScreen {
    pub fn new(context: &Context) -> SetupScreen {
        SetupScreen(SetupForm::new(TablePlan::new(context.next_setup()), Purpose::NewGame))
    }

    pub fn for_hosting(context: &Context) -> SetupScreen {
        let setup = Setup {
            grid: context.settings.setup().grid,
            ..Setup::hosting(context.settings.own_name(), MAX_GUESTS)
        };
        SetupScreen(SetupForm::new(TablePlan::new(setup), Purpose::NewTable))
    }

    fn start(&mut self, context: &Context) -> Next {
        let SetupScreen(form) = self;
        let TablePlan { setup, forbids_take_backs, .. } = &form.plan;
        let launch = if form.purpose == Purpose::NewTable {
            let plan = HostPlan {
                bind: context.bind,
                code: form.code.clone(),
                forbids_take_backs: *forbids_take_backs,
                ..HostPlan::default()
            };
            Launch::host(&context.home, setup, plan)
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
        self.0.draw(canvas);
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Next {
        match self.0.handle(command) {
            FormStep::Editing => Next::Stay,
            FormStep::Cancelled => Next::Close,
            FormStep::Submitted => self.start(context),
        }
    }

    fn is_typing(&self) -> bool {
        self.0.is_typing()
    }

    fn starts_text(&self) -> bool {
        self.0.starts_text()
    }

    /// Choices are kept however the screen is left, so that one Esc too many loses no names.
    fn close(self: Box<Self>, context: &mut Context) {
        let setup = &self.0.plan.setup;
        if self.0.purpose == Purpose::NewGame && *setup != context.next_setup() {
            context.change_settings(|settings| settings.remember(setup));
        }
    }
}
