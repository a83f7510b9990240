//! What the web page calls a lesson, a drill or a puzzle.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::coach::{DRILLS_IN_A_SET, Difficulty, Idea, LESSONS, Task};
use crate::store::Text;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum TaskName {
    Lesson {
        lesson: String,
        step: usize,
    },
    Drill {
        idea: String,
        number: usize,
    },
    Puzzle {
        difficulty: String,
    },
    Daily {
        #[cfg_attr(test, ts(as = "String"))]
        date: Text<Date>,
    },
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TaskLink {
    pub label: String,
    pub task: TaskName,
}

impl TaskName {
    /// `None` for a mistake of one's own, which a browser tries again from its review instead.
    pub fn of(task: &Task) -> Option<TaskName> {
        Some(match *task {
            Task::Lesson { lesson, step } => {
                TaskName::Lesson { lesson: LESSONS[lesson].id.to_owned(), step }
            }
            Task::Drill { idea, number } => {
                TaskName::Drill { idea: idea.keyword().to_owned(), number }
            }
            Task::Puzzle(difficulty) => {
                TaskName::Puzzle { difficulty: difficulty.keyword().to_owned() }
            }
            Task::Daily(date) => TaskName::Daily { date: Text(date) },
            Task::Mistake(_) => return None,
        })
    }

    /// `None` if there is no such task.
    pub fn task(&self) -> Option<Task> {
        match self {
            TaskName::Lesson { lesson, step } => {
                let lesson = LESSONS.iter().position(|known| known.id == lesson)?;
                (*step < LESSONS[lesson].steps.len())
                    .then_some(Task::Lesson { lesson, step: *step })
            }
            TaskName::Drill { idea, number } => {
                let idea = Idea::all().find(|known| known.keyword() == idea)?;
                (1..=DRILLS_IN_A_SET)
                    .contains(number)
                    .then_some(Task::Drill { idea, number: *number })
            }
            TaskName::Puzzle { difficulty } => Difficulty::ALL
                .into_iter()
                .find(|known| known.keyword() == difficulty)
                .map(Task::Puzzle),
            TaskName::Daily { date } => (date.0.year() > 0).then_some(Task::Daily(date.0)),
        }
    }
}
