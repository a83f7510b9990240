//! The list of lessons, and the list of puzzles with your record so far.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::ai::Level;
use crate::coach::{Category, Grade, LESSONS, Progress, Results, Task};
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

    fn draw_results(&self, canvas: &mut Canvas, mut area: Rect) {
        let table_row = |name: &str, [unaided, helped, tiny]: [String; 3]| {
            format!("{name:<16}{unaided:^11} {helped:^11} {tiny:^11}")
        };
        let headings = ["Unaided", "Helped", "Tiny page"].map(str::to_owned);
        canvas.write(area, &table_row("Won-drawn-lost", headings), Style::new().bold());
        for level in Level::ALL {
            area = below(area, 1);
            let results = Category::ALL.map(|category| {
                let Results { won, drawn, lost } = self.progress.results_against(level, category);
                format!("{won}-{drawn}-{lost}")
            });
            canvas.write(area, &table_row(&format!("Against {level}"), results), Style::new());
        }
        let key = format!("Helped: a hint or undo. Tiny: under {} boxes.", Category::FEWEST_BOXES);
        canvas.write(below(area, 1), &key, canvas.palette.pencil());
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
                "They assume the lessons. Review a game to turn your mistakes into puzzles.",
            ),
        };
        let Some(frame) = FormFrame::draw(canvas, heading, &keys) else { return };
        let mut area = frame.body;
        for (index, (name, standing, _)) in self.entries(canvas.words).iter().enumerate() {
            let room = self.selection.item(canvas, area, index);
            canvas.write(room, name, Style::new());
            canvas.write(after(room, 33), standing, canvas.palette.pencil());
            area = below(area, 1);
        }
        if self.subject == Subject::Puzzles {
            self.draw_results(canvas, after(below(area, 1), 2));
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
        let selection = self.selection;
        *self = LearnMenu::new(self.subject, context);
        if self.subject == Subject::Puzzles {
            self.selection = selection;
        }
    }
}
