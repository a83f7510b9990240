//! What there is to learn, how far someone has got, and what they might do next.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::Serialize;

use super::Pupil;
use super::task_name::{TaskLink, TaskName};
use crate::ai::Level;
use crate::coach::{Course, Difficulty, Idea, Learner, NextStep, Task};
use crate::present::Catalogue;
use crate::web::responses::{Declined, Packed};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Studies {
    courses: Vec<Shelf>,
    drills: Shelf,
    puzzles: Vec<Study>,
    next_lesson: Option<TaskLink>,
    /// For each level, whether they have beaten it with no hint or undo.
    beaten: Vec<bool>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shelf {
    name: Option<String>,
    about: String,
    studies: Vec<Study>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Study {
    #[serde(flatten)]
    link: TaskLink,
    standing: Option<String>,
    is_done: bool,
}

/// After a lost game against the computer.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Suggestion {
    #[serde(flatten)]
    link: TaskLink,
    why: String,
}

fn link(label: String, task: &Task) -> Option<TaskLink> {
    Some(TaskLink { label, task: TaskName::of(task)? })
}

impl Studies {
    fn of(words: &Catalogue, learner: &Learner) -> Studies {
        let (progress, person) = (learner.progress(), &learner.person);
        let lesson_link = |lesson: usize| {
            let label = format!("{}. {}", lesson + 1, words.lesson_title(lesson));
            link(label, &Task::Lesson { lesson, step: 0 })
        };
        let lesson = |lesson| {
            let is_done = progress.has_done_lesson(lesson);
            Some(Study { link: lesson_link(lesson)?, standing: None, is_done })
        };
        let course = |course: Course| Shelf {
            name: Some(words.course(course)),
            about: words.about_course(course),
            studies: course.lessons().filter_map(lesson).collect(),
        };
        let drills = |idea| {
            let link = link(words.idea_name(idea), &Task::drills_on(idea))?;
            let standing = person.has_drilled(idea).then(|| words.rung(person.rung(idea)));
            Some(Study { link, standing, is_done: false })
        };
        let puzzle = |difficulty| {
            let link = link(words.difficulty(difficulty), &Task::Puzzle(difficulty))?;
            Some(Study {
                link,
                standing: words.puzzles_solved(person.solved(difficulty)),
                is_done: false,
            })
        };
        let today = Timestamp::now().to_zoned_datetime(TimeZone::system()).date();
        let daily = link(words.todays_puzzle(), &Task::Daily(today)).map(|link| Study {
            link,
            standing: None,
            is_done: progress.has_solved_daily(today),
        });
        Studies {
            courses: [Course::First, Course::Second].map(course).into(),
            drills: Shelf {
                name: None,
                about: words.about_drills(),
                studies: Idea::all().filter_map(drills).collect(),
            },
            puzzles: daily
                .into_iter()
                .chain(Difficulty::ALL.into_iter().filter_map(puzzle))
                .collect(),
            next_lesson: progress.next_lesson().and_then(lesson_link),
            beaten: Level::LADDER.map(|level| person.has_beaten(level)).into(),
        }
    }
}

pub(super) async fn overview(pupil: &Pupil<'_>) -> Result<Packed, Declined> {
    let (words, learner) = (pupil.words(), pupil.learner.clone());
    pupil.work(move || Ok(Packed::json(&Studies::of(words, &learner)))).await
}

pub(super) async fn next_step(pupil: &Pupil<'_>) -> Result<Packed, Declined> {
    let seen = pupil.link.as_ref().and_then(|link| link.seen()).ok_or(Declined::Gone)?;
    let (words, progress) = (pupil.words(), pupil.learner.progress());
    let suggestion = move || {
        let (idea, task, why) = match NextStep::after(&seen.state().record, &progress)? {
            NextStep::Study(idea) => (idea, Task::lesson_on(idea), words.lesson_would_help()),
            NextStep::Drill(idea) => (idea, Task::drills_on(idea), words.drills_would_help()),
            // The table offers the levels itself.
            NextStep::Climb(_) => return None,
        };
        Some(Suggestion { link: link(words.idea_name(idea), &task)?, why })
    };
    pupil.work(move || Ok(Packed::json(&Vec::from_iter(suggestion())))).await
}
