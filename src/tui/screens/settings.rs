//! Preferences. Each takes effect, and is saved, as it is changed.

use crate::store::{Pace, Settings, Theme};
use crate::table::Ink;
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::screen::{Next, Screen};
use crate::tui::widgets::area::row;
use crate::tui::widgets::canvas::{BACK_KEY, Canvas, HELP_KEY};
use crate::tui::widgets::form_frame::FormFrame;
use crate::tui::widgets::panel::chip;
use crate::tui::widgets::selection::{Selection, next_of, on_off, step_of};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Theme,
    Inks,
    Pace,
    Confirm,
    Bell,
}

const FIELDS: [Field; 5] = [Field::Theme, Field::Inks, Field::Pace, Field::Confirm, Field::Bell];

impl Field {
    fn label_and_hint(self) -> (&'static str, &'static str) {
        match self {
            Field::Theme => ("Page", "Paper, a night page, or ASCII with no colour at all."),
            Field::Inks => (
                "Colour-blind inks",
                "Blue, orange, grey and pink. Every box has its owner's mark either way.",
            ),
            Field::Pace => (
                "Computer's pace",
                "How quickly its lines appear. Space skips the wait at any pace.",
            ),
            Field::Bell => ("Bell", "Rings when your turn comes at a network table."),
            Field::Confirm => {
                ("Second press", "A line needs a second press or click, against slips.")
            }
        }
    }

    fn value(self, settings: &Settings) -> &'static str {
        match self {
            Field::Theme => match settings.theme {
                Theme::Paper => "Paper",
                Theme::Night => "Night",
                Theme::Ascii => "ASCII",
            },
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

#[derive(Default)]
pub struct SettingsForm {
    selection: Selection,
}

impl Screen for SettingsForm {
    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let keys = [("↑↓", "choose", None), ("←→", "change", None), HELP_KEY, BACK_KEY];
        let Some(frame) = FormFrame::draw(canvas, "Settings", &keys) else { return };
        for (index, field) in FIELDS.into_iter().enumerate() {
            let (area, value) = (row(frame.body, 2 * index as u16), field.value(&context.settings));
            let room = self.selection.field(canvas, area, index, field.label_and_hint().0, value);
            if field == Field::Inks {
                Ink::ALL
                    .into_iter()
                    .zip('1'..)
                    .fold(room, |room, (ink, mark)| chip(canvas, room, ink, mark));
            }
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
