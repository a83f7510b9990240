//! What a browser and the table say to each other: a greeting, a request for a place, and then the game.

use std::sync::{Arc, OnceLock};
use std::time::Instant;

use tokio::sync::{mpsc, watch};
use tokio_util::sync::CancellationToken;

use super::messages::{FromBrowser, JoinRequest, ToBrowser};
use super::presenter::{Presenter, greeting};
use super::review::FinishedGame;
use crate::net::limits::SILENCE;
use crate::net::{KeepListening, Newcomer, TableKey, ToPeer};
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
    /// The game in the last scene, if the browser may review it.
    pub finished_game: watch::Sender<Option<FinishedGame>>,
    /// Set once the table has given the browser a place.
    pub welcomed: Arc<OnceLock<KeepListening>>,
    key: Option<TableKey>,
    words: &'static Catalogue,
}

impl Conversation {
    pub fn new(
        newcomer: Newcomer,
        key: Option<TableKey>,
        words: &'static Catalogue,
    ) -> Conversation {
        let finished_game = watch::Sender::new(None);
        Conversation { newcomer, finished_game, welcomed: Arc::default(), key, words }
    }

    /// `None` if it ended before the browser asked for a place, and so has no last words to deliver.
    pub async fn run(
        mut self,
        mut incoming: Incoming,
        outgoing: mpsc::Sender<ToBrowser>,
    ) -> Option<()> {
        let request = self.greet(&mut incoming, &outgoing).await?;
        let Conversation { newcomer, finished_game, welcomed, words, .. } = self;
        let mut presenter = Presenter::new(words, &request, finished_game);
        let port = newcomer.port.clone();
        let (peer, mut from_table) = newcomer.join(request.into());
        let read = async {
            while let Some(message) = incoming.next().await.and_then(FromBrowser::meaning) {
                peer.pass_on(message).await;
            }
        };
        let write = async {
            while let Some(message) = from_table.recv().await {
                if matches!(message, ToPeer::Welcome(..)) {
                    welcomed.get_or_init(|| port.keep_listening());
                }
                let message = presenter.present(Instant::now(), &message);
                if outgoing.send_timeout(message, SILENCE).await.is_err() {
                    break;
                }
            }
        };
        tokio::select! {
            () = read => {}
            () = write => {}
        }
        Some(())
    }

    async fn greet(
        &mut self,
        incoming: &mut Incoming,
        outgoing: &mpsc::Sender<ToBrowser>,
    ) -> Option<JoinRequest> {
        let Newcomer { port, summary, seat_tokens, time_limit, .. } = &mut self.newcomer;
        let public_link = port.public_url.as_ref().zip(self.key);
        let public_link = public_link.map(|(url, key)| format!("{url}{}{key}", TableKey::FOLDER));
        let greeting = greeting(self.words, summary, public_link);
        let exchange = async {
            outgoing.send(greeting).await.ok()?;
            let mut message = incoming.next().await?;
            if let FromBrowser::AskAboutSeat { token } = message {
                let is_kept = seat_tokens.contains(&Some(token.0));
                outgoing.send(ToBrowser::Seat { is_kept }).await.ok()?;
                message = incoming.next().await?;
            }
            let FromBrowser::Join(request) = message else { return None };
            Some(request)
        };
        time_limit.during(exchange).await
    }
}
