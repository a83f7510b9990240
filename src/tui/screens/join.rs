//! Finding a table and asking for a place at it.

use std::sync::mpsc::{self, Receiver};

use ratatui::style::Style;
use tui_input::Input;

use crate::driver::{JoinPlan, Launch};

use crate::net::{
    Address, Failure, Introduction, Link, NearbyTable, Reason, RoomClient, TableFinder,
};
use crate::present::{clause, sentence};
use crate::table::{Name, View};
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::screen::{Destination, JoinChoices, Next, Screen};
use crate::tui::widgets::area::{after, below, row};
use crate::tui::widgets::canvas::{BACK_KEY, Canvas};
use crate::tui::widgets::form_frame::FormFrame;
use crate::tui::widgets::selection::{Selection, step_of};
use crate::tui::widgets::text_field::{TextField, edit};
use crate::tui::workers::SessionHandle;

const MOST_LISTED: usize = 6;
const VALUE_COLUMN: u16 = 23;

#[derive(Clone, Copy, PartialEq, Eq)]
enum AfterNaming {
    Connect,
    Choose,
}

enum Step {
    Choosing,
    Naming(TextField, AfterNaming),
    GivingCode(Input),
    OfferedToWatch,
    Connecting(SessionHandle),
    Seated(SessionHandle, Box<View>),
    /// The address has turned out to be a room's.
    AtRoom(RoomClient, Name),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Table(usize),
    Address,
    Name,
    Watch,
}

pub struct Join {
    choices: JoinChoices,
    step: Step,
    typed: Input,
    tables: Vec<NearbyTable>,
    finder: Option<(TableFinder, Receiver<Vec<NearbyTable>>)>,
    selection: Selection,
    warning: Option<String>,
}

impl Join {
    pub fn new(choices: JoinChoices, context: &Context) -> Join {
        let typed =
            Input::new(choices.address.as_ref().map(Address::to_string).unwrap_or_default());
        let mut join = Join {
            choices,
            step: Step::Choosing,
            typed,
            tables: Vec::new(),
            finder: None,
            selection: Selection(0),
            warning: None,
        };
        if join.choices.address.is_some() {
            join.connect(context);
        } else {
            let ((sender, lists), wake) = (mpsc::channel(), context.wake.clone());
            let finder = (context.find_tables)(Box::new(move |tables| {
                drop(sender.send(tables).map(|()| wake()))
            }));
            join.finder = finder.map(|finder| (finder, lists));
        }
        join
    }

    fn rows(&self) -> Vec<Row> {
        (0..self.tables.len())
            .map(Row::Table)
            .chain([Row::Address, Row::Name, Row::Watch])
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
            self.step =
                Step::Naming(TextField::new(self.name(context).as_str()), AfterNaming::Connect);
            return;
        }
        let JoinChoices { name, code, watch, copy, invitation, .. } = &self.choices;
        let introduction =
            Introduction { name: self.name(context), code: code.clone(), watch: *watch };
        let plan = JoinPlan {
            any_name: name.is_none(),
            copy: copy.clone(),
            invitation: invitation.clone(),
            ..JoinPlan::new(&context.home, address, introduction)
        };
        self.step = Step::Connecting(SessionHandle::start(Launch::Join(Box::new(plan)), context));
    }

    fn choose(&mut self, command: Command, context: &Context) -> Result<(), String> {
        self.selection.follow(command, self.rows().len());
        match (command, self.row()) {
            (Command::Edit(request), _) => {
                self.selection = Selection(self.tables.len());
                edit(&mut self.typed, request);
            }
            (Command::Enter | Command::Pick(_), Row::Table(index)) => self.go_to(
                Link { address: self.tables[index].address.clone(), code: None, public_url: None },
                context,
            ),
            (Command::Enter, Row::Address) => {
                self.go_to(self.typed.value().parse().map_err(sentence)?, context)
            }
            (Command::Enter | Command::Pick(_), Row::Name) => {
                self.step =
                    Step::Naming(TextField::new(self.name(context).as_str()), AfterNaming::Choose);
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
            (Step::GivingCode(input), Command::Edit(request)) => edit(input, request),
            (&mut Step::Naming(ref field, then), Command::Enter) => {
                let name: Name = field.input.value().parse().map_err(sentence)?;
                context.change_settings(|settings| settings.remember_guest_name(&name));
                (self.choices.name, self.step) = (Some(name), Step::Choosing);
                if then == AfterNaming::Connect {
                    self.connect(context);
                }
            }
            (Step::GivingCode(input), Command::Enter) => {
                self.choices.code = Some(input.value().parse().map_err(sentence)?);
                self.connect(context);
            }
            (Step::OfferedToWatch, Command::Enter) => {
                self.choices.watch = true;
                self.connect(context);
            }
            _ => {}
        }
        Ok(())
    }

    fn fail(&mut self, failure: Failure, context: &Context) {
        self.give_up();
        self.step = match failure {
            Failure::IsARoom if let Some(address) = self.choices.address.clone() => Step::AtRoom(
                RoomClient { address, code: self.choices.code.clone() },
                self.name(context),
            ),
            Failure::Refused(Reason::Full) => Step::OfferedToWatch,
            Failure::Refused(Reason::CodeNeeded | Reason::WrongCode) => {
                Step::GivingCode(Input::default())
            }
            _ => Step::Choosing,
        };
        let address = self.choices.address.as_ref().map(Address::to_string).unwrap_or_default();
        let is_only_a_question =
            matches!(failure, Failure::Refused(Reason::Full | Reason::CodeNeeded));
        self.warning = (!is_only_a_question)
            .then(|| format!("{address}: {}", clause(context.words.failure(failure))));
    }

    fn give_up(&mut self) {
        if let Step::Connecting(handle) | Step::Seated(handle, _) =
            std::mem::replace(&mut self.step, Step::Choosing)
        {
            handle.session.close(false);
        }
    }

    fn draw_choices(&self, canvas: &mut Canvas, frame: &FormFrame, context: &Context) {
        let nearby = match (&self.finder, self.tables.is_empty()) {
            (None, _) => "Type the address that the host's screen shows.",
            (Some(_), true) => "Looking for tables nearby… or type the host's address.",
            (Some(_), false) => "Tables nearby",
        };
        canvas.write(after(frame.body, 2), nearby, canvas.palette.pencil());
        let mut area = below(frame.body, 1);
        for (index, item) in self.rows().into_iter().enumerate() {
            area = below(area, u16::from(matches!(item, Row::Address | Row::Name)));
            let room = self.selection.item(canvas, area, index);
            let (label, value) = match item {
                Row::Table(index) => (
                    self.tables[index].address.to_string(),
                    canvas.words.nearby_table(&self.tables[index].summary),
                ),
                Row::Address => ("Address".to_owned(), self.typed.value().to_owned()),
                Row::Name => ("Your name".to_owned(), self.name(context).to_string()),
                Row::Watch => {
                    self.selection.field(
                        canvas,
                        area,
                        index,
                        "I want to",
                        if self.choices.watch { "Watch" } else { "Play" },
                    );
                    continue;
                }
            };
            canvas.write(
                ratatui::layout::Rect { width: VALUE_COLUMN - 1, ..room },
                &label,
                Style::new(),
            );
            if item == Row::Address && self.row() == item {
                canvas.input(after(room, VALUE_COLUMN), &self.typed, Style::new().bold());
            } else {
                canvas.write(after(room, VALUE_COLUMN), &value, Style::new().bold());
            }
            area = below(area, 1);
        }
    }
}

impl Screen for Join {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let action = match (&self.step, self.row()) {
            (Step::OfferedToWatch, _) => "watch",
            (Step::Choosing, Row::Name | Row::Watch) => "change",
            (Step::Naming(_, AfterNaming::Choose), _) => "keep this name",
            _ => "join",
        };
        let mut keys = vec![("Enter", action, Some(Command::Enter)), BACK_KEY];
        match self.step {
            Step::Choosing => keys.insert(0, ("↑↓", "choose", None)),
            Step::Connecting(_) | Step::Seated(..) => _ = keys.remove(0),
            _ => {}
        }
        let Some(frame) = FormFrame::draw(canvas, "Join a table", &keys) else { return };
        let (question, input) = match &self.step {
            Step::Choosing => {
                self.draw_choices(canvas, &frame, context);
                ("", None)
            }
            Step::Naming(field, _) => {
                ("What should the others call you? It will be remembered.", Some(&field.input))
            }
            Step::GivingCode(input) => ("This table is private. What is its code?", Some(input)),
            Step::OfferedToWatch => ("The table is full. Press Enter to watch the game.", None),
            Step::Connecting(_) | Step::Seated(..) | Step::AtRoom(..) => ("Connecting…", None),
        };
        let text = after(frame.body, 2);
        canvas.write(text, question, Style::new());
        if let Some(input) = input {
            canvas.input(row(text, 2), input, Style::new().bold());
        }
        frame.note(canvas, "", self.warning.as_deref());
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Next {
        match command {
            Command::Back | Command::Leave if matches!(self.step, Step::Choosing) => {
                return Next::Close;
            }
            Command::Back | Command::Leave => self.give_up(),
            Command::Hover(_) | Command::Point(_) => {
                self.selection.follow(command, self.rows().len())
            }
            _ => self.warning = self.answer(command, context).err(),
        }
        Next::Stay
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
                Row::Address if self.tables.is_empty() && self.typed.value().is_empty() => None,
                _ => Some(self.selection.0 - self.tables.len() + tables.len()),
            };
            (self.selection, self.tables) = (Selection(index.unwrap_or(0)), tables);
        }
        let Step::Connecting(handle) = &mut self.step else { return };
        match handle.poll_joining() {
            Some(Ok(view)) => {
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
                return Next::Replace(Destination::Joined(handle, view));
            }
            Step::AtRoom(room, name) => return Next::Replace(Destination::VisitRoom(room, name)),
            step => self.step = step,
        }
        Next::Stay
    }

    fn is_typing(&self) -> bool {
        match self.step {
            Step::Choosing => matches!(self.row(), Row::Table(_) | Row::Address),
            _ => matches!(self.step, Step::Naming(..) | Step::GivingCode(_)),
        }
    }

    fn close(mut self: Box<Self>, _: &mut Context) {
        self.give_up();
    }
}
