//! A terminal's visits to a room, as the same person every time.

use std::time::Duration;

use crate::driver::session::launch::JoinPlan;
use crate::driver::user::User;
use crate::net::protocol::room::{Bulletin, Placement, RoomNews, RoomRefusal, Visit};
use crate::net::{Address, Failure, Introduction, Listing, NewTable, RoomClient};
use crate::store::visitor_secret;
use crate::table::{Code, Name};

pub const VISIT_INTERVAL: Duration = Duration::from_secs(1);

pub struct RoomVisitor {
    pub room: RoomClient,
    /// What the next visit will say.
    pub visit: Visit,
    user: User,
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
    pub fn new(user: &User, room: RoomClient, name: &Name) -> RoomVisitor {
        let visit = Visit { name: Some(name.to_string()), ..Visit::default() };
        RoomVisitor { room, visit, user: user.clone(), is_introduced: false }
    }

    fn code(&self) -> Option<String> {
        self.room.code.as_ref().map(Code::to_string)
    }

    fn send_visit(&mut self) -> Result<(RoomNews, Option<Bulletin>), Failure> {
        let home = match &self.user {
            User::Owner(home) => home,
            User::Visitor(visitor) => {
                self.is_introduced = true;
                let visit = Visit { visitor: visitor.id, code: self.code(), ..self.visit.clone() };
                let room = visitor.room().ok_or(Failure::NotARoom)?;
                return room.visit(visitor.route.from, &visit).map_err(Failure::Room);
            }
        };
        let mut host = None;
        let answer = self.room.visit(|fingerprint| {
            host = Some(fingerprint);
            if !self.is_introduced {
                self.visit.visitor = visitor_secret(home, &fingerprint.to_string());
                self.is_introduced = true;
            }
            self.visit.clone()
        });
        // From now on the secret is shown to no other machine.
        self.room.address.fingerprint = host.or(self.room.address.fingerprint);
        answer
    }

    pub fn list(&self) -> Result<Listing, Failure> {
        let Some(visitor) = self.user.visitor() else { return self.room.list() };
        let room = visitor.room().ok_or(Failure::NotARoom)?;
        room.list(visitor.caller(self.code().as_deref())).map_err(Failure::Room)
    }

    /// Gives the way to the opener's seat. Only an SSH visitor's game at one keyboard is played in
    /// the room, since anyone else has a machine of their own.
    pub fn open_table(&self, table: NewTable, name: &Name) -> Result<JoinPlan, Failure> {
        let introduction = Introduction { name: name.clone(), code: None, watch: false };
        let opened = match (&self.user, table) {
            (User::Owner(_), NewTable::ForFriends { plan, starts_when_full }) => {
                self.room.open_table(&plan, starts_when_full)?
            }
            (User::Owner(_), NewTable::AtOnePhone(_)) => {
                return Err(Failure::Room(RoomRefusal::BadPlan));
            }
            (User::Visitor(visitor), table) => {
                let is_for_friends = matches!(table, NewTable::ForFriends { .. });
                let placement =
                    visitor.open_table(self.code().as_deref(), table).map_err(Failure::Room)?;
                let address = visitor.address_of(Some(placement.key));
                if !is_for_friends {
                    return Ok(JoinPlan::new(&self.user, address, introduction));
                }
                (address, visitor.route.port.other_ways_in())
            }
        };
        Ok(JoinPlan::as_opener(&self.user, opened, introduction))
    }

    /// Blocks until the room has answered.
    pub fn visit(&mut self) -> Result<Heard, Failure> {
        let (news, bulletin) = self.send_visit()?;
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
    pub fn leave(&mut self) {
        if self.is_introduced {
            let staying = self.visit.clone();
            self.visit = Visit {
                is_leaving: true,
                is_waiting: false,
                wants_bulletin: false,
                ..staying.clone()
            };
            let _ = self.send_visit();
            self.visit = staying;
        }
    }

    fn way_to(&self, placement: Placement, name: &Name) -> JoinPlan {
        let address = Address { table: Some(placement.key), ..self.room.address.clone() };
        let introduction = Introduction { name: name.clone(), code: None, watch: false };
        JoinPlan { token: placement.token, ..JoinPlan::new(&self.user, address, introduction) }
    }
}
