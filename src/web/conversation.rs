//! What a browser and the table say to each other, whatever carries it: a greeting, a request for a
//! place, and then the game.

use std::future::ready;
use std::io;
use std::time::Instant;

use futures_util::{Sink, SinkExt, Stream, StreamExt};
use tokio::sync::watch;

use super::messages::{FromBrowser, ToBrowser};
use super::presenter::{Presenter, goodbye, greeting};
use super::review::FinishedGame;
use crate::net::{Reason, TableKey, Visitor};
use crate::present::Catalogue;

pub struct Conversation {
    pub visitor: Visitor,
    /// The game in the last scene, if the browser may review it.
    pub finished_game: watch::Sender<Option<FinishedGame>>,
    key: Option<TableKey>,
    words: &'static Catalogue,
}

impl Conversation {
    pub fn new(visitor: Visitor, key: Option<TableKey>, words: &'static Catalogue) -> Conversation {
        Conversation { visitor, finished_game: watch::Sender::new(None), key, words }
    }

    /// `None` if it ended before the browser asked for a place, and so has no last words to deliver.
    pub async fn run<E>(
        self,
        mut incoming: impl Stream<Item = io::Result<FromBrowser>> + Unpin,
        mut outgoing: impl Sink<ToBrowser, Error = E> + Unpin,
    ) -> Option<()> {
        let Conversation { mut visitor, finished_game, key, words } = self;
        let public_link = visitor
            .reception
            .public_url
            .as_ref()
            .zip(key)
            .map(|(url, key)| format!("{url}{}{key}", TableKey::FOLDER));
        let (greeting, seat_tokens) =
            (greeting(words, &visitor.summary, public_link), visitor.seat_tokens);
        let greet = async {
            outgoing.send(greeting).await.ok()?;
            let mut message = incoming.next().await?.ok()?;
            if let FromBrowser::AskAboutSeat { token } = message {
                let is_kept = seat_tokens.contains(&Some(token.0));
                outgoing.send(ToBrowser::Seat { is_kept }).await.ok()?;
                message = incoming.next().await?.ok()?;
            }
            let FromBrowser::Join(request) = message else { return None };
            Some(request)
        };
        let request = visitor.stay.during(greet).await?;
        let holder = request.holder.map(|holder| holder.0);
        if !request.watch
            && !visitor.table.admits_holder(request.token.0, holder, request.takes_over)
        {
            let refuse = async { outgoing.send(goodbye(words, Reason::Replaced)).await.ok() };
            return visitor.stay.during(refuse).await;
        }
        let mut presenter = Presenter::new(words, &request, finished_game);
        let incoming =
            incoming.map(|message| message?.meaning().ok_or(io::ErrorKind::InvalidData.into()));
        let outgoing =
            outgoing.with(|message| ready(Ok::<_, E>(presenter.present(Instant::now(), &message))));
        visitor.relay(request.into(), incoming, outgoing).await;
        Some(())
    }
}
