//! A room as its keeper sees it: how to get in, who is here, the games and the standings.

mod choice;
mod draw;

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use choice::Choice;

use crate::driver::{Attendance, GameAtTable, KeeperCommand, Room, RoomOverview, RoomUpdate};
use crate::net::protocol::room::TableOutline;
use crate::net::{Address, TableKey};
use crate::present::{keeper, sentence};
use crate::table::Name;
use crate::tournament::{GameResult, PersonId};
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::keymap::Place;
use crate::tui::screen::{Destination, JoinChoices, Letters, Next, Outcome, Screen};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::invitation::InvitationView;
use crate::tui::widgets::selection::{Selection, next_of, step_of};
use crate::tui::widgets::text_field::TextField;

/// A busy room changes hundreds of times a second, so the screen looks and is not told.
const REFRESH: Duration = Duration::from_millis(500);

pub struct RoomScreen {
    room: Room,
    updates: Receiver<RoomUpdate>,
    overview: RoomOverview,
    refreshed_at: Instant,
    tab: Tab,
    selection: Selection,
    /// Of the standings.
    page: isize,
    choice: Option<Choice>,
    chosen_address: Option<Address>,
    /// Why the room cannot save, for as long as it cannot.
    not_saved: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    People,
    Games,
    Standings,
    Tables,
}

impl Tab {
    const ALL: [Tab; 4] = [Tab::People, Tab::Games, Tab::Standings, Tab::Tables];
}

/// The row that the keys are on.
enum Chosen<'a> {
    Person(PersonId, &'a Name, Attendance),
    Game(&'a GameAtTable),
    Table(&'a TableOutline),
    Nothing,
}

/// Tells a row from the others, however they are ordered.
#[derive(PartialEq)]
enum RowId {
    Person(PersonId),
    Game(u32),
    Table(TableKey),
}

impl RoomScreen {
    pub fn new(room: Room, updates: Receiver<RoomUpdate>) -> RoomScreen {
        RoomScreen {
            overview: room.overview(),
            room,
            updates,
            refreshed_at: Instant::now(),
            tab: Tab::People,
            selection: Selection::default(),
            page: 0,
            choice: None,
            chosen_address: None,
            not_saved: None,
        }
    }

    fn invitation(&self, context: &Context) -> InvitationView<'_> {
        InvitationView::new(self.room.invitation(), self.chosen_address.as_ref(), context)
    }

    fn chosen(&self) -> Chosen<'_> {
        let (room, index) = (&self.overview, self.selection.0);
        let chosen = match self.tab {
            Tab::People => {
                room.people.get(index).map(|(id, name, status)| Chosen::Person(*id, name, *status))
            }
            Tab::Games => room.games.get(index).map(Chosen::Game),
            Tab::Tables => room.tables.get(index).map(|(table, _)| Chosen::Table(table)),
            Tab::Standings => None,
        };
        chosen.unwrap_or(Chosen::Nothing)
    }

    fn row_ids(&self) -> Vec<RowId> {
        let room = &self.overview;
        match self.tab {
            Tab::People => room.people.iter().map(|&(id, ..)| RowId::Person(id)).collect(),
            Tab::Games => room.games.iter().map(|row| RowId::Game(row.game.number)).collect(),
            Tab::Tables => room.tables.iter().map(|(table, _)| RowId::Table(table.key)).collect(),
            Tab::Standings => Vec::new(),
        }
    }

    /// The keys stay on their row as others come and go.
    fn refresh(&mut self) {
        let chosen = self.row_ids().into_iter().nth(self.selection.0);
        (self.overview, self.refreshed_at) = (self.room.overview(), Instant::now());
        let rows = self.row_ids();
        let place = rows.iter().position(|row| Some(row) == chosen.as_ref());
        self.selection =
            Selection(place.unwrap_or(self.selection.0).min(rows.len().saturating_sub(1)));
    }

    fn open_tab(&mut self, tab: Tab) {
        self.overview = self.room.overview();
        (self.tab, self.selection, self.page) = (tab, Selection::default(), 0);
    }

    fn command(&mut self, command: KeeperCommand) -> Result<(), String> {
        let tab = match command {
            KeeperCommand::BeginRound(_) => Some(Tab::Games),
            KeeperCommand::EndTournament => Some(Tab::Standings),
            KeeperCommand::NewTournament => Some(Tab::People),
            _ => None,
        };
        self.room.obey(command).map_err(sentence)?;
        if let Some(tab) = tab {
            self.open_tab(tab);
        }
        Ok(())
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Outcome {
        self.selection.follow(command, self.row_ids().len());
        match command {
            Command::Pair => {
                self.refresh();
                let round = self.overview.usual_round;
                if self.overview.count(Attendance::Here) < 2 {
                    // The room refuses it, and says why.
                    self.command(KeeperCommand::BeginRound(round))?;
                } else {
                    self.choice = Some(Choice::Round(round));
                }
            }
            Command::SwitchChat => {
                self.command(KeeperCommand::AllowChat(self.overview.settings.forbids_chat))?
            }
            Command::EndTournament => self.command(KeeperCommand::EndTournament)?,
            Command::NewTournament => {
                self.command(KeeperCommand::NewTournament)?;
                context.notice = Some(keeper::tournament_began(self.overview.settings.tournament));
            }
            Command::SaveRound => {
                let round = if let Chosen::Game(row) = self.chosen() {
                    row.game.round
                } else {
                    self.overview.rounds
                };
                let (count, folder) = self.room.save_records(round).map_err(sentence)?;
                context.notice = Some(keeper::records_saved(count, &folder));
            }
            Command::Standings if self.tab == Tab::Standings => self.open_tab(Tab::Games),
            Command::Standings => self.open_tab(Tab::Standings),
            Command::OpenTab(index) => self.open_tab(Tab::ALL[index]),
            Command::Left | Command::Right => {
                self.open_tab(next_of(&Tab::ALL, self.tab, step_of(command).unwrap_or(0)))
            }
            Command::Up | Command::Earlier if self.tab == Tab::Standings => self.page -= 1,
            Command::Down | Command::Later if self.tab == Tab::Standings => self.page += 1,
            Command::Tab => self.chosen_address = self.invitation(context).next_address(),
            Command::CopyLink => self.invitation(context).copy_link(context),
            Command::ShowHostKey => self.invitation(context).show_host_key(context),
            _ => return self.act_on_row(command, context),
        }
        Ok(Next::Stay)
    }

    fn act_on_row(&mut self, command: Command, context: &Context) -> Outcome {
        match (command, self.chosen()) {
            (Command::Enter | Command::Pick(_), Chosen::Table(table)) => {
                return Ok(self.watch(table.key, context));
            }
            (Command::Enter | Command::Pick(_), Chosen::Game(row)) => {
                let key = row.game.key.ok_or("There is no table to watch")?;
                return Ok(self.watch(key, context));
            }
            (Command::Enter, Chosen::Person(id, name, _)) => {
                self.choice = Some(Choice::Name(id, TextField::suggesting(name.as_str())));
            }
            (Command::SetResult, Chosen::Game(row)) => {
                self.choice = Some(Choice::Result(
                    row.game.number,
                    row.game.result.unwrap_or(GameResult::FirstWon),
                ));
            }
            (Command::SitOut, Chosen::Person(id, _, attendance)) => {
                self.command(KeeperCommand::SitOut(id, attendance != Attendance::SittingOut))?;
            }
            (Command::CloseTable, Chosen::Person(id, _, Attendance::Removed)) => {
                self.command(KeeperCommand::Restore(id))?
            }
            (Command::CloseTable, Chosen::Person(id, ..)) => {
                self.command(KeeperCommand::Remove(id))?
            }
            (Command::CloseTable, Chosen::Table(table)) => {
                self.command(KeeperCommand::CloseTable(table.key))?
            }
            _ => {}
        }
        Ok(Next::Stay)
    }

    fn watch(&self, key: TableKey, context: &Context) -> Next {
        Next::Open(Destination::Join(JoinChoices {
            address: Some(self.room.address_of(key)),
            name: Some(context.settings.own_name()),
            watch: true,
            ..JoinChoices::default()
        }))
    }

    fn offers_for_row(&self) -> Vec<Offer> {
        match self.chosen() {
            Chosen::Person(_, _, Attendance::Removed) => {
                vec![
                    Offer::called(Command::CloseTable, "bring back"),
                    Offer::called(Command::Enter, "rename"),
                ]
            }
            Chosen::Person(_, _, attendance) => vec![
                Offer::called(Command::Enter, "rename"),
                Offer::called(Command::CloseTable, "remove"),
                Offer::called(
                    Command::SitOut,
                    if attendance == Attendance::SittingOut { "play" } else { "sit out" },
                ),
            ],
            Chosen::Game(_) => {
                vec![Offer::called(Command::Enter, "watch"), Offer::new(Command::SetResult)]
            }
            Chosen::Table(_) => {
                vec![Offer::called(Command::Enter, "watch"), Offer::new(Command::CloseTable)]
            }
            Chosen::Nothing => Vec::new(),
        }
    }
}

impl Screen for RoomScreen {
    fn place(&self) -> Place {
        Place::Room
    }

    fn letters(&self) -> Letters {
        Letters::text_if(matches!(self.choice, Some(Choice::Name(..))))
    }

    fn offers(&self, context: &Context) -> Vec<Offer> {
        if let Some(choice) = &self.choice {
            return choice.offers();
        }
        let room = &self.overview;
        let has_standings = !room.standings.is_empty();
        let is_at_standings = self.tab == Tab::Standings && has_standings;
        let can_end = has_standings && room.games_still_going() == 0 && !room.settings.is_finished;
        let mut offers =
            vec![Offer::new(Command::Pair), Offer::group(&[Command::Left, Command::Right], "view")];
        offers.extend(self.offers_for_row());
        offers.extend([
            Offer::new(Command::EndTournament).in_bar_if(can_end && self.tab != Tab::People),
            Offer::called(Command::SaveRound, "save round").in_bar_if(is_at_standings),
            Offer::called(Command::NewTournament, "new tournament").in_bar_if(is_at_standings),
            Offer::new(Command::Standings).only_in_help(),
            Offer::called(
                Command::SwitchChat,
                if room.settings.forbids_chat { "chat on" } else { "chat off" },
            )
            .in_bar_if(self.tab == Tab::Tables),
        ]);
        let invitation = self.invitation(context).offers().into_iter();
        offers.extend(invitation.map(|offer| offer.in_bar_if(self.tab == Tab::People)));
        offers.extend(Selection::offers_with([]).into_iter().map(Offer::only_in_help));
        offers.push(Offer::called(Command::Leave, "quit"));
        offers
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_room(canvas, context);
    }

    /// A table is named without its scores, so that the question outlasts a box.
    fn question(&self, command: Command, _: &Context) -> Option<String> {
        match (command, self.chosen()) {
            (Command::CloseTable, Chosen::Table(table)) => {
                let names: Vec<&str> = table.scores.iter().map(|(name, _)| name.as_str()).collect();
                Some(format!("Close this table for good? ({})", names.join(", ")))
            }
            (Command::CloseTable, Chosen::Person(_, name, attendance))
                if attendance != Attendance::Removed =>
            {
                Some(format!("Remove {name} from the room? They lose any game that is going."))
            }
            (Command::NewTournament, _) => {
                Some("Start a new tournament? This one's results are kept.".to_owned())
            }
            (Command::Leave, _) if self.not_saved.is_some() => Some(
                "The latest lines and results are NOT saved. Close the room, and lose them?"
                    .to_owned(),
            ),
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
        let outcome = match &mut self.choice {
            None => self.obey(command, context),
            Some(choice) => match command {
                Command::Enter | Command::Yes => {
                    let chosen = choice.command()?;
                    self.choice = None;
                    self.command(chosen).map(|()| Next::Stay)
                }
                Command::Back | Command::No => {
                    self.choice = None;
                    Ok(Next::Stay)
                }
                _ => {
                    choice.change(command);
                    Ok(Next::Stay)
                }
            },
        };
        self.refresh();
        outcome
    }

    fn poll(&mut self, context: &mut Context) {
        for update in self.updates.try_iter() {
            match update {
                // The games themselves show these.
                RoomUpdate::RoundBegan { .. } | RoomUpdate::Result { .. } => {}
                RoomUpdate::NotSaved(_) => self.not_saved = Some(keeper::update(&update)),
                RoomUpdate::SavingWorksAgain => self.not_saved = None,
                _ => context.notice = Some(keeper::update(&update)),
            }
        }
        if self.refreshed_at.elapsed() >= REFRESH {
            self.refresh();
        }
    }

    fn deadline(&self) -> Option<Instant> {
        Some(self.refreshed_at + REFRESH)
    }

    fn close(self: Box<Self>, context: &mut Context) {
        let was_used = !self.overview.tables.is_empty() || !self.overview.standings.is_empty();
        let closed = self.room.close();
        if was_used || closed.is_err() {
            context.farewell = Some(keeper::room_closed(&closed));
        }
    }
}
