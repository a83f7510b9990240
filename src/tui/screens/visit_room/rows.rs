//! What can be chosen in a room. For an SSH visitor this is also the menu.

use super::visits::Wish;
use super::{Asked, VisitRoom};
use crate::net::NewTable;
use crate::net::protocol::room::TableOutline;
use crate::table::{Kind, MAX_GUESTS, Setup, TablePlan};
use crate::tui::context::Context;
use crate::tui::screen::{Destination, Next, Subject};
use crate::tui::screens::menu::describe;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::text_field::TextField;
use crate::tui::widgets::text_row::TextRow;

pub(super) enum Row<'a> {
    /// The one that the room has paired.
    BackToGame,
    Unfinished,
    Computer,
    SetUp,
    Wait,
    Open,
    Learn(Subject),
    Settings,
    SitOut,
    Rename,
    Watch(&'a TableOutline),
}

impl VisitRoom {
    fn sits_out(&self) -> bool {
        self.news.as_ref().is_some_and(|news| news.sits_out)
    }

    pub(super) fn rows(&self) -> Vec<Row<'_>> {
        let mut rows = Vec::new();
        rows.extend(self.seat.is_some().then_some(Row::BackToGame));
        rows.extend(self.own_table.is_some().then_some(Row::Unfinished));
        if self.is_for_a_visitor {
            rows.extend([Row::Computer, Row::SetUp]);
        }
        rows.extend(self.seat.is_none().then_some(Row::Wait));
        rows.push(Row::Open);
        if self.is_for_a_visitor {
            rows.extend([
                Row::Learn(Subject::Lessons),
                Row::Learn(Subject::Puzzles),
                Row::Settings,
            ]);
        }
        rows.push(Row::SitOut);
        rows.extend(
            self.news
                .as_ref()
                .filter(|news| news.has_namesake && !news.is_named_by_keeper)
                .map(|_| Row::Rename),
        );
        rows.extend(self.listing.tables.iter().map(Row::Watch));
        rows
    }

    pub(super) fn label(&self, row: &Row, canvas: &Canvas, context: &Context) -> TextRow {
        let is_someone_waiting = self.news.as_ref().is_some_and(|news| news.is_someone_waiting);
        TextRow::new().bold(match row {
            Row::BackToGame => "Go to your game",
            Row::Unfinished => "Go on with your unfinished game",
            Row::Computer => {
                let about = format!("  {}", describe(&self.usual_game(context), false));
                return TextRow::new()
                    .bold("Play the computer")
                    .styled(about, canvas.palette.pencil());
            }
            Row::SetUp => "Set up a game: size, players and levels",
            Row::Wait if self.awaits_opponent => "Waiting for someone to play… Enter stops waiting",
            Row::Wait if is_someone_waiting => "Play whoever is waiting: someone is",
            Row::Wait => "Play whoever is waiting",
            Row::Open if self.is_for_a_visitor => "Open a table for friends",
            Row::Open => "Open a table, for friends or the computer",
            Row::Learn(Subject::Lessons) => "Lessons",
            Row::Learn(Subject::Puzzles) => "Puzzles and drills",
            Row::Settings => "Settings",
            Row::SitOut if self.sits_out() => "Play in the rounds again",
            Row::SitOut => "Sit out of the rounds",
            Row::Rename => "Change your name",
            Row::Watch(table) => {
                return TextRow::new().plain(format!("Watch {}", canvas.words.outline(table)));
            }
        })
    }

    pub(super) fn choose(&mut self, context: &Context) -> Next {
        match self.rows().get(self.selection.0) {
            Some(Row::BackToGame) => self.going_to = self.seat.clone(),
            Some(Row::Unfinished) => self.going_to = self.own_table.clone(),
            Some(Row::Computer) => self.play_computer(context),
            Some(Row::SetUp) => return Next::Open(Destination::SetUp),
            Some(&Row::Learn(subject)) => return Next::Open(Destination::Learn(subject)),
            Some(Row::Settings) => return Next::Open(Destination::Settings),
            Some(Row::Wait) => {
                self.awaits_opponent ^= true;
                self.visits.wish(Wish::Wait(self.awaits_opponent));
            }
            Some(Row::Open) => {
                let grid = context.settings.setup().grid;
                let setup = Setup { grid, ..Setup::hosting(self.name.clone(), MAX_GUESTS) };
                self.open(NewTable::ForFriends {
                    plan: TablePlan::new(setup),
                    starts_when_full: false,
                });
            }
            Some(Row::SitOut) => self.visits.wish(Wish::SitOut(!self.sits_out())),
            Some(Row::Rename) => {
                self.asking = Some((Asked::Name, TextField::suggesting(self.name.as_str())))
            }
            Some(Row::Watch(table)) => self.going_to = Some(self.way_to(table.key, true, context)),
            None => {}
        }
        Next::Stay
    }

    pub(super) fn play_computer(&self, context: &Context) {
        self.open(NewTable::AtOnePhone(TablePlan::new(self.usual_game(context))));
    }

    fn open(&self, table: NewTable) {
        self.visits.wish(Wish::OpenTable(Box::new(table), self.name.clone()));
    }

    /// The last that they set up or climbed to. Someone who plays alone goes by their name here.
    fn usual_game(&self, context: &Context) -> Setup {
        let mut setup = context.settings.setup();
        let mut people = setup.entrants.iter_mut().filter(|entrant| entrant.kind == Kind::Person);
        if let (Some(person), None) = (people.next(), people.next()) {
            person.name = self.name.clone();
        }
        setup
    }
}
