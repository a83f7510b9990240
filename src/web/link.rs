//! A browser's link to the table: one conversation, carried by many HTTP requests.
//!
//! The browser keeps one poll waiting for the table's messages, and sends its own by one request at
//! a time. Nothing is sent twice. If a request goes astray the link ends, as a socket would, and the
//! browser opens another and is given the whole table.

use std::collections::HashMap;
use std::sync::{self, Arc, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::{Mutex, mpsc, watch};
use tokio_util::sync::CancellationToken;

use super::conversation::{Conversation, Incoming};
use super::messages::{Delivery, FromBrowser, LinkId, ToBrowser};
use super::review::FinishedGame;
use crate::net::KeepListening;
use crate::net::limits::{LAST_POLL_TIME, MAX_DELIVERY};

/// A poll counts as a ping at most this often. A busy table brings many polls, which must not use up
/// the browser's rate of messages.
const PING_INTERVAL: Duration = Duration::from_millis(250);

/// The link has ended, or never was.
pub struct Gone;

/// The links of one listener.
#[derive(Clone, Default)]
pub struct BrowserLinks(Arc<sync::Mutex<HashMap<LinkId, Arc<BrowserLink>>>>);

impl BrowserLinks {
    pub fn open(&self, conversation: Conversation) -> Arc<BrowserLink> {
        let (to_table, from_browser) = mpsc::channel(1);
        let (to_browser, from_table) = mpsc::channel(MAX_DELIVERY);
        let link = Arc::new(BrowserLink {
            id: rand::random(),
            finished_game: conversation.finished_game.subscribe(),
            to_table,
            sent: Mutex::new(0),
            polling: Mutex::new(Polling { from_table, heard: 0, pinged_at: Instant::now() }),
            welcomed: conversation.welcomed.clone(),
            ended: CancellationToken::new(),
        });
        self.by_id().insert(link.id, link.clone());
        let (links, running) = (self.clone(), link.clone());
        tokio::spawn(async move {
            running.carry(conversation, from_browser, to_browser).await;
            links.by_id().remove(&running.id);
        });
        link
    }

    pub fn find(&self, id: LinkId) -> Result<Arc<BrowserLink>, Gone> {
        self.by_id().get(&id).cloned().ok_or(Gone)
    }

    fn by_id(&self) -> MutexGuard<'_, HashMap<LinkId, Arc<BrowserLink>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct BrowserLink {
    id: LinkId,
    pub finished_game: watch::Receiver<Option<FinishedGame>>,
    to_table: mpsc::Sender<FromBrowser>,
    /// How many messages the browser has sent. Locked by the request that is bringing more.
    sent: Mutex<usize>,
    /// Locked by the poll that is waiting.
    polling: Mutex<Polling>,
    welcomed: Arc<OnceLock<KeepListening>>,
    ended: CancellationToken,
}

struct Polling {
    from_table: mpsc::Receiver<ToBrowser>,
    /// How many messages the browser has been given.
    heard: usize,
    pinged_at: Instant,
}

impl BrowserLink {
    pub fn has_place(&self) -> bool {
        self.welcomed.get().is_some()
    }

    pub fn close(&self) {
        self.ended.cancel();
    }

    /// Waits for the table's next messages. Its heartbeat is one, so that takes a second at most.
    pub async fn poll(&self, heard: usize) -> Result<Delivery, Gone> {
        // Also ends the link if this future is dropped, which is how a closed tab shows.
        let end_link = self.ended.drop_guard_ref();
        let mut polling =
            self.polling.try_lock().ok().filter(|polling| polling.heard == heard).ok_or(Gone)?;
        if self.has_place() && polling.pinged_at.elapsed() >= PING_INTERVAL {
            polling.pinged_at = Instant::now();
            // If there is no room, the table is about to hear from the browser anyway.
            let _ = self.to_table.try_send(FromBrowser::Ping);
        }
        let mut messages = Vec::new();
        polling.from_table.recv_many(&mut messages, MAX_DELIVERY).await;
        polling.heard += messages.len();
        if !matches!(messages.last().ok_or(Gone)?, ToBrowser::Goodbye(_)) {
            end_link.disarm();
        }
        Ok(Delivery { link: self.id.to_string(), messages })
    }

    /// Hands messages to the table, as fast as it takes them.
    pub async fn send(&self, sent_before: usize, messages: Vec<FromBrowser>) -> Result<(), Gone> {
        let end_link = self.ended.drop_guard_ref();
        let mut sent = self.sent.try_lock().map_err(|_| Gone)?;
        // An empty request would escape the limit on the rate of messages.
        if *sent != sent_before || messages.is_empty() {
            return Err(Gone);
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
        let has_last_words = conversation.run(incoming, to_browser).await.is_some();
        // One that was evicted must not come back among the unjoined, and evict another.
        if has_last_words && !self.ended.is_cancelled() {
            let mut time_limit = port.unjoined.enter(LAST_POLL_TIME);
            self.ended.run_until_cancelled(time_limit.over()).await;
        }
    }
}
