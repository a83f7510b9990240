//! The way to a listener's tables for a guest whose screens run in the listener's own process. It
//! leads nowhere else, and what comes by it is held to the limits of the guest's own address.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use tokio::runtime::Handle;
use tokio::sync::mpsc;

use super::client::{Client, ClientEvent};
use super::newcomer::Newcomer;
use super::port::Port;
use crate::net::protocol::wire::{ToGuest, ToHost};
use crate::net::{Failure, TableKey, ToPeer};
use crate::table::Who;

#[derive(Clone)]
pub struct InProcess {
    pub port: Arc<Port>,
    pub from: IpAddr,
    /// The listener's.
    pub runtime: Handle,
}

impl InProcess {
    /// `key` is the table's, in a room.
    pub fn dial(
        &self,
        key: Option<TableKey>,
        notify: impl Fn(ClientEvent) + Send + Sync + 'static,
    ) -> Client {
        let (route, (outbox, unsent)) = (self.clone(), mpsc::unbounded_channel());
        self.runtime.spawn(async move {
            let failure = route.exchange_messages(key, unsent, &notify).await;
            notify(ClientEvent::Lost(failure));
        });
        Client::without_a_socket(outbox)
    }

    /// Returns why it ended.
    async fn exchange_messages(
        self,
        key: Option<TableKey>,
        mut unsent: mpsc::UnboundedReceiver<ToHost>,
        notify: impl Fn(ClientEvent),
    ) -> Failure {
        match (self.port.room(), key) {
            (Some(_), None) => return Failure::IsARoom,
            (None, Some(_)) => return Failure::NotARoom,
            _ => {}
        }
        let newcomer = match Newcomer::at_table(self.port.admit(self.from), key) {
            Ok(newcomer) => newcomer,
            Err(refusal) => return Failure::Room(refusal),
        };
        notify(ClientEvent::Greeted(self.port.key.fingerprint(), newcomer.summary.table));
        let Some(ToHost::Join(join)) = unsent.recv().await else { return Failure::LinkLost };
        let (peer, mut from_table) = newcomer.join(join);
        let write = async {
            while let Some(message) = unsent.recv().await {
                peer.pass_on(message).await;
            }
        };
        let read = async {
            let mut as_sent: fn(ToPeer, Instant) -> ToGuest = ToPeer::for_a_terminal;
            while let Some(message) = from_table.recv().await {
                if let ToPeer::Welcome(Who::Keyboard, _) = message {
                    as_sent = ToPeer::for_the_keyboard;
                }
                notify(ClientEvent::Received(as_sent(message, Instant::now())));
            }
        };
        tokio::select! {
            () = write => {}
            () = read => {}
        }
        Failure::LinkLost
    }
}
