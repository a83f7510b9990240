//! The limits that a link must keep by itself, where a socket has them from TCP.

use std::io::Read;

use serde_json::{Value, json};

use super::host;
use super::phone::{Http, Link, connect, join_request, look};
use crate::sandbox::Sandbox;

const GONE: u16 = 410;

fn seated(address: &str) -> Link {
    let mut link = Link::join(address, 1, None);
    link.next("scene");
    link
}

/// It is held, once the table has nothing more to tell.
fn begin_long_poll(link: &mut Link) {
    link.tell(json!({"type": "say", "text": "the last word"}));
    link.next("chat");
    link.begin_poll();
    // Once a later request has been answered, the poll has arrived.
    look(&link.address, None);
}

fn status(address: &str, request: &Value) -> u16 {
    Http::to(address).post(request).unwrap().0
}

#[test]
fn a_request_that_is_too_long_is_refused_before_its_end() {
    let dots = Sandbox::new();
    let (_host, address) = host(&dots, "");
    let chunk = format!("Transfer-Encoding: chunked\r\n\r\n4001\r\n{}\r\n", " ".repeat(0x4001));
    for (path, unfinished) in [
        ("/link", "Content-Length: 16385\r\n\r\n"),
        ("/link", &chunk),
        ("/qr", "Content-Length: 257\r\n\r\n"),
    ] {
        let mut http = Http::to(&address);
        http.begin(path, unfinished);
        assert_eq!(http.response().unwrap().0, 413, "{path}");
    }
    let mut http = Http::to(&address);
    http.ask("/link", &format!("{:16384}", r#"{"type": "look"}"#));
    assert_eq!(http.response().unwrap().0, 200);
    assert_eq!(status(&address, &json!({"type": "undo"})), 400);
}

#[test]
fn a_request_that_is_repeated_out_of_order_or_empty_ends_its_link() {
    let dots = Sandbox::new();
    let (_host, address) = host(&dots, "--players open,open");
    let mistakes: [fn(&Link) -> Value; 4] = [
        |link| json!({"type": "poll", "link": link.id, "heard": link.heard - 1}),
        |link| json!({"type": "send", "link": link.id, "sent": 0, "messages": [{"type": "leave"}]}),
        |link| json!({"type": "send", "link": link.id, "sent": 2, "messages": [{"type": "ping"}]}),
        |link| json!({"type": "send", "link": link.id, "sent": 1, "messages": []}),
    ];
    for mistake in mistakes {
        let mut link = seated(&address);
        link.tell(json!({"type": "ping"}));
        assert_eq!(status(&address, &mistake(&link)), GONE);
        assert_eq!(link.hear(), None);
    }
    assert_eq!(status(&address, &json!({"type": "poll", "link": "1", "heard": 1})), GONE);
}

#[test]
fn a_guest_is_away_after_a_broken_poll_a_closed_page_or_silence() {
    let dots = Sandbox::new();
    let (mut host, address) = host(&dots, "--players open,Asha");

    let mut link = seated(&address);
    begin_long_poll(&mut link);
    link.polls = Http::to(&address);
    // These are too few to break the rate.
    assert!((0..100).any(|_| link.send_all(&[json!({"type": "ping"})]) == GONE));
    host.wait_for("Mina is away");

    let mut link = seated(&address);
    assert_eq!(status(&address, &json!({"type": "close", "link": link.id})), 204);
    assert_eq!(link.hear(), None);
    host.wait_for("Mina is away");

    let mut link = seated(&address);
    host.wait_for("Mina is away");
    assert_eq!(link.hear(), None);
}

#[test]
fn one_held_poll_keeps_a_seat_for_longer_than_the_tables_own_patience() {
    let dots = Sandbox::new();
    let (_host, address) = host(&dots, "--players open,Asha");
    let (mut link, mut idle) = (seated(&address), connect(&address));
    begin_long_poll(&mut link);
    link.finish_poll().unwrap();
    assert!(link.unread.is_empty());
    link.tell(json!({"type": "say", "text": "still here"}));
    assert_eq!(link.hear().unwrap()["text"], "still here");
    assert_eq!(idle.read(&mut [0]).unwrap(), 0);
}

#[test]
fn the_oldest_who_only_looks_makes_way_and_a_seated_guests_poll_never_does() {
    let dots = Sandbox::new();
    let (mut host, address) = host(&dots, "--players open,Asha");
    let (mut link, mut oldest) = (seated(&address), Http::to(&address));
    let known = look(&address, None)["stamp"].clone();
    oldest.ask("/link", &json!({"type": "look", "known": known}).to_string());
    begin_long_poll(&mut link);
    let _connections: Vec<_> = (0..128).map(|_| connect(&address)).collect();
    assert_eq!(oldest.response(), None);
    link.tell(json!({"type": "say", "text": "still here"}));
    link.finish_poll().unwrap();
    host.wait_for("still here");
}

#[test]
fn a_guest_who_sends_but_never_polls_is_dropped_and_a_crowded_table_drops_nobody() {
    let dots = Sandbox::new();
    let (mut host, address) = host(&dots, "--players open,open");
    let mut reading = seated(&address);
    let mut deaf = Link::join(&address, 2, None);
    // Each visit sends two scenes to everyone, so there are more polls than the rate of messages.
    for visit in 0..200 {
        let mut watch = join_request(3, None);
        watch["watch"] = json!(true);
        let mut visitor = Link::open(&address, watch);
        reading.next("scene");
        visitor.tell(json!({"type": "leave"}));
        reading.next("scene");
        if visit % 4 == 0 {
            deaf.tell(json!({"type": "ping"}));
        }
    }
    reading.begin_poll();
    host.wait_for("Mina 2 is away");
    reading.tell(json!({"type": "say", "text": "still here"}));
    reading.finish_poll().unwrap();
    assert_eq!(reading.next("chat")["text"], "still here");
}

#[test]
fn the_end_of_a_game_waits_for_a_poll_that_comes_after_the_host_has_finished() {
    let dots = Sandbox::new();
    let (mut host, address) = host(&dots, "--players open,Asha");
    let mut link = Link::join(&address, 1, None);
    let revision = link.next("scene")["revision"].clone();
    link.tell(json!({"type": "press", "revision": revision, "button": "resign", "value": 0}));
    host.wait_for("Game over");
    link.polls = Http::to(&address);
    while link.next("scene")["finished"].is_null() {}
    assert_eq!(link.next("goodbye")["reason"], "Closed");
    assert_eq!(host.finish(), Some(0));
}
