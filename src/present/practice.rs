//! The words of lessons and puzzles.

use fluent_bundle::FluentArgs;

use super::catalogue::{Catalogue, message};
use crate::coach::{Exercise, Grade, LESSONS, Stage, Task};
use crate::table::{Name, Record};

/// How an exercise stands, in a few words and in full.
pub struct StageText {
    pub status: String,
    pub detail: String,
}

impl Catalogue {
    pub fn lesson_title(&self, lesson: usize) -> String {
        self.format(&format!("lesson-{}", LESSONS[lesson].id), &FluentArgs::new())
    }

    pub fn grade(&self, grade: Grade) -> String {
        message!(self, PRACTICE_GRADE, "grade" => grade.keyword())
    }

    pub fn task_heading(&self, task: &Task) -> String {
        match *task {
            Task::Lesson { lesson, step } => message!(self, PRACTICE_LESSON,
                "number" => lesson + 1, "lessons" => LESSONS.len(),
                "title" => self.lesson_title(lesson),
                "step" => step + 1, "steps" => LESSONS[lesson].steps.len()),
            Task::Puzzle(grade) => message!(self, PRACTICE_PUZZLE, "grade" => grade.keyword()),
            Task::Daily(date) => message!(self, PRACTICE_DAILY, "date" => date.to_string()),
            Task::Mistake(_) => message!(self, PRACTICE_MISTAKE),
        }
    }

    pub fn stage(&self, task: &Task, stage: Stage) -> StageText {
        let (status, detail) = match stage {
            Stage::FirstTurn => (message!(self, PRACTICE_YOUR_TURN), self.instructions(task)),
            Stage::LaterTurn => {
                (message!(self, PRACTICE_YOUR_TURN), message!(self, PRACTICE_PLAY_ON))
            }
            Stage::ShowingRight => (message!(self, PRACTICE_RIGHT), self.instructions(task)),
            Stage::ShowingWrong => {
                (message!(self, PRACTICE_WRONG), message!(self, PRACTICE_WRONG_DETAIL))
            }
            Stage::Failed { got, best } => (
                message!(self, PRACTICE_FAILED),
                message!(self, PRACTICE_FAILED_DETAIL, "got" => got, "best" => best),
            ),
            Stage::Passed => (message!(self, PRACTICE_PASSED), self.moral(task)),
        };
        StageText { status, detail }
    }

    /// The exercise's game, with its players named "You", "Coach" and so on.
    pub fn exercise_record(&self, exercise: &Exercise) -> Record {
        let mut record = exercise.record.clone();
        let players = record.players().len();
        // Inks are given out from the learner's seat on.
        for player in record.players_mut() {
            let place = player.ink.index();
            player.name = Name::made_up(
                message!(self, PRACTICE_PLAYER, "place" => place, "players" => players),
            );
        }
        record
    }

    fn instructions(&self, task: &Task) -> String {
        match *task {
            Task::Lesson { lesson, step } => self.lesson_text(lesson, "task", step),
            Task::Puzzle(_) | Task::Daily(_) => message!(self, PRACTICE_PUZZLE_TASK),
            Task::Mistake(_) => message!(self, PRACTICE_MISTAKE_TASK),
        }
    }

    fn moral(&self, task: &Task) -> String {
        match *task {
            Task::Lesson { lesson, step } if task.is_last_lesson_step() => {
                format!(
                    "{}\n\n{}",
                    self.lesson_text(lesson, "moral", step),
                    message!(self, PRACTICE_LESSONS_DONE)
                )
            }
            Task::Lesson { lesson, step } => self.lesson_text(lesson, "moral", step),
            Task::Daily(_) => message!(self, PRACTICE_DAILY_DONE),
            Task::Puzzle(_) => message!(self, PRACTICE_PUZZLE_MORAL),
            Task::Mistake(_) => message!(self, PRACTICE_MISTAKE_MORAL),
        }
    }

    fn lesson_text(&self, lesson: usize, attribute: &str, step: usize) -> String {
        let name = format!("lesson-{}.{attribute}-{}", LESSONS[lesson].id, step + 1);
        self.format(&name, &FluentArgs::new())
    }
}
