//! The form for a game's size, seats and timer: for a new game, a new table or the next game at one.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::area::{after, below};
use super::canvas::{BACK_KEY, Canvas, HELP_KEY, Key, fitted};
use super::form_frame::FormFrame;
use super::panel::chip;
use super::selection::{Selection, cycled, next_of, on_off, step_of};
use super::text_field::TextField;
use crate::ai::Level;
use crate::engine::{Grid, SEATS};
use crate::present::{Catalogue, sentence, size_text};
use crate::table::{Code, Entrant, Ink, Kind, Name, Player, TablePlan, Venue, marks};
use crate::tui::command::Command;

pub const MENU_SIDES: [u8; 4] = [3, 4, 5, 6];
const MENU_TIMERS: [Option<u64>; 7] =
    [None, Some(5), Some(10), Some(20), Some(30), Some(60), Some(120)];

/// Its level is looked up when the game starts.
const MATCH_ME: Kind = Kind::Matched(Level::Normal);

/// What a seat can be, in the order of the arrows: the named levels come before the others.
fn seat_kinds(takes_guests: bool) -> Vec<Kind> {
    let numbered = Level::LADDER.into_iter().filter(|level| !level.is_named());
    let mut kinds: Vec<Kind> = takes_guests.then_some(Kind::Open).into_iter().collect();
    kinds.push(Kind::Person);
    kinds.extend(Level::NAMED.map(Kind::Computer));
    kinds.push(MATCH_ME);
    kinds.extend(numbered.map(Kind::Computer));
    kinds.push(Kind::Bot);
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
    pub warning: Option<String>,
    pub purpose: Purpose,
    /// Seats taken away, in case they are wanted back.
    spare: Vec<Entrant>,
    name_before_bot: Option<Name>,
    selection: Selection,
    /// The text of the chosen field, while it is being typed.
    typing: Option<TextField>,
}

impl SetupForm {
    pub fn new(plan: TablePlan, purpose: Purpose) -> SetupForm {
        let mut form = SetupForm {
            plan,
            code: None,
            warning: None,
            purpose,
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

    pub fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    /// Whether typing here would give a name or a code. A name makes any seat but a guest's a person's.
    pub fn starts_text(&self) -> bool {
        match self.field() {
            Field::Seat(seat) => self.plan.setup.entrants[seat].kind != Kind::Guest,
            field => field == Field::Code,
        }
    }

    pub fn handle(&mut self, command: Command) -> FormStep {
        if !command.is_mouse_motion() {
            self.warning = None;
        }
        if let Some(field) = self.typing.take() {
            self.type_in(field, command);
            return FormStep::Editing;
        }
        self.selection.follow(command, self.fields().len());
        match (command, self.text()) {
            (Command::Back | Command::Leave, _) => return FormStep::Cancelled,
            (Command::Enter | Command::Pick(_), Some(text)) => {
                self.typing = Some(TextField::new(&text))
            }
            (Command::Edit(_), _) if self.starts_text() => {
                self.type_in(TextField::new(""), command)
            }
            (Command::Enter, None) => return FormStep::Submitted,
            (Command::Pick(_) | Command::Space, _) if self.field() == Field::Start => {
                return FormStep::Submitted;
            }
            _ => {
                if let Some(step) = step_of(command) {
                    self.change(step);
                }
            }
        }
        FormStep::Editing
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

    fn set_text(&mut self, text: &str) -> Result<(), String> {
        if let Field::Seat(seat) = self.field() {
            self.plan.setup.entrants[seat] =
                Entrant { kind: Kind::Person, name: text.parse().map_err(sentence)? };
        } else {
            self.code =
                (!text.trim().is_empty()).then(|| text.parse()).transpose().map_err(sentence)?;
        }
        Ok(())
    }

    fn type_in(&mut self, mut field: TextField, command: Command) {
        match command {
            Command::Back => return,
            Command::Edit(request) => field.edit(request),
            _ if command.is_mouse_motion() => {}
            _ => match self.set_text(field.input.value()) {
                Ok(()) => {
                    let next_row = if command == Command::Enter { Command::Down } else { command };
                    return self.selection.follow(next_row, self.fields().len());
                }
                Err(cause) => self.warning = Some(cause),
            },
        }
        self.typing = Some(field);
    }

    fn change(&mut self, step: isize) {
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
            Field::Timer => {
                setup.timer = next_of(&MENU_TIMERS, setup.timer.map(|timer| timer.as_secs()), step)
                    .map(Duration::from_secs)
            }
            Field::Seat(_) | Field::Code | Field::Start => {}
        }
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

    pub fn draw(&self, canvas: &mut Canvas) {
        let heading = match self.purpose {
            Purpose::NewGame => "Set up a game",
            Purpose::NewTable => "Host a table",
            Purpose::NextGame(_) => "The next game",
            Purpose::PlayOn => "Play on from here",
        };
        let Some(frame) = FormFrame::draw(canvas, heading, &self.keys()) else { return };
        let (fields, players) = (self.fields(), self.plan.players());
        let mut area = frame.body;
        for (index, &field) in fields.iter().enumerate() {
            let begins_group =
                matches!(field, Field::Seat(0) | Field::Start) || index == 2 + players.len();
            area = below(area, begins_group.into());
            let (room, text) = self.draw_field(canvas, area, index, field, &players);
            match self.typing.as_ref().filter(|_| index == self.selection.0) {
                Some(field) => canvas.input(room, &field.input, Style::new()),
                None => _ = canvas.write(room, &text, Style::new()),
            }
            area = below(area, 1);
        }
        let hint = if self.typing.is_some() {
            "Type, in any script, and press Enter.".to_owned()
        } else {
            self.hint(canvas.words)
        };
        frame.note(canvas, &hint, self.warning.as_deref());
    }

    /// Returns the room for the field's text, and that text.
    fn draw_field(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        index: usize,
        field: Field,
        players: &[Player],
    ) -> (Rect, String) {
        let setup = &self.plan.setup;
        let (label, value) = match field {
            Field::Size => ("Size", size_text(setup.grid)),
            Field::Players => ("Players", players.len().to_string()),
            Field::First => ("Who starts", fitted(players[setup.first].name.as_str(), 10)),
            Field::Quick => ("Quick start", on_off(setup.quick).to_owned()),
            Field::TakeBacks => ("Take-backs", on_off(!self.plan.forbids_take_backs).to_owned()),
            Field::Timer => (
                "Turn timer",
                setup.timer.map_or("Off".to_owned(), |timer| format!("{} s", timer.as_secs())),
            ),
            Field::Seat(seat) => {
                let Player { kind, ink, name } = &players[seat];
                let kind_label = match kind {
                    Kind::Person => "Person".to_owned(),
                    Kind::Guest | Kind::Open => "Guest".to_owned(),
                    Kind::Computer(level) => level.to_string(),
                    Kind::Matched(_) => "Match me".to_owned(),
                    Kind::Bot => "Your bot".to_owned(),
                };
                let room = self.selection.field(
                    canvas,
                    area,
                    index,
                    &format!("    Seat {}", seat + 1),
                    &kind_label,
                );
                let mark = if *kind == Kind::Open {
                    ' '
                } else {
                    marks(players, canvas.palette.ascii)[seat]
                };
                chip(canvas, after(area, 2), *ink, mark);
                let text = match kind {
                    Kind::Person | Kind::Guest => name.to_string(),
                    Kind::Computer(level) => {
                        draw_ladder(canvas, room, *level, *ink);
                        String::new()
                    }
                    _ => String::new(),
                };
                return (room, text);
            }
            Field::Code => {
                let room = self.selection.item(canvas, area, index);
                canvas.write(room, "Code", Style::new());
                return (
                    after(room, 23),
                    self.code.as_ref().map_or("none: anyone may join".to_owned(), Code::to_string),
                );
            }
            Field::Start => {
                let room = self.selection.item(canvas, area, index);
                return (
                    canvas.write(room, self.submit_words().0, Style::new().bold()),
                    String::new(),
                );
            }
        };
        (self.selection.field(canvas, area, index, label, &value), String::new())
    }

    /// What submitting the form does, for its last row and for the key bar.
    fn submit_words(&self) -> (&'static str, &'static str) {
        match self.purpose {
            Purpose::NewTable => ("Open the table", "open the table"),
            Purpose::NextGame(Venue::Network) => ("Done", "done"),
            _ => ("Start the game", "start"),
        }
    }

    fn hint(&self, words: &Catalogue) -> String {
        let hint = match self.field() {
            Field::Size => match self.plan.setup.grid.columns() {
                ..=3 => "The size to learn on.",
                4 => "The usual size: a game takes about five minutes.",
                _ => "For players who know their chains.",
            },
            Field::Players => "Two to four, in any mix of people and computers.",
            Field::Seat(seat) => match self.plan.setup.entrants[seat].kind {
                Kind::Person => "Someone at this keyboard. Type their name.",
                Kind::Guest => "They keep their seat. In the lobby, x removes a guest.",
                Kind::Open => "For a friend on your network. You can start without filling it.",
                Kind::Computer(level) => return words.what_it_knows(level),
                Kind::Matched(_) => {
                    "The level that gives you a close game, going by your results. It moves as you improve."
                }
                Kind::Bot => {
                    "A program of your own that speaks the engine protocol. The game will ask for its command."
                }
            },
            Field::First => "Play goes down the list from here. A rematch moves it on by one.",
            Field::Quick => "Skips the opening: most of the safe lines are drawn already.",
            Field::Timer => "When someone's time runs out, the table draws a line for them.",
            Field::Code => "Press Enter and type a word to make the table private.",
            Field::TakeBacks => {
                "A player can ask to take a line back, and the others say yes or no."
            }
            Field::Start => match self.purpose {
                Purpose::NewGame => "These choices are remembered for next time.",
                Purpose::NewTable => "The lobby will show the address to read out.",
                Purpose::PlayOn => "This game does not count towards your level.",
                Purpose::NextGame(_) => "Everyone keeps their seat and their wins.",
            },
        };
        hint.to_owned()
    }

    fn keys(&self) -> Vec<Key> {
        if self.typing.is_some() {
            return vec![
                ("Enter", "keep", Some(Command::Enter)),
                ("Esc", "cancel", Some(Command::Back)),
            ];
        }
        let enter = match self.text() {
            Some(_) if self.field() == Field::Code => "type a code",
            Some(_) => "rename",
            None => self.submit_words().1,
        };
        vec![
            ("↑↓", "choose", None),
            ("←→", "change", None),
            ("Enter", enter, Some(Command::Enter)),
            HELP_KEY,
            BACK_KEY,
        ]
    }
}

/// How far up the twelve steps a level is.
fn draw_ladder(canvas: &mut Canvas, area: Rect, level: Level, ink: Ink) {
    let steps = Level::LADDER.len();
    let label = format!("{} of {steps}", level.number());
    if usize::from(area.width) <= steps + label.len() {
        canvas.write(area, &label, canvas.palette.pencil());
        return;
    }
    let room = canvas.write(area, &"━".repeat(level.number()), canvas.palette.ink(ink));
    let room = canvas.write(room, &"─".repeat(steps - level.number()), canvas.palette.frame());
    canvas.write(after(room, 1), &label, canvas.palette.pencil());
}
