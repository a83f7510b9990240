//! What the people at the table choose to do.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::World;
use super::counts::Tried;
use crate::ai::normal_line;
use crate::table::{Action, Kind, Phase, Request, Shift, TablePlan, View};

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
        } else if self.wants_another_game(view) {
            self.between_games()?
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
        self.counts.add(Tried::ChangesBegun, u64::from(request == Request::BeginChange));
        self.counts.add(Tried::SeatsAdded, u64::from(request == Request::AddSeat));
        Some(request)
    }

    fn wants_another_game(&self, view: &View) -> bool {
        view.state.phase == Phase::Over
            && self.disk.record() == view.record()
            && self.games_to_come > 0
    }

    /// What a person asks for between games, if anything.
    fn between_games(&mut self) -> Option<Request> {
        use Request::{AddSeat, BeginChange, CancelChange, Rematch};
        match self.random.random_range(0..10) {
            0..4 => Some(Rematch),
            4..7 => Some(BeginChange),
            7 => Some(AddSeat),
            8 => Some(CancelChange),
            _ => None,
        }
    }

    /// The game that whoever is in charge sets up, once this one is over.
    pub fn next_game(&mut self, view: &View) -> Option<Box<TablePlan>> {
        let is_choosing = view.state.is_being_changed && view.may(Action::Rearrange);
        if !is_choosing || !self.wants_another_game(view) || self.random.random_ratio(2, 3) {
            return None;
        }
        let mut plan = Box::new(view.state.plan_for_next_game());
        plan.setup.grid = ["2x1", "3x2"].choose(&mut self.random).unwrap().parse().unwrap();
        Some(plan)
    }

    fn has_everyone(&self, view: &View) -> bool {
        let seated = view.record().players().iter().filter(|player| player.kind == Kind::Guest);
        seated.count() >= self.players.iter().filter(|player| !player.watches).count()
    }

    /// What whoever is in charge does about the table, if anything.
    fn manage(&mut self, view: &View) -> Option<Request> {
        let ink = view.record().players().choose(&mut self.random)?.ink;
        let request = match view.state.phase {
            Phase::Lobby if self.fault(3) => Request::MoveSeat(ink, Shift::Later),
            Phase::Lobby if self.fault(3) => Request::Free(ink),
            Phase::Lobby if view.state.is_being_changed => Request::CancelChange,
            Phase::Lobby if self.fault(20) => Request::BeginChange,
            // Nobody comes for a seat that was added, so the game starts without it.
            Phase::Lobby if self.has_everyone(view) => Request::Start,
            Phase::Playing if self.fault(50) => Request::Pause,
            Phase::Playing if view.may(Request::Cover(ink)) && self.fault(2) => Request::Cover(ink),
            Phase::Playing if self.fault(2) => Request::Uncover(ink),
            Phase::Paused => Request::Resume,
            _ => return None,
        };
        view.may(request).then_some(request)
    }
}
