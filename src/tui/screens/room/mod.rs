//! A room as its keeper sees it: how to get in, the tables, and the standings.

mod draw;

use std::time::{Duration, Instant};

use crate::driver::{Room, RoomOverview, RoomUpdate};
use crate::engine::Grid;
use crate::net::Address;
use crate::net::protocol::room::TableOutline;
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::screen::{Destination, JoinChoices, Next, Screen};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::confirmation::answer_in;
use crate::tui::widgets::invitation::InvitationView;
use crate::tui::widgets::selection::{Selection, next_of, step_of};
use crate::tui::widgets::setup_form::MENU_SIDES;

/// A busy room changes hundreds of times a second, so the screen looks and is not told.
const REFRESH: Duration = Duration::from_millis(500);

pub struct RoomScreen {
    room: Room,
    overview: RoomOverview,
    refreshed_at: Instant,
    selection: Selection,
    list: List,
    chosen_address: Option<Address>,
    /// The size of the next round's pages.
    grid: Grid,
    question: Option<Question>,
    /// A word about the last key, gone with the next.
    notice: Option<String>,
    warning: Option<String>,
}

/// Which list a window with room for only one shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum List {
    Tables,
    Standings,
}

enum Question {
    Pair,
    CloseTable(TableOutline),
    ClearStandings,
    Leave,
}

impl RoomScreen {
    pub fn new(room: Room) -> RoomScreen {
        RoomScreen {
            overview: room.overview(),
            room,
            refreshed_at: Instant::now(),
            selection: Selection::default(),
            list: List::Tables,
            chosen_address: None,
            grid: Grid::default(),
            question: None,
            notice: None,
            warning: None,
        }
    }

    fn invitation(&self, context: &Context) -> InvitationView<'_> {
        let invitation = self.room.invitation();
        InvitationView::new(
            invitation,
            (context.addresses)(invitation),
            self.chosen_address.as_ref(),
        )
    }

    fn chosen_table(&self) -> Option<&TableOutline> {
        let table =
            self.overview.tables.get(self.selection.0).filter(|_| self.list == List::Tables);
        table.map(|(outline, _)| outline)
    }

    fn rows(&self) -> usize {
        match self.list {
            List::Tables => self.overview.tables.len(),
            List::Standings => self.overview.standings.len(),
        }
    }

    /// The choice stays on its table as others come and go.
    fn refresh(&mut self) {
        let chosen = self.chosen_table().map(|table| table.key);
        let nobody_was_free = self.overview.free_to_play.is_empty();
        (self.overview, self.refreshed_at) = (self.room.overview(), Instant::now());
        if nobody_was_free && !self.overview.free_to_play.is_empty() {
            // The notice that says so is no longer true.
            self.notice = None;
        }
        let place = self.overview.tables.iter().position(|(table, _)| Some(table.key) == chosen);
        self.selection =
            Selection(place.unwrap_or(self.selection.0).min(self.rows().saturating_sub(1)));
    }

    fn answer(&mut self, question: Question, command: Command, context: &Context) -> Next {
        let is_yes = answer_in(command) == Some(true);
        match question {
            Question::Pair if let Some(step) = step_of(command) => {
                let side = next_of(&MENU_SIDES, self.grid.columns(), step);
                self.grid = Grid::new(side, side).unwrap_or_default();
                self.question = Some(Question::Pair);
            }
            Question::Pair if is_yes || command == Command::Enter => {
                self.notice = self
                    .room
                    .pair_everyone(self.grid)
                    .err()
                    .map(|refusal| context.words.room_refusal(refusal));
            }
            Question::CloseTable(table) if is_yes => self.room.close_table(table.key),
            Question::ClearStandings if is_yes => self.room.clear_standings(),
            Question::Leave if is_yes || command == Command::Leave => return Next::Close,
            _ => {}
        }
        Next::Stay
    }

    fn obey(&mut self, command: Command, context: &Context) -> Next {
        if command == Command::Letter('p') {
            self.refresh();
        }
        if command != Command::Tab {
            self.selection.follow(command, self.rows());
        }
        match (command, self.chosen_table()) {
            (Command::Enter | Command::Pick(_), Some(table)) => {
                let address = Some(self.room.address_of(table.key));
                let name = Some(context.settings.own_name());
                return Next::Open(Destination::Join(JoinChoices {
                    address,
                    name,
                    watch: true,
                    ..JoinChoices::default()
                }));
            }
            (Command::Letter('x'), Some(table)) => {
                self.question = Some(Question::CloseTable(table.clone()))
            }
            (Command::Letter('x'), None) if self.list == List::Standings => {
                self.question = Some(Question::ClearStandings)
            }
            (Command::Letter('p'), _) if self.overview.free_to_play.is_empty() => {
                self.notice = Some(
                    "Nobody is free to pair. Each must have given a name on the room's page."
                        .to_owned(),
                );
            }
            (Command::Letter('p'), _) => self.question = Some(Question::Pair),
            (Command::Letter('c'), _) => self.room.allow_chat(self.overview.forbids_chat),
            (Command::Left | Command::Right | Command::Letter('s'), _) => {
                self.list = if self.list == List::Tables { List::Standings } else { List::Tables };
                self.selection = Selection::default();
            }
            (Command::Tab, _) => self.chosen_address = self.invitation(context).next_address(),
            (Command::Leave | Command::Back, _) => self.question = Some(Question::Leave),
            _ => {}
        }
        Next::Stay
    }
}

impl Screen for RoomScreen {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_room(canvas, context);
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Next {
        if command.is_mouse_motion() {
            return Next::Stay;
        }
        self.notice = None;
        let next = match self.question.take() {
            Some(question) => self.answer(question, command, context),
            None => self.obey(command, context),
        };
        self.refresh();
        next
    }

    fn poll(&mut self, context: &mut Context) {
        for update in self.room.updates.try_iter() {
            let is_trouble = !matches!(update, RoomUpdate::SavingWorksAgain);
            self.warning = is_trouble.then(|| context.words.room_update(&update));
        }
        if self.refreshed_at.elapsed() >= REFRESH {
            self.refresh();
        }
    }

    fn deadline(&self) -> Option<Instant> {
        Some(self.refreshed_at + REFRESH)
    }

    fn close(self: Box<Self>, context: &mut Context) {
        if !self.overview.tables.is_empty() {
            context.farewell =
                Some("The room's tables are saved. Open it again with: dots serve".to_owned());
        }
        self.room.close();
    }
}
