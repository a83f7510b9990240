//! A room on another machine: playing there, or watching one of its games.

use std::time::{Duration, Instant};

use crate::driver::{JoinPlan, Launch};
use crate::net::protocol::room::{RoomNews, RoomRefusal, Visit};
use crate::net::{Address, Failure, Introduction, Link, Listing, RoomClient};
use crate::present::Catalogue;
use crate::table::{MAX_GUESTS, Name, Setup, TablePlan};
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::screen::{Destination, Letters, Next, Outcome, Screen};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::form_frame::FormFrame;
use crate::tui::widgets::selection::Selection;
use crate::tui::widgets::text_field::TextField;
use crate::tui::widgets::text_row::TextRow;
use crate::tui::workers::Job;

const VISIT_INTERVAL: Duration = Duration::from_secs(1);
/// The rows above the tables.
const WAIT_ROW: usize = 0;
const OPEN_ROW: usize = 1;
const FIRST_TABLE_ROW: usize = 2;

enum Answer {
    News(RoomNews, Listing),
    Opened(Link),
}

pub struct VisitRoom {
    room: RoomClient,
    name: Name,
    visit: Visit,
    /// The question that the room has yet to answer.
    asking: Option<Job<Result<Answer, Failure>>>,
    /// `None` while a table's screen is over this one, when its player is not free to be paired.
    next_visit: Option<Instant>,
    news: Option<RoomNews>,
    listing: Listing,
    selection: Selection,
    code: Option<TextField>,
    going_to: Option<JoinPlan>,
    warning: Option<String>,
}

impl VisitRoom {
    pub fn new(room: RoomClient, name: Name, context: &Context) -> VisitRoom {
        let visit = Visit {
            visitor: rand::random(),
            code: None,
            name: Some(name.to_string()),
            is_waiting: false,
            last_placement: None,
        };
        let mut screen = VisitRoom {
            room,
            name,
            visit,
            asking: None,
            next_visit: None,
            news: None,
            listing: Listing::default(),
            selection: Selection::default(),
            code: None,
            going_to: None,
            warning: None,
        };
        screen.ask_for_news(context);
        screen
    }

    fn ask_for_news(&mut self, context: &Context) {
        let (room, visit) = (self.room.clone(), self.visit.clone());
        self.ask(context, move || Ok(Answer::News(room.visit(visit)?, room.list()?)));
    }

    fn ask(
        &mut self,
        context: &Context,
        question: impl FnOnce() -> Result<Answer, Failure> + Send + 'static,
    ) {
        self.asking = Some(Job::start(context, |_, report| report(question())));
        self.next_visit = None;
    }

    fn introduction(&self, watch: bool) -> Introduction {
        Introduction { name: self.name.clone(), code: None, watch }
    }

    fn choose(&mut self, context: &Context) {
        match self.selection.0 {
            WAIT_ROW => {
                self.visit.is_waiting ^= true;
                self.ask_for_news(context);
            }
            OPEN_ROW => {
                let setup = Setup {
                    grid: context.settings.setup().grid,
                    ..Setup::hosting(self.name.clone(), MAX_GUESTS)
                };
                let room = self.room.clone();
                self.ask(context, move || {
                    room.open_table(&TablePlan::new(setup), false).map(Answer::Opened)
                });
            }
            place => {
                let table = Some(self.listing.tables[place - FIRST_TABLE_ROW].key);
                let address = Address { table, ..self.room.address.clone() };
                self.going_to =
                    Some(JoinPlan::new(&context.home, address, self.introduction(true)));
            }
        }
    }

    fn hear(&mut self, answer: Result<Answer, Failure>, context: &Context) {
        (self.asking, self.next_visit) = (None, Some(Instant::now() + VISIT_INTERVAL));
        self.warning = answer.as_ref().err().map(|&failure| context.words.failure(failure));
        match answer {
            Ok(Answer::Opened(link)) => {
                self.going_to =
                    Some(JoinPlan::as_opener(&context.home, link, self.introduction(false)))
            }
            Ok(Answer::News(news, listing)) => {
                if let Some(placement) = news.placement {
                    self.visit.last_placement = Some(placement.key);
                    let address =
                        Address { table: Some(placement.key), ..self.room.address.clone() };
                    self.going_to =
                        Some(JoinPlan::new(&context.home, address, self.introduction(false)));
                }
                self.selection.0 = self.selection.0.min(FIRST_TABLE_ROW + listing.tables.len() - 1);
                (self.news, self.listing) = (Some(news), listing);
            }
            Err(Failure::Room(
                RoomRefusal::CodeNeeded | RoomRefusal::WrongCode | RoomRefusal::TooManyGuesses,
            )) => {
                (self.code, self.next_visit) = (Some(TextField::default()), None);
            }
            Err(_) => {}
        }
    }

    fn rows(&self, words: &Catalogue) -> Vec<TextRow> {
        let wait = if self.visit.is_waiting {
            "Waiting for someone to play… Enter stops waiting"
        } else if self.news.as_ref().is_some_and(|news| news.is_someone_waiting) {
            "Play whoever is waiting: someone is"
        } else {
            "Play whoever is waiting"
        };
        let first = [wait, "Open a table, for friends or the computer"];
        let tables = self.listing.tables.iter();
        let watch =
            tables.map(|table| TextRow::new().plain(format!("Watch {}", words.outline(table))));
        first.into_iter().map(|label| TextRow::new().bold(label)).chain(watch).collect()
    }
}

impl Screen for VisitRoom {
    fn letters(&self) -> Letters {
        Letters::text_if(self.code.is_some())
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        let go = Offer::new(Command::Enter);
        if self.code.is_some() { vec![go] } else { Selection::offers_with([go]) }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let heading = format!("The room at {}", self.room.address);
        let Some(frame) = FormFrame::draw(canvas, &heading) else { return };
        if let Some(code) = &self.code {
            code.draw_under(canvas, &frame, "This room is private. What is its code?");
            return frame.note(canvas, "", self.warning.as_deref());
        }
        self.selection.draw(canvas, frame.body, self.rows(canvas.words));
        let hint = "Stay here to be paired when the room's keeper starts a round. A friend's table is not listed: join it by its link.";
        frame.note(canvas, hint, self.warning.as_deref());
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Outcome {
        match (&mut self.code, command) {
            (Some(code), Command::Edit(request)) => code.edit(request),
            (Some(code), Command::Enter) => {
                self.room.code = Some(code.parse()?);
                (self.code, self.warning) = (None, None);
                self.ask_for_news(context);
            }
            (Some(_), _) => {}
            (None, _) => {
                self.selection.follow(command, FIRST_TABLE_ROW + self.listing.tables.len());
                if matches!(command, Command::Enter | Command::Pick(_)) {
                    self.choose(context);
                }
            }
        }
        Ok(Next::Stay)
    }

    fn poll(&mut self, context: &mut Context) {
        if let Some(answer) = self.asking.as_ref().and_then(|job| job.findings.try_recv().ok()) {
            self.hear(answer, context);
        } else if self.next_visit.is_some_and(|due| due <= Instant::now()) {
            self.ask_for_news(context);
        }
    }

    fn next_screen(&mut self) -> Next {
        let Some(plan) = self.going_to.take() else { return Next::Stay };
        (self.asking, self.next_visit, self.visit.is_waiting) = (None, None, false);
        Next::Open(Destination::Game(Launch::Join(Box::new(plan))))
    }

    fn deadline(&self) -> Option<Instant> {
        if self.going_to.is_some() { Some(Instant::now()) } else { self.next_visit }
    }

    fn on_return(&mut self, context: &Context) {
        self.ask_for_news(context);
    }
}
