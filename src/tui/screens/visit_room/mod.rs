//! A room, for anyone but its keeper: playing in its rounds or for fun, watching, and seeing the standings.

mod rows;
mod visits;

use std::time::Instant;

use visits::{Answer, Visits, Wish};

use crate::driver::{JoinPlan, RoomVisitor, Visitor};
use crate::net::protocol::room::{Bulletin, Part, RoomNews};
use crate::net::{Address, Introduction, Listing, RoomClient, TableKey};
use crate::present::{Catalogue, keeper};
use crate::table::Name;
use crate::tui::command::{Command, MenuEntry, Offer};
use crate::tui::context::{Context, TerminalRequest};
use crate::tui::screen::{Arrival, Destination, JoinChoices, Letters, Next, Outcome, Screen};
use crate::tui::widgets::canvas::{Canvas, indented};
use crate::tui::widgets::form_frame::FormFrame;
use crate::tui::widgets::selection::{Selection, cycled, step_of};
use crate::tui::widgets::standings;
use crate::tui::widgets::text_field::{NAME_QUESTION, TextField};
use crate::tui::widgets::text_row::TextRow;

const TAB_NAMES: [&str; 3] = ["Play", "Standings", "Your rounds"];
const TABS_WIDTH: u16 = 33;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Play,
    Standings,
    OwnRounds,
}

impl Tab {
    const ALL: [Tab; 3] = [Tab::Play, Tab::Standings, Tab::OwnRounds];
}

/// What is being typed, in place of the room's page.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Asked {
    Code,
    Name,
}

pub struct VisitRoom {
    address: Address,
    name: Name,
    visits: Visits,
    news: Option<RoomNews>,
    bulletin: Bulletin,
    listing: Listing,
    awaits_opponent: bool,
    /// The way to the seat that the room keeps for them.
    seat: Option<JoinPlan>,
    is_for_a_visitor: bool,
    /// The way to an SSH visitor's unfinished game.
    own_table: Option<JoinPlan>,
    /// For an SSH visitor who has no key.
    way_back: Option<String>,
    tab: Tab,
    selection: Selection,
    /// Of the standings.
    page: isize,
    asking: Option<(Asked, TextField)>,
    going_to: Option<JoinPlan>,
    first_table: Option<Destination>,
    /// They came only for one table, so leaving it leaves the room, unless a round has paired them.
    is_passing_through: bool,
    /// The tournament has just ended, which is worth closing a game's screen for.
    has_just_ended: bool,
    warning: Option<String>,
}

impl VisitRoom {
    pub fn new(room: RoomClient, name: Name, context: &Context) -> VisitRoom {
        VisitRoom {
            address: room.address.clone(),
            visits: Visits::start(RoomVisitor::new(&context.user, room, &name), context),
            name,
            news: None,
            bulletin: Bulletin::default(),
            listing: Listing::default(),
            awaits_opponent: false,
            seat: None,
            is_for_a_visitor: context.user.visitor().is_some(),
            own_table: None,
            way_back: None,
            tab: Tab::Play,
            selection: Selection::default(),
            page: 0,
            asking: None,
            going_to: None,
            first_table: None,
            is_passing_through: false,
            has_just_ended: false,
            warning: None,
        }
    }

    pub fn on_the_way_to(self, table: Destination) -> VisitRoom {
        VisitRoom { first_table: Some(table), is_passing_through: true, ..self }
    }

    /// At the table that is named, or else at an unfinished game of their own.
    pub fn entering(
        mut self,
        Arrival { table, way_back, .. }: Arrival,
        context: &Context,
    ) -> VisitRoom {
        self.way_back = way_back;
        self.on_return(context);
        self.going_to =
            table.map(|key| self.way_to(key, false, context)).or(self.own_table.clone());
        self
    }

    fn way_to(&self, key: TableKey, watch: bool, context: &Context) -> JoinPlan {
        let address = Address { table: Some(key), ..self.address.clone() };
        JoinPlan::new(
            &context.user,
            address,
            Introduction { name: self.name.clone(), code: None, watch },
        )
    }

    fn hear(&mut self, answer: Answer, context: &mut Context) {
        match answer {
            Answer::Opened(plan) => self.going_to = Some(*plan),
            Answer::News { heard, listing, is_waiting } => {
                if heard.is_seat_new {
                    self.is_passing_through = false;
                    self.going_to.clone_from(&heard.seat);
                    context
                        .terminal_requests
                        .extend(context.settings.bell.then_some(TerminalRequest::Ring));
                }
                if let Some((name, _)) = &heard.news.person {
                    self.name = name.clone();
                }
                if let Some(bulletin) = heard.bulletin {
                    let has_played =
                        bulletin.games.iter().any(|game| game.is_played_by(bulletin.reader));
                    if has_played && bulletin.is_finished && !self.bulletin.is_finished {
                        (self.tab, self.has_just_ended) =
                            (Tab::Standings, !self.is_passing_through);
                    }
                    self.bulletin = bulletin;
                }
                self.warning = heard.news.is_unsaved.then(|| context.words.room_is_unsaved());
                (self.news, self.seat) = (Some(heard.news), heard.seat);
                (self.listing, self.awaits_opponent) = (listing, is_waiting);
                self.selection.0 = self.selection.0.min(self.rows().len() - 1);
            }
            Answer::CodeRefused(failure) => {
                self.asking = Some((Asked::Code, TextField::default()));
                self.warning = Some(context.words.failure(failure));
            }
            Answer::Failed(failure) => self.warning = Some(context.words.failure(failure)),
        }
    }

    fn hint(&self, words: &Catalogue) -> String {
        let Some(news) = &self.news else { return String::new() };
        let mut sentences: Vec<String> =
            words.own_standing(news).into_iter().map(|text| text + ".").collect();
        match self.tab {
            Tab::Standings if self.bulletin.standings.is_empty() => {
                sentences.push(keeper::NO_STANDINGS.to_owned())
            }
            Tab::Standings => sentences.push(words.how_places_are_decided()),
            Tab::Play | Tab::OwnRounds => {
                sentences.extend(words.part_in_room(news));
                sentences.extend(words.room_alert(news));
            }
        }
        // It takes the place of the welcome, but not of any news.
        let is_only_welcomed = news.standing.is_none()
            && matches!(news.person, Some((_, Part::Ready)))
            && sentences.len() == 1;
        self.way_back
            .clone()
            .filter(|_| is_only_welcomed && self.tab == Tab::Play)
            .unwrap_or(sentences.join(" "))
    }
}

impl Screen for VisitRoom {
    fn letters(&self) -> Letters {
        Letters::text_if(self.asking.is_some())
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        let view = Offer::group(&[Command::Left, Command::Right], "view");
        let mut offers = match self.tab {
            _ if matches!(self.asking, Some((Asked::Name, _))) => {
                return TextField::offers("change");
            }
            _ if self.asking.is_some() => return vec![Offer::new(Command::Enter)],
            Tab::Play => Selection::offers_with([Offer::new(Command::Enter), view]),
            Tab::Standings => vec![view, Offer::group(&[Command::Up, Command::Down], "page")],
            Tab::OwnRounds => vec![view],
        };
        // Nothing is under a visitor's first screen, so going back from it ends the connection.
        if self.is_for_a_visitor && self.tab == Tab::Play {
            offers.push(Offer::new(Command::Open(MenuEntry::Play)).possible_if(false));
            offers.push(Offer::new(Command::Leave));
        } else if self.is_for_a_visitor {
            offers.push(Offer::new(Command::Back));
        }
        offers
    }

    fn question(&self, command: Command, _: &Context) -> Option<String> {
        (self.is_for_a_visitor && command == Command::Leave).then(|| "Leave the room?".to_owned())
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let heading = format!("The room at {}", self.address);
        if let Some((asked, field)) = &self.asking {
            let Some(frame) = FormFrame::draw(canvas, &heading) else { return };
            let question = match asked {
                Asked::Code => "This room is private. What is its code?",
                Asked::Name => NAME_QUESTION,
            };
            field.draw_under(canvas, &frame, question);
            return frame.note(canvas, "", self.warning.as_deref());
        }
        let Some(frame) = FormFrame::draw(canvas, "") else { return };
        frame.tabs(canvas, &TAB_NAMES, self.tab as usize);
        canvas.row(
            indented(frame.heading, TABS_WIDTH),
            TextRow::new().styled(heading, canvas.palette.pencil()),
        );
        let (bulletin, words) = (&self.bulletin, canvas.words);
        match self.tab {
            Tab::Play => {
                let rows = self.rows().iter().map(|row| self.label(row, canvas, context)).collect();
                self.selection.draw(canvas, frame.body, rows);
            }
            Tab::Standings => {
                let mut area = frame.text();
                if bulletin.is_finished {
                    standings::draw_podium(canvas, &mut area, &bulletin.standings);
                }
                standings::draw(canvas, area, &bulletin.standings, bulletin.reader, self.page);
            }
            Tab::OwnRounds => {
                let own =
                    bulletin.games.iter().rev().filter(|game| game.is_played_by(bulletin.reader));
                canvas.rows(
                    frame.text(),
                    own.map(|game| TextRow::new().plain(words.game_in_round(game))),
                );
            }
        }
        frame.note(canvas, &self.hint(words), self.warning.as_deref());
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Outcome {
        match (&mut self.asking, command) {
            (Some((_, field)), Command::Edit(request)) => field.edit(request),
            (Some((Asked::Code, code)), Command::Enter) => {
                self.visits.wish(Wish::UseCode(code.parse()?));
                (self.asking, self.warning) = (None, None);
            }
            (Some((Asked::Name, name)), Command::Enter) => {
                let name: Name = name.parse()?;
                context.change_settings(|settings| settings.remember_guest_name(&name));
                self.visits.wish(Wish::Rename(name));
                self.asking = None;
            }
            (Some((Asked::Name, _)), Command::Back) => self.asking = None,
            (Some(_), _) => {}
            (None, Command::Back) => self.tab = Tab::Play,
            (None, Command::Open(MenuEntry::Play)) => self.play_computer(context),
            (None, Command::OpenTab(index)) => self.tab = Tab::ALL[index],
            (None, Command::Left | Command::Right) => {
                self.tab = Tab::ALL
                    [cycled(self.tab as usize, step_of(command).unwrap_or(0), Tab::ALL.len())];
            }
            (None, Command::Up) if self.tab == Tab::Standings => self.page -= 1,
            (None, Command::Down) if self.tab == Tab::Standings => self.page += 1,
            (None, _) => {
                let rows = self.rows().len();
                self.selection.follow(command, rows);
                if matches!(command, Command::Enter | Command::Pick(_)) {
                    return Ok(self.choose(context));
                }
            }
        }
        Ok(Next::Stay)
    }

    fn poll(&mut self, context: &mut Context) {
        while let Some(answer) = self.visits.next_answer() {
            self.hear(answer, context);
        }
    }

    /// A new round takes them from a finished game, or from one that does not count.
    fn take_recall(&mut self, is_covered: bool) -> bool {
        let has_just_ended = std::mem::take(&mut self.has_just_ended);
        is_covered && (has_just_ended || self.going_to.is_some())
    }

    fn next_screen(&mut self) -> Next {
        if let Some(table) = self.first_table.take() {
            return Next::Open(table);
        }
        if self.is_passing_through {
            return Next::Close;
        }
        let Some(plan) = self.going_to.take() else { return Next::Stay };
        if self.awaits_opponent {
            self.visits.wish(Wish::Wait(false));
        }
        Next::Open(Destination::Join(JoinChoices { is_from_room: true, ..plan.into() }))
    }

    fn on_return(&mut self, context: &Context) {
        let key = context.user.visitor().and_then(Visitor::unfinished_table);
        self.own_table = key.map(|key| self.way_to(key, false, context));
        self.selection.0 = self.selection.0.min(self.rows().len() - 1);
    }

    fn deadline(&self) -> Option<Instant> {
        (self.going_to.is_some() || self.is_passing_through).then(Instant::now)
    }

    fn is_waiting(&self) -> bool {
        self.is_passing_through
    }

    fn is_about_to_change(&self) -> bool {
        self.is_passing_through
    }
}
