//! The lists of lessons, and those of puzzles and drills.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::coach::{Course, Difficulty, Idea, LESSONS, Person, Progress, Task};
use crate::present::Catalogue;
use crate::store::Problem;
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::screen::{Destination, Next, Outcome, Screen, Subject};
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::form_frame::FormFrame;
use crate::tui::widgets::selection::{Selection, entry};

const STANDING_COLUMN: u16 = 34;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Lessons(Course),
    Puzzles,
    Drills,
}

struct Entry {
    name: String,
    standing: String,
    task: Option<Task>,
}

pub struct LearnMenu {
    subject: Subject,
    tab: Tab,
    progress: Progress,
    learner: Person,
    keeps_mistakes: bool,
    selection: Selection,
    warning: Option<String>,
}

fn done_if(is_done: bool) -> String {
    if is_done { "done" } else { "" }.to_owned()
}

impl LearnMenu {
    pub fn new(subject: Subject, context: &Context) -> LearnMenu {
        let (progress, warning) = match context.user.progress() {
            Ok(loaded) => (loaded.value, loaded.warning.map(|warning| warning.to_string())),
            Err(error) => {
                let is_damaged = matches!(error.problem, Problem::Damaged(_));
                let advice = if is_damaged { "Mend or delete " } else { "" };
                (Progress::default(), Some(format!("Progress is not being kept. {advice}{error}")))
            }
        };
        let learner = context.learner();
        let (tab, selection) = (Tab::Puzzles, Selection::default());
        let keeps_mistakes = context.home().is_ok();
        let mut menu =
            LearnMenu { subject, tab, progress, learner, keeps_mistakes, selection, warning };
        if subject == Subject::Lessons {
            menu.choose_lesson(menu.progress.next_lesson().unwrap_or(0));
        }
        menu
    }

    fn choose_lesson(&mut self, lesson: usize) {
        let course = Course::of(lesson);
        (self.tab, self.selection) =
            (Tab::Lessons(course), Selection(lesson - course.lessons().start));
    }

    fn tabs(&self) -> [Tab; 2] {
        match self.subject {
            Subject::Lessons => [Course::First, Course::Second].map(Tab::Lessons),
            Subject::Puzzles => [Tab::Puzzles, Tab::Drills],
        }
    }

    fn open_tab(&self) -> usize {
        usize::from(self.tab == self.tabs()[1])
    }

    fn entries(&self, words: &Catalogue) -> Vec<Entry> {
        match self.tab {
            Tab::Lessons(course) => {
                course.lessons().map(|lesson| self.lesson(lesson, words)).collect()
            }
            Tab::Puzzles => self.puzzles(words),
            Tab::Drills => Idea::all().map(|idea| self.drills(idea, words)).collect(),
        }
    }

    fn lesson(&self, lesson: usize, words: &Catalogue) -> Entry {
        Entry {
            name: format!("{}. {}", lesson + 1, words.lesson_title(lesson)),
            standing: done_if(self.progress.has_done_lesson(lesson)),
            task: Some(Task::Lesson { lesson, step: 0 }),
        }
    }

    fn drills(&self, idea: Idea, words: &Catalogue) -> Entry {
        let rung = self.learner.has_drilled(idea).then(|| words.rung(self.learner.rung(idea)));
        Entry {
            name: words.idea_name(idea),
            standing: rung.unwrap_or_default(),
            task: Some(Task::drills_on(idea)),
        }
    }

    fn puzzles(&self, words: &Catalogue) -> Vec<Entry> {
        let progress = &self.progress;
        let today = Timestamp::now().to_zoned_datetime(TimeZone::system()).date();
        let mut entries = vec![Entry {
            name: words.todays_puzzle(),
            standing: done_if(progress.has_solved_daily(today)),
            task: Some(Task::Daily(today)),
        }];
        for difficulty in Difficulty::ALL {
            let standing = words.puzzles_solved(progress.solved(difficulty)).unwrap_or_default();
            entries.push(Entry {
                name: words.difficulty(difficulty),
                standing,
                task: Some(Task::Puzzle(difficulty)),
            });
        }
        entries.extend(self.keeps_mistakes.then(|| Entry {
            name: "Your own mistakes".to_owned(),
            standing: format!("{} waiting", progress.mistakes.len()),
            task: Task::latest_mistake(progress),
        }));
        entries
    }
}

impl Screen for LearnMenu {
    fn offers(&self, _: &Context) -> Vec<Offer> {
        let tabs = if self.subject == Subject::Lessons { "course" } else { "puzzles or drills" };
        Selection::offers_with([
            Offer::called(Command::Enter, "begin"),
            Offer::group(&[Command::Left, Command::Right], tabs),
        ])
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let Some(frame) = FormFrame::draw(canvas, "") else { return };
        let [first, second] = self.tabs().map(|tab| match tab {
            Tab::Lessons(course) => canvas.words.course(course),
            Tab::Puzzles => "Puzzles".to_owned(),
            Tab::Drills => "Drills".to_owned(),
        });
        frame.tabs(canvas, &[&first, &second], self.open_tab());
        let rows =
            self.entries(canvas.words).into_iter().map(|Entry { name, standing, .. }| {
                entry(canvas.palette, &name, STANDING_COLUMN, &standing).starting_a_group_if(true)
            });
        let rows = rows.collect();
        self.selection.draw(canvas, frame.body, rows);
        let hint = match self.tab {
            Tab::Lessons(course) => canvas.words.about_course(course),
            Tab::Puzzles if !self.keeps_mistakes => "Do the lessons first.".to_owned(),
            Tab::Puzzles => {
                "Do the lessons first. Review a game to turn your mistakes into puzzles.".to_owned()
            }
            Tab::Drills => canvas.words.about_drills(),
        };
        frame.note(canvas, &hint, self.warning.as_deref());
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Outcome {
        let tab = match command {
            Command::Left | Command::Right => self.tabs()[1 - self.open_tab()],
            Command::OpenTab(index) => self.tabs()[index],
            _ => self.tab,
        };
        if tab != self.tab {
            (self.tab, self.selection) = (tab, Selection::default());
        }
        let mut entries = self.entries(context.words);
        self.selection.follow(command, entries.len());
        if !matches!(command, Command::Enter | Command::Pick(_)) {
            return Ok(Next::Stay);
        }
        let task = entries.swap_remove(self.selection.0).task;
        let task = task.ok_or("None is waiting. Review a game to find your mistakes")?;
        Destination::practice(task, context).map(Next::Open)
    }

    fn on_return(&mut self, context: &Context) {
        let earlier = std::mem::replace(self, LearnMenu::new(self.subject, context));
        (self.tab, self.selection) = (earlier.tab, earlier.selection);
        let is_newly_done = |&lesson: &usize| {
            self.progress.has_done_lesson(lesson) && !earlier.progress.has_done_lesson(lesson)
        };
        if let Some(latest) = (0..LESSONS.len()).rfind(is_newly_done)
            && self.subject == Subject::Lessons
        {
            self.choose_lesson((latest + 1).min(LESSONS.len() - 1));
        }
    }
}
