//! What the web page does on the wire: one connection for its polls, which carry its visits, and one for what it sends.

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

use crate::load::{Player, Sight};
use crate::terminal::connect;

#[derive(Deserialize)]
struct Delivery {
    link: String,
    messages: Vec<Message>,
    room: Option<RoomReply>,
}

#[derive(Deserialize)]
struct RoomReply {
    stamp: String,
}

/// Only a scene has these.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Message {
    revision: Option<u64>,
    sheet: Option<Sheet>,
    in_lobby: Option<bool>,
}

#[derive(Deserialize)]
struct Sheet {
    moves: Vec<IgnoredAny>,
}

pub struct Http<'a> {
    stream: BufReader<TcpStream>,
    address: &'a str,
}

impl Http<'_> {
    pub async fn to(address: &str) -> Option<Http<'_>> {
        Some(Http { stream: BufReader::new(connect(address).await?), address })
    }

    async fn post(&mut self, route: &str, body: Value) -> Option<Vec<u8>> {
        let (address, body) = (self.address, body.to_string());
        let head = format!("POST /{route} HTTP/1.1\r\nHost: {address}\r\nOrigin: http://{address}");
        let request = format!(
            "{head}\r\nAccept-Language: en\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        self.stream.write_all(request.as_bytes()).await.ok()?;
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            self.stream.read_line(&mut head).await.ok().filter(|&bytes| bytes > 0)?;
        }
        let length = head.lines().find_map(|row| row.strip_prefix("content-length: "));
        let mut body = vec![0; length.map_or(0, |length| length.parse().unwrap())];
        self.stream.read_exact(&mut body).await.ok()?;
        head.starts_with("HTTP/1.1 2").then_some(body)
    }

    pub async fn fetch<T: DeserializeOwned>(&mut self, route: &str, body: Value) -> Option<T> {
        Some(serde_json::from_slice(&self.post(route, body).await?).unwrap())
    }
}

/// The connection that a page's visits go by.
pub struct Visits<'a>(Http<'a>);

impl Visits<'_> {
    pub async fn to(address: &str) -> Option<Visits<'_>> {
        Http::to(address).await.map(Visits)
    }

    /// As the pupil with this number. Gives the room's answer.
    pub async fn visit(&mut self, pupil: usize) -> Option<Value> {
        let visit = json!({"type": "visit", "visitor": pupil.to_string(), "name": format!("Pupil {pupil}")});
        Some(self.0.fetch::<Value>("room", visit).await?["news"].take())
    }
}

pub async fn play(Player { address, key, token, see, to_draw }: Player<'_>) -> Option<()> {
    let (mut polls, route) = (Http::to(address).await?, &format!("t/{key}/link"));
    let (token, name) = (token?.to_string(), format!("Pupil {:x}", token? as u32));
    let entrance: Value = polls.fetch(route, json!({"type": "look"})).await?;
    let join = json!({"type": "join", "table": entrance["greeting"]["table"], "token": token, "name": "Pupil", "code": null, "watch": false});
    let Delivery { link, mut messages, .. } = polls.fetch(route, join).await?;
    let listen = async {
        let (mut heard, mut known) = (0, None);
        loop {
            heard += messages.len();
            for Message { revision, sheet, in_lobby } in messages {
                if let (Some(revision), Some(sheet), Some(in_lobby)) = (revision, sheet, in_lobby) {
                    see(Sight { revision, lines: sheet.moves.len(), in_lobby });
                }
            }
            let visit = json!({"visitor": token, "name": name, "known": known});
            let poll = json!({"type": "poll", "link": link, "heard": heard, "visit": visit});
            let delivery: Delivery = polls.fetch(route, poll).await?;
            known = delivery.room.map(|reply| reply.stamp).or(known);
            messages = delivery.messages;
        }
    };
    let send = async {
        let mut sends = Http::to(address).await?;
        for sent in 0.. {
            let (revision, line) = to_draw.recv().await?;
            let message = json!({"type": "draw", "revision": revision, "line": line.to_string()});
            let request =
                json!({"type": "send", "link": link, "sent": sent, "messages": [message]});
            // As in a browser, a connection that was closed while idle is replaced.
            if sends.post(route, request.clone()).await.is_none() {
                sends = Http::to(address).await?;
                sends.post(route, request).await?;
            }
        }
        None
    };
    tokio::select! {
        ended = listen => ended,
        ended = send => ended,
    }
}
