//! What the people at the table choose to do.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::World;
use crate::ai::normal_line;
use crate::table::{Action, Phase, Request, Shift, TablePlan, View};

impl World<'_> {
    /// Whether a person looks at the table at this step. They always do when the timer is about to.
    pub fn pays_attention(&mut self, is_deadline: bool) -> bool {
        is_deadline || self.random.random_ratio(1, 7)
    }

    /// What a person does next, if anything.
    pub fn choose(&mut self, view: &View, is_deadline: bool) -> Option<Request> {
        let request = if let Some(asker) =
            view.take_back_to_answer().filter(|_| self.random.random_ratio(5, 6))
        {
            if self.random.random_ratio(3, 4) {
                Request::AcceptTakeBack(asker)
            } else {
                Request::DeclineTakeBack(asker)
            }
        } else if let Some(request) = self.manage(view) {
            request
        } else if self.fault(if is_deadline { 6 } else { 25 }) {
            Request::TakeBack
        } else if self.fault(if is_deadline { 100 } else { 300 }) {
            Request::Resign(view.seat_to_resign()?)
        } else {
            Request::Draw(normal_line(view.record().game().position(), &mut self.random)?)
        };
        view.may(request).then(|| self.ledger.note_request(view, request))?;
        Some(request)
    }

    /// The game that whoever is in charge sets up, once this one is over.
    pub fn next_game(&mut self, view: &View) -> Option<Box<TablePlan>> {
        let is_due = view.may(Action::Rearrange)
            && view.state.phase == Phase::Over
            && self.disk.record() == view.record()
            && self.games_to_come > 0;
        if !is_due {
            return None;
        }
        let mut plan = Box::new(view.state.plan_for_next_game());
        plan.setup.grid = ["2x1", "3x2"].choose(&mut self.random).unwrap().parse().unwrap();
        Some(plan)
    }

    /// What whoever is in charge does about the table, if anything.
    fn manage(&mut self, view: &View) -> Option<Request> {
        let ink = view.record().players().choose(&mut self.random)?.ink;
        let request = match view.state.phase {
            Phase::Lobby if self.fault(3) => Request::MoveSeat(ink, Shift::Later),
            Phase::Lobby if self.fault(3) => Request::Free(ink),
            Phase::Lobby if view.state.open_seats().next().is_none() => Request::Start,
            Phase::Playing if self.fault(50) => Request::Pause,
            Phase::Playing if view.may(Request::Cover(ink)) && self.fault(2) => Request::Cover(ink),
            Phase::Playing if self.fault(2) => Request::Uncover(ink),
            Phase::Paused => Request::Resume,
            _ => return None,
        };
        view.may(request).then_some(request)
    }
}
