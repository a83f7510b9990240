//! A lesson or a run of puzzles, played on the page.

use std::time::Instant;

use jiff::civil::Date;
use ratatui::style::Style;

use super::{Next, Screen};
use crate::coach::{Exercise, Grade, LESSONS, Stage, Standard, daily_puzzle, puzzle};
use crate::engine::{Game, LineSet};
use crate::store::Progress;
use crate::table::{State, View, Who};
use crate::tui::app::Context;
use crate::tui::canvas::{BACK_KEY, Canvas, HELP_KEY, Key, below};
use crate::tui::command::Command;
use crate::tui::geometry::Desk;
use crate::tui::pen::Pen;
use crate::tui::sheet::Sheet;
use crate::tui::{overlay, panel};

#[derive(Clone)]
pub enum Task {
    Lesson { lesson: usize, step: usize },
    Puzzle(Grade),
    Daily(Date),
    Mistake(Game),
}

impl Task {
    fn exercise(&self) -> Option<Exercise> {
        match self {
            &Task::Lesson { lesson, step } => LESSONS.get(lesson)?.steps.get(step)?.exercise(),
            &Task::Puzzle(grade) => Exercise::new(&puzzle(grade, rand::random()), Standard::Result),
            &Task::Daily(date) => Exercise::new(&daily_puzzle(date), Standard::Result),
            Task::Mistake(game) => Exercise::new(game, Standard::Result),
        }
    }

    /// Its heading, what to do, and what to say once that is done.
    fn words(&self) -> (String, &'static str, &'static str) {
        let (task, moral) =
            ("Your turn, and you can win. The obvious line will not do it.", "That wins.");
        match self {
            &Task::Lesson { lesson, step } => {
                let (title, words) = (LESSONS[lesson].title, &LESSONS[lesson].steps[step]);
                let steps = LESSONS[lesson].steps.len();
                let part = if steps > 1 {
                    format!(" · step {} of {steps}", step + 1)
                } else {
                    String::new()
                };
                (
                    format!("Lesson {} of {}: {title}{part}", lesson + 1, LESSONS.len()),
                    words.task,
                    words.moral,
                )
            }
            Task::Puzzle(grade) => (format!("{grade:?} puzzle"), task, moral),
            Task::Daily(date) => (format!("The puzzle for {date}"), task, moral),
            Task::Mistake(_) => (
                "From one of your games".to_owned(),
                "The game turned here. Find a better line than you drew then.",
                "That is better.",
            ),
        }
    }

    fn note_done(&self, progress: &mut Progress) {
        match self {
            &Task::Lesson { lesson, step } if step + 1 == LESSONS[lesson].steps.len() => {
                progress.lessons_done.insert(LESSONS[lesson].id.to_owned());
            }
            Task::Lesson { .. } => {}
            Task::Puzzle(grade) => {
                let solved =
                    progress.puzzles_solved.entry(format!("{grade:?}").to_lowercase()).or_default();
                *solved = solved.saturating_add(1);
            }
            Task::Daily(date) => progress.daily_solved = Some(date.to_string()),
            Task::Mistake(game) => progress.forget_mistake(game),
        }
    }

    fn next(&self, context: &Context) -> Option<Task> {
        match *self {
            Task::Lesson { lesson, step } if step + 1 < LESSONS[lesson].steps.len() => {
                Some(Task::Lesson { lesson, step: step + 1 })
            }
            Task::Lesson { lesson, .. } => Some(Task::Lesson { lesson: lesson + 1, step: 0 }),
            Task::Puzzle(grade) => Some(Task::Puzzle(grade)),
            Task::Daily(_) => None,
            Task::Mistake(_) => Progress::load(&context.home)
                .ok()?
                .mistakes()
                .next_back()
                .cloned()
                .map(Task::Mistake),
        }
    }
}

pub struct Practice {
    task: Task,
    exercise: Exercise,
    pen: Pen,
    /// When the next line to watch is due.
    next_line_at: Option<Instant>,
    is_noted: bool,
    shows_chains: bool,
    hint: Option<String>,
    notice: Option<String>,
}

impl Practice {
    pub fn new(task: Task) -> Option<Practice> {
        let exercise = task.exercise()?;
        let position = exercise.record.game().position();
        // The ghost starts on the answer only in the very first step, which teaches Enter.
        let is_first = matches!(task, Task::Lesson { lesson: 0, .. });
        let pen = Pen::new(if is_first {
            position
        } else {
            position.after(exercise.right_lines().into_iter().collect::<LineSet>())
        });
        Some(Practice {
            task,
            exercise,
            pen,
            next_line_at: None,
            is_noted: false,
            shows_chains: false,
            hint: None,
            notice: None,
        })
    }

    /// Draws the lines to watch that are due, or all of them, and notes a success.
    fn go_on(&mut self, skip: bool, context: &Context) {
        while self.exercise.stage() == Stage::Showing {
            let due = *self
                .next_line_at
                .get_or_insert_with(|| Instant::now() + (context.pace)(&context.settings));
            if !skip && due > Instant::now() {
                return;
            }
            self.exercise.show_next();
            self.next_line_at = None;
        }
        if self.exercise.stage() == Stage::Passed && !std::mem::replace(&mut self.is_noted, true) {
            let noted = Progress::change(&context.home, |progress| self.task.note_done(progress));
            self.notice =
                noted.err().map(|error| format!("Progress is not being kept: {}", error.problem));
        }
    }

    fn keys(&self) -> Vec<Key> {
        let mut keys = match self.exercise.stage() {
            _ if self.pen.is_typing() => return Pen::TYPING_KEYS.to_vec(),
            Stage::Trying => [
                &Pen::KEYS[..],
                &[Pen::TAKE_KEY, ("i", "hint", Some(Command::Letter('i'))), overlay::KEY],
            ]
            .concat(),
            Stage::Showing => vec![("Space", "skip ahead", Some(Command::Space))],
            Stage::Failed => vec![("Enter", "try again", Some(Command::Enter))],
            Stage::Passed => vec![("Enter", "next", Some(Command::Enter))],
        };
        keys.extend([HELP_KEY, BACK_KEY]);
        keys
    }
}

impl Screen for Practice {
    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let (exercise, (heading, task, moral)) = (&self.exercise, self.task.words());
        let (record, stage) = (&exercise.record, exercise.stage());
        let fit =
            if matches!(self.task, Task::Lesson { .. }) { Desk::fit_with_text } else { Desk::fit };
        let Some(desk) = fit(canvas, record.game().grid()) else { return };
        canvas.write(desk.title, &heading, Style::new().bold());
        let view = View::new(State::new(record.clone()), Who::Keyboard);
        let sheet = Sheet::of(record, view.recent_moves(), canvas.palette.ascii);
        sheet.draw(canvas, &desk.page);
        if self.shows_chains {
            overlay::draw(canvas, &desk.page, record.game());
        }
        if stage == Stage::Trying {
            self.pen.draw(canvas, &desk.page, &sheet, Some(record.player(exercise.learner).ink));
        }

        let mut area = panel::scores(canvas, desk.panel, &view.state);
        let (status, text) = match stage {
            Stage::Passed => ("Well done", moral.to_owned()),
            Stage::Failed => {
                let (got, best) =
                    (record.game().score(exercise.learner), exercise.boxes_with_best_play());
                (
                    "Not quite",
                    format!(
                        "Even with best play after that line, you get {got} of the boxes. You can get {best}."),
                )
            }
            Stage::Showing if exercise.has_gone_wrong() => {
                ("Watch", "That was not the line. Watch what it costs.".to_owned())
            }
            Stage::Showing => ("Right. Watch", task.to_owned()),
            Stage::Trying if exercise.has_had_turn() && self.hint.is_none() => {
                ("Your turn", "Right so far. Now play on for as many boxes as you can: t takes one that is on offer.".to_owned())
            }
            Stage::Trying => ("Your turn", self.hint.clone().unwrap_or_else(|| task.to_owned())),
        };
        area = below(canvas.paragraph(area, &text, Style::new()), 1);
        if self.shows_chains && stage == Stage::Trying {
            overlay::legend(canvas, area, record.game(), exercise.learner);
        }
        match &self.notice {
            _ if self.pen.is_typing() => self.pen.draw_prompt(canvas, desk.status),
            Some(notice) => {
                _ = canvas.write(desk.status, &format!(" {notice} "), canvas.palette.alert())
            }
            None => _ = canvas.write(desk.status, status, Style::new().bold()),
        }
        canvas.keys(desk.keys, &self.keys());
    }

    fn handle(&mut self, command: Command, context: &mut Context) -> Next {
        self.notice = None;
        let is_press = matches!(command, Command::Enter | Command::Space);
        let stage = self.exercise.stage();
        match (command, stage) {
            (Command::Back | Command::Leave, _) if !self.pen.is_typing() => return Next::Close,
            (Command::Letter('o'), _) => self.shows_chains ^= true,
            (Command::Letter('i'), Stage::Trying) => {
                if let Some((line, reason)) = self.exercise.hint() {
                    self.pen.point_at(line);
                    self.hint = Some(reason);
                }
            }
            (_, Stage::Trying) => {
                match self.pen.handle(command, self.exercise.record.game().position(), false) {
                    Ok(Some(line)) => {
                        self.hint = None;
                        self.exercise.attempt(line);
                    }
                    Ok(None) => {}
                    Err(cause) => self.notice = Some(cause),
                }
            }
            (_, Stage::Failed) if is_press => self.exercise.try_again(),
            (_, Stage::Passed) if is_press => {
                return self
                    .task
                    .next(context)
                    .and_then(Practice::new)
                    .map_or(Next::Close, |next| Next::Become(Box::new(next)));
            }
            _ => {}
        }
        self.go_on(is_press && stage == Stage::Showing, context);
        Next::Stay
    }

    fn poll(&mut self, context: &mut Context) {
        self.go_on(false, context);
    }

    fn deadline(&self) -> Option<Instant> {
        self.next_line_at
    }

    fn is_typing(&self) -> bool {
        self.pen.is_typing()
    }
}
