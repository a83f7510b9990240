//! Something to practise, and what comes after it.

use jiff::civil::Date;

use super::drill::{Rung, drill};
use super::exercise::{Exercise, Stage};
use super::idea::Idea;
use super::lessons::LESSONS;
use super::puzzle::{Difficulty, daily_puzzle, puzzle};
use crate::coach::people::Person;
use crate::coach::progress::Progress;
use crate::engine::Game;

pub const DRILLS_IN_A_SET: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    Lesson {
        lesson: usize,
        step: usize,
    },
    /// `number` counts through a set, from 1.
    Drill {
        idea: Idea,
        number: usize,
    },
    Puzzle(Difficulty),
    Daily(Date),
    /// The game as it stood before one of the learner's own mistakes.
    Mistake(Game),
}

/// How a task went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Unaided,
    /// Solved after a wrong try, or a hint.
    Stumbled,
    /// Left after one of those.
    GivenUp,
}

impl Attempt {
    pub fn of_passing(exercise: &Exercise) -> Attempt {
        if exercise.has_stumbled { Attempt::Stumbled } else { Attempt::Unaided }
    }
}

impl Task {
    pub fn lesson_on(idea: Idea) -> Task {
        Task::Lesson { lesson: idea.lesson(), step: 0 }
    }

    pub fn drills_on(idea: Idea) -> Task {
        Task::Drill { idea, number: 1 }
    }

    pub fn latest_mistake(progress: &Progress) -> Option<Task> {
        progress.mistakes.last().cloned().map(Task::Mistake)
    }

    /// How hard it is to be for this learner, if it is a drill.
    pub fn rung_for(&self, learner: &Person) -> Option<Rung> {
        if let Task::Drill { idea, .. } = *self { Some(learner.rung(idea)) } else { None }
    }

    /// `seed` chooses among drills and puzzles. `None` if there is nothing left to draw.
    pub fn exercise(&self, seed: u64, rung: Option<Rung>) -> Option<Exercise> {
        match *self {
            Task::Lesson { lesson, step } => LESSONS.get(lesson)?.steps.get(step)?.exercise(),
            Task::Drill { idea, .. } => Exercise::new(&drill(idea, rung?, seed), idea.goal()),
            Task::Puzzle(difficulty) => Exercise::puzzle(&puzzle(difficulty, seed)),
            Task::Daily(date) => Exercise::puzzle(&daily_puzzle(date)),
            Task::Mistake(ref game) => Exercise::puzzle(game),
        }
    }

    /// That of a lesson or a drill. A puzzle keeps its own until it is solved.
    pub fn idea(&self) -> Option<Idea> {
        match *self {
            Task::Lesson { lesson, .. } => LESSONS[lesson].idea,
            Task::Drill { idea, .. } => Some(idea),
            _ => None,
        }
    }

    /// A lesson's drills, or a drill's lesson.
    pub fn companion(&self) -> Option<Task> {
        match *self {
            Task::Lesson { .. } => self.idea().map(Task::drills_on),
            Task::Drill { idea, .. } => Some(Task::lesson_on(idea)),
            _ => None,
        }
    }

    pub fn ends_a_lesson(&self) -> bool {
        matches!(*self, Task::Lesson { lesson, step } if step + 1 == LESSONS[lesson].steps.len())
    }

    /// Whether it is counted for the person who did it, and not only for the machine.
    pub fn is_personal(&self) -> bool {
        matches!(self, Task::Drill { .. } | Task::Puzzle(_))
    }

    /// Whether leaving it as it stands counts as giving up. Only a drill's rung is lowered by that.
    pub fn is_given_up_at(&self, exercise: &Exercise) -> bool {
        matches!(self, Task::Drill { .. })
            && exercise.has_stumbled
            && exercise.stage() != Stage::Passed
    }

    pub fn credit(&self, person: &mut Person, attempt: Attempt) {
        match *self {
            Task::Drill { idea, .. } => person.count_drill(idea, attempt == Attempt::Unaided),
            Task::Puzzle(difficulty) if attempt != Attempt::GivenUp => {
                person.count_puzzle(difficulty)
            }
            _ => {}
        }
    }

    pub fn mark_done(&self, progress: &mut Progress) {
        match *self {
            Task::Lesson { lesson, .. } if self.ends_a_lesson() => {
                progress.lessons_done.insert(LESSONS[lesson].id.to_owned());
            }
            Task::Lesson { .. } | Task::Drill { .. } => {}
            Task::Puzzle(difficulty) => {
                let solved =
                    progress.puzzles_solved.entry(difficulty.keyword().to_owned()).or_default();
                *solved = solved.saturating_add(1);
            }
            Task::Daily(date) => progress.daily_solved = Some(date.to_string()),
            Task::Mistake(ref game) => progress.mistakes.retain(|kept| kept != game),
        }
    }

    pub fn next(&self, progress: &Progress) -> Option<Task> {
        match *self {
            Task::Lesson { lesson, step } if !self.ends_a_lesson() => {
                Some(Task::Lesson { lesson, step: step + 1 })
            }
            Task::Lesson { lesson, .. } if lesson + 1 < LESSONS.len() => {
                Some(Task::Lesson { lesson: lesson + 1, step: 0 })
            }
            Task::Lesson { .. } | Task::Daily(_) => Some(Task::Puzzle(Difficulty::Tricky)),
            Task::Drill { idea, number } => {
                (number < DRILLS_IN_A_SET).then_some(Task::Drill { idea, number: number + 1 })
            }
            Task::Puzzle(difficulty) => Some(Task::Puzzle(difficulty)),
            Task::Mistake(_) => Task::latest_mistake(progress),
        }
    }
}
