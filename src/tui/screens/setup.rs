//! Choosing the size, the seats and who starts.

use ratatui::style::Style;
use tui_input::{Input, InputRequest};

use super::{Next, Play, Screen};
use crate::ai::Level;
use crate::engine::{Grid, SEATS};
use crate::table::{Entrant, Kind, Setup, marks};
use crate::tui::app::Context;
use crate::tui::canvas::{BACK_KEY, Canvas, HELP_KEY, Key, after, below, fitted, sentence};
use crate::tui::card::{Card, Choice, cycled, edit, next_of, on_off, step_of};
use crate::tui::command::Command;
use crate::tui::panel::{chip, size_text};

const MENU_SIDES: [u8; 4] = [3, 4, 5, 6];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Size,
    Players,
    Seat(usize),
    First,
    Quick,
    Start,
}

struct Renaming {
    seat: usize,
    input: Input,
    /// The old name is as if selected: typing replaces it, and an arrow keeps it.
    untouched: bool,
}

pub struct SetupForm {
    setup: Setup,
    /// Seats taken away, in case they are wanted back.
    spare: Vec<Entrant>,
    choice: Choice,
    renaming: Option<Renaming>,
    warning: Option<String>,
}

impl SetupForm {
    pub fn new(context: &Context) -> SetupForm {
        let setup = context.settings.setup();
        SetupForm {
            setup,
            spare: Vec::new(),
            choice: Choice::default(),
            renaming: None,
            warning: None,
        }
    }

    fn fields(&self) -> Vec<Field> {
        let seats = (0..self.setup.entrants.len()).map(Field::Seat);
        [Field::Size, Field::Players]
            .into_iter()
            .chain(seats)
            .chain([Field::First, Field::Quick, Field::Start])
            .collect()
    }

    fn field(&self) -> Field {
        self.fields()[self.choice.0]
    }

    fn chosen_person(&self) -> Option<usize> {
        match self.field() {
            Field::Seat(seat) if self.setup.entrants[seat].kind == Kind::Person => Some(seat),
            _ => None,
        }
    }

    fn change(&mut self, step: isize) {
        let (field, setup) = (self.field(), &mut self.setup);
        match field {
            Field::Size => {
                let side = next_of(&MENU_SIDES, setup.grid.columns(), step);
                setup.grid = Grid::new(side, side).unwrap_or_default();
            }
            Field::Players => {
                let count = next_of(&SEATS.collect::<Vec<_>>(), setup.entrants.len(), step);
                self.spare.extend(setup.entrants.drain(count.min(setup.entrants.len())..).rev());
                for place in setup.entrants.len()..count {
                    setup
                        .entrants
                        .push(self.spare.pop().unwrap_or_else(|| Entrant::unnamed(place)));
                }
                setup.first %= count;
            }
            Field::Seat(seat) => {
                let kind = &mut setup.entrants[seat].kind;
                *kind = next_of(&Kind::all().collect::<Vec<_>>(), *kind, step);
            }
            Field::First => setup.first = cycled(setup.first, step, setup.entrants.len()),
            Field::Quick => setup.quick = !setup.quick,
            Field::Start => {}
        }
    }

    fn hint(&self) -> &'static str {
        match self.field() {
            Field::Size => match self.setup.grid.columns() {
                ..=3 => "The size to learn on.",
                4 => "The usual page: about five minutes' play.",
                _ => "For players who know their chains.",
            },
            Field::Players => "Two to four, in any mix of people and computers.",
            Field::Seat(seat) => match self.setup.entrants[seat].kind {
                Kind::Person => "Someone at this keyboard. Press Enter to type their name.",
                Kind::Computer(Level::Easy) => {
                    "Takes any box that it can, and otherwise draws at random."
                }
                Kind::Computer(Level::Normal) => {
                    "Draws safe lines while they last, then gives away the least."
                }
                Kind::Computer(Level::Hard) => {
                    "Knows chains and the double-cross, and works out the ending."
                }
            },
            Field::First => "Play goes down the list from here. A rematch moves it on by one.",
            Field::Quick => "Skips the opening: most of the safe lines are drawn already.",
            Field::Start => "These choices are remembered for next time.",
        }
    }

    fn rename(&mut self, mut renaming: Renaming, command: Command) {
        match command {
            Command::Back => return,
            Command::Edit(request) => {
                if std::mem::take(&mut renaming.untouched)
                    && matches!(request, InputRequest::InsertChar(_))
                {
                    renaming.input.reset();
                }
                edit(&mut renaming.input, request);
            }
            Command::Hover(_) | Command::Point(_) => {}
            _ => match renaming.input.value().parse() {
                Ok(name) => {
                    self.setup.entrants[renaming.seat].name = name;
                    let onward = if command == Command::Enter { Command::Down } else { command };
                    return self.choice.follow(onward, self.fields().len());
                }
                Err(error) => self.warning = Some(sentence(error)),
            },
        }
        self.renaming = Some(renaming);
    }

    fn start(&mut self, context: &mut Context) -> Next {
        context.change_settings(|settings| settings.remember(&self.setup));
        match Play::begin(&self.setup, context) {
            Ok(play) => return Next::Become(Box::new(play)),
            Err(cause) => self.warning = Some(cause),
        }
        Next::Stay
    }

    fn keys(&self) -> Vec<Key> {
        if self.renaming.is_some() {
            return vec![
                ("Enter", "keep this name", Some(Command::Enter)),
                ("Esc", "cancel", Some(Command::Back)),
            ];
        }
        let enter = if self.chosen_person().is_some() { "rename" } else { "start" };
        vec![
            ("↑↓", "choose", None),
            ("←→", "change", None),
            ("Enter", enter, Some(Command::Enter)),
            HELP_KEY,
            BACK_KEY,
        ]
    }
}

impl Screen for SetupForm {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let Some(card) = Card::draw(canvas, "Set up a game", &self.keys()) else { return };
        let players = self.setup.players();
        let marks = marks(&players, canvas.palette.ascii);
        let mut area = card.body;
        for (index, field) in self.fields().into_iter().enumerate() {
            area = below(
                area,
                u16::from(matches!(field, Field::Seat(0) | Field::First | Field::Start)),
            );
            let mut draw =
                |label: &str, value: &str| self.choice.field(canvas, area, index, label, value);
            match field {
                Field::Size => _ = draw("Size", &size_text(self.setup.grid)),
                Field::Players => _ = draw("Players", &players.len().to_string()),
                Field::Seat(seat) => {
                    let player = &players[seat];
                    let room = draw(&format!("    Seat {}", seat + 1), &sentence(player.kind));
                    chip(canvas, after(area, 2), player.ink, marks[seat]);
                    match &self.renaming {
                        Some(renaming) if renaming.seat == seat => {
                            canvas.input(room, &renaming.input, Style::new())
                        }
                        _ if player.kind == Kind::Person => {
                            canvas.write(room, player.name.as_str(), Style::new());
                        }
                        _ => {}
                    }
                }
                Field::First => {
                    draw("Who starts", &fitted(players[self.setup.first].name.as_str(), 10));
                }
                Field::Quick => _ = draw("Quick start", on_off(self.setup.quick)),
                Field::Start => {
                    let room = self.choice.item(canvas, area, index);
                    canvas.write(room, "Start the game", Style::new().bold());
                }
            }
            area = below(area, 1);
        }
        let hint =
            if self.renaming.is_some() { "Type a name, in any script." } else { self.hint() };
        card.note(canvas, hint, self.warning.as_deref());
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Next {
        self.warning = None;
        if let Some(renaming) = self.renaming.take() {
            self.rename(renaming, command);
            return Next::Stay;
        }
        self.choice.follow(command, self.fields().len());
        match (command, self.chosen_person()) {
            (Command::Back | Command::Leave, _) => return Next::Close,
            (Command::Enter | Command::Pick(_), Some(seat)) => {
                let input = Input::new(self.setup.entrants[seat].name.to_string());
                self.renaming = Some(Renaming { seat, input, untouched: true });
            }
            (Command::Enter, None) => return self.start(context),
            (Command::Pick(_) | Command::Space, _) if self.field() == Field::Start => {
                return self.start(context);
            }
            _ => step_of(command).into_iter().for_each(|step| self.change(step)),
        }
        Next::Stay
    }

    fn is_typing(&self) -> bool {
        self.renaming.is_some()
    }
}
