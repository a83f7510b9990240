//! A table's queues to its peers.

use std::collections::HashMap;

use crate::driver::runner::Input;
use crate::net::{Outbox, PeerId, ServerEvent, ToPeer};

#[derive(Default)]
pub struct Peers {
    outboxes: HashMap<PeerId, Outbox>,
}

impl Peers {
    /// Keeps the queue of a peer who has joined, and drops that of one who is lost.
    pub fn input_for(&mut self, event: ServerEvent) -> Input {
        match event {
            ServerEvent::Joined { peer, from, join, outbox } => {
                self.outboxes.insert(peer, outbox);
                Input::Joined { peer, from, join }
            }
            ServerEvent::Received { peer, message, .. } => Input::Received(peer, message),
            ServerEvent::Lost(peer) => {
                self.close(peer);
                Input::Lost(peer)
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
