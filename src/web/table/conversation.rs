//! What a browser and the table say to each other, from its request for a place.

use std::sync::{Arc, OnceLock};
use std::time::Instant;

use tokio::sync::{mpsc, watch};
use tokio_util::sync::CancellationToken;

use super::entrance::Greeting;
use super::messages::{FromBrowser, JoinRequest, ToBrowser};
use super::presenter::{Presenter, SeenTable};
use crate::net::limits::BETWEEN_POLLS;
use crate::net::{KeepListening, Newcomer, TableKey, ToHost, ToPeer};
use crate::present::Catalogue;

/// The messages that a browser sends, until its link ends.
pub struct Incoming {
    pub messages: mpsc::Receiver<FromBrowser>,
    pub ended: CancellationToken,
}

impl Incoming {
    async fn next(&mut self) -> Option<FromBrowser> {
        tokio::select! {
            // What was sent before the end still counts.
            biased;
            message = self.messages.recv() => message,
            () = self.ended.cancelled() => None,
        }
    }
}

pub struct Conversation {
    pub newcomer: Newcomer,
    pub key: Option<TableKey>,
    /// The table in the last scene.
    pub seen: watch::Sender<Option<SeenTable>>,
    /// Set once the table has given the browser a place.
    pub welcomed: Arc<OnceLock<KeepListening>>,
    request: JoinRequest,
    words: &'static Catalogue,
}

impl Conversation {
    pub fn new(
        newcomer: Newcomer,
        key: Option<TableKey>,
        request: JoinRequest,
        words: &'static Catalogue,
    ) -> Conversation {
        let seen = watch::Sender::new(None);
        Conversation { newcomer, key, seen, welcomed: Arc::default(), request, words }
    }

    pub async fn run(self, mut incoming: Incoming, outgoing: mpsc::Sender<ToBrowser>) {
        let Conversation { newcomer, key, seen, welcomed, request, words } = self;
        let port = newcomer.port.clone();
        let greeting = Greeting::new(words, &newcomer.summary, &port, key);
        let _ = outgoing.try_send(ToBrowser::Greeting(greeting));
        let last_seen = seen.subscribe();
        let mut presenter = Presenter::new(words, &request, seen);
        let (peer, mut from_table) = newcomer.join(request.into());
        let read = async {
            while let Some(message) = incoming.next().await {
                if matches!(message, FromBrowser::Ping) {
                    let _ = outgoing.try_send(ToBrowser::Ping);
                }
                let Some(message) = message.meaning(last_seen.borrow().as_ref()) else { break };
                peer.pass_on(message).await;
            }
        };
        let write = async {
            while let Some(message) = from_table.recv().await {
                if matches!(message, ToPeer::Welcome(..)) {
                    welcomed.get_or_init(|| port.keep_listening());
                }
                // The link answers the table's heartbeat itself, for as long as its polls keep coming.
                if matches!(message, ToPeer::Ping) {
                    peer.pass_on(ToHost::Ping).await;
                }
                let Some(message) = presenter.present(Instant::now(), &message) else { continue };
                if outgoing.send_timeout(message, BETWEEN_POLLS).await.is_err() {
                    break;
                }
            }
        };
        tokio::select! {
            () = read => {}
            () = write => {}
        }
    }
}
