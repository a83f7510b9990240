//! A hosted table's link to its peers.

use std::collections::HashMap;
use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Instant;

use super::{Invitation, Message};
use crate::net::wire::ToGuest;
use crate::net::{Advert, Host, Outbox, PeerId, Server, ServerEvent};

pub struct Port {
    pub server: Server,
    outboxes: HashMap<PeerId, Outbox>,
    _advert: Option<Advert>,
}

impl Port {
    pub(super) fn open(
        listener: TcpListener,
        serves_web: bool,
        host: &Host,
        inbox: Sender<Message>,
    ) -> io::Result<(Port, Invitation)> {
        let listening = listener.local_addr()?;
        let server = Server::start(listener, serves_web, host.summary(), move |event| {
            drop(inbox.send(Message::Server(event)))
        })?;
        let port = Port {
            server,
            outboxes: HashMap::new(),
            _advert: Advert::start(host.terms().table, listening),
        };
        Ok((port, Invitation { listening, serves_web, code: host.terms().code.clone() }))
    }

    pub fn pass_on(&mut self, event: ServerEvent, host: &mut Host, now: Instant) {
        match event {
            ServerEvent::Joined { peer, from, join, outbox } => {
                self.outboxes.insert(peer, outbox);
                host.joined(now, peer, from, &join);
            }
            ServerEvent::Received { peer, message, _room } => host.received(now, peer, message),
            ServerEvent::Lost(peer) => {
                self.close(peer);
                host.lost(now, peer);
            }
        }
    }

    /// Never waits: a peer whose queue is full is dropped, and can come back.
    pub fn send(&mut self, peer: PeerId, message: Arc<ToGuest>) {
        if self.outboxes.get(&peer).is_some_and(|outbox| outbox.try_send(message).is_err()) {
            self.close(peer);
        }
    }

    pub fn close(&mut self, peer: PeerId) {
        self.outboxes.remove(&peer);
    }
}
