//! People, who visit, play, dawdle, resign, ask for rematches and walk out.

use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use rand::RngExt;

use super::World;
use crate::ai::normal_line;
use crate::driver::runner::Input;
use crate::net::protocol::room::{Placement, Visit};
use crate::net::protocol::wire::Join;
use crate::net::{PeerId, TableKey, ToHost};
use crate::table::{Action, Request, View, Who};

pub struct Pupil {
    pub name: &'static str,
    pub away_until: Instant,
    pub seat: Option<Seat>,
    /// Someone who stops drawing, so that only their clock can end the game.
    pub is_dawdling: bool,
}

pub struct Seat {
    pub key: TableKey,
    pub peer: PeerId,
    pub who: Who,
    pub view: Option<View>,
    /// When anything last happened that should end their wait.
    pub waiting_since: Instant,
}

impl World {
    pub fn run_pupil(&mut self, index: usize) {
        if self.time.steady < self.pupils[index].away_until {
            return;
        }
        if self.fault(150) {
            return self.walk_out(index);
        }
        let name = Some(self.pupils[index].name.to_owned());
        let visit = Visit { visitor: index as u128, name, ..Visit::default() };
        let (news, _) = self.room.visit(self.time, Ipv4Addr::LOCALHOST.into(), &visit).unwrap();
        self.commit();
        let key = self.pupils[index].seat.as_ref().map(|seat| seat.key);
        match news.placement {
            Some(placement) if Some(placement.key) != key => self.sit_down(index, placement),
            _ => self.play(index),
        }
    }

    /// With a goodbye or in silence, for a while or for good.
    fn walk_out(&mut self, index: usize) {
        self.count("walk-outs");
        let seconds = if self.random.random() { self.random.random_range(1..90) } else { 100_000 };
        self.pupils[index].away_until = self.time.steady + Duration::from_secs(seconds);
        if let Some(seat) = self.pupils[index].seat.take().filter(|_| self.random.random()) {
            self.step_table(seat.key, Input::Received(seat.peer, ToHost::Leave));
        }
    }

    fn sit_down(&mut self, index: usize, Placement { key, token, .. }: Placement) {
        self.last_peer += 1;
        let (peer, name) = (PeerId(self.last_peer), self.pupils[index].name.to_owned());
        let waiting_since = self.time.steady;
        self.pupils[index].is_dawdling = self.has_clocks && self.random.random_ratio(1, 10);
        self.pupils[index].seat =
            Some(Seat { key, peer, who: Who::Spectator, view: None, waiting_since });
        let join = Join::for_seat(token.unwrap(), name);
        self.wake(key);
        self.step_table(key, Input::Joined { peer, from: Ipv4Addr::LOCALHOST.into(), join });
    }

    fn play(&mut self, index: usize) {
        let Some(Seat { key, peer, view: Some(view), waiting_since, .. }) =
            &self.pupils[index].seat
        else {
            return;
        };
        let (key, peer, view) = (*key, *peer, view.clone());
        let is_rounds_game = view.state.earlier_games.games == 0 && !view.record().is_over();
        let waited = self.time.steady - *waiting_since;
        assert!(!is_rounds_game || waited < super::LONGEST_WAIT, "someone is stranded");

        let request = if view.may(Request::ClaimWin) {
            self.count("claims");
            Some(Request::ClaimWin)
        } else if view.may(Request::Rematch) && self.random.random_ratio(1, 4) {
            self.count("rematches asked");
            Some(Request::Rematch)
        } else if self.fault(100) {
            view.seat_to_resign().map(Request::Resign)
        } else if view.may(Action::Draw) && !self.pupils[index].is_dawdling {
            normal_line(view.record().game().position(), &mut self.random).map(Request::Draw)
        } else {
            None
        };
        let message =
            request.map_or(ToHost::Ping, |request| ToHost::Request(view.state.revision, request));
        self.step_table(key, Input::Received(peer, message));
    }
}
