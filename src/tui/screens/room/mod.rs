//! A room as its keeper sees it: how to get in, the tables, and the standings.

mod draw;

use std::time::{Duration, Instant};

use crate::driver::{Room, RoomOverview, RoomUpdate};
use crate::engine::Grid;
use crate::net::Address;
use crate::net::protocol::room::TableOutline;
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::keymap::Place;
use crate::tui::screen::{Destination, JoinChoices, Next, Outcome, Screen};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::invitation::InvitationView;
use crate::tui::widgets::selection::{Selection, next_of, step_of};
use crate::tui::widgets::setup_form::MENU_SIDES;

/// A busy room changes hundreds of times a second, so the screen looks and is not told.
const REFRESH: Duration = Duration::from_millis(500);
const NOBODY_IS_FREE: &str =
    "Nobody is free to pair. Each must have given a name on the room's page.";

pub struct RoomScreen {
    room: Room,
    overview: RoomOverview,
    refreshed_at: Instant,
    selection: Selection,
    list: List,
    chosen_address: Option<Address>,
    /// The size of the next round's pages.
    grid: Grid,
    /// Whether that size is being chosen.
    is_pairing: bool,
    warning: Option<String>,
}

/// Which list a window with room for only one shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum List {
    Tables,
    Standings,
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
            is_pairing: false,
            warning: None,
        }
    }

    fn invitation(&self, context: &Context) -> InvitationView<'_> {
        InvitationView::new(self.room.invitation(), self.chosen_address.as_ref(), context)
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
        (self.overview, self.refreshed_at) = (self.room.overview(), Instant::now());
        let place = self.overview.tables.iter().position(|(table, _)| Some(table.key) == chosen);
        self.selection =
            Selection(place.unwrap_or(self.selection.0).min(self.rows().saturating_sub(1)));
    }

    fn choose_round(&mut self, command: Command, context: &Context) -> Result<(), String> {
        if let Some(step) = step_of(command) {
            let side = next_of(&MENU_SIDES, self.grid.columns(), step);
            self.grid = Grid::new(side, side).unwrap_or_default();
            return Ok(());
        }
        self.is_pairing = false;
        if matches!(command, Command::Enter | Command::Yes) {
            let paired = self.room.pair_everyone(self.grid);
            paired.map_err(|refusal| context.words.room_refusal(refusal))?;
        }
        Ok(())
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Outcome {
        self.selection.follow(command, self.rows());
        match (command, self.chosen_table()) {
            (Command::Enter | Command::Pick(_), Some(table)) => {
                return Ok(Next::Open(Destination::Join(JoinChoices {
                    address: Some(self.room.address_of(table.key)),
                    name: Some(context.settings.own_name()),
                    watch: true,
                    ..JoinChoices::default()
                })));
            }
            (Command::CloseTable, Some(table)) => self.room.close_table(table.key),
            (Command::CloseTable, None) => self.room.clear_standings(),
            (Command::Pair, _) => {
                self.refresh();
                if self.overview.free_to_play.is_empty() {
                    return Err(NOBODY_IS_FREE.to_owned());
                }
                self.is_pairing = true;
            }
            (Command::SwitchChat, _) => self.room.allow_chat(self.overview.forbids_chat),
            (Command::Left | Command::Right | Command::Standings, _) => {
                self.list = if self.list == List::Tables { List::Standings } else { List::Tables };
                self.selection = Selection::default();
            }
            (Command::Tab, _) => self.chosen_address = self.invitation(context).next_address(),
            (Command::CopyLink, _) => self.invitation(context).copy_link(context),
            _ => {}
        }
        Ok(Next::Stay)
    }
}

impl Screen for RoomScreen {
    fn place(&self) -> Place {
        Place::Room
    }

    fn offers(&self, context: &Context) -> Vec<Offer> {
        if self.is_pairing {
            return vec![
                Offer::called(Command::Enter, "pair them"),
                Offer::group(&[Command::Left, Command::Right], "size"),
                Offer::group(&[Command::No, Command::Yes], "answer").only_in_help(),
                Offer::called(Command::Back, "cancel"),
            ];
        }
        let shows_tables = self.list == List::Tables;
        let mut offers = vec![Offer::new(Command::Pair)];
        if self.chosen_table().is_some() {
            offers
                .extend([Offer::called(Command::Enter, "watch"), Offer::new(Command::CloseTable)]);
        } else if self.rows() > 0 {
            offers.push(Offer::called(Command::CloseTable, "clear"));
        }
        let chat = if self.overview.forbids_chat { "chat on" } else { "chat off" };
        offers.extend([
            Offer::called(Command::Standings, if shows_tables { "standings" } else { "tables" }),
            Offer::called(Command::SwitchChat, chat),
            Offer::group(&[Command::Left, Command::Right], "switch lists too").only_in_help(),
        ]);
        offers.extend(self.invitation(context).offers());
        offers.extend(Selection::offers_with([]).into_iter().map(Offer::only_in_help));
        offers.push(Offer::called(Command::Leave, "quit"));
        offers
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_room(canvas, context);
    }

    /// A table is named without its scores, so that the question outlasts a box.
    fn question(&self, command: Command, _: &Context) -> Option<String> {
        match (command, self.chosen_table()) {
            (Command::CloseTable, Some(table)) => {
                let names: Vec<&str> = table.scores.iter().map(|(name, _)| name.as_str()).collect();
                Some(format!("Close this table for good? ({})", names.join(", ")))
            }
            (Command::CloseTable, None) => Some("Clear the standings?".to_owned()),
            (Command::Leave, _) => Some(
                "Close the room? Its games are kept, and go on when you open it again.".to_owned(),
            ),
            _ => None,
        }
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Outcome {
        if command.is_mouse_motion() {
            return Ok(Next::Stay);
        }
        let outcome = if self.is_pairing {
            self.choose_round(command, context).map(|()| Next::Stay)
        } else {
            self.obey(command, context)
        };
        self.refresh();
        outcome
    }

    fn poll(&mut self, context: &mut Context) {
        for update in self.room.updates.try_iter() {
            let is_trouble = !matches!(update, RoomUpdate::SavingWorksAgain);
            self.warning = is_trouble.then(|| context.words.room_update(&update));
        }
        if self.refreshed_at.elapsed() >= REFRESH {
            self.refresh();
        }
        if !self.overview.free_to_play.is_empty() {
            context.notice.take_if(|notice| notice == NOBODY_IS_FREE);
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
