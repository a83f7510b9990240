//! Finding a table and asking for a place at it.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};

use ratatui::style::Style;
use tui_input::Input;

use super::{Next, Play, Screen};
use crate::driver::{JoinPlan, Launch, Update};
use crate::net::wire::Reason;
use crate::net::{Address, Browser, Failure, Introduction, Link, NearbyTable};
use crate::table::{Code, Name, View};
use crate::tui::app::Context;
use crate::tui::canvas::{BACK_KEY, Canvas, after, below, row, sentence};
use crate::tui::card::{Card, Choice, Prefilled, edit, step_of};
use crate::tui::command::Command;
use crate::tui::live::Live;

const MOST_LISTED: usize = 6;
const VALUE_COLUMN: u16 = 23;

/// What is known before the screen opens. The rest is asked for.
#[derive(Default)]
pub struct JoinChoices {
    pub address: Option<Address>,
    pub name: Option<Name>,
    pub code: Option<Code>,
    pub watch: bool,
    pub copy: Option<PathBuf>,
}

enum Step {
    Choosing,
    /// With whether to go on to the table afterwards.
    Naming(Prefilled, bool),
    GivingCode(Input),
    OfferedToWatch,
    Connecting(Live),
    Seated(Live, Box<View>),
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
    browser: Option<(Browser, Receiver<Vec<NearbyTable>>)>,
    choice: Choice,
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
            browser: None,
            choice: Choice(0),
            warning: None,
        };
        if join.choices.address.is_some() {
            join.connect(context);
        } else {
            let ((sender, lists), wake) = (mpsc::channel(), context.wake.clone());
            let browser = (context.browse)(Box::new(move |tables| {
                drop(sender.send(tables).map(|()| wake()))
            }));
            join.browser = browser.map(|browser| (browser, lists));
        }
        join
    }

    pub fn again(plan: JoinPlan, context: &Context) -> Join {
        let Introduction { name, code, watch } = plan.introduction;
        Join::new(
            JoinChoices {
                address: Some(plan.address),
                name: Some(name),
                code,
                watch,
                copy: plan.copy,
            },
            context,
        )
    }

    fn rows(&self) -> Vec<Row> {
        (0..self.tables.len())
            .map(Row::Table)
            .chain([Row::Address, Row::Name, Row::Watch])
            .collect()
    }

    fn row(&self) -> Row {
        self.rows()[self.choice.0]
    }

    fn name(&self, context: &Context) -> Name {
        self.choices.name.clone().unwrap_or_else(|| context.settings.own_name())
    }

    fn connect(&mut self, context: &Context) {
        let Some(address) = self.choices.address.clone() else { return };
        if self.choices.name.is_none() && context.settings.guest_name().is_none() {
            self.step = Step::Naming(Prefilled::new(self.name(context).as_str()), true);
            return;
        }
        let JoinChoices { name, code, watch, copy, .. } = &self.choices;
        let introduction =
            Introduction { name: self.name(context), code: code.clone(), watch: *watch };
        let plan = JoinPlan {
            home: context.home.clone(),
            address,
            introduction,
            any_name: name.is_none(),
            copy: copy.clone(),
        };
        self.step = Step::Connecting(Live::start(Launch::Join(plan), context));
    }

    fn choose(&mut self, command: Command, context: &Context) -> Result<(), String> {
        self.choice.follow(command, self.rows().len());
        match (command, self.row()) {
            (Command::Edit(request), _) => {
                self.choice = Choice(self.tables.len());
                edit(&mut self.typed, request);
            }
            (Command::Enter | Command::Pick(_), Row::Table(index)) => self
                .go_to(Link { address: self.tables[index].address.clone(), code: None }, context),
            (Command::Enter, Row::Address) => self.go_to(self.typed.value().parse()?, context),
            (Command::Enter | Command::Pick(_), Row::Name) => {
                self.step = Step::Naming(Prefilled::new(self.name(context).as_str()), false);
            }
            (_, Row::Watch) if command == Command::Enter || step_of(command).is_some() => {
                self.choices.watch ^= true
            }
            _ => {}
        }
        Ok(())
    }

    fn go_to(&mut self, Link { address, code }: Link, context: &Context) {
        // A code is for one table, and is shown to no other.
        if self.choices.address.replace(address.clone()).is_some_and(|earlier| earlier != address) {
            self.choices.code = None;
        }
        self.choices.code = code.or(self.choices.code.take());
        self.connect(context);
    }

    fn answer(&mut self, command: Command, context: &mut Context) -> Result<(), String> {
        match (&mut self.step, command) {
            (Step::Choosing, _) => return self.choose(command, context),
            (Step::Naming(field, _), Command::Edit(request)) => field.edit(request),
            (Step::GivingCode(input), Command::Edit(request)) => edit(input, request),
            (&mut Step::Naming(ref field, goes_on), Command::Enter) => {
                let name: Name = field.input.value().parse().map_err(sentence)?;
                context.change_settings(|settings| settings.remember_guest_name(&name));
                (self.choices.name, self.step) = (Some(name), Step::Choosing);
                if goes_on {
                    self.connect(context);
                }
            }
            (Step::GivingCode(input), Command::Enter) => {
                self.choices.code = Some(input.value().parse()?);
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

    fn fail(&mut self, failure: &Failure) {
        self.give_up();
        self.step = match failure {
            Failure::Refused(Reason::Full) => Step::OfferedToWatch,
            Failure::Refused(Reason::CodeNeeded | Reason::WrongCode) => {
                Step::GivingCode(Input::default())
            }
            _ => Step::Choosing,
        };
        let address = self.choices.address.as_ref().map(Address::to_string).unwrap_or_default();
        let is_only_a_question =
            matches!(failure, Failure::Refused(Reason::Full | Reason::CodeNeeded));
        self.warning = (!is_only_a_question).then(|| format!("{address}: {failure}"));
    }

    fn give_up(&mut self) {
        if let Step::Connecting(live) | Step::Seated(live, _) =
            std::mem::replace(&mut self.step, Step::Choosing)
        {
            live.session.close(false);
        }
    }

    fn draw_choices(&self, canvas: &mut Canvas, card: &Card, context: &Context) {
        let nearby = match (&self.browser, self.tables.is_empty()) {
            (None, _) => "Type the address that the host's screen shows.",
            (Some(_), true) => "Looking for tables nearby… or type the host's address.",
            (Some(_), false) => "Tables nearby",
        };
        canvas.write(after(card.body, 2), nearby, canvas.palette.pencil());
        let mut area = below(card.body, 1);
        for (index, item) in self.rows().into_iter().enumerate() {
            area = below(area, u16::from(matches!(item, Row::Address | Row::Name)));
            let room = self.choice.item(canvas, area, index);
            let (label, value) = match item {
                Row::Table(index) => {
                    (self.tables[index].address.to_string(), self.tables[index].description())
                }
                Row::Address => ("Address".to_owned(), self.typed.value().to_owned()),
                Row::Name => ("Your name".to_owned(), self.name(context).to_string()),
                Row::Watch => {
                    self.choice.field(
                        canvas,
                        area,
                        index,
                        "Join to",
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
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let action = match (&self.step, self.row()) {
            (Step::OfferedToWatch, _) => "watch",
            (Step::Choosing, Row::Name | Row::Watch) => "change",
            (Step::Naming(_, false), _) => "keep this name",
            _ => "join",
        };
        let mut keys = vec![("Enter", action, Some(Command::Enter)), BACK_KEY];
        match self.step {
            Step::Choosing => keys.insert(0, ("↑↓", "choose", None)),
            Step::Connecting(_) | Step::Seated(..) => _ = keys.remove(0),
            _ => {}
        }
        let Some(card) = Card::draw(canvas, "Join a table", &keys) else { return };
        let (question, input) = match &self.step {
            Step::Choosing => {
                self.draw_choices(canvas, &card, context);
                ("", None)
            }
            Step::Naming(field, _) => {
                ("What should the others call you? It will be remembered.", Some(&field.input))
            }
            Step::GivingCode(input) => ("This table is private. What is its code?", Some(input)),
            Step::OfferedToWatch => ("The table is full. Press Enter to watch the game.", None),
            Step::Connecting(_) | Step::Seated(..) => ("Connecting…", None),
        };
        let text = after(card.body, 2);
        canvas.write(text, question, Style::new());
        if let Some(input) = input {
            canvas.input(row(text, 2), input, Style::new().bold());
        }
        card.note(canvas, "", self.warning.as_deref());
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Next {
        match command {
            Command::Back | Command::Leave if matches!(self.step, Step::Choosing) => {
                return Next::Close;
            }
            Command::Back | Command::Leave => self.give_up(),
            Command::Hover(_) | Command::Point(_) => self.choice.follow(command, self.rows().len()),
            _ => self.warning = self.answer(command, context).err().map(sentence),
        }
        Next::Stay
    }

    fn poll(&mut self, _: &mut Context) {
        if let Some(mut tables) =
            self.browser.as_ref().and_then(|(_, lists)| lists.try_iter().last())
        {
            tables.truncate(MOST_LISTED);
            // The choice stays on its row as tables come and go, but the first table found is offered.
            let index = match self.row() {
                Row::Table(index) => {
                    tables.iter().position(|table| table.address == self.tables[index].address)
                }
                Row::Address if self.tables.is_empty() && self.typed.value().is_empty() => None,
                _ => Some(self.choice.0 - self.tables.len() + tables.len()),
            };
            (self.choice, self.tables) = (Choice(index.unwrap_or(0)), tables);
        }
        while let Step::Connecting(live) = &self.step
            && let Ok(update) = live.updates.try_recv()
        {
            match update {
                Update::Ended(failure) => self.fail(&failure),
                Update::Warning(warning) => self.warning = warning,
                Update::View(view) => {
                    if let Step::Connecting(live) =
                        std::mem::replace(&mut self.step, Step::Choosing)
                    {
                        self.step = Step::Seated(live, view);
                    }
                }
                _ => {}
            }
        }
    }

    fn onward(&mut self) -> Next {
        match std::mem::replace(&mut self.step, Step::Choosing) {
            Step::Seated(live, view) => {
                return Next::Become(Box::new(Play::new(live, *view, self.warning.take())));
            }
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
