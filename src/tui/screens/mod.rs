//! The screens. Each holds its own state, which drawing never changes.

mod analysis;
mod help;
mod join;
mod learn_menu;
mod menu;
mod play;
mod practice;
mod progress;
mod rejoin;
mod review;
mod room;
mod saved_games;
mod settings;
mod setup;
mod visit_room;
mod welcome;
mod why;

use super::context::Context;
use super::screen::{Destination, Screen};
use super::workers::SessionHandle;
use crate::driver::Launch;

/// The error says why this user has no such screen.
pub fn open(destination: Destination, context: &mut Context) -> Result<Box<dyn Screen>, String> {
    Ok(match destination {
        Destination::Welcome(arrival) => Box::new(welcome::Welcome::new(arrival, context)),
        Destination::EnterRoom(room, name, arrival) => {
            Box::new(visit_room::VisitRoom::new(room, name, context).entering(arrival, context))
        }
        Destination::Menu => Box::new(menu::Menu::new(context.home()?, context)),
        Destination::SetUp => Box::new(setup::SetupScreen::new(context)),
        Destination::SetUpHosting => Box::new(setup::SetupScreen::for_hosting(context)),
        Destination::NameTheHost => Box::new(setup::NameTheHost::new(context)),
        Destination::Game(Launch::Join(plan)) => match plan.saved_game.clone() {
            Some(saved_game) => Box::new(rejoin::Rejoin::new(*plan, saved_game, context)),
            None => Box::new(join::Join::new((*plan).into(), context)),
        },
        Destination::Game(Launch::Here(mut table)) => {
            if let Some(evening) = &context.evening {
                table.continue_evening(evening);
            }
            let view = table.view();
            Box::new(play::Play::new(SessionHandle::start(Launch::Here(table), context), view))
        }
        Destination::Joined(session, view) => Box::new(play::Play::new(session, *view)),
        Destination::Join(choices) => Box::new(join::Join::new(choices, context)),
        Destination::Room(room, updates) => Box::new(room::RoomScreen::new(*room, updates)),
        Destination::VisitRoom(room, name) => {
            Box::new(visit_room::VisitRoom::new(room, name, context))
        }
        Destination::ThroughRoom(room, name, table) => {
            Box::new(visit_room::VisitRoom::new(room, name, context).on_the_way_to(*table))
        }
        Destination::Review { record, reviewer } => {
            Box::new(review::ReviewScreen::new(*record, reviewer, context))
        }
        Destination::Replay(record) => {
            Box::new(review::ReviewScreen::from_the_start(*record, context))
        }
        Destination::Learn(subject) => Box::new(learn_menu::LearnMenu::new(subject, context)),
        Destination::Practice(task, exercise, rung) => {
            Box::new(practice::Practice::new(task, *exercise, rung, context))
        }
        Destination::AnalysisMenu => Box::new(analysis::AnalysisMenu::new(context.home()?)),
        Destination::Analysis { variations, file, notice } => {
            let home = context.home()?.clone();
            context.notice = notice;
            Box::new(analysis::AnalysisBoard::new(home, *variations, file, context))
        }
        Destination::PositionEditor(record) => Box::new(analysis::PositionEditor::new(*record)),
        Destination::PlayOn(record) => {
            Box::new(setup::SetupScreen::for_playing_on(&record, context))
        }
        Destination::Why { contrast, record, viewer } => {
            Box::new(why::Why::new(*contrast, &record, viewer, context))
        }
        Destination::Progress => Box::new(progress::ProgressScreen::new(context.home()?, context)),
        Destination::SavedGames => Box::new(saved_games::SavedGames::new(context.home()?)),
        Destination::Settings => Box::new(settings::SettingsForm::default()),
        Destination::Actions(offers, place) => {
            Box::new(help::Help::on_actions(offers, place, context))
        }
        Destination::Terms(offers, place, text) => {
            Box::new(help::Help::on_terms(offers, place, &text, context))
        }
        Destination::Rules(offers) => Box::new(help::Help::on_rules(offers, context)),
    })
}
