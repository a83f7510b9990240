//! The list of lessons, and the list of puzzles.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use ratatui::style::Style;

use crate::coach::{Grade, LESSONS, Progress, Task};
use crate::present::Catalogue;
use crate::store::{Problem, load_progress_with_warning};
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::screen::{Destination, Next, Screen, Subject};
use crate::tui::widgets::area::{after, below};
use crate::tui::widgets::canvas::{BACK_KEY, Canvas, HELP_KEY};
use crate::tui::widgets::form_frame::FormFrame;
use crate::tui::widgets::selection::Selection;

pub struct LearnMenu {
    subject: Subject,
    progress: Progress,
    selection: Selection,
    warning: Option<String>,
}

impl LearnMenu {
    pub fn new(subject: Subject, context: &Context) -> LearnMenu {
        let (progress, warning) = match load_progress_with_warning(&context.home) {
            Ok(loaded) => (loaded.value, loaded.warning.map(|warning| warning.to_string())),
            Err(error) => {
                let is_damaged = matches!(error.problem, Problem::Damaged(_));
                let advice = if is_damaged { "Mend or delete " } else { "" };
                (Progress::default(), Some(format!("Progress is not being kept. {advice}{error}")))
            }
        };
        let selection =
            Selection(progress.next_lesson().filter(|_| subject == Subject::Lessons).unwrap_or(0));
        LearnMenu { subject, progress, selection, warning }
    }

    /// Each entry's name, how it stands, and what it opens.
    fn entries(&self, words: &Catalogue) -> Vec<(String, String, Option<Task>)> {
        let (progress, done) =
            (&self.progress, |is_done| if is_done { "done" } else { "" }.to_owned());
        if self.subject == Subject::Lessons {
            let entry = |lesson: usize| {
                let name = format!("{}. {}", lesson + 1, words.lesson_title(lesson));
                (
                    name,
                    done(progress.has_done_lesson(lesson)),
                    Some(Task::Lesson { lesson, step: 0 }),
                )
            };
            return (0..LESSONS.len()).map(entry).collect();
        }
        let today = Timestamp::now().to_zoned_datetime(TimeZone::system()).date();
        let mut entries = vec![(
            "Today's puzzle".to_owned(),
            done(progress.has_solved_daily(today)),
            Some(Task::Daily(today)),
        )];
        for grade in Grade::ALL {
            let solved = match progress.solved(grade) {
                0 => String::new(),
                count => format!("{count} solved"),
            };
            entries.push((words.grade(grade), solved, Some(Task::Puzzle(grade))));
        }
        let latest = Task::latest_mistake(progress);
        entries.push((
            "Your own mistakes".to_owned(),
            format!("{} waiting", progress.mistakes.len()),
            latest,
        ));
        entries
    }
}

impl Screen for LearnMenu {
    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let keys =
            [("↑↓", "choose", None), ("Enter", "begin", Some(Command::Enter)), HELP_KEY, BACK_KEY];
        let (heading, hint) = match self.subject {
            Subject::Lessons => {
                ("Lessons", "Each is played on the page, and takes a minute or so.")
            }
            Subject::Puzzles => (
                "Puzzles",
                "Do the lessons first. Review a game to turn your mistakes into puzzles.",
            ),
        };
        let Some(frame) = FormFrame::draw(canvas, heading, &keys) else { return };
        let (mut area, entries) = (frame.body, self.entries(canvas.words));
        let step = if usize::from(area.height) >= 2 * entries.len() { 2 } else { 1 };
        for (index, (name, standing, _)) in entries.iter().enumerate() {
            let room = self.selection.item(canvas, area, index);
            canvas.write(room, name, Style::new().bold());
            canvas.write(after(room, 33), standing, canvas.palette.pencil());
            area = below(area, step);
        }
        frame.note(canvas, hint, self.warning.as_deref());
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Next {
        let mut entries = self.entries(context.words);
        self.selection.follow(command, entries.len());
        match command {
            Command::Enter | Command::Space | Command::Pick(_) => entries
                .swap_remove(self.selection.0)
                .2
                .and_then(Destination::practice)
                .map_or(Next::Stay, Next::Open),
            Command::Back | Command::Leave => Next::Close,
            _ => Next::Stay,
        }
    }

    fn on_return(&mut self, context: &Context) {
        let (selection, done) = (self.selection, self.progress.lessons_done.len());
        *self = LearnMenu::new(self.subject, context);
        // It moves on only to the lesson after those that have just been done.
        if self.progress.lessons_done.len() == done || self.progress.next_lesson().is_none() {
            self.selection = selection;
        }
    }
}
