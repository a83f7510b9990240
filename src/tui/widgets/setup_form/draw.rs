//! How the set-up form looks, and what it says of each row.

use super::{Field, Purpose, SetupForm};
use crate::ai::Level;
use crate::coach::Person;
use crate::present::{Catalogue, size_text};
use crate::table::{Code, Ink, Kind, Player, TimeControl, marks};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::form_frame::FormFrame;
use crate::tui::widgets::palette::Palette;
use crate::tui::widgets::scores::chip;
use crate::tui::widgets::selection::{self, VALUE_COLUMN, on_off};
use crate::tui::widgets::text_row::TextRow;

impl SetupForm {
    pub fn draw(&self, canvas: &mut Canvas) {
        let heading = match self.purpose {
            Purpose::NewGame => "Set up a game",
            Purpose::NewTable => "Host a table",
            Purpose::NextGame(_) => "The next game",
            Purpose::PlayOn => "Play on from here",
        };
        let Some(frame) = FormFrame::draw(canvas, heading) else { return };
        let players = self.plan.players();
        let mut rows = Vec::new();
        for (index, field) in self.fields().into_iter().enumerate() {
            let (row, text) = self.row(canvas.palette, index, field, &players);
            let row = match self.typing.as_ref().filter(|_| index == self.selection.0) {
                Some(typed) => typed.after(row, frame.text().width),
                None => row.then(text),
            };
            let starts_group =
                matches!(field, Field::Seat(0) | Field::Start) || index == 2 + players.len();
            rows.push(row.starting_a_group_if(starts_group));
        }
        self.selection.draw(canvas, frame.body, rows);
        let hint = if self.typing.is_some() {
            "Type, in any script, and press Enter.".to_owned()
        } else {
            self.hint(canvas.words)
        };
        frame.note(canvas, &hint, None);
    }

    /// A field's row, and the text after it that typing would replace.
    fn row(
        &self,
        palette: Palette,
        index: usize,
        field: Field,
        players: &[Player],
    ) -> (TextRow, TextRow) {
        let setup = &self.plan.setup;
        let (label, value) = match field {
            Field::Size => ("Size", size_text(setup.grid)),
            Field::Players => ("Players", players.len().to_string()),
            Field::First => ("Who starts", players[setup.first].name.to_string()),
            Field::Quick => ("Quick start", on_off(setup.quick).to_owned()),
            Field::TakeBacks => ("Take-backs", on_off(!self.plan.forbids_take_backs).to_owned()),
            Field::Timer => match setup.time {
                TimeControl::Untimed => ("Timer or clock", "Off".to_owned()),
                TimeControl::Timer(seconds) => ("Turn timer", format!("{seconds} s")),
                TimeControl::Clock(clock) => ("Game clock", clock.to_string()),
            },
            Field::Seat(seat) => {
                return seat_row(palette, index, seat, players, &self.climber(players));
            }
            Field::Code => {
                let code =
                    self.code.as_ref().map_or("none: anyone may join".to_owned(), Code::to_string);
                return (
                    TextRow::new().plain("Code").tab_to(VALUE_COLUMN),
                    TextRow::new().plain(code),
                );
            }
            Field::Start => return (TextRow::new().bold(self.submit_words().0), TextRow::new()),
        };
        (selection::field(palette, index, TextRow::new().plain(label), &value), TextRow::new())
    }

    /// Whose wins the ladder shows: the first person's.
    fn climber(&self, players: &[Player]) -> Person {
        let first = players.iter().find(|player| player.kind == Kind::Person);
        first.map(|player| self.people.person(player.name.as_str())).unwrap_or_default()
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
                Kind::Guest => "They keep their seat. A guest can be removed in the lobby.",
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
            Field::Timer => match words.time_explained(self.plan.setup.time) {
                Some(explained) => return explained,
                None => "Right for a timer on each line, and left for a clock on the whole game.",
            },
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
}

fn seat_row(
    palette: Palette,
    index: usize,
    seat: usize,
    players: &[Player],
    climber: &Person,
) -> (TextRow, TextRow) {
    let Player { kind, ink, name } = &players[seat];
    let (value, text) = match kind {
        Kind::Person => ("Person".to_owned(), TextRow::new().plain(name.as_str())),
        Kind::Guest => ("Guest".to_owned(), TextRow::new().plain(name.as_str())),
        Kind::Open => ("Guest".to_owned(), TextRow::new()),
        Kind::Computer(level) if level.is_named() => {
            (format!("{} {level}", level.number()), ladder(palette, *level, *ink, climber))
        }
        Kind::Computer(level) => (level.to_string(), ladder(palette, *level, *ink, climber)),
        Kind::Matched(_) => ("Match me".to_owned(), TextRow::new()),
        Kind::Bot => ("Your bot".to_owned(), TextRow::new()),
    };
    let mark = if *kind == Kind::Open { ' ' } else { marks(players, palette.ascii)[seat] };
    let label = chip(palette, *ink, mark).plain(format!(" Seat {}", seat + 1));
    (selection::field(palette, index, label, &value).plain(" "), text)
}

/// How far up the twelve steps a level is, with a star on each that has been beaten.
fn ladder(palette: Palette, level: Level, ink: Ink, climber: &Person) -> TextRow {
    let mut row = TextRow::new();
    for step in Level::LADDER {
        let is_reached = step.number() <= level.number();
        let (symbol, style) =
            if is_reached { ("━", palette.ink(ink)) } else { ("─", palette.frame()) };
        row = row.styled(if climber.has_beaten(step) { "★" } else { symbol }, style);
    }
    if climber.has_beaten(level) { row.styled(" beaten", palette.pencil()) } else { row }
}
