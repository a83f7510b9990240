//! A position that is played with the coach, as the web page shows it: an exercise, or a game tried again.

use serde::{Deserialize, Serialize};

use super::exercise::ExerciseBookmark;
use super::hint::WordedHint;
use super::play_out::PlayOut;
use super::remark::Remark;
use super::retry::RetryBookmark;
use super::task_name::TaskName;
use crate::engine::Line;
use crate::store::Text;
use crate::web::sheet::{Diagram, Sheet};

/// How far it has got. The page sends this back unread with its next action.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Bookmark {
    Exercise(ExerciseBookmark),
    Retry(RetryBookmark),
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Action {
    /// Show it as it stands. After a wrong try, that is as it stood before.
    Show,
    Draw {
        #[cfg_attr(test, ts(as = "String"))]
        line: Text<Line>,
    },
    Answer {
        number: i32,
    },
    Hint,
    /// In a game that is tried again, go back to where that began.
    StartOver,
    /// The page has been read, or is being left.
    Leave,
}

/// What is wanted of the learner.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Wanted {
    Line,
    Number,
    Reading,
    AnotherTry,
    /// It has been passed.
    NextTask,
    /// The game that was tried again is over.
    Nothing,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Practice {
    #[cfg_attr(test, ts(type = "object"))]
    pub bookmark: Bookmark,
    pub heading: String,
    pub sheet: Sheet,
    pub learner: usize,
    /// Lines that the page first draws one by one.
    pub to_watch: Option<Showing>,
    pub wanted: Wanted,
    pub status: String,
    pub remarks: Vec<Remark>,
    pub diagram: Diagram,
    /// Whether the chains are what there is to see.
    pub turns_chains_on: bool,
    pub hint: Option<WordedHint>,
    pub play_out: Option<PlayOut>,
    pub next: Option<TaskName>,
    /// A lesson's drills, or a drill's lesson.
    pub companion: Option<TaskName>,
    pub may_start_over: bool,
    /// Whether the host wants to hear that it has been left.
    pub counts_leaving: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Showing {
    /// How many lines are on the page before the first.
    pub lines_before: usize,
    pub status: String,
    pub remarks: Vec<Remark>,
}
