//! The page's routes and WebSocket, with no browser. `tests/browser` has the page itself.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use crate::network::{HOST, assert_same_game};
use crate::process::Process;
use crate::sandbox::Sandbox;

fn connect(address: &str) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
    stream
}

/// The whole response, or nothing if the connection was dropped.
fn request(address: &str, start: &str, headers: &str) -> String {
    let (mut stream, mut response) = (connect(address), String::new());
    let _ = stream.write_all(
        format!("{start} HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n").as_bytes(),
    );
    let _ = stream.read_to_string(&mut response);
    response
}

fn get(address: &str, path: &str) -> String {
    request(address, &format!("GET {path}"), &format!("Host: {address}"))
}

struct Phone(WebSocket<TcpStream>);

impl Phone {
    fn dial(address: &str, origin: Option<&str>) -> Result<Phone, String> {
        let mut request = format!("ws://{address}/table").into_client_request().unwrap();
        request.headers_mut().extend(origin.map(|origin| {
            ("origin".parse::<tungstenite::http::HeaderName>().unwrap(), origin.parse().unwrap())
        }));
        let opened = tungstenite::client(request, connect(address));
        opened.map(|(socket, _)| Phone(socket)).map_err(|error| error.to_string())
    }

    fn join(address: &str, token: u8, code: Option<&str>) -> Phone {
        let mut phone = Phone::dial(address, Some(&format!("http://{address}"))).unwrap();
        phone.next("greeting");
        let token = token.to_string();
        phone.send(
            json!({"type": "join", "token": token, "name": "Mina", "code": code, "watch": false}),
        );
        phone
    }

    fn send(&mut self, message: Value) {
        let _ = self.0.send(Message::text(message.to_string()));
    }

    /// The next message that is not a ping, or `None` once the host has hung up.
    fn read(&mut self) -> Option<Value> {
        loop {
            let Ok(Message::Text(text)) = self.0.read() else { return None };
            let message: Value = serde_json::from_str(&text).unwrap();
            if message["type"] != "ping" {
                return Some(message);
            }
            self.send(message);
        }
    }

    #[track_caller]
    fn next(&mut self, kind: &str) -> Value {
        std::iter::from_fn(|| self.read()).find(|message| message["type"] == kind).expect(kind)
    }
}

fn host(dots: &Sandbox, flags: &str) -> (Process, String) {
    let mut host = dots.player(&format!("{HOST} --size 3 {flags}"), "3");
    let address = host.address();
    (host, address)
}

#[test]
fn only_the_embedded_files_are_served_and_only_under_a_local_name() {
    let dots = Sandbox::new();
    let (_host, address) = host(&dots, "");
    let page = get(&address, "/");
    assert!(page.starts_with("HTTP/1.1 200") && page.contains("<title>Dots and Boxes"), "{page}");
    assert!(
        page.contains("content-security-policy: default-src 'none'") && !page.contains("unsafe-")
    );
    assert!(get(&address, "/main.js").contains("content-type: text/javascript"));
    for path in ["/types.d.ts", "/../Cargo.toml", "/%2e%2e/home/settings.toml", "/home/games", "//"]
    {
        assert!(get(&address, path).starts_with("HTTP/1.1 404"), "{path}");
    }
    assert!(request(&address, "POST /", "Host: localhost").starts_with("HTTP/1.1 405"));
    for (name, status) in [
        ("asha.local:4747", 200),
        ("asha", 200),
        ("[::1]:4747", 200),
        ("example.com:4747", 403),
        ("local.example.com", 403),
        ("asha/; script-src *", 403),
    ] {
        let response = request(&address, "GET /", &format!("Host: {name}"));
        assert!(response.starts_with(&format!("HTTP/1.1 {status}")), "{name}");
    }
    let padded = format!("Host: asha\r\nCookie: {}", "x".repeat(40_000));
    assert!(!request(&address, "GET /", &padded).contains("<title>"));
}

#[test]
fn the_websocket_refuses_every_origin_but_its_own() {
    let dots = Sandbox::new();
    let (_host, address) = host(&dots, "");
    let secure = format!("https://{address}");
    for origin in
        [None, Some("null"), Some("http://example.com"), Some("http://127.0.0.1:1"), Some(&secure)]
    {
        assert!(Phone::dial(&address, origin).err().unwrap().contains("403"), "{origin:?}");
    }
}

#[test]
fn a_page_plays_a_whole_game_beside_a_terminal_that_joined_by_the_link() {
    let (dots, at_guest) = (Sandbox::new(), Sandbox::new());
    let (mut host, address) = host(&dots, "--players open,open,hard --code 'मो मो' --save copy");
    let link = host.wait_for("On a phone").rsplit(' ').next().unwrap().to_owned();
    let mut phone = Phone::join(&address, 1, Some("मो मो"));
    assert_eq!(phone.next("scene")["headline"], "You are in");
    let guest = at_guest.player(&format!("join --plain '{link}'"), "3");
    let record = loop {
        let scene = phone.next("scene");
        if let Some(record) = scene["record"]["text"].as_str() {
            break record.to_owned();
        }
        let drawn = scene["moves"].as_array().unwrap();
        let mut names = scene["lines"].as_array().unwrap().iter().map(|line| &line["name"]);
        let open = names.find(|&name| drawn.iter().all(|played| played["line"] != *name));
        if scene["mayDraw"] == true {
            phone.send(json!({"type": "draw", "revision": scene["revision"], "line": open}));
        }
    };
    assert_same_game(&dots, &mut [host, guest]);
    assert_eq!(record, dots.read("copy"));
}

#[test]
fn a_page_meets_the_same_referee_and_limits_as_a_terminal() {
    let dots = Sandbox::new();
    let (mut host, address) = host(&dots, "--players open,open --code momo");
    let refusal =
        |token, code| Phone::join(&address, token, code).next("goodbye")["reason"].clone();
    assert_eq!([refusal(1, None), refusal(1, Some("dal"))], ["CodeNeeded", "WrongCode"]);
    let mut first = Phone::join(&address, 1, Some("momo"));
    first.next("scene");
    let mut second = Phone::join(&address, 2, Some("momo"));
    let revision = second.next("scene")["revision"].clone();
    assert_eq!(refusal(3, Some("momo")), "Full");
    second.send(json!({"type": "draw", "revision": revision, "line": "a1-b1"}));
    assert_eq!(second.next("answer")["refusal"], "It is Mina's turn");

    let mut again = Phone::join(&address, 1, None);
    assert_eq!(again.next("scene")["mayDraw"], true);
    assert_eq!(first.next("goodbye")["reason"], "Replaced");
    (0..400).for_each(|_| again.send(json!({"type": "ping"})));
    assert_eq!(again.next("goodbye")["reason"], "TooFast");

    for junk in [
        json!({"type": "say", "text": "x".repeat(5000)}),
        json!({"type": "undo"}),
        json!({"type": "press", "revision": 0, "button": "resign", "ink": 9}),
        json!(7),
    ] {
        let mut phone = Phone::join(&address, 1, None);
        host.wait_for("Mina is back");
        phone.send(junk);
        phone.send(json!({"type": "say", "text": "still here"}));
        assert!(std::iter::from_fn(|| phone.read()).all(|message| message["type"] != "chat"));
    }
}

#[test]
fn a_returning_page_learns_whether_its_seat_is_kept_and_the_last_thirty_messages() {
    let dots = Sandbox::new();
    let (_host, address) = host(&dots, "--players open,open");
    for visit in 0..7 {
        let mut phone = Phone::join(&address, 1, None);
        for number in visit * 5..visit * 5 + 5 {
            phone.send(json!({"type": "say", "text": number.to_string()}));
            assert_eq!(phone.next("chat")["isOwn"], true);
        }
    }
    let recent = Phone::join(&address, 1, None).next("welcome")["recentChat"].clone();
    let said = |number: u8| json!({"from": "Mina", "text": number.to_string(), "isOwn": true});
    assert_eq!(recent, (5..35).map(said).collect::<Value>());

    for (token, is_kept) in [("1", true), ("2", false)] {
        let mut phone = Phone::dial(&address, Some(&format!("http://{address}"))).unwrap();
        phone.send(json!({"type": "askAboutSeat", "token": token}));
        assert_eq!(phone.next("seat")["isKept"], is_kept);
    }
}

#[test]
fn no_web_serves_nothing_even_after_a_restart() {
    let dots = Sandbox::new();
    let (mut host, address) = host(&dots, "--no-web --name Asha");
    for _ in 0..2 {
        host.wait_for("Waiting");
        assert_eq!(get(&address, "/"), "");
        assert!(host.seen.iter().all(|row| !row.contains("http")));
        host.kill();
        host = dots.player("resume --plain", "3");
    }
    host.wait_for("Waiting");
    assert_same_game(&dots, &mut [dots.player(&format!("join --plain {address}"), "3"), host]);
    assert_eq!(dots.games()[0]["players"][0], "Asha");
}
