//! Whom a front end runs for, and so what it can reach.

use std::sync::Arc;

use super::visitor::Visitor;
use crate::ai::Limit;
use crate::coach::{
    Attempt, Contrast, Exercise, Finding, Hint, People, Progress, Review, Rung, Task,
};
use crate::engine::{Game, Line};
use crate::store::{FileError, Home, Loaded, count_task, load_people, load_progress_with_warning};
use crate::table::{Name, Record};

/// Files, ports and bots all need a [`Home`], which a visitor does not have.
#[derive(Clone, Debug)]
pub enum User {
    /// The person whose machine this is.
    Owner(Home),
    Visitor(Arc<Visitor>),
}

impl User {
    pub fn home(&self) -> Option<&Home> {
        match self {
            User::Owner(home) => Some(home),
            User::Visitor(_) => None,
        }
    }

    pub fn visitor(&self) -> Option<&Visitor> {
        match self {
            User::Owner(_) => None,
            User::Visitor(visitor) => Some(visitor),
        }
    }

    pub fn progress(&self) -> Result<Loaded<Progress>, FileError> {
        match self {
            User::Owner(home) => load_progress_with_warning(home),
            User::Visitor(visitor) => {
                Ok(Loaded { value: visitor.learner().progress(), warning: None })
            }
        }
    }

    /// A file that cannot be read gives nobody, and is reported when there is something to count.
    pub fn people(&self, own_name: &Name) -> People {
        match self {
            User::Owner(home) => load_people(home, own_name).unwrap_or_default().value,
            User::Visitor(visitor) => {
                let mut people = People::default();
                *people.person_mut(own_name) = visitor.learner().person;
                people
            }
        }
    }

    pub fn count_task(&self, task: &Task, name: &Name, attempt: Attempt) -> Result<(), FileError> {
        match self {
            User::Owner(home) => count_task(home, task, name, attempt)?,
            User::Visitor(visitor) => visitor.count_task(task, attempt),
        }
        Ok(())
    }
}

/// Searches, which block. The owner's have the machine, and a visitor's wait for the listener's
/// pool, and find nothing if too many are waiting.
impl User {
    pub fn hint(&self, game: Game, limit: &Limit) -> Option<Hint> {
        match self {
            User::Owner(_) => Hint::find(&game, limit),
            User::Visitor(visitor) => visitor.search(move |searcher| searcher.hint(&game))?,
        }
    }

    pub fn play_out(
        &self,
        before: Game,
        better: Line,
        worse: Line,
        limit: &Limit,
    ) -> Option<Contrast> {
        match self {
            User::Owner(_) => Review::play_out(&before, better, worse, limit),
            User::Visitor(visitor) => {
                visitor.search(move |searcher| searcher.contrast(&before, better, worse))?
            }
        }
    }

    pub fn review(&self, record: Record, limit: Limit, found: impl FnMut(Finding)) {
        match self {
            User::Owner(_) => Review::analyse(&record, &limit.time(Review::TIME), found),
            User::Visitor(visitor) => visitor.review(record, limit).iter().for_each(found),
        }
    }

    pub fn exercise(&self, task: Task, rung: Option<Rung>) -> Option<Exercise> {
        let make = move || task.exercise(rand::random(), rung);
        match self {
            User::Owner(_) => make(),
            User::Visitor(visitor) => visitor.work(make)?,
        }
    }
}
