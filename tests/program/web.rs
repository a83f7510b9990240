//! The web page's routes, with no browser. `tests/browser` has the page itself.

mod coach;
mod link_limits;
pub mod phone;

use std::io::{Read, Write};

use serde_json::{Value, json};

use self::phone::{Http, Link, connect, join_request, look};
use crate::network::{HOST, assert_same_game};
use crate::process::Process;
use crate::sandbox::{Sandbox, all_lines};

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
    let script = page.split('\'').find(|part| part.starts_with("./files/en-")).unwrap();
    let script = get(&address, &script[1..]);
    assert!(script.contains("content-type: text/javascript") && script.contains("immutable"));
    for path in [
        "/files/en-0.js",
        "/files/types.d.ts",
        "/../Cargo.toml",
        "/%2e%2e/home/settings.toml",
        "/home/games",
        "//",
    ] {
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
fn the_table_refuses_every_origin_but_its_own() {
    let dots = Sandbox::new();
    let (_host, address) = host(&dots, "");
    let secure = format!("https://{address}");
    for origin in
        [None, Some("null"), Some("http://example.com"), Some("http://127.0.0.1:1"), Some(&secure)]
    {
        let header = origin.map(|origin| format!("\r\nOrigin: {origin}")).unwrap_or_default();
        for start in ["POST /link", "POST /coach", "POST /qr"] {
            let response = request(&address, start, &format!("Host: {address}{header}"));
            assert!(response.starts_with("HTTP/1.1 403"), "{start} from {origin:?}");
        }
    }
    let public = "Host: example.com\r\nOrigin: http://example.com";
    assert!(request(&address, "POST /link", public).starts_with("HTTP/1.1 403"));
}

#[test]
fn a_page_plays_a_whole_game_beside_a_terminal_that_joined_by_the_link() {
    let (dots, at_guest) = (Sandbox::new(), Sandbox::new());
    let (mut host, address) = host(&dots, "--players open,open,hard --code 'मो मो' --save copy");
    let link = host.wait_for("On a phone").rsplit(' ').next().unwrap().to_owned();
    let mut phone = Link::join(&address, 1, Some("मो मो"));
    assert_eq!(phone.next("scene")["headline"], "You are in");
    let guest = at_guest.player(&format!("join --plain '{link}'"), "3");
    let record = loop {
        let scene = phone.next("scene");
        if let Some(record) = scene["finished"]["record"].as_str() {
            break record.to_owned();
        }
        let drawn = scene["sheet"]["moves"].as_array().unwrap();
        let is_open = |name: &String| drawn.iter().all(|played| played["line"] != *name);
        let open = all_lines("3").into_iter().find(is_open);
        if scene["mayDraw"] == true {
            phone.tell(json!({"type": "draw", "revision": scene["revision"], "line": open}));
        }
    };
    assert_same_game(&dots, &mut [host, guest]);
    assert_eq!(record, dots.read("copy"));
}

#[test]
fn a_page_meets_the_same_referee_and_limits_as_a_terminal() {
    let dots = Sandbox::new();
    let (mut host, address) = host(&dots, "--players open,open --code momo");
    let refusal = |token, code| Link::join(&address, token, code).next("goodbye")["reason"].clone();
    assert_eq!([refusal(1, None), refusal(1, Some("dal"))], ["CodeNeeded", "WrongCode"]);
    let mut first = Link::join(&address, 1, Some("momo"));
    first.next("scene");
    let mut second = Link::join(&address, 2, Some("momo"));
    let revision = second.next("scene")["revision"].clone();
    assert_eq!(refusal(3, Some("momo")), "Full");
    second.tell(json!({"type": "draw", "revision": revision, "line": "a1-b1"}));
    assert_eq!(second.next("answer")["refusal"], "It is Mina's turn");

    let mut again = Link::join(&address, 1, None);
    assert_eq!(again.next("scene")["mayDraw"], true);
    assert_eq!(first.next("goodbye")["reason"], "Replaced");
    (0..400).for_each(|_| again.tell(json!({"type": "say", "text": ""})));
    assert_eq!(again.next("goodbye")["reason"], "TooFast");

    for junk in [
        json!({"type": "say", "text": "x".repeat(20_000)}),
        json!({"type": "undo"}),
        json!({"type": "press", "revision": 0, "button": "resign", "value": 9}),
        json!(7),
    ] {
        let mut phone = Link::join(&address, 1, None);
        host.wait_for("Mina is back");
        phone.tell(junk);
        phone.tell(json!({"type": "say", "text": "still here"}));
        assert!(std::iter::from_fn(|| phone.hear()).all(|message| message["type"] != "chat"));
    }
}

#[test]
fn a_returning_page_learns_whether_its_seat_is_kept_and_the_last_thirty_messages() {
    let dots = Sandbox::new();
    let (_host, address) = host(&dots, "--players open,open");
    for visit in 0..7 {
        let mut phone = Link::join(&address, 1, None);
        for number in visit * 5..visit * 5 + 5 {
            phone.tell(json!({"type": "say", "text": number.to_string()}));
            assert_eq!(phone.next("chat")["isOwn"], true);
        }
    }
    let recent = Link::join(&address, 1, None).next("welcome")["recentChat"].clone();
    let said = |number: u8| json!({"from": "Mina", "text": number.to_string(), "isOwn": true});
    assert_eq!(recent, (5..35).map(said).collect::<Value>());

    assert_eq!(look(&address, Some("1"))["seat"]["token"], "1");
    assert_eq!(look(&address, Some("2"))["seat"], Value::Null);
}

#[test]
fn a_seat_that_has_moved_is_taken_back_only_by_asking() {
    let dots = Sandbox::new();
    let (_host, address) = host(&dots, "--players open,open");
    let is_welcome = |holder: &str, takes_over: bool| {
        let mut join = join_request(1, None);
        (join["holder"], join["takesOver"]) = (json!(holder), json!(takes_over));
        let mut link = Link::open(&address, join);
        link.next("greeting");
        let answer = link.hear().unwrap();
        assert!(answer["type"] == "welcome" || answer["reason"] == "Replaced");
        answer["type"] == "welcome"
    };
    assert!(is_welcome("7", true) && is_welcome("7", false));
    assert!(is_welcome("8", true) && !is_welcome("7", false) && is_welcome("8", false));
    assert!(is_welcome("7", true) && !is_welcome("8", false));
}

#[test]
fn a_seats_qr_code_reads_back() {
    let dots = Sandbox::new();
    let (_host, address) = host(&dots, "");
    let link = format!("http://{address}/#seat={0}.{1}.{0}", u64::MAX, u128::MAX);
    let mut http = Http::to(&address);
    http.ask("/qr", &link);
    let (_, text) = http.response().unwrap();
    let rows: Vec<&[u8]> = text.lines().map(str::as_bytes).collect();
    let grid = rqrr::SimpleGrid::from_func(rows.len(), |x, y| rows[y][x] == b'#');
    assert_eq!(rqrr::Grid::new(grid).decode().unwrap().1, link);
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
