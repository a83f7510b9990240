//! The list of lessons, and the list of puzzles.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::coach::{Grade, LESSONS, Progress, Task};
use crate::present::Catalogue;
use crate::store::{Problem, load_progress_with_warning};
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::screen::{Destination, Next, Outcome, Screen, Subject};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::form_frame::FormFrame;
use crate::tui::widgets::selection::{Selection, entry};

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
    fn offers(&self, _: &Context) -> Vec<Offer> {
        Selection::offers_with([Offer::called(Command::Enter, "begin")])
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let (heading, hint) = match self.subject {
            Subject::Lessons => {
                ("Lessons", "Each is played on the page, and takes a minute or so.")
            }
            Subject::Puzzles => (
                "Puzzles",
                "Do the lessons first. Review a game to turn your mistakes into puzzles.",
            ),
        };
        let Some(frame) = FormFrame::draw(canvas, heading) else { return };
        let rows = self.entries(canvas.words).into_iter().map(|(name, standing, _)| {
            entry(canvas.palette, &name, 33, &standing).starting_a_group_if(true)
        });
        let rows = rows.collect();
        self.selection.draw(canvas, frame.body, rows);
        frame.note(canvas, hint, self.warning.as_deref());
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Outcome {
        let mut entries = self.entries(context.words);
        self.selection.follow(command, entries.len());
        if !matches!(command, Command::Enter | Command::Pick(_)) {
            return Ok(Next::Stay);
        }
        let (_, _, task) = entries.swap_remove(self.selection.0);
        let practice = task.and_then(Destination::practice);
        Ok(Next::Open(practice.ok_or("None is waiting. Review a game to find your mistakes")?))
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
