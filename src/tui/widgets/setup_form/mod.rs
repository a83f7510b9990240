//! The form for a game's size, seats and timer: for a new game, a new table or the next game at one.

mod draw;

use super::selection::{Selection, change_offer, cycled, next_of, step_of};
use super::text_field::TextField;
use crate::ai::Level;
use crate::coach::People;
use crate::engine::{Grid, SEATS};
use crate::table::{Code, Entrant, Ink, Kind, Name, TablePlan, TimeControl, Venue};
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::screen::Letters;

pub const MENU_SIDES: [u8; 4] = [3, 4, 5, 6];

/// Its level is looked up when the game starts.
const MATCH_ME: Kind = Kind::Matched(Level::Normal);

/// What a seat can be, in the order of the arrows.
fn seat_kinds(takes_guests: bool) -> Vec<Kind> {
    let mut kinds: Vec<Kind> = takes_guests.then_some(Kind::Open).into_iter().collect();
    kinds.push(Kind::Person);
    kinds.extend(Level::LADDER.map(Kind::Computer));
    kinds.extend([MATCH_ME, Kind::Bot]);
    kinds
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    NewGame,
    NewTable,
    NextGame(Venue),
    /// From a position that is given.
    PlayOn,
}

pub enum FormStep {
    Editing,
    Cancelled,
    Submitted,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Size,
    Players,
    Seat(usize),
    First,
    Quick,
    TakeBacks,
    Timer,
    Code,
    Start,
}

pub struct SetupForm {
    pub plan: TablePlan,
    pub code: Option<Code>,
    pub purpose: Purpose,
    /// For marking the levels that someone has beaten.
    people: People,
    /// Bots and Match me need a machine of one's own.
    is_for_a_visitor: bool,
    /// Seats taken away, in case they are wanted back.
    spare: Vec<Entrant>,
    name_before_bot: Option<Name>,
    selection: Selection,
    /// The text of the chosen field, while it is being typed.
    typing: Option<TextField>,
}

impl SetupForm {
    pub fn new(plan: TablePlan, purpose: Purpose, context: &Context) -> SetupForm {
        let mut form = SetupForm {
            plan,
            code: None,
            purpose,
            people: context.user.people(&context.settings.last_player()),
            is_for_a_visitor: context.user.visitor().is_some(),
            spare: Vec::new(),
            name_before_bot: None,
            selection: Selection::default(),
            typing: None,
        };
        if purpose == Purpose::PlayOn {
            form.selection = Selection(form.fields().len() - 1);
        }
        form
    }

    /// Typing on a seat gives it a name, which makes any seat but a guest's a person's.
    pub fn letters(&self) -> Letters {
        match self.field() {
            _ if self.typing.is_some() => Letters::Text,
            Field::Seat(seat) if self.plan.setup.entrants[seat].kind != Kind::Guest => {
                Letters::StartText
            }
            Field::Code => Letters::StartText,
            _ => Letters::Commands,
        }
    }

    pub fn offers(&self) -> Vec<Offer> {
        let next_row = Offer::called(Command::Tab, "go to the next row").only_in_help();
        if self.typing.is_some() {
            let other_rows = Offer::group(&[Command::Up, Command::Down], "choose").only_in_help();
            return [TextField::offers("keep"), vec![next_row, other_rows]].concat();
        }
        let enter = match self.text() {
            Some(_) if self.field() == Field::Code => "type a code",
            Some(_) => "rename",
            None => self.submit_words().1,
        };
        Selection::offers_with([
            change_offer(),
            Offer::called(Command::Enter, enter),
            next_row,
            Offer::new(Command::Back),
        ])
    }

    /// The error says what is wrong with a name or a code.
    pub fn handle(&mut self, command: Command) -> Result<FormStep, String> {
        let command = if command == Command::Tab { Command::Down } else { command };
        if self.typing.is_some() {
            self.type_in(command)?;
            return Ok(FormStep::Editing);
        }
        self.selection.follow(command, self.fields().len());
        match (command, self.text()) {
            (Command::Back, _) => return Ok(FormStep::Cancelled),
            (Command::Enter | Command::Pick(_), Some(text)) => {
                self.typing = Some(TextField::suggesting(&text))
            }
            (Command::Edit(request), _) => self.typing.insert(TextField::default()).edit(request),
            (Command::Enter, None) => return Ok(FormStep::Submitted),
            (Command::Pick(_), _) if self.field() == Field::Start => {
                return Ok(FormStep::Submitted);
            }
            _ => {
                if let Some(step) = step_of(command) {
                    self.change(step)?;
                }
            }
        }
        Ok(FormStep::Editing)
    }

    fn takes_guests(&self) -> bool {
        matches!(self.purpose, Purpose::NewTable | Purpose::NextGame(Venue::Network))
    }

    fn fields(&self) -> Vec<Field> {
        if self.purpose == Purpose::PlayOn {
            return vec![Field::Seat(0), Field::Seat(1), Field::Start];
        }
        let options = match self.purpose {
            Purpose::NewTable => [Field::TakeBacks, Field::Timer, Field::Code],
            Purpose::NextGame(Venue::Network) => [Field::First, Field::TakeBacks, Field::Timer],
            _ => [Field::First, Field::Quick, Field::Timer],
        };
        let seats = (0..self.plan.setup.entrants.len()).map(Field::Seat);
        [Field::Size, Field::Players]
            .into_iter()
            .chain(seats)
            .chain(options)
            .chain([Field::Start])
            .collect()
    }

    fn field(&self) -> Field {
        self.fields()[self.selection.0]
    }

    /// The chosen field's text, if it has any.
    fn text(&self) -> Option<String> {
        let entrants = &self.plan.setup.entrants;
        match self.field() {
            Field::Seat(seat) if entrants[seat].kind == Kind::Person => {
                Some(entrants[seat].name.to_string())
            }
            Field::Code => Some(self.code.as_ref().map(Code::to_string).unwrap_or_default()),
            _ => None,
        }
    }

    fn type_in(&mut self, command: Command) -> Result<(), String> {
        let field = self.field();
        let Some(typed) = &mut self.typing else { return Ok(()) };
        match command {
            Command::Edit(request) => typed.edit(request),
            Command::Back => self.typing = None,
            _ if command.is_mouse_motion() => {}
            _ => {
                if let Field::Seat(seat) = field {
                    self.plan.setup.entrants[seat] =
                        Entrant { kind: Kind::Person, name: typed.parse()? };
                } else if typed.text().trim().is_empty() {
                    self.code = None;
                } else {
                    self.code = Some(typed.parse()?);
                }
                self.typing = None;
                let next_row = if command == Command::Enter { Command::Down } else { command };
                self.selection.follow(next_row, self.fields().len());
            }
        }
        Ok(())
    }

    fn change(&mut self, step: isize) -> Result<(), String> {
        let (field, takes_guests) = (self.field(), self.takes_guests());
        let setup = &mut self.plan.setup;
        match field {
            Field::Size => {
                let side = next_of(&MENU_SIDES, setup.grid.columns(), step);
                setup.grid = Grid::new(side, side).unwrap_or_default();
            }
            Field::Players => {
                let count = next_of(&SEATS.collect::<Vec<_>>(), setup.entrants.len(), step);
                self.set_seat_count(count);
            }
            Field::Seat(seat) if setup.entrants[seat].kind != Kind::Guest => {
                let mut kinds = seat_kinds(takes_guests);
                kinds.retain(|&kind| kind != Kind::Bot || self.purpose != Purpose::PlayOn);
                kinds.retain(|kind| {
                    !(self.is_for_a_visitor && [Kind::Bot, MATCH_ME].contains(kind))
                });
                let entrant = &mut setup.entrants[seat];
                let shown =
                    if let Kind::Matched(_) = entrant.kind { MATCH_ME } else { entrant.kind };
                entrant.kind = next_of(&kinds, shown, step);
                // A person's name is kept while the kinds go by, but a bot goes by no person's.
                if entrant.kind == Kind::Bot {
                    self.name_before_bot =
                        Some(std::mem::replace(&mut entrant.name, Name::of_unnamed_bot()));
                } else if shown == Kind::Bot {
                    entrant.name =
                        self.name_before_bot.take().unwrap_or(Entrant::unnamed(seat).name);
                }
            }
            Field::First => setup.first = cycled(setup.first, step, setup.entrants.len()),
            Field::Quick => setup.quick ^= true,
            Field::TakeBacks => self.plan.forbids_take_backs ^= true,
            Field::Timer => setup.time = next_of(&TimeControl::CHOICES, setup.time, step),
            Field::Seat(_) => return Err("A guest keeps their seat".to_owned()),
            Field::Code | Field::Start => return Err("Press Enter on this row".to_owned()),
        }
        Ok(())
    }

    /// Seats go from the end, but a guest's stays.
    fn set_seat_count(&mut self, count: usize) {
        let takes_guests = self.takes_guests();
        let TablePlan { setup, inks, .. } = &mut self.plan;
        while setup.entrants.len() > count
            && let Some(seat) =
                setup.entrants.iter().rposition(|entrant| entrant.kind != Kind::Guest)
        {
            self.spare.push(setup.entrants.remove(seat));
            inks.remove(seat);
        }
        for place in setup.entrants.len()..count {
            let new = if takes_guests { Entrant::open(place) } else { Entrant::unnamed(place) };
            setup.entrants.push(self.spare.pop().unwrap_or(new));
            inks.extend(Ink::ALL.into_iter().find(|ink| !inks.contains(ink)));
        }
        setup.first %= setup.entrants.len();
    }

    /// What submitting the form does, for its last row and for the key bar.
    fn submit_words(&self) -> (&'static str, &'static str) {
        match self.purpose {
            Purpose::NewTable => ("Open the table", "open the table"),
            Purpose::NextGame(Venue::Network) => ("Done", "done"),
            _ => ("Start the game", "start"),
        }
    }
}
