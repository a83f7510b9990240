//! Something to practise, and what comes after it.

use jiff::civil::Date;

use super::exercise::{Exercise, Standard};
use super::lessons::LESSONS;
use super::progress::Progress;
use super::puzzle::{Grade, daily_puzzle, puzzle};
use crate::engine::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    Lesson {
        lesson: usize,
        step: usize,
    },
    Puzzle(Grade),
    Daily(Date),
    /// The game as it stood before one of the learner's own mistakes.
    Mistake(Game),
}

impl Task {
    pub fn latest_mistake(progress: &Progress) -> Option<Task> {
        progress.mistakes.last().cloned().map(Task::Mistake)
    }

    /// `seed` chooses among the puzzles of a grade. `None` if there is nothing left to draw.
    pub fn exercise(&self, seed: u64) -> Option<Exercise> {
        match *self {
            Task::Lesson { lesson, step } => LESSONS.get(lesson)?.steps.get(step)?.exercise(),
            Task::Puzzle(grade) => Exercise::new(&puzzle(grade, seed), Standard::Result),
            Task::Daily(date) => Exercise::new(&daily_puzzle(date), Standard::Result),
            Task::Mistake(ref game) => Exercise::new(game, Standard::Result),
        }
    }

    /// Of the puzzles that are counted by grade.
    pub fn grade(&self) -> Option<Grade> {
        if let Task::Puzzle(grade) = *self { Some(grade) } else { None }
    }

    pub fn is_last_lesson_step(&self) -> bool {
        matches!(*self, Task::Lesson { lesson, step } if lesson + 1 == LESSONS.len() && step + 1 == LESSONS[lesson].steps.len())
    }

    pub fn mark_done(&self, progress: &mut Progress) {
        match *self {
            Task::Lesson { lesson, step } if step + 1 == LESSONS[lesson].steps.len() => {
                progress.lessons_done.insert(LESSONS[lesson].id.to_owned());
            }
            Task::Lesson { .. } => {}
            Task::Puzzle(grade) => {
                let solved = progress.puzzles_solved.entry(grade.keyword().to_owned()).or_default();
                *solved = solved.saturating_add(1);
            }
            Task::Daily(date) => progress.daily_solved = Some(date.to_string()),
            Task::Mistake(ref game) => progress.mistakes.retain(|kept| kept != game),
        }
    }

    pub fn next(&self, progress: &Progress) -> Option<Task> {
        match *self {
            Task::Lesson { lesson, step } if step + 1 < LESSONS[lesson].steps.len() => {
                Some(Task::Lesson { lesson, step: step + 1 })
            }
            Task::Lesson { lesson, .. } if lesson + 1 < LESSONS.len() => {
                Some(Task::Lesson { lesson: lesson + 1, step: 0 })
            }
            Task::Lesson { .. } => Some(Task::Puzzle(Grade::Gentle)),
            Task::Daily(_) => Some(Task::Puzzle(Grade::Tricky)),
            Task::Puzzle(grade) => Some(Task::Puzzle(grade)),
            Task::Mistake(_) => Task::latest_mistake(progress),
        }
    }
}
