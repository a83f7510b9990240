//! The page for phones. Its WebSocket carries a terminal guest's requests, spelt in JSON, and
//! brings back the table ready to draw.

mod messages;
mod routes;
mod scene;

use std::future::ready;
use std::io;
use std::sync::Arc;
use std::time::Instant;

use axum::extract::ws::{Message, WebSocket};
use futures_util::{Sink, SinkExt, Stream, StreamExt};
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use messages::{FromPage, Presenter, ToPage};
use tokio::net::TcpStream;
use tokio::sync::mpsc;

use super::limits::MAX_REQUEST_BYTES;
use super::wire::{Join, Summary, ToGuest, ToHost};

/// A page whose WebSocket is open.
pub struct Page(WebSocket);

impl Page {
    /// Serves files until the browser goes, or opens the WebSocket and asks for a place.
    pub async fn greet(stream: TcpStream, summary: &Summary) -> Option<(Page, Join)> {
        let (opened, mut sockets) = mpsc::channel(1);
        http1::Builder::new()
            .max_buf_size(MAX_REQUEST_BYTES)
            .serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes::all(opened)))
            .with_upgrades()
            .await
            .ok()?;
        let mut socket = sockets.recv().await?;
        socket.send(encoded(&ToPage::greeting(summary))).await.ok()?;
        match decoded(socket.next().await?) {
            Ok(ToHost::Join(join)) => Some((Page(socket), join)),
            _ => None,
        }
    }

    /// The page as the host sees any guest.
    pub fn as_guest(
        &mut self,
    ) -> (impl Stream<Item = io::Result<ToHost>> + Unpin, impl Sink<Arc<ToGuest>> + Unpin) {
        let (outgoing, incoming) = (&mut self.0).split();
        let mut presenter = Presenter::default();
        let present = move |message: Arc<ToGuest>| {
            ready(Ok::<_, axum::Error>(encoded(&presenter.present(Instant::now(), &message))))
        };
        (incoming.map(decoded), outgoing.with(present))
    }

    /// Reads on until the browser has closed too, so that no reset destroys our last words.
    pub async fn close(mut self) {
        let _ = self.0.close().await;
        while let Some(Ok(_)) = self.0.next().await {}
    }
}

fn encoded(message: &ToPage) -> Message {
    Message::text(serde_json::to_string(message).expect("messages are plain data"))
}

fn decoded(message: Result<Message, axum::Error>) -> io::Result<ToHost> {
    match message.map_err(io::Error::other)? {
        Message::Text(text) => Ok(serde_json::from_str::<FromPage>(&text)?.into()),
        // These count against the message rate like anything else.
        Message::Ping(_) | Message::Pong(_) => Ok(ToHost::Ping),
        Message::Binary(_) | Message::Close(_) => Err(io::ErrorKind::InvalidData.into()),
    }
}
