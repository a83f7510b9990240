//! The WebSocket at `/table`, which carries the same conversation as a link. The web page does not
//! use it, since some browsers and networks let a WebSocket hang.

use std::future::ready;
use std::io;

use axum::extract::ws::{Message, WebSocket};
use futures_util::{SinkExt, StreamExt};
use tokio::time::timeout;

use super::conversation::Conversation;
use super::messages::{FromBrowser, ToBrowser};
use crate::net::GOODBYE_TIME;

pub async fn serve(mut socket: WebSocket, conversation: Conversation) {
    let (outgoing, incoming) = (&mut socket).split();
    let outgoing = outgoing.with(|message| ready(Ok::<_, axum::Error>(encoded(&message))));
    if conversation.run(incoming.map(decoded), outgoing).await.is_some() {
        let _ = timeout(GOODBYE_TIME, close(socket)).await;
    }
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
