//! Choosing the size, the seats and who starts.

use ratatui::style::Style;

use crate::ai::Level;
use crate::driver::{HostPlan, Launch};
use crate::engine::{Grid, SEATS};
use crate::present::{sentence, size_text};
use crate::table::{Entrant, Kind, MAX_GUESTS, Setup, marks};
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::screen::{Destination, Next, Screen};
use crate::tui::widgets::area::{after, below};
use crate::tui::widgets::canvas::{BACK_KEY, Canvas, HELP_KEY, Key, fitted};
use crate::tui::widgets::form_frame::FormFrame;
use crate::tui::widgets::panel::chip;
use crate::tui::widgets::selection::{Selection, cycled, next_of, on_off, step_of};
use crate::tui::widgets::text_field::TextField;

const MENU_SIDES: [u8; 4] = [3, 4, 5, 6];
const MENU_TIMERS: [Option<u16>; 7] =
    [None, Some(5), Some(10), Some(20), Some(30), Some(60), Some(120)];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Size,
    Players,
    Seat(usize),
    First,
    Quick,
    Timer,
    Code,
    Start,
}

pub struct SetupForm {
    setup: Setup,
    /// Seats taken away, in case they are wanted back.
    spare: Vec<Entrant>,
    selection: Selection,
    /// The text of the chosen field, while it is being typed.
    typing: Option<TextField>,
    /// Set if this is to be a network table.
    hosting: Option<HostPlan>,
    warning: Option<String>,
}

impl SetupForm {
    pub fn new(context: &Context) -> SetupForm {
        let setup = context.settings.setup();
        SetupForm {
            setup,
            spare: Vec::new(),
            selection: Selection::default(),
            typing: None,
            hosting: None,
            warning: None,
        }
    }

    pub fn for_hosting(context: &Context) -> SetupForm {
        let setup = Setup {
            grid: context.settings.setup().grid,
            ..Setup::hosting(context.settings.own_name(), MAX_GUESTS)
        };
        SetupForm {
            setup,
            hosting: Some(HostPlan { bind: context.bind, ..HostPlan::default() }),
            ..SetupForm::new(context)
        }
    }

    fn fields(&self) -> Vec<Field> {
        let seats = (0..self.setup.entrants.len()).map(Field::Seat);
        let options = if self.hosting.is_some() {
            [Field::Timer, Field::Code]
        } else {
            [Field::First, Field::Quick]
        };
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

    /// The chosen field's text, if it is one that is typed.
    fn text(&self) -> Option<String> {
        match self.field() {
            Field::Seat(seat) if self.setup.entrants[seat].kind == Kind::Person => {
                Some(self.setup.entrants[seat].name.to_string())
            }
            Field::Code => Some(
                self.hosting.as_ref()?.code.as_ref().map(ToString::to_string).unwrap_or_default(),
            ),
            _ => None,
        }
    }

    fn set_text(&mut self, text: &str) -> Result<(), String> {
        match (self.field(), &mut self.hosting) {
            (Field::Seat(seat), _) => {
                self.setup.entrants[seat].name = text.parse().map_err(sentence)?
            }
            (_, Some(plan)) => {
                plan.code =
                    (!text.trim().is_empty()).then(|| text.parse()).transpose().map_err(sentence)?
            }
            (_, None) => {}
        }
        Ok(())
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
                let kinds: Vec<Kind> =
                    self.hosting.iter().map(|_| Kind::Open).chain(Kind::local()).collect();
                *kind = next_of(&kinds, *kind, step);
            }
            Field::First => setup.first = cycled(setup.first, step, setup.entrants.len()),
            Field::Quick => setup.quick = !setup.quick,
            Field::Timer => {
                if let Some(plan) = &mut self.hosting {
                    plan.timer_seconds = next_of(&MENU_TIMERS, plan.timer_seconds, step);
                }
            }
            Field::Code | Field::Start => {}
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
                Kind::Open | Kind::Guest => {
                    "For a friend on your network. You can start without filling it."
                }
                Kind::Computer(Level::Master) => {
                    "As near perfect as the page allows. From an empty 4×4 it never loses."
                }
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
            Field::Quick => "Skips the destination: most of the safe lines are drawn already.",
            Field::Timer => "When someone's time runs out, the table draws a line for them.",
            Field::Code => "Press Enter and type a word to make the table private.",
            Field::Start if self.hosting.is_some() => {
                "The lobby will show the address to read out."
            }
            Field::Start => "These choices are remembered for next time.",
        }
    }

    fn type_in(&mut self, mut field: TextField, command: Command) {
        match command {
            Command::Back => return,
            Command::Edit(request) => field.edit(request),
            Command::Hover(_) | Command::Point(_) => {}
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

    fn start(&mut self, context: &Context) -> Next {
        let launch = match self.hosting.clone() {
            Some(plan) => Launch::host(&context.home, &self.setup, plan),
            None => Launch::local(&context.home, &self.setup, None),
        };
        match launch {
            Ok(launch) => return Next::Replace(Destination::Game(launch)),
            Err(error) => self.warning = Some(sentence(error)),
        }
        Next::Stay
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
            None if self.hosting.is_some() => "open the table",
            None => "start",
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

fn kind_label(kind: Kind) -> String {
    match kind {
        Kind::Person => "Person".to_owned(),
        Kind::Guest | Kind::Open => "Guest".to_owned(),
        Kind::Computer(level) => level.to_string(),
    }
}

impl Screen for SetupForm {
    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let (heading, start) = if self.hosting.is_some() {
            ("Host a table", "Open the table")
        } else {
            ("Set up a game", "Start the game")
        };
        let Some(frame) = FormFrame::draw(canvas, heading, &self.keys()) else { return };
        let (players, plan) = (self.setup.players(), self.hosting.clone().unwrap_or_default());
        let marks = marks(&players, canvas.palette.ascii);
        let mut area = frame.body;
        for (index, field) in self.fields().into_iter().enumerate() {
            area = below(
                area,
                u16::from(matches!(
                    field,
                    Field::Seat(0) | Field::First | Field::Timer | Field::Start
                )),
            );
            let mut draw =
                |label: &str, value: &str| self.selection.field(canvas, area, index, label, value);
            let (room, text) = match field {
                Field::Size => (draw("Size", &size_text(self.setup.grid)), String::new()),
                Field::Players => (draw("Players", &players.len().to_string()), String::new()),
                Field::Seat(seat) => {
                    let player = &players[seat];
                    let kind = if player.kind == Kind::Open { Kind::Guest } else { player.kind };
                    let room = draw(&format!("    Seat {}", seat + 1), &kind_label(kind));
                    chip(
                        canvas,
                        after(area, 2),
                        player.ink,
                        if kind == Kind::Guest { ' ' } else { marks[seat] },
                    );
                    (
                        room,
                        if kind == Kind::Person { player.name.to_string() } else { String::new() },
                    )
                }
                Field::First => (
                    draw("Who starts", &fitted(players[self.setup.first].name.as_str(), 10)),
                    String::new(),
                ),
                Field::Quick => (draw("Quick start", on_off(self.setup.quick)), String::new()),
                Field::Timer => {
                    let timer = plan
                        .timer_seconds
                        .map_or("Off".to_owned(), |seconds| format!("{seconds} s"));
                    (draw("Turn timer", &timer), String::new())
                }
                Field::Code => {
                    let room = self.selection.item(canvas, area, index);
                    canvas.write(room, "Code", Style::new());
                    (
                        after(room, 23),
                        plan.code
                            .as_ref()
                            .map_or("none: anyone may join".to_owned(), ToString::to_string),
                    )
                }
                Field::Start => {
                    let room = self.selection.item(canvas, area, index);
                    (canvas.write(room, start, Style::new().bold()), String::new())
                }
            };
            match self.typing.as_ref().filter(|_| index == self.selection.0) {
                Some(field) => canvas.input(room, &field.input, Style::new()),
                None => _ = canvas.write(room, &text, Style::new()),
            }
            area = below(area, 1);
        }
        let hint = if self.typing.is_some() {
            "Type, in any script, and press Enter."
        } else {
            self.hint()
        };
        frame.note(canvas, hint, self.warning.as_deref());
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Next {
        self.warning = None;
        if let Some(field) = self.typing.take() {
            self.type_in(field, command);
            return Next::Stay;
        }
        self.selection.follow(command, self.fields().len());
        match (command, self.text()) {
            (Command::Back | Command::Leave, _) => return Next::Close,
            (Command::Enter | Command::Pick(_), Some(text)) => {
                self.typing = Some(TextField::new(&text))
            }
            (Command::Letter(first), Some(_)) => {
                let first = if self.field() == Field::Code {
                    first.to_string()
                } else {
                    first.to_uppercase().collect()
                };
                self.typing = Some(TextField::begun(&first));
            }
            (Command::Enter, None) => return self.start(context),
            (Command::Pick(_) | Command::Space, _) if self.field() == Field::Start => {
                return self.start(context);
            }
            _ => {
                if let Some(step) = step_of(command) {
                    self.change(step);
                }
            }
        }
        Next::Stay
    }

    fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    /// Choices are kept however the screen is left, so that one Esc too many loses no names.
    fn close(self: Box<Self>, context: &mut Context) {
        if self.hosting.is_none() && self.setup != context.settings.setup() {
            context.change_settings(|settings| settings.remember(&self.setup));
        }
    }
}
