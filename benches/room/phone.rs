//! What the web page does on the wire: one connection for its polls, and one for what it sends.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

use crate::load::{Player, Sight};
use crate::terminal::connect;

#[derive(Deserialize)]
struct Delivery {
    link: String,
    messages: Vec<Message>,
}

/// Only a scene has these.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Message {
    revision: Option<u64>,
    moves: Option<Vec<IgnoredAny>>,
    in_lobby: Option<bool>,
}

struct Http<'a> {
    stream: BufReader<TcpStream>,
    address: &'a str,
}

impl Http<'_> {
    async fn to(address: &str) -> Option<Http<'_>> {
        Some(Http { stream: BufReader::new(connect(address).await?), address })
    }

    async fn post(&mut self, body: Value) -> Option<Vec<u8>> {
        self.post_to("link", body).await
    }

    async fn post_to(&mut self, route: &str, body: Value) -> Option<Vec<u8>> {
        let (address, body) = (self.address, body.to_string());
        let head =
            format!("POST /t/{route} HTTP/1.1\r\nHost: {address}\r\nOrigin: http://{address}");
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

    async fn fetch(&mut self, body: Value) -> Option<Delivery> {
        Some(serde_json::from_slice(&self.post(body).await?).unwrap())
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
        serde_json::from_slice(&self.0.post_to("room", visit).await?).ok()
    }
}

pub async fn play(Player { address, key, token, see, to_draw }: Player<'_>) -> Option<()> {
    let mut polls = Http::to(address).await?;
    let Delivery { link, messages } =
        polls.fetch(json!({"type": "open", "table": key.to_string()})).await?;
    let listen = async {
        let mut heard = messages.len();
        loop {
            for message in
                polls.fetch(json!({"type": "poll", "link": link, "heard": heard})).await?.messages
            {
                heard += 1;
                if let Message {
                    revision: Some(revision),
                    moves: Some(moves),
                    in_lobby: Some(in_lobby),
                } = message
                {
                    see(Sight { revision, lines: moves.len(), in_lobby });
                }
            }
        }
    };
    let send = async {
        let mut message = json!({"type": "join", "token": token?.to_string(), "name": "Pupil", "code": null, "watch": false});
        let mut sends = Http::to(address).await?;
        for sent in 0.. {
            let request =
                json!({"type": "send", "link": link, "sent": sent, "messages": [message]});
            // As in a browser, a connection that was closed while idle is replaced.
            if sends.post(request.clone()).await.is_none() {
                sends = Http::to(address).await?;
                sends.post(request).await?;
            }
            let (revision, line) = to_draw.recv().await?;
            message = json!({"type": "draw", "revision": revision, "line": line.to_string()});
        }
        None
    };
    tokio::select! {
        ended = listen => ended,
        ended = send => ended,
    }
}
