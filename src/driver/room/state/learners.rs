//! Each visitor's lessons, drills and ladder.

use jiff::tz::TimeZone;

use super::RoomState;
use crate::coach::{Attempt, Category, GameResult, Learner, Task};
use crate::driver::runner::Time;
use crate::net::limits::MAX_LEARNERS;
use crate::net::protocol::room::{RoomRefusal, VisitorId};
use crate::net::{Caller, TableKey};
use crate::store::{LadderGame, RoomChange, SavedTable};
use crate::table::Record;

impl RoomState {
    pub fn learner(&mut self, time: Time, caller: Caller) -> Result<Learner, RoomRefusal> {
        self.admit(time.steady, caller)?;
        let saved = caller.visitor.and_then(|secret| self.learners.get(&secret));
        Ok(saved.map(|saved| saved.learner.clone()).unwrap_or_default())
    }

    pub fn count_task(&mut self, time: Time, secret: VisitorId, task: &Task, attempt: Attempt) {
        self.change_learner(time, secret, |learner| learner.count_task(task, attempt));
    }

    pub fn note_hint(&mut self, key: TableKey) {
        self.change_table(key, |table| {
            if let Some(ladder) = &mut table.ladder {
                ladder.was_helped = true;
            }
        });
    }

    /// Follows a table from how it was stored to `record`, and counts a game that has just ended.
    pub(super) fn follow_ladder(
        &mut self,
        time: Time,
        key: TableKey,
        record: &Record,
    ) -> Option<LadderGame> {
        let SavedTable { ladder, image, .. } = &self.directory.get(key)?.table;
        let (mut ladder, before) = ((*ladder)?, &image.state.record);
        if record.id != before.id {
            ladder = LadderGame::of(ladder.learner);
        } else if record.len() < before.len() {
            ladder.was_helped = true;
        }
        if record.is_over() && !ladder.is_counted {
            ladder.is_counted = true;
            self.count_result(time, ladder, record);
        }
        Some(ladder)
    }

    fn count_result(&mut self, time: Time, ladder: LadderGame, record: &Record) {
        let Some(result) = GameResult::of(record) else { return };
        let grid = record.game().grid();
        let category = Category::of(grid, ladder.was_helped);
        let today = time.timestamp().to_zoned_datetime(TimeZone::UTC).date();
        self.change_learner(time, ladder.learner, |learner| {
            learner.person.count_result(&result, grid, category, today);
        });
    }

    fn change_learner(&mut self, time: Time, secret: VisitorId, change: impl FnOnce(&mut Learner)) {
        if self.learners.len() >= MAX_LEARNERS && !self.learners.contains_key(&secret) {
            self.forget_a_learner();
        }
        let saved = self.learners.entry(secret).or_default();
        saved.active_at = time.timestamp().as_second();
        change(&mut saved.learner);
        self.effects.changes.push(RoomChange::Learner(secret, Some(Box::new(saved.clone()))));
    }

    /// The one who has been idle longest, and someone with no name before anyone who has one.
    fn forget_a_learner(&mut self) {
        let least_missed = (self.learners.iter())
            .min_by_key(|&(secret, saved)| (self.by_secret.contains_key(secret), saved.active_at));
        if let Some((&secret, _)) = least_missed {
            self.learners.remove(&secret);
            self.effects.changes.push(RoomChange::Learner(secret, None));
        }
    }
}
