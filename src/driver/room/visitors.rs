//! Who is in a room and free to play, and pairing them. It does no I/O.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use crate::net::limits::VISITORS;
use crate::net::protocol::room::{Placement, RoomNews, RoomRefusal, Visit, VisitorId};
use crate::net::{Permit, Quota};
use crate::table::Name;

/// Someone who has not visited for this long is not paired.
const PRESENT_FOR: Duration = Duration::from_secs(6);
/// A phone that sleeps through its pairing still finds its table within this time.
const KNOWN_FOR: Duration = Duration::from_secs(600);

struct Visitor {
    name: Option<Name>,
    /// `None` once they have gone to a table, until their next visit.
    present_until: Option<Instant>,
    known_until: Instant,
    is_waiting: bool,
    /// Offered until they say that they have it.
    placement: Option<Placement>,
    last_opponent: Option<VisitorId>,
    _permit: Permit,
}

/// Two who are to play each other, or one who is left over.
pub type Pair = (VisitorId, Option<VisitorId>);

pub struct Visitors {
    known: BTreeMap<VisitorId, Visitor>,
    quota: Quota,
}

impl Visitors {
    pub fn new() -> Visitors {
        Visitors { known: BTreeMap::new(), quota: Quota::new(VISITORS) }
    }

    pub fn knows(&self, id: VisitorId) -> bool {
        self.known.contains_key(&id)
    }

    pub fn note(&mut self, now: Instant, from: IpAddr, visit: &Visit) -> Result<(), RoomRefusal> {
        let name =
            visit.name.as_deref().map(str::parse).transpose().map_err(|_| RoomRefusal::BadName)?;
        let (placement, last_opponent, _permit) = match self.known.remove(&visit.visitor) {
            Some(known) => (known.placement, known.last_opponent, known._permit),
            None => {
                self.known.retain(|_, visitor| now < visitor.known_until);
                (None, None, self.quota.take(from)?)
            }
        };
        // The visit that confirms a table may be the last before going to it.
        let is_free = placement.is_none();
        let visitor = Visitor {
            name,
            present_until: is_free.then_some(now + PRESENT_FOR),
            known_until: now + KNOWN_FOR,
            is_waiting: visit.is_waiting,
            placement: placement.filter(|placement| Some(placement.key) != visit.last_placement),
            last_opponent,
            _permit,
        };
        self.known.insert(visit.visitor, visitor);
        Ok(())
    }

    pub fn note_gone(&mut self, id: VisitorId) {
        self.known.entry(id).and_modify(|visitor| visitor.present_until = None);
    }

    pub fn news_for(&self, now: Instant, id: VisitorId) -> RoomNews {
        let others = || self.free(now).filter(|&(other, ..)| other != id);
        let name = self.known.get(&id).and_then(|visitor| visitor.name.as_ref());
        let is_namesake = |(&other, visitor): (&VisitorId, &Visitor)| {
            other != id && now < visitor.known_until && visitor.name.as_ref() == name
        };
        RoomNews {
            has_namesake: name.is_some() && self.known.iter().any(is_namesake),
            others_present: others().count() as u32,
            is_someone_waiting: others().any(|(_, _, visitor)| visitor.is_waiting),
            placement: self.known.get(&id).and_then(|visitor| visitor.placement),
        }
    }

    pub fn free_names(&self, now: Instant) -> Vec<Name> {
        self.free(now).map(|(_, name, _)| name.clone()).collect()
    }

    /// Someone for `id` to play, if both are waiting.
    pub fn opponent_for(&self, now: Instant, id: VisitorId) -> Option<VisitorId> {
        let waiting =
            || self.free(now).filter(|(_, _, visitor)| visitor.is_waiting).map(|(id, ..)| id);
        waiting().find(|&waiter| waiter == id)?;
        waiting().find(|&other| other != id)
    }

    /// Everyone who is free, each with the nearest in points whom they did not play last.
    pub fn round(&self, now: Instant, points: impl Fn(&Name) -> u32) -> Vec<Pair> {
        let mut unpaired: Vec<_> = self.free(now).collect();
        unpaired.sort_by_cached_key(|(_, name, _)| Reverse(points(name)));
        let mut pairs = Vec::new();
        // The lowest who had a person to play last time is the one to be left over.
        if unpaired.len() % 2 == 1 {
            let last = unpaired.iter().rposition(|(_, _, visitor)| visitor.last_opponent.is_some());
            pairs.push((unpaired.remove(last.unwrap_or(unpaired.len() - 1)).0, None));
        }
        while unpaired.len() >= 2 {
            let (first, _, visitor) = unpaired.remove(0);
            let second = unpaired.iter().position(|&(id, ..)| Some(id) != visitor.last_opponent);
            pairs.push((first, Some(unpaired.remove(second.unwrap_or(0)).0)));
        }
        pairs
    }

    pub fn place(&mut self, (first, second): Pair, placement: Placement) {
        for (id, opponent) in [(Some(first), second), (second, Some(first))] {
            if let Some(visitor) = id.and_then(|id| self.known.get_mut(&id)) {
                visitor.placement = Some(placement);
                visitor.present_until = None;
                visitor.last_opponent = opponent;
            }
        }
    }

    fn free(&self, now: Instant) -> impl Iterator<Item = (VisitorId, &Name, &Visitor)> {
        self.known.iter().filter_map(move |(&id, visitor)| {
            visitor.present_until.filter(|&until| now < until)?;
            Some((id, visitor.name.as_ref()?, visitor))
        })
    }
}
