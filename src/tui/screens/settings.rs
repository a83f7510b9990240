//! Preferences. Each takes effect, and is saved, as it is changed.

use super::{Next, Screen};
use crate::store::{Pace, Settings, Theme};
use crate::table::Ink;
use crate::tui::app::Context;
use crate::tui::canvas::{BACK_KEY, Canvas, HELP_KEY, row};
use crate::tui::card::{Card, Choice, next_of, on_off, step_of};
use crate::tui::command::Command;
use crate::tui::panel::chip;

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

    fn value(self, settings: &Settings) -> String {
        match self {
            Field::Theme if settings.theme == Theme::Ascii => "ASCII".to_owned(),
            Field::Theme => format!("{:?}", settings.theme),
            Field::Inks => on_off(settings.colour_blind_inks).to_owned(),
            Field::Pace => format!("{:?}", settings.pace),
            Field::Confirm => on_off(settings.confirm_lines).to_owned(),
            Field::Bell => on_off(settings.bell).to_owned(),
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
    choice: Choice,
}

impl Screen for SettingsForm {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let keys = [("↑↓", "choose", None), ("←→", "change", None), HELP_KEY, BACK_KEY];
        let Some(card) = Card::draw(canvas, "Settings", &keys) else { return };
        for (index, field) in FIELDS.into_iter().enumerate() {
            let (area, value) = (row(card.body, 2 * index as u16), field.value(&context.settings));
            let room = self.choice.field(canvas, area, index, field.label_and_hint().0, &value);
            if field == Field::Inks {
                Ink::ALL
                    .into_iter()
                    .zip('1'..)
                    .fold(room, |room, (ink, mark)| chip(canvas, room, ink, mark));
            }
        }
        card.note(
            canvas,
            FIELDS[self.choice.0].label_and_hint().1,
            context.settings_trouble.as_deref(),
        );
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Next {
        self.choice.follow(command, FIELDS.len());
        if let Some(step) = step_of(command).or((command == Command::Enter).then_some(1)) {
            let shown = context.settings.clone();
            context.change_settings(|settings| FIELDS[self.choice.0].turn(settings, &shown, step));
        }
        if matches!(command, Command::Back | Command::Leave) { Next::Close } else { Next::Stay }
    }
}
