//! Preferences. Each takes effect, and is saved, as it is changed.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::engine::{Grid, Line, LineSet, SquareSet};
use crate::store::{Pace, Settings, Strokes, Theme};
use crate::table::Ink;
use crate::tui::board::look::Claim;
use crate::tui::board::view::Board;
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::keymap::Place;
use crate::tui::screen::{Next, Outcome, Screen};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::form_frame::FormFrame;
use crate::tui::widgets::selection::{self, Selection, change_offer, next_of, on_off, step_of};
use crate::tui::widgets::text_row::TextRow;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Theme,
    Strokes,
    Inks,
    Motion,
    Pace,
    Confirm,
    Bell,
}

const FIELDS: [Field; 7] = [
    Field::Theme,
    Field::Strokes,
    Field::Inks,
    Field::Motion,
    Field::Pace,
    Field::Confirm,
    Field::Bell,
];

const FIELDS_WIDTH: u16 = 39;
const SAMPLE_WIDTH: u16 = 26;
const SAMPLE_HEIGHT: u16 = 13;

impl Field {
    fn label_and_hint(self) -> (&'static str, &'static str) {
        match self {
            Field::Theme => ("Theme", "Light paper, a dark page, or plain ASCII with no colour."),
            Field::Strokes => (
                "Lines",
                "Choose thin lines if the solid ones show gaps in your terminal. With few colours they are always thin.",
            ),
            Field::Motion => {
                ("Motion", "Lines are drawn from dot to dot, and boxes fill. Any key skips it.")
            }
            Field::Inks => (
                "Colour-blind inks",
                "Blue, orange, grey and pink. Every box has its owner's mark either way.",
            ),
            Field::Pace => (
                "Computer's pace",
                "How quickly its lines appear. Enter skips the wait at any pace.",
            ),
            Field::Bell => ("Bell", "Rings when your turn comes at a network table."),
            Field::Confirm => (
                "Confirm each line",
                "Press or click twice to draw a line, so that a slip draws nothing.",
            ),
        }
    }

    fn value(self, settings: &Settings) -> &'static str {
        match self {
            Field::Theme => match settings.theme {
                Theme::Paper => "Paper",
                Theme::Night => "Night",
                Theme::Ascii => "ASCII",
            },
            Field::Strokes => match settings.strokes {
                Strokes::Solid => "Solid",
                Strokes::Thin => "Thin",
            },
            Field::Motion => on_off(settings.motion),
            Field::Inks => on_off(settings.colour_blind_inks),
            Field::Pace => match settings.pace {
                Pace::Slow => "Slow",
                Pace::Steady => "Steady",
                Pace::Fast => "Fast",
                Pace::Instant => "Instant",
            },
            Field::Confirm => on_off(settings.confirm_lines),
            Field::Bell => on_off(settings.bell),
        }
    }

    /// Gives `settings` the value that comes `step` after the one that is `shown`.
    fn turn(self, settings: &mut Settings, shown: &Settings, step: isize) {
        match self {
            Field::Theme => {
                settings.theme =
                    next_of(&[Theme::Paper, Theme::Night, Theme::Ascii], shown.theme, step)
            }
            Field::Strokes => {
                settings.strokes = next_of(&[Strokes::Solid, Strokes::Thin], shown.strokes, step)
            }
            Field::Motion => settings.motion = !shown.motion,
            Field::Inks => settings.colour_blind_inks = !shown.colour_blind_inks,
            Field::Pace => {
                settings.pace = next_of(
                    &[Pace::Slow, Pace::Steady, Pace::Fast, Pace::Instant],
                    shown.pace,
                    step,
                )
            }
            Field::Confirm => settings.confirm_lines = !shown.confirm_lines,
            Field::Bell => settings.bell = !shown.bell,
        }
    }
}

/// A corner of a game, with every ink in it, to judge the colours by.
fn draw_sample(canvas: &mut Canvas, area: Rect) {
    let Some(grid) = Grid::new(3, 3) else { return };
    let lines = |names: &str| -> LineSet {
        names.split(' ').filter_map(|name| name.parse::<Line>().ok()).collect()
    };
    let claimed: SquareSet =
        grid.squares().iter().filter(|square| matches!(square.place(), (0..2, 1..3))).collect();
    let claims = claimed.iter().zip(Ink::ALL).zip('A'..).map(|((square, ink), mark)| Claim {
        square,
        ink,
        mark,
    });
    let newest = lines("d2-d3");
    let drawn = claimed.sides() | lines("a1-b1 c4-d4") | newest;
    let mut sample = Board::ornament(grid, drawn, claims.collect(), canvas.palette);
    sample.newest = newest.iter().map(|line| (line, Ink::Red)).collect();
    canvas.render(sample, Rect { height: SAMPLE_HEIGHT, ..area });
}

#[derive(Default)]
pub struct SettingsForm {
    selection: Selection,
}

impl Screen for SettingsForm {
    fn place(&self) -> Place {
        Place::Form
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        Selection::offers_with([
            change_offer(),
            Offer::called(Command::Enter, "change it too").only_in_help(),
        ])
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let Some(frame) = FormFrame::draw(canvas, "Settings") else { return };
        let mut list = frame.body;
        if list.width >= FIELDS_WIDTH + 2 + SAMPLE_WIDTH {
            let columns = Layout::horizontal([Length(FIELDS_WIDTH), Fill(1), Length(SAMPLE_WIDTH)]);
            let [fields, _gap, sample] = list.layout(&columns);
            draw_sample(canvas, sample);
            list = fields;
        }
        let rows = FIELDS.into_iter().enumerate().map(|(index, field)| {
            let label = TextRow::new().plain(field.label_and_hint().0);
            selection::field(canvas.palette, index, label, field.value(&context.settings))
                .starting_a_group_if(true)
        });
        let rows = rows.collect();
        self.selection.draw(canvas, list, rows);
        let hint = FIELDS[self.selection.0].label_and_hint().1;
        frame.note(canvas, hint, context.settings_warning().as_deref());
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Outcome {
        self.selection.follow(command, FIELDS.len());
        if let Some(step) = step_of(command).or((command == Command::Enter).then_some(1)) {
            let shown = context.settings.clone();
            context
                .change_settings(|settings| FIELDS[self.selection.0].turn(settings, &shown, step));
        }
        Ok(Next::Stay)
    }
}
