//! All that a room keeps of one person's learning. A terminal keeps the same in its progress file.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::people::Person;
use super::practice::{Attempt, Task};
use super::progress::Progress;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Learner {
    lessons_done: BTreeSet<String>,
    daily_solved: Option<String>,
    pub person: Person,
}

impl Learner {
    pub fn progress(&self) -> Progress {
        Progress {
            lessons_done: self.lessons_done.clone(),
            daily_solved: self.daily_solved.clone(),
            ..Progress::default()
        }
    }

    pub fn count_task(&mut self, task: &Task, attempt: Attempt) {
        task.credit(&mut self.person, attempt);
        if attempt != Attempt::GivenUp {
            let mut progress = self.progress();
            task.mark_done(&mut progress);
            self.lessons_done = progress.lessons_done;
            self.daily_solved = progress.daily_solved;
        }
    }
}
