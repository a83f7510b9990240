//! What a web page asks of the coach. Nothing is remembered from one request to the next, so a lesson
//! or a review outlives a reload, and a restart of the host.

mod exercise;
mod finished;
mod hint;
mod play_out;
mod practice;
mod remark;
mod retry;
mod review;
mod studies;
mod task_name;

use std::sync::Arc;

use axum::response::Response;
use serde::Deserialize;
#[cfg(test)]
pub use {
    finished::GameRow,
    practice::Practice,
    review::WordedReview,
    studies::{Studies, Suggestion},
};

use self::finished::GameToReview;
use self::practice::{Action, Bookmark};
use self::task_name::TaskName;
use super::connection::{Asker, Role};
use super::responses::{Declined, Packed};
use super::room::Pass;
use super::table::{BrowserLink, LinkId};
use crate::coach::Learner;
use crate::driver::{Coaching, Searcher};
use crate::net::protocol::room::VisitorId;
use crate::present::Catalogue;
use crate::store::Text;

/// The body of a POST to `coach`.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CoachRequest {
    /// The page's link, if it is at a table.
    #[cfg_attr(test, ts(as = "Option<String>"))]
    link: Option<Text<LinkId>>,
    #[serde(default)]
    pass: Pass,
    question: Question,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Question {
    /// These two are about the game on the link.
    Hint,
    NextStep,
    /// A row for each, for a list.
    Describe {
        games: Vec<GameToReview>,
    },
    /// As far as the coach has got.
    Review {
        game: GameToReview,
    },
    /// These two name a step of that review.
    PlayOut {
        game: GameToReview,
        step: usize,
    },
    Retry {
        game: GameToReview,
        step: usize,
    },
    Studies,
    Begin {
        task: TaskName,
    },
    Practise {
        #[cfg_attr(test, ts(type = "object"))]
        bookmark: Bookmark,
        action: Action,
    },
}

/// Someone whom the coach may work for: they have a place at a table, or the room has let them in.
struct Pupil<'a> {
    asker: &'a Asker,
    link: Option<Arc<BrowserLink>>,
    /// `None` where their progress cannot be kept.
    visitor: Option<VisitorId>,
    learner: Learner,
}

impl<'a> Pupil<'a> {
    fn admit(asker: &'a Asker, link: Option<LinkId>, pass: &Pass) -> Result<Pupil<'a>, Declined> {
        let link = link.and_then(|id| asker.connection.links.find(id).ok());
        let link = link.filter(|link| link.has_place());
        let caller = pass.caller(asker);
        let (visitor, learner) = match asker.room().map(|room| room.learner(caller)) {
            Some(Ok(learner)) => (caller.visitor, learner),
            _ if link.is_some() => (None, Learner::default()),
            Some(Err(refusal)) => return Err(refusal.into()),
            None => return Err(Declined::Gone),
        };
        Ok(Pupil { asker, link, visitor, learner })
    }

    fn words(&self) -> &'static Catalogue {
        self.asker.words
    }

    fn coaching(&self) -> &Coaching {
        &self.asker.connection.coaching
    }

    async fn work<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> Result<T, Declined> + Send + 'static,
    ) -> Result<T, Declined> {
        self.coaching().work(self.asker.from, job).await?
    }

    async fn search<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Searcher) -> Result<T, Declined> + Send + 'static,
    ) -> Result<T, Declined> {
        self.coaching().search(self.asker.from, job).await?
    }
}

pub async fn answer(asker: &Asker, request: CoachRequest) -> Result<Response, Declined> {
    let pupil = Pupil::admit(asker, request.link.map(|link| link.0), &request.pass)?;
    // In a crowd a search waits for longer than a connection is otherwise given.
    asker.connection.take_role(Role::Spare);
    let answer: Packed = match request.question {
        Question::Hint => hint::at_the_table(&pupil).await?,
        Question::NextStep => studies::next_step(&pupil).await?,
        Question::Describe { games } => finished::describe(&pupil, games).await?,
        Question::Review { game } => review::so_far(&pupil, game).await?,
        Question::PlayOut { game, step } => play_out::of_a_mistake(&pupil, game, step).await?,
        Question::Retry { game, step } => retry::begin(&pupil, game, step).await?,
        Question::Studies => studies::overview(&pupil).await?,
        Question::Begin { task } => exercise::begin(&pupil, task).await?,
        Question::Practise { bookmark: Bookmark::Exercise(bookmark), action } => {
            exercise::go_on(&pupil, bookmark, action).await?
        }
        Question::Practise { bookmark: Bookmark::Retry(bookmark), action } => {
            retry::go_on(&pupil, bookmark, action).await?
        }
    };
    Ok(answer.response(&asker.headers))
}
