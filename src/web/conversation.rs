//! What a browser and the table say to each other, whatever carries it: a greeting, a request for a
//! place, and then the game.

use std::future::ready;
use std::io;
use std::time::Instant;

use futures_util::{Sink, SinkExt, Stream, StreamExt};

use super::messages::{FromBrowser, ToBrowser};
use super::presenter::{Presenter, goodbye, greeting};
use super::seat_holders::SeatHolders;
use crate::net::{Reason, Visitor};
use crate::present::Catalogue;

pub struct Conversation {
    pub visitor: Visitor,
    pub words: &'static Catalogue,
    pub holders: SeatHolders,
}

impl Conversation {
    /// `None` if it ended before the browser asked for a place, and so has no last words to deliver.
    pub async fn run<E>(
        self,
        mut incoming: impl Stream<Item = io::Result<FromBrowser>> + Unpin,
        mut outgoing: impl Sink<ToBrowser, Error = E> + Unpin,
    ) -> Option<()> {
        let Conversation { mut visitor, words, holders } = self;
        let (greeting, seat_tokens) = (greeting(words, &visitor.summary), visitor.seat_tokens);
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
        let request = visitor.before_joining(greet).await?;
        if !holders.admit(&request, &seat_tokens) {
            let refuse = async { outgoing.send(goodbye(words, Reason::Replaced)).await.ok() };
            return visitor.before_joining(refuse).await;
        }
        let mut presenter = Presenter::new(words, &request);
        let incoming =
            incoming.map(|message| message?.meaning().ok_or(io::ErrorKind::InvalidData.into()));
        let outgoing =
            outgoing.with(|message| ready(Ok::<_, E>(presenter.present(Instant::now(), &message))));
        visitor.relay(request.into(), incoming, outgoing).await;
        Some(())
    }
}
