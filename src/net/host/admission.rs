//! Letting peers in, and end with them.

use std::net::IpAddr;
use std::time::Instant;

use super::{Host, HostOutput, Peer, PeerId};
use crate::net::limits::{MAX_SPECTATORS, Usage};
use crate::net::wire::{Join, Reason, Snapshot, ToGuest};
use crate::table::{Ink, Input, Manage, Name, Request, Who};

impl Host {
    /// A connection has asked for a place.
    pub fn joined(&mut self, now: Instant, id: PeerId, from: IpAddr, join: &Join) {
        self.tick(now);
        let (who, name) = match self.place_for(now, id, from, join) {
            Ok(place) => place,
            Err(reason) => return self.dismiss(id, Some(reason)),
        };
        let ink = if let Who::Guest(ink) = who { Some(ink as u8) } else { None };
        self.send(id, ToGuest::Welcome(ink));
        if let Some(missed) =
            self.previous.as_ref().filter(|game| Some(game.record.id.0) == join.last_game)
        {
            self.send(id, ToGuest::Table(Snapshot::of(missed, now)));
        }
        self.peers.insert(
            id,
            Peer { who, name, heard: now, messages: Usage::default(), chat: Usage::default() },
        );
        self.count_spectators(now);
        self.start_if_full(now);
        if *self.state() == self.announced {
            self.send(id, ToGuest::Table(Snapshot::of(self.state(), now)));
        }
        self.announce(now);
    }

    fn place_for(
        &mut self,
        now: Instant,
        id: PeerId,
        from: IpAddr,
        join: &Join,
    ) -> Result<(Who, Name), Reason> {
        let held =
            Ink::ALL.into_iter().find(|ink| self.terms.tokens[ink.index()] == Some(join.token));
        if let Some(ink) = held.filter(|_| !join.watch) {
            // A request that was held up on an abandoned connection must not unseat the newer one.
            if self.peers.range(id..).any(|(_, peer)| peer.who == Who::Guest(ink)) {
                return Err(Reason::Replaced);
            }
            self.remove_holder(ink, Reason::Replaced);
            self.inform(now, Input::Presence { ink, is_here: true });
            return self.place_at(ink);
        }
        if join.last_game.is_some() && !join.watch {
            return Err(Reason::Removed);
        }
        self.door.admit(now, from, join.code.as_deref(), self.terms.code.as_ref())?;
        let name: Name = join.name.parse().map_err(|_| Reason::BadName)?;
        if join.watch {
            if self.spectators() >= MAX_SPECTATORS {
                return Err(Reason::NoRoomToWatch);
            }
            let players = self.state().record.players().iter().map(|player| &player.name);
            return Ok((
                Who::Spectator,
                name.distinct_from(players.chain(self.peers.values().map(|peer| &peer.name))),
            ));
        }
        let ink = self.state().open_seats().next().ok_or(Reason::Full)?;
        self.inform(now, Input::Arrival(ink, name));
        self.terms.tokens[ink.index()] = Some(join.token);
        self.place_at(ink)
    }

    fn place_at(&self, ink: Ink) -> Result<(Who, Name), Reason> {
        let player = self
            .state()
            .record
            .players()
            .iter()
            .find(|player| player.ink == ink)
            .ok_or(Reason::Removed)?;
        Ok((Who::Guest(ink), player.name.clone()))
    }

    pub(super) fn start_if_full(&mut self, now: Instant) {
        let state = self.state();
        if self.terms.starts_when_full && state.in_lobby() && state.open_seats().next().is_none() {
            let request = Request::Manage(Manage::Start);
            self.inform(
                now,
                Input::Request { from: Who::Keyboard, answers: state.revision, request },
            );
        }
    }

    pub(super) fn revoke_freed_seats(&mut self) {
        for ink in self.state().open_seats().collect::<Vec<_>>() {
            self.terms.tokens[ink.index()] = None;
            self.remove_holder(ink, Reason::Removed);
        }
    }

    fn remove_holder(&mut self, ink: Ink, reason: Reason) {
        let holder = self.peers.iter().find(|(_, peer)| peer.who == Who::Guest(ink));
        if let Some((&id, _)) = holder {
            self.dismiss(id, Some(reason));
        }
    }

    /// Ends a peer's connection. A guest keeps their seat.
    pub(super) fn part_with(&mut self, now: Instant, id: PeerId, reason: Option<Reason>) {
        let Some(who) = self.peers.get(&id).map(|peer| peer.who) else { return };
        self.dismiss(id, reason);
        match who {
            Who::Guest(ink) => self.inform(now, Input::Presence { ink, is_here: false }),
            _ => self.count_spectators(now),
        }
    }

    fn dismiss(&mut self, id: PeerId, reason: Option<Reason>) {
        self.peers.remove(&id);
        if let Some(reason) = reason {
            self.send(id, ToGuest::Goodbye(reason));
        }
        self.outputs.push(HostOutput::Close(id));
    }

    fn spectators(&self) -> usize {
        self.peers.values().filter(|peer| peer.who == Who::Spectator).count()
    }

    fn count_spectators(&mut self, now: Instant) {
        self.inform(now, Input::Spectators(self.spectators() as u8));
    }
}
