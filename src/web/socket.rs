//! A browser's connection: requests for files, or one WebSocket that joins the table.

use std::future::ready;
use std::io;
use std::time::Instant;

use axum::extract::ws::{Message, WebSocket};
use futures_util::future::BoxFuture;
use futures_util::{SinkExt, StreamExt};
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::messages::{FromBrowser, ToBrowser};
use super::presenter::{Presenter, greeting};
use super::routes;
use crate::net::limits::MAX_REQUEST_BYTES;
use crate::net::protocol::wire::{Join, Summary, Token};
use crate::net::{GOODBYE_TIME, Visitor};

pub fn serve_browser(stream: TcpStream, mut visitor: Visitor) -> BoxFuture<'static, ()> {
    Box::pin(async move {
        let greeting = greet(stream, visitor.summary.clone(), visitor.seat_tokens);
        let Some((mut socket, join, mut presenter)) = visitor.before_joining(greeting).await else {
            return;
        };
        let (outgoing, incoming) = (&mut socket).split();
        let incoming = incoming
            .map(|message| decoded(message)?.meaning().ok_or(io::ErrorKind::InvalidData.into()));
        let outgoing = outgoing.with(|message| {
            ready(Ok::<_, axum::Error>(encoded(&presenter.present(Instant::now(), &message))))
        });
        visitor.relay(join, incoming, outgoing).await;
        let _ = timeout(GOODBYE_TIME, close(socket)).await;
    })
}

/// Serves files until the browser goes, or opens the WebSocket and asks for a place.
async fn greet(
    stream: TcpStream,
    summary: Summary,
    seat_tokens: [Option<Token>; 4],
) -> Option<(WebSocket, Join, Presenter)> {
    let (opened, mut sockets) = mpsc::channel(1);
    http1::Builder::new()
        .max_buf_size(MAX_REQUEST_BYTES)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes::all(opened)))
        .with_upgrades()
        .await
        .ok()?;
    let (mut socket, words) = sockets.recv().await?;
    socket.send(encoded(&greeting(words, &summary))).await.ok()?;
    let mut message = decoded(socket.next().await?).ok()?;
    if let FromBrowser::AskAboutSeat { token } = message {
        let is_kept = seat_tokens.contains(&Some(token.0));
        socket.send(encoded(&ToBrowser::Seat { is_kept })).await.ok()?;
        message = decoded(socket.next().await?).ok()?;
    }
    let FromBrowser::Join(request) = message else { return None };
    let presenter = Presenter::new(words, &request);
    Some((socket, request.into(), presenter))
}

/// Reads on until the browser has closed too, so that no reset destroys our last messages.
async fn close(mut socket: WebSocket) {
    let _ = socket.close().await;
    while let Some(Ok(_)) = socket.next().await {}
}

fn encoded(message: &ToBrowser) -> Message {
    Message::text(serde_json::to_string(message).expect("messages are plain data"))
}

fn decoded(message: Result<Message, axum::Error>) -> io::Result<FromBrowser> {
    match message.map_err(io::Error::other)? {
        Message::Text(text) => Ok(serde_json::from_str(&text)?),
        // These count against the message rate like anything else.
        Message::Ping(_) | Message::Pong(_) => Ok(FromBrowser::Ping),
        Message::Binary(_) | Message::Close(_) => Err(io::ErrorKind::InvalidData.into()),
    }
}
