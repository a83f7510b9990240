//! Preferences. Each takes effect, and is saved, as it is changed.

use ratatui::layout::Rect;

use crate::engine::{Grid, Line, LineSet, SquareSet};
use crate::store::{Pace, Settings, Strokes, Theme};
use crate::table::Ink;
use crate::tui::board::geometry::Geometry;
use crate::tui::board::look::Claim;
use crate::tui::board::motion::Motion;
use crate::tui::board::view::BoardView;
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::screen::{Next, Screen};
use crate::tui::widgets::area::{after, row};
use crate::tui::widgets::canvas::{BACK_KEY, Canvas, HELP_KEY};
use crate::tui::widgets::form_frame::FormFrame;

use crate::tui::widgets::selection::{Selection, next_of, on_off, step_of};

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
const SAMPLE_WIDTH: u16 = 28;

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
                "How quickly its lines appear. Space skips the wait at any pace.",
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
            Field::Strokes => match settings.strokes.unwrap_or_default() {
                Strokes::Solid => "Solid",
                Strokes::Thin => "Thin",
            },
            Field::Motion => on_off(settings.has_motion()),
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
                settings.strokes = Some(next_of(
                    &[Strokes::Solid, Strokes::Thin],
                    shown.strokes.unwrap_or_default(),
                    step,
                ))
            }
            Field::Motion => settings.motion = Some(!shown.has_motion()),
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
    let sample = BoardView {
        drawn: claimed.sides() | lines("a1-b1 c4-d4") | newest,
        claims: claims.collect(),
        newest: newest.iter().map(|line| (line, Ink::Red)).collect(),
    };
    sample.draw_game(canvas, &Geometry::at(grid, 4, area.as_position()), &Motion::default());
}

#[derive(Default)]
pub struct SettingsForm {
    selection: Selection,
}

impl Screen for SettingsForm {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let keys = [("↑↓", "choose", None), ("←→", "change", None), HELP_KEY, BACK_KEY];
        let Some(frame) = FormFrame::draw(canvas, "Settings", &keys) else { return };
        let step = if usize::from(frame.body.height) >= 2 * FIELDS.len() - 1 { 2 } else { 1 };
        let has_sample = frame.body.width >= FIELDS_WIDTH + SAMPLE_WIDTH;
        let list =
            Rect { width: if has_sample { FIELDS_WIDTH } else { frame.body.width }, ..frame.body };
        for (index, field) in FIELDS.into_iter().enumerate() {
            let (label, value) = (field.label_and_hint().0, field.value(&context.settings));
            self.selection.field(canvas, row(list, step * index as u16), index, label, value);
        }
        if has_sample {
            draw_sample(canvas, after(frame.body, frame.body.width - SAMPLE_WIDTH + 2));
        }
        frame.note(
            canvas,
            FIELDS[self.selection.0].label_and_hint().1,
            context.settings_trouble.as_deref(),
        );
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Next {
        self.selection.follow(command, FIELDS.len());
        if let Some(step) = step_of(command).or((command == Command::Enter).then_some(1)) {
            let shown = context.settings.clone();
            context
                .change_settings(|settings| FIELDS[self.selection.0].turn(settings, &shown, step));
        }
        if matches!(command, Command::Back | Command::Leave) { Next::Close } else { Next::Stay }
    }
}
