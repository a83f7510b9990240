//! Finding a table and asking for a place at it.

use std::sync::mpsc::{self, Receiver};

use crate::driver::{JoinPlan, Launch};
use crate::net::{
    Address, Failure, Introduction, Link, NearbyTable, Reason, RoomClient, TableFinder,
};
use crate::present::{clause, sentence};
use crate::table::{Name, View};
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::keymap::Place;
use crate::tui::screen::{Destination, JoinChoices, Letters, Next, Outcome, Screen};
use crate::tui::widgets::canvas::{Canvas, take_rows};
use crate::tui::widgets::form_frame::FormFrame;
use crate::tui::widgets::selection::{self, Selection, VALUE_COLUMN, change_offer, step_of};
use crate::tui::widgets::text_field::{NAME_QUESTION, TextField};
use crate::tui::widgets::text_row::TextRow;
use crate::tui::workers::SessionHandle;

const MOST_LISTED: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum AfterNaming {
    Connect,
    Choose,
}

enum Step {
    Choosing,
    Naming(TextField, AfterNaming),
    GivingCode(TextField),
    /// Why there is no seat.
    OfferedToWatch(Reason),
    Connecting(SessionHandle),
    Seated(SessionHandle, Box<View>),
    /// The address has turned out to be a room's.
    AtRoom(RoomClient, Name),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    /// For a visitor, who can reach no other table.
    Again,
    Table(usize),
    Address,
    Recent(usize),
    Name,
    Watch,
}

pub struct Join {
    choices: JoinChoices,
    step: Step,
    is_for_a_visitor: bool,
    typed: TextField,
    /// The addresses that were joined last, the latest first.
    recent: Vec<String>,
    tables: Vec<NearbyTable>,
    finder: Option<(TableFinder, Receiver<Vec<NearbyTable>>)>,
    selection: Selection,
    warning: Option<String>,
}

impl Join {
    pub fn new(choices: JoinChoices, context: &Context) -> Join {
        let address = choices.address.as_ref().map(Address::to_string).unwrap_or_default();
        let mut join = Join {
            choices,
            step: Step::Choosing,
            is_for_a_visitor: context.user.visitor().is_some(),
            typed: TextField::holding(&address),
            recent: context.settings.recent_addresses().to_vec(),
            tables: Vec::new(),
            finder: None,
            selection: Selection(0),
            warning: None,
        };
        if join.choices.address.is_some() {
            join.connect(context);
        } else if !join.is_for_a_visitor {
            let ((sender, lists), wake) = (mpsc::channel(), context.wake.clone());
            let finder = (context.find_tables)(Box::new(move |tables| {
                drop(sender.send(tables).map(|()| wake()))
            }));
            join.finder = finder.map(|finder| (finder, lists));
        }
        join
    }

    fn rows(&self) -> Vec<Row> {
        if self.is_for_a_visitor {
            return vec![Row::Again, Row::Name, Row::Watch];
        }
        (0..self.tables.len())
            .map(Row::Table)
            .chain([Row::Address])
            .chain((0..self.recent.len()).map(Row::Recent))
            .chain([Row::Name, Row::Watch])
            .collect()
    }

    fn row(&self) -> Row {
        self.rows()[self.selection.0]
    }

    fn name(&self, context: &Context) -> Name {
        self.choices.name.clone().unwrap_or_else(|| context.settings.own_name())
    }

    fn connect(&mut self, context: &Context) {
        let Some(address) = self.choices.address.clone() else { return };
        if self.choices.name.is_none() && context.settings.guest_name().is_none() {
            self.step = Step::Naming(
                TextField::suggesting(self.name(context).as_str()),
                AfterNaming::Connect,
            );
            return;
        }
        let JoinChoices { name, code, watch, copy, invitation, token, .. } = &self.choices;
        let introduction =
            Introduction { name: self.name(context), code: code.clone(), watch: *watch };
        let plan = JoinPlan {
            any_name: name.is_none(),
            copy: copy.clone(),
            invitation: invitation.clone(),
            token: *token,
            ..JoinPlan::new(&context.user, address, introduction)
        };
        self.step = Step::Connecting(SessionHandle::start(Launch::Join(Box::new(plan)), context));
    }

    fn choose(&mut self, command: Command, context: &Context) -> Result<(), String> {
        let command = if command == Command::Tab { Command::Down } else { command };
        self.selection.follow(command, self.rows().len());
        match (command, self.row()) {
            (Command::Edit(request), Row::Name) => {
                let mut name = TextField::suggesting(self.name(context).as_str());
                name.edit(request);
                self.step = Step::Naming(name, AfterNaming::Choose);
            }
            (Command::Enter | Command::Pick(_), Row::Again) => self.connect(context),
            (Command::Edit(request), _) => {
                self.selection = Selection(self.tables.len());
                self.typed.edit(request);
            }
            (Command::Enter | Command::Pick(_), Row::Recent(index)) => {
                self.go_to(self.recent[index].parse().map_err(sentence)?, context)
            }
            (Command::Enter | Command::Pick(_), Row::Table(index)) => self.go_to(
                Link { address: self.tables[index].address.clone(), code: None, public_url: None },
                context,
            ),
            (Command::Enter, Row::Address) => self.go_to(self.typed.parse()?, context),
            (Command::Enter | Command::Pick(_), Row::Name) => {
                self.step = Step::Naming(
                    TextField::suggesting(self.name(context).as_str()),
                    AfterNaming::Choose,
                );
            }
            (_, Row::Watch) if command == Command::Enter || step_of(command).is_some() => {
                self.choices.watch ^= true
            }
            _ => {}
        }
        Ok(())
    }

    fn go_to(&mut self, Link { address, code, .. }: Link, context: &Context) {
        // A code is for one table, and is shown to no other.
        if self.choices.address.replace(address.clone()).is_some_and(|earlier| earlier != address) {
            (self.choices.code, self.choices.invitation) = (None, None);
        }
        self.choices.code = code.or(self.choices.code.take());
        self.connect(context);
    }

    fn answer(&mut self, command: Command, context: &mut Context) -> Result<(), String> {
        match (&mut self.step, command) {
            (Step::Choosing, _) => return self.choose(command, context),
            (Step::Naming(field, _), Command::Edit(request)) => field.edit(request),
            (Step::GivingCode(input), Command::Edit(request)) => input.edit(request),
            (&mut Step::Naming(ref field, then), Command::Enter) => {
                let name: Name = field.parse()?;
                context.change_settings(|settings| settings.remember_guest_name(&name));
                (self.choices.name, self.step) = (Some(name), Step::Choosing);
                if then == AfterNaming::Connect {
                    self.connect(context);
                }
            }
            (Step::GivingCode(input), Command::Enter) => {
                self.choices.code = Some(input.parse()?);
                self.connect(context);
            }
            (Step::OfferedToWatch(_), Command::Enter) => {
                self.choices.watch = true;
                self.connect(context);
            }
            _ => {}
        }
        Ok(())
    }

    /// The key of a table in a room is left out, since it is a secret and is soon of no use.
    fn remember_address(&self, context: &mut Context) {
        if let Some(address) =
            self.choices.address.as_ref().filter(|address| address.table.is_none())
        {
            context.change_settings(|settings| settings.remember_address(&address.to_string()));
        }
    }

    fn fail(&mut self, failure: Failure, context: &mut Context) {
        self.give_up();
        if failure == Failure::IsARoom {
            self.remember_address(context);
        }
        self.step = match failure {
            Failure::IsARoom if let Some(address) = self.choices.address.clone() => Step::AtRoom(
                RoomClient { address, code: self.choices.code.clone() },
                self.name(context),
            ),
            Failure::Refused(reason @ (Reason::Full | Reason::KeptOut)) => {
                Step::OfferedToWatch(reason)
            }
            Failure::Refused(Reason::CodeNeeded | Reason::WrongCode) => {
                Step::GivingCode(TextField::default())
            }
            _ => Step::Choosing,
        };
        let address = self.choices.address.as_ref().map(Address::to_string).unwrap_or_default();
        let is_only_a_question =
            matches!(failure, Failure::Refused(Reason::Full | Reason::CodeNeeded));
        self.warning = (!is_only_a_question)
            .then(|| format!("{address}: {}", clause(context.words.failure(failure))));
    }

    /// Someone who sits at a room's table is in that room, however they came, and its rounds pair them.
    fn way_to_table(&self, handle: SessionHandle, view: Box<View>) -> Destination {
        let name = view.only_seat().map(|seat| view.record().player(seat).name.clone());
        let table = Destination::Joined(handle, view);
        match (self.choices.address.clone(), name) {
            (Some(address), Some(seat_name))
                if address.table.is_some() && !self.choices.is_from_room =>
            {
                let room = RoomClient { address: Address { table: None, ..address }, code: None };
                Destination::ThroughRoom(
                    room,
                    self.choices.name.clone().unwrap_or(seat_name),
                    Box::new(table),
                )
            }
            _ => table,
        }
    }

    fn give_up(&mut self) {
        if let Step::Connecting(handle) | Step::Seated(handle, _) =
            std::mem::replace(&mut self.step, Step::Choosing)
        {
            handle.session.close(false);
        }
    }

    fn draw_choices(&self, canvas: &mut Canvas, frame: &mut FormFrame, context: &Context) {
        let palette = canvas.palette;
        let nearby = match (&self.finder, self.tables.is_empty()) {
            _ if self.is_for_a_visitor => "You have no place at the table yet.",
            (None, _) => "Type the address that the host's screen shows.",
            (Some(_), true) => "Looking for tables nearby… or type the host's address.",
            (Some(_), false) => "Tables nearby",
        };
        canvas.row(frame.text(), TextRow::new().styled(nearby, palette.pencil()));
        take_rows(&mut frame.body, 1);
        let label = |text: &str| TextRow::new().plain(text).tab_to(VALUE_COLUMN);
        let mut rows = Vec::new();
        for (index, row) in self.rows().into_iter().enumerate() {
            let text = match row {
                Row::Again => TextRow::new().bold("Ask again"),
                Row::Table(index) => {
                    let NearbyTable { address, summary, .. } = &self.tables[index];
                    label(&address.to_string()).bold(canvas.words.nearby_table(summary))
                }
                Row::Address if self.row() == row => {
                    self.typed.after(label("Address"), frame.text().width)
                }
                Row::Address => label("Address").bold(self.typed.text()),
                Row::Recent(index) => label("Joined before").bold(&self.recent[index]),
                Row::Name => label("Your name").bold(self.name(context).as_str()),
                Row::Watch => {
                    let wish = if self.choices.watch { "Watch" } else { "Play" };
                    selection::field(palette, index, TextRow::new().plain("I want to"), wish)
                }
            };
            rows.push(text.starting_a_group_if(matches!(row, Row::Address | Row::Name)));
        }
        self.selection.draw(canvas, frame.body, rows);
    }
}

impl Screen for Join {
    fn place(&self) -> Place {
        Place::Form
    }

    fn letters(&self) -> Letters {
        match self.step {
            Step::Choosing => Letters::text_if(!matches!(self.row(), Row::Watch | Row::Again)),
            _ => Letters::text_if(matches!(self.step, Step::Naming(..) | Step::GivingCode(_))),
        }
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        let enter = |label| Offer::called(Command::Enter, label);
        let next_row = Offer::called(Command::Tab, "go to the next row").only_in_help();
        match (&self.step, self.row()) {
            (Step::Choosing, Row::Watch) => {
                Selection::offers_with([change_offer(), enter("change").only_in_help(), next_row])
            }
            (Step::Choosing, Row::Name) => Selection::offers_with([enter("change"), next_row]),
            (Step::Choosing, _) => Selection::offers_with([enter("join"), next_row]),
            (Step::Naming(_, AfterNaming::Choose), _) => TextField::offers("keep this name"),
            (Step::Naming(..) | Step::GivingCode(_), _) => TextField::offers("join"),
            (Step::OfferedToWatch(_), _) => vec![enter("watch"), Offer::new(Command::Back)],
            _ => vec![Offer::new(Command::Back)],
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let Some(mut frame) = FormFrame::draw(canvas, "Join a table") else { return };
        let text = frame.text();
        match &self.step {
            Step::Choosing => self.draw_choices(canvas, &mut frame, context),
            Step::Naming(name, _) => name.draw_under(canvas, &frame, NAME_QUESTION),
            Step::GivingCode(code) => {
                code.draw_under(canvas, &frame, "This table is private. What is its code?")
            }
            Step::OfferedToWatch(Reason::Full) => canvas.row(
                text,
                TextRow::new().plain("The table is full. Press Enter to watch the game."),
            ),
            Step::OfferedToWatch(_) => {
                canvas.row(text, TextRow::new().plain("Press Enter to watch the game."))
            }
            _ => canvas.row(text, TextRow::new().plain("Connecting…")),
        }
        let may_have_a_seat = matches!(self.step, Step::OfferedToWatch(Reason::Full))
            && context.user.visitor().is_some();
        let hint = "If a seat here is yours, come with the same SSH key, or the back-… command that you were given. Or ask the host to free it.";
        frame.note(canvas, if may_have_a_seat { hint } else { "" }, self.warning.as_deref());
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Outcome {
        if !command.is_mouse_motion() {
            self.warning = None;
        }
        if command == Command::Back {
            self.give_up();
        } else {
            self.answer(command, context)?;
        }
        Ok(Next::Stay)
    }

    fn poll(&mut self, context: &mut Context) {
        if let Some(mut tables) =
            self.finder.as_ref().and_then(|(_, lists)| lists.try_iter().last())
        {
            tables.truncate(MOST_LISTED);
            // The choice stays on its row as tables come and go, but the first table found is offered.
            let index = match self.row() {
                Row::Table(index) => {
                    tables.iter().position(|table| table.address == self.tables[index].address)
                }
                Row::Address if self.tables.is_empty() && self.typed.text().is_empty() => None,
                _ => Some(self.selection.0 - self.tables.len() + tables.len()),
            };
            (self.selection, self.tables) = (Selection(index.unwrap_or(0)), tables);
        }
        let Step::Connecting(handle) = &mut self.step else { return };
        match handle.poll_joining() {
            Some(Ok(view)) => {
                self.remember_address(context);
                if let Step::Connecting(handle) = std::mem::replace(&mut self.step, Step::Choosing)
                {
                    self.step = Step::Seated(handle, view);
                }
            }
            Some(Err(failure)) => self.fail(failure, context),
            None => {}
        }
    }

    fn next_screen(&mut self) -> Next {
        match std::mem::replace(&mut self.step, Step::Choosing) {
            Step::Seated(handle, view) => {
                return Next::Replace(self.way_to_table(handle, view));
            }
            Step::AtRoom(room, name) => return Next::Replace(Destination::VisitRoom(room, name)),
            step => self.step = step,
        }
        Next::Stay
    }

    fn close(mut self: Box<Self>, _: &mut Context) {
        self.give_up();
    }
}
