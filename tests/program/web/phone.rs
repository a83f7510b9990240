//! What the web page does on the wire.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};

pub fn connect(address: &str) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
    stream
}

/// A connection that is kept for one request after another.
pub struct Http {
    pub stream: BufReader<TcpStream>,
    address: String,
}

impl Http {
    pub fn to(address: &str) -> Http {
        Http { stream: BufReader::new(connect(address)), address: address.to_owned() }
    }

    /// Sends a POST from the page's own origin. `rest` follows the last of the usual headers.
    pub fn begin(&mut self, path: &str, rest: &str) {
        let address = &self.address;
        let request = format!(
            "POST {path} HTTP/1.1\r\nHost: {address}\r\nOrigin: http://{address}\r\n{rest}"
        );
        let _ = self.stream.get_mut().write_all(request.as_bytes());
    }

    pub fn ask(&mut self, path: &str, body: &str) {
        self.begin(path, &format!("Content-Length: {}\r\n\r\n{body}", body.len()));
    }

    /// The status and the body, or `None` if the host has closed the connection.
    pub fn response(&mut self) -> Option<(u16, String)> {
        let rows = (&mut self.stream).lines().map_while(Result::ok);
        let head: Vec<String> = rows.take_while(|row| !row.is_empty()).collect();
        let status = head.first()?.split(' ').nth(1)?.parse().ok()?;
        let length = head.iter().find_map(|row| row.strip_prefix("content-length: "));
        let mut body = vec![0; length.map_or(0, |length| length.parse().unwrap())];
        self.stream.read_exact(&mut body).ok()?;
        Some((status, String::from_utf8(body).unwrap()))
    }

    pub fn post(&mut self, request: &Value) -> Option<(u16, String)> {
        self.ask("/link", &request.to_string());
        self.response()
    }
}

pub struct Link {
    pub address: String,
    pub id: Value,
    pub polls: Http,
    pub heard: usize,
    pub sent: usize,
    pub unread: VecDeque<Value>,
}

impl Link {
    /// Sends `join` to the table that is at the address.
    pub fn open(address: &str, mut join: Value) -> Link {
        join["table"] = look(address, None)["greeting"]["table"].clone();
        let (polls, address) = (Http::to(address), address.to_owned());
        let mut link =
            Link { address, id: Value::Null, polls, heard: 0, sent: 0, unread: VecDeque::new() };
        link.polls.ask("/link", &join.to_string());
        link.finish_poll().unwrap();
        link
    }

    pub fn poll_request(&self) -> Value {
        json!({"type": "poll", "link": self.id, "heard": self.heard})
    }

    pub fn begin_poll(&mut self) {
        self.polls.ask("/link", &self.poll_request().to_string());
    }

    pub fn finish_poll(&mut self) -> Option<()> {
        let (_, body) = self.polls.response().filter(|&(status, _)| status == 200)?;
        let delivery: Value = serde_json::from_str(&body).unwrap();
        let messages = delivery["messages"].as_array().unwrap();
        self.id = delivery["link"].clone();
        self.heard += messages.len();
        self.unread.extend(messages.iter().cloned());
        Some(())
    }

    /// The status that the request was answered with.
    pub fn send_all(&mut self, messages: &[Value]) -> u16 {
        let request =
            json!({"type": "send", "link": self.id, "sent": self.sent, "messages": messages});
        self.sent += messages.len();
        Http::to(&self.address).post(&request).unwrap().0
    }
}

pub fn look(address: &str, token: Option<&str>) -> Value {
    let (_, body) = Http::to(address).post(&json!({"type": "look", "token": token})).unwrap();
    serde_json::from_str(&body).unwrap()
}

pub fn join_request(token: u8, code: Option<&str>) -> Value {
    let token = token.to_string();
    json!({"type": "join", "token": token, "name": "Mina", "code": code, "watch": false})
}

impl Link {
    pub fn join(address: &str, token: u8, code: Option<&str>) -> Link {
        Link::open(address, join_request(token, code))
    }

    #[track_caller]
    pub fn next(&mut self, kind: &str) -> Value {
        std::iter::from_fn(|| self.hear()).find(|message| message["type"] == kind).expect(kind)
    }

    pub fn tell(&mut self, message: Value) {
        self.send_all(&[message]);
    }

    /// The next message that is not a ping, or `None` once the host has hung up.
    pub fn hear(&mut self) -> Option<Value> {
        loop {
            match self.unread.pop_front() {
                Some(message) if message["type"] == "ping" => {}
                Some(message) => return Some(message),
                None => {
                    self.begin_poll();
                    self.finish_poll()?;
                }
            }
        }
    }
}
