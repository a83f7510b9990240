//! Letting peers in, and disconnecting them.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use super::{Host, HostOutput, Peer};
use crate::net::limits::{MAX_SPECTATORS, Usage};
use crate::net::peer::{Briefing, Change, PeerId, ToPeer};
use crate::net::protocol::wire::{Join, Reason};
use crate::table::{GameId, Ink, Input, Kind, Name, Venue, Who};

impl Host {
    /// A connection has asked for a place.
    pub fn joined(&mut self, now: Instant, id: PeerId, from: IpAddr, join: &Join) {
        self.tick(now);
        let (who, name) = match self.place_for(now, id, from, join) {
            Ok(place) => place,
            Err(reason) => return self.dismiss(id, Some(reason)),
        };
        let briefing = Briefing { name: name.clone(), recent_chat: self.recent_chat.clone() };
        self.send(id, ToPeer::Welcome(who, Arc::new(briefing)));
        let last_seen = join.last_game.map(GameId);
        for missed in self.finished.take_missed(who, last_seen, self.state().record.id) {
            self.send(id, ToPeer::Missed(missed));
        }
        self.peers.insert(
            id,
            Peer {
                who,
                name,
                heard: (!join.is_in_process).then_some(now),
                messages: Usage::default(),
                chat: Usage::default(),
            },
        );
        self.count_spectators(now);
        if self.unannounced.is_empty() {
            let change = Change { state: self.state().clone(), events: Vec::new() };
            self.send(id, ToPeer::Table(Arc::new(change)));
        }
        self.announce();
    }

    fn place_for(
        &mut self,
        now: Instant,
        id: PeerId,
        from: IpAddr,
        join: &Join,
    ) -> Result<(Who, Name), Reason> {
        if self.state().rules.venue == Venue::OneKeyboard && !join.watch {
            return self.place_at_keyboard(id, join);
        }
        let held = Ink::ALL
            .into_iter()
            .find(|ink| self.credentials.tokens[ink.index()] == Some(join.token));
        if let Some(ink) = held.filter(|_| !join.watch) {
            self.take_over(Who::Guest(ink), ink.index(), id, join)?;
            self.inform(now, Input::Return(ink));
            return self.place_at(ink);
        }
        if self.credentials.kept_out.contains(&join.token) && !join.watch {
            return Err(Reason::KeptOut);
        }
        if join.last_game.is_some() && !join.watch {
            return Err(Reason::Removed);
        }
        self.code_check.admit(now, from, join.code.as_deref(), self.credentials.code.as_ref())?;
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
        let ink = self.state().seat_for_newcomer().ok_or(Reason::Full)?;
        self.handle(now, Input::Arrival(ink, name)).map_err(|_| Reason::Full)?;
        self.credentials.tokens[ink.index()] = Some(join.token);
        self.place_at(ink)
    }

    /// In a room, a game at one keyboard belongs to the first phone that asks for it.
    fn place_at_keyboard(&mut self, id: PeerId, join: &Join) -> Result<(Who, Name), Reason> {
        if *self.credentials.tokens[0].get_or_insert(join.token) != join.token {
            return Err(Reason::Full);
        }
        self.take_over(Who::Keyboard, 0, id, join)?;
        Ok((Who::Keyboard, self.own_name()))
    }

    /// Gives a place to the newest connection of its token, which is at `slot` in the credentials.
    fn take_over(
        &mut self,
        place: Who,
        slot: usize,
        id: PeerId,
        join: &Join,
    ) -> Result<(), Reason> {
        // A request that was held up on an abandoned connection must not unseat the newer one.
        if self.peers.range(id..).any(|(_, peer)| peer.who == place) {
            return Err(Reason::Replaced);
        }
        let holder = &mut self.credentials.holders[slot];
        if join.takes_over {
            *holder = join.holder;
        } else if holder.is_some() && *holder != join.holder {
            // This browser slept while the seat was moved, and nobody has asked to bring it back.
            return Err(Reason::Replaced);
        }
        self.dismiss_from(place, Reason::Replaced);
        Ok(())
    }

    fn place_at(&self, ink: Ink) -> Result<(Who, Name), Reason> {
        let player = self.state().player_with(ink).ok_or(Reason::Removed)?;
        Ok((Who::Guest(ink), player.name.clone()))
    }

    pub(super) fn revoke_freed_seats(&mut self) {
        if self.state().rules.venue == Venue::OneKeyboard {
            return;
        }
        for ink in Ink::ALL {
            if self.state().player_with(ink).is_none_or(|player| player.kind != Kind::Guest) {
                self.revoke(ink);
            }
        }
    }

    /// A seat is taken from a guest who is here to be rid of them. That of one who is not is often
    /// freed so that they can sit again.
    fn revoke(&mut self, ink: Ink) {
        let is_here = self.peer_at(Who::Guest(ink)).is_some();
        let token = self.credentials.tokens[ink.index()].take();
        if let Some(token) = token.filter(|_| is_here) {
            self.credentials.keep_out(token);
        }
        self.credentials.holders[ink.index()] = None;
        self.finished.forget(ink);
        self.dismiss_from(Who::Guest(ink), Reason::Removed);
    }

    fn peer_at(&self, place: Who) -> Option<PeerId> {
        self.peers.iter().find(|(_, peer)| peer.who == place).map(|(&id, _)| id)
    }

    fn dismiss_from(&mut self, place: Who, reason: Reason) {
        if let Some(id) = self.peer_at(place) {
            self.dismiss(id, Some(reason));
        }
    }

    /// Ends a peer's connection. A guest keeps their seat.
    pub(super) fn disconnect(&mut self, now: Instant, id: PeerId, reason: Option<Reason>) {
        let Some(who) = self.peers.get(&id).map(|peer| peer.who) else { return };
        self.dismiss(id, reason);
        self.note_absence(now, who, Input::Disconnection);
    }

    pub(super) fn note_absence(&mut self, now: Instant, who: Who, of_guest: fn(Ink) -> Input) {
        match who {
            Who::Guest(ink) => self.inform(now, of_guest(ink)),
            _ => self.count_spectators(now),
        }
    }

    pub(super) fn dismiss(&mut self, id: PeerId, reason: Option<Reason>) {
        self.peers.remove(&id);
        if let Some(reason) = reason {
            self.send(id, ToPeer::Goodbye(reason));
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
