//! After a game against the computer: the next level, or a lesson that would help.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Awaited, Play};
use crate::coach::{NextStep, Task};
use crate::table::{Phase, Venue};
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::screen::{Destination, Next, Outcome};
use crate::tui::widgets::canvas::{Canvas, PANEL_ROWS, panel_text};
use crate::tui::widgets::text_row::TextRow;

/// Neither is Enter, which may still be down from taking the last boxes.
fn offer_of(step: NextStep) -> Offer {
    match step {
        NextStep::Climb(_) => {
            Offer::called(Command::Larger, "next level").explained("Play the next level")
        }
        NextStep::Study(_) => {
            Offer::called(Command::Hint, "lesson").explained("Study a lesson that would help")
        }
        NextStep::Drill(_) => {
            Offer::called(Command::Hint, "drills").explained("Do ten drills that would help")
        }
    }
}

impl Play {
    /// Whenever the view has changed.
    pub(super) fn find_next_step(&mut self, context: &Context) {
        let state = &self.view.state;
        if state.phase != Phase::Over || state.rules.venue != Venue::OneKeyboard {
            self.next_step = None;
        } else if self.next_step.is_none() {
            self.next_step = NextStep::after(&state.record, &context.progress());
        }
    }

    pub(super) fn next_step_offer(&self) -> Option<Offer> {
        self.next_step.map(offer_of)
    }

    /// The step that this command takes, if it takes one.
    pub(super) fn next_step_for(&self, command: Command) -> Option<NextStep> {
        self.next_step.filter(|&step| offer_of(step).command() == command)
    }

    pub(super) fn take_next_step(&mut self, step: NextStep, context: &mut Context) -> Outcome {
        let level = match step {
            NextStep::Study(idea) => {
                return Destination::practice(Task::lesson_on(idea), context).map(Next::Open);
            }
            NextStep::Drill(idea) => {
                return Destination::practice(Task::drills_on(idea), context).map(Next::Open);
            }
            NextStep::Climb(level) => level,
        };
        let mut plan = self.view.state.plan_for_next_game();
        // Play, in the menu, keeps up with someone who is climbing from the level that it offers.
        let mut usual = context.settings.setup();
        let is_seated = |kind| plan.setup.entrants.iter().any(|entrant| entrant.kind == kind);
        if usual.entrants.len() == 2 && usual.entrants.iter().all(|entrant| is_seated(entrant.kind))
        {
            usual.set_level(level);
            context.change_settings(|settings| settings.remember(&usual));
        }
        plan.setup.set_level(level);
        self.awaited = Some(Awaited::Answer);
        self.handle.session.rearrange(plan);
        Ok(Next::Stay)
    }

    /// The rows of its panel: a button, and as much about it as `height` allows.
    pub(super) fn next_step_rows(&self, canvas: &Canvas, area: Rect, height: u16) -> Vec<TextRow> {
        let (Some(step), words) = (self.next_step, canvas.words) else { return Vec::new() };
        let (label, about) = match step {
            NextStep::Climb(level) => (format!("Play {level}"), words.what_it_knows(level)),
            NextStep::Study(idea) => (words.idea_name(idea), words.lesson_would_help()),
            NextStep::Drill(idea) => (words.idea_name(idea), words.drills_would_help()),
        };
        let command = offer_of(step).command();
        let key = format!(" {} ", canvas.keymap.key_for(command));
        let button = TextRow::new().button(key, canvas.palette.highlight().bold(), command).button(
            format!(" {label}"),
            Style::new().bold(),
            command,
        );
        let mut rows = vec![button];
        rows.extend(panel_text(area, &[(about, canvas.palette.pencil())]));
        if rows.len() as u16 + PANEL_ROWS > height {
            rows.truncate(usize::from(height > PANEL_ROWS));
        }
        rows
    }
}
