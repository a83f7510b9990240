//! A browser's link to the table: one conversation, carried by many HTTP requests.
//!
//! The browser keeps one poll waiting for the table's messages, and sends its own by one request at
//! a time. Nothing is sent twice. If a request goes astray the link ends, as a socket would, and the
//! browser opens another and is given the whole table.

use std::collections::HashMap;
use std::sync::{self, Arc, MutexGuard, OnceLock, PoisonError};

use tokio::sync::{Mutex, mpsc, watch};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use super::conversation::{Conversation, Incoming};
use super::messages::{FromBrowser, ToBrowser};
use super::presenter::SeenTable;
use crate::net::limits::{BETWEEN_POLLS, LAST_POLL_TIME, MAX_DELIVERY};
use crate::net::{KeepListening, TableKey};
use crate::web::responses::Declined;

/// Random, since whoever knows it can speak for the browser.
pub type LinkId = u128;

/// The links of one listener.
#[derive(Clone, Default)]
pub struct BrowserLinks(Arc<sync::Mutex<HashMap<LinkId, Arc<BrowserLink>>>>);

impl BrowserLinks {
    pub(super) fn open(&self, conversation: Conversation) -> Arc<BrowserLink> {
        let (to_table, from_browser) = mpsc::channel(1);
        let (to_browser, from_table) = mpsc::channel(MAX_DELIVERY);
        let link = Arc::new(BrowserLink {
            id: rand::random(),
            key: conversation.key,
            seen: conversation.seen.subscribe(),
            to_table,
            sent: Mutex::new(0),
            polling: Mutex::new(Polling { from_table, heard: 0 }),
            is_polled: watch::Sender::new(false),
            welcomed: conversation.welcomed.clone(),
            ended: CancellationToken::new(),
        });
        self.by_id().insert(link.id, link.clone());
        let (links, running) = (self.clone(), link.clone());
        tokio::spawn(async move {
            let carried = running.carry(conversation, from_browser, to_browser);
            tokio::join!(carried, running.end_when_polls_stop());
            links.by_id().remove(&running.id);
        });
        link
    }

    pub fn find(&self, id: LinkId) -> Result<Arc<BrowserLink>, Declined> {
        self.by_id().get(&id).cloned().ok_or(Declined::Gone)
    }

    fn by_id(&self) -> MutexGuard<'_, HashMap<LinkId, Arc<BrowserLink>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct BrowserLink {
    pub id: LinkId,
    /// The table's, in a room.
    pub key: Option<TableKey>,
    seen: watch::Receiver<Option<SeenTable>>,
    to_table: mpsc::Sender<FromBrowser>,
    /// How many messages the browser has sent. Locked by the request that is bringing more.
    sent: Mutex<usize>,
    /// Locked by the poll that is waiting.
    polling: Mutex<Polling>,
    is_polled: watch::Sender<bool>,
    welcomed: Arc<OnceLock<KeepListening>>,
    ended: CancellationToken,
}

struct Polling {
    from_table: mpsc::Receiver<ToBrowser>,
    /// How many messages the browser has been given.
    heard: usize,
}

impl BrowserLink {
    pub fn has_place(&self) -> bool {
        self.welcomed.get().is_some()
    }

    pub fn seen(&self) -> Option<SeenTable> {
        self.seen.borrow().clone()
    }

    pub(super) fn close(&self) {
        self.ended.cancel();
    }

    /// Waits for the table's next messages, or gives none once `until` is ready.
    pub(super) async fn poll(
        &self,
        heard: usize,
        until: impl Future<Output = ()>,
    ) -> Result<Vec<ToBrowser>, Declined> {
        // Also ends the link if this future is dropped, which is how a closed tab shows.
        let end_link = self.ended.drop_guard_ref();
        let polling = self.polling.try_lock().ok().filter(|polling| polling.heard == heard);
        let mut polling = polling.ok_or(Declined::Gone)?;
        self.is_polled.send_replace(true);
        let mut messages = Vec::new();
        tokio::select! {
            // First, so that a visit is made even if messages are waiting.
            biased;
            () = until => {}
            count = polling.from_table.recv_many(&mut messages, MAX_DELIVERY) => {
                if count == 0 {
                    return Err(Declined::Gone);
                }
            }
        }
        self.is_polled.send_replace(false);
        polling.heard += messages.len();
        if !matches!(messages.last(), Some(ToBrowser::Goodbye(_))) {
            end_link.disarm();
        }
        Ok(messages)
    }

    /// Hands messages to the table, as fast as it takes them.
    pub(super) async fn send(
        &self,
        sent_before: usize,
        messages: Vec<FromBrowser>,
    ) -> Result<(), Declined> {
        let end_link = self.ended.drop_guard_ref();
        let mut sent = self.sent.try_lock().map_err(|_| Declined::Gone)?;
        // An empty request would escape the limit on the rate of messages.
        if *sent != sent_before || messages.is_empty() {
            return Err(Declined::Gone);
        }
        for message in messages {
            // If the table has stopped listening, the poll will say why.
            let _ = self.to_table.send(message).await;
            *sent += 1;
        }
        end_link.disarm();
        Ok(())
    }

    /// Runs the conversation, and then waits for its last messages to be fetched.
    async fn carry(
        &self,
        conversation: Conversation,
        from_browser: mpsc::Receiver<FromBrowser>,
        to_browser: mpsc::Sender<ToBrowser>,
    ) {
        let port = conversation.newcomer.port.clone();
        let incoming = Incoming { messages: from_browser, ended: self.ended.clone() };
        conversation.run(incoming, to_browser).await;
        if !self.ended.is_cancelled() {
            let mut time_limit = port.unjoined.enter(LAST_POLL_TIME);
            self.ended.run_until_cancelled(time_limit.over()).await;
        }
        self.close();
    }

    /// A phone that is locked or out of reach says nothing. Its next poll just never comes.
    async fn end_when_polls_stop(&self) {
        let mut is_polled = self.is_polled.subscribe();
        let polls_stop = async {
            loop {
                let _ = is_polled.wait_for(|&is_polled| !is_polled).await;
                if timeout(BETWEEN_POLLS, is_polled.changed()).await.is_err() {
                    break;
                }
            }
        };
        self.ended.run_until_cancelled(polls_stop).await;
        self.close();
    }
}
