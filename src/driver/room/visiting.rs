//! A terminal's visits to a room on another machine, as the same person every time.

use std::time::Duration;

use crate::driver::session::launch::JoinPlan;
use crate::net::protocol::room::{Bulletin, Placement, RoomNews, Visit};
use crate::net::{Address, Failure, Introduction, RoomClient};
use crate::store::{Home, visitor_secret};
use crate::table::Name;

pub const VISIT_INTERVAL: Duration = Duration::from_secs(1);

pub struct RoomVisitor {
    pub room: RoomClient,
    /// What the next visit will say.
    pub visit: Visit,
    home: Home,
    is_introduced: bool,
}

pub struct Heard {
    pub news: RoomNews,
    /// Only when it has changed.
    pub bulletin: Option<Bulletin>,
    /// The way to the seat that is kept for them.
    pub seat: Option<JoinPlan>,
    /// Whether this is the first that they have heard of it.
    pub is_seat_new: bool,
}

impl RoomVisitor {
    pub fn new(home: &Home, room: RoomClient, name: &Name) -> RoomVisitor {
        let visit = Visit { name: Some(name.to_string()), ..Visit::default() };
        RoomVisitor { room, visit, home: home.clone(), is_introduced: false }
    }

    /// Blocks until the room has answered.
    pub fn visit(&mut self) -> Result<Heard, Failure> {
        let mut host = None;
        let answer = self.room.visit(|fingerprint| {
            host = Some(fingerprint);
            if !self.is_introduced {
                self.visit.visitor = visitor_secret(&self.home, &fingerprint.to_string());
                self.is_introduced = true;
            }
            self.visit.clone()
        });
        // From now on the secret is shown to no other machine.
        self.room.address.fingerprint = host.or(self.room.address.fingerprint);
        let (news, bulletin) = answer?;

        self.visit.sits_out = None;
        if let Some(bulletin) = &bulletin {
            self.visit.edition = Some(bulletin.edition);
        }
        let key = news.placement.map(|placement| placement.key);
        let is_seat_new = key.is_some() && key != self.visit.last_placement;
        if is_seat_new {
            (self.visit.last_placement, self.visit.is_waiting) = (key, false);
        }
        let seat = news.placement.zip(news.person.as_ref());
        let seat = seat.map(|(placement, (name, _))| self.way_to(placement, name));
        Ok(Heard { news, bulletin, seat, is_seat_new })
    }

    /// So that no round pairs someone who has just gone.
    pub fn leave(mut self) {
        if self.is_introduced {
            self.visit =
                Visit { is_leaving: true, is_waiting: false, wants_bulletin: false, ..self.visit };
            let _ = self.visit();
        }
    }

    fn way_to(&self, placement: Placement, name: &Name) -> JoinPlan {
        let address = Address { table: Some(placement.key), ..self.room.address.clone() };
        let introduction = Introduction { name: name.clone(), code: None, watch: false };
        JoinPlan { token: placement.token, ..JoinPlan::new(&self.home, address, introduction) }
    }
}
