//! The list of lessons, and the list of puzzles with your record so far.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use ratatui::style::Style;

use super::practice::{Practice, Task};
use super::{Next, Screen};
use crate::ai::Level;
use crate::coach::{Grade, LESSONS};
use crate::store::{Progress, Results};
use crate::tui::app::Context;
use crate::tui::canvas::{BACK_KEY, Canvas, HELP_KEY, after, below};
use crate::tui::card::{Card, Choice};
use crate::tui::command::Command;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Lessons,
    Puzzles,
}

pub struct School {
    subject: Subject,
    progress: Progress,
    choice: Choice,
    warning: Option<String>,
}

impl School {
    pub fn new(subject: Subject, context: &Context) -> School {
        let loaded = Progress::load(&context.home);
        let warning = loaded
            .as_ref()
            .err()
            .map(|error| format!("Progress is not being kept. Mend or delete {error}"));
        let progress = loaded.unwrap_or_default();
        let next_lesson =
            LESSONS.iter().position(|lesson| !progress.lessons_done.contains(lesson.id));
        let choice = Choice(next_lesson.filter(|_| subject == Subject::Lessons).unwrap_or(0));
        School { subject, progress, choice, warning }
    }

    /// Each entry's name, how it stands, and what it opens.
    fn entries(&self) -> Vec<(String, String, Option<Task>)> {
        let (progress, done) =
            (&self.progress, |is_done| if is_done { "done" } else { "" }.to_owned());
        if self.subject == Subject::Lessons {
            let entry = |lesson: usize| {
                let name = format!("{}. {}", lesson + 1, LESSONS[lesson].title);
                (
                    name,
                    done(progress.lessons_done.contains(LESSONS[lesson].id)),
                    Some(Task::Lesson { lesson, step: 0 }),
                )
            };
            return (0..LESSONS.len()).map(entry).collect();
        }
        let today = Timestamp::now().to_zoned_datetime(TimeZone::system()).date();
        let mut entries = vec![(
            "Today's puzzle".to_owned(),
            done(progress.daily_solved == Some(today.to_string())),
            Some(Task::Daily(today)),
        )];
        for grade in Grade::ALL {
            let solved = progress.puzzles_solved.get(&format!("{grade:?}").to_lowercase());
            entries.push((
                format!("{grade:?}"),
                solved.map(|count| format!("{count} solved")).unwrap_or_default(),
                Some(Task::Puzzle(grade)),
            ));
        }
        let latest = progress.mistakes().next_back().cloned().map(Task::Mistake);
        entries.push((
            "Your own mistakes".to_owned(),
            format!("{} waiting", progress.mistakes().count()),
            latest,
        ));
        entries
    }
}

impl Screen for School {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let keys =
            [("↑↓", "choose", None), ("Enter", "begin", Some(Command::Enter)), HELP_KEY, BACK_KEY];
        let (heading, hint) = match self.subject {
            Subject::Lessons => {
                ("Lessons", "Each is played on the page, and takes a minute or so.")
            }
            Subject::Puzzles => (
                "Puzzles",
                "They assume the lessons. Review a game to turn your mistakes into puzzles.",
            ),
        };
        let Some(card) = Card::draw(canvas, heading, &keys) else { return };
        let mut area = card.body;
        for (index, (name, standing, _)) in self.entries().iter().enumerate() {
            let room = self.choice.item(canvas, area, index);
            canvas.write(room, name, Style::new());
            canvas.write(after(room, 33), standing, canvas.palette.pencil());
            area = below(area, 1);
        }
        if self.subject == Subject::Puzzles {
            area = after(below(area, 1), 2);
            canvas.write(area, "Your games against   won  drawn  lost", Style::new().bold());
            for level in Level::ALL {
                area = below(area, 1);
                let Results { won, drawn, lost } =
                    self.progress.results.get(level.keyword()).copied().unwrap_or_default();
                canvas.write(
                    area,
                    &format!("{level:<18}{won:>6}{drawn:>7}{lost:>6}"),
                    Style::new(),
                );
            }
        }
        card.note(canvas, hint, self.warning.as_deref());
    }

    fn handle(&mut self, command: Command, _: &mut Context) -> Next {
        let mut entries = self.entries();
        self.choice.follow(command, entries.len());
        match command {
            Command::Enter | Command::Space | Command::Pick(_) => entries
                .swap_remove(self.choice.0)
                .2
                .and_then(Practice::new)
                .map_or(Next::Stay, Next::open),
            Command::Back | Command::Leave => Next::Close,
            _ => Next::Stay,
        }
    }

    fn uncovered(&mut self, context: &Context) {
        let choice = self.choice;
        *self = School::new(self.subject, context);
        if self.subject == Subject::Puzzles {
            self.choice = choice;
        }
    }
}
