//! A table's queues to its peers.

use std::collections::HashMap;
use std::time::Instant;

use crate::net::{Host, Outbox, PeerId, ServerEvent, ToPeer};

#[derive(Default)]
pub struct Peers {
    outboxes: HashMap<PeerId, Outbox>,
}

impl Peers {
    pub fn pass_on(&mut self, event: ServerEvent, host: &mut Host, now: Instant) {
        match event {
            ServerEvent::Joined { peer, from, join, outbox } => {
                self.outboxes.insert(peer, outbox);
                host.joined(now, peer, from, &join);
            }
            ServerEvent::Received { peer, message, _permit } => host.received(now, peer, message),
            ServerEvent::Lost(peer) => {
                self.close(peer);
                host.lost(now, peer);
            }
        }
    }

    /// Never waits: a peer whose queue is full is dropped, and can come back.
    pub fn send(&mut self, peer: PeerId, message: ToPeer) {
        if self.outboxes.get(&peer).is_some_and(|outbox| outbox.try_send(message).is_err()) {
            self.close(peer);
        }
    }

    pub fn close(&mut self, peer: PeerId) {
        self.outboxes.remove(&peer);
    }
}
