//! A hosted table's link to its peers.

use std::collections::HashMap;
use std::io;
use std::net::TcpListener;
use std::sync::mpsc::Sender;
use std::time::Instant;

use super::inbox::Message;
use super::invitation::Invitation;
use crate::net::{Advert, Host, Outbox, PeerId, ServeBrowser, Server, ServerEvent, ToPeer};

pub struct PeerSockets {
    pub server: Server,
    outboxes: HashMap<PeerId, Outbox>,
    _advert: Option<Advert>,
}

impl PeerSockets {
    pub(super) fn open(
        listener: TcpListener,
        serve_browser: Option<ServeBrowser>,
        host: &Host,
        inbox: Sender<Message>,
    ) -> io::Result<(PeerSockets, Invitation)> {
        let listening = listener.local_addr()?;
        let server = Server::start(listener, serve_browser, host, move |event| {
            drop(inbox.send(Message::Server(event)))
        })?;
        let sockets = PeerSockets {
            server,
            outboxes: HashMap::new(),
            _advert: Advert::start(host.config().table, listening),
        };
        Ok((
            sockets,
            Invitation {
                listening,
                serves_web: serve_browser.is_some(),
                code: host.config().code.clone(),
            },
        ))
    }

    pub fn pass_on(&mut self, event: ServerEvent, host: &mut Host, now: Instant) {
        match event {
            ServerEvent::Joined { peer, from, join, edition, outbox } => {
                self.outboxes.insert(peer, outbox);
                host.joined(now, peer, from, &join, edition);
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
