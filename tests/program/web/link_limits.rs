//! The limits that a link must keep by itself, where a socket has them from TCP.

use std::io::Read;

use serde_json::{Value, json};

use super::host;
use super::phone::{Http, Link, connect, join_request};
use crate::sandbox::Sandbox;

const GONE: u16 = 410;

fn seated(address: &str) -> Link {
    let mut link = Link::join(address, 1, None);
    link.next("scene");
    link
}

/// Straight after a heartbeat, a poll is held for a second.
fn begin_long_poll(link: &mut Link) {
    while link.unread.pop_back().is_none_or(|message| message["type"] != "ping") {
        link.begin_poll();
        link.finish_poll().unwrap();
    }
    link.begin_poll();
}

fn status(address: &str, request: &Value) -> u16 {
    Http::to(address).post(request).unwrap().0
}

#[test]
fn a_request_that_is_too_long_is_refused_before_its_end() {
    let dots = Sandbox::new();
    let (_host, address) = host(&dots, "");
    let chunk = format!("Transfer-Encoding: chunked\r\n\r\n1001\r\n{}\r\n", " ".repeat(0x1001));
    for (path, unfinished) in [
        ("/link", "Content-Length: 4097\r\n\r\n"),
        ("/link", &chunk),
        ("/qr", "Content-Length: 257\r\n\r\n"),
    ] {
        let mut http = Http::to(&address);
        http.begin(path, unfinished);
        assert_eq!(http.response().unwrap().0, 413, "{path}");
    }
    let mut http = Http::to(&address);
    http.ask("/link", &format!("{:4096}", r#"{"type": "open"}"#));
    assert_eq!(http.response().unwrap().0, 200);
    assert_eq!(status(&address, &json!({"type": "undo"})), 400);
}

#[test]
fn a_request_that_is_repeated_out_of_order_or_empty_ends_its_link() {
    let dots = Sandbox::new();
    let (_host, address) = host(&dots, "--players open,open");
    let mistakes: [fn(&Link) -> Value; 4] = [
        |link| json!({"type": "poll", "link": link.id, "heard": link.heard - 1}),
        |link| json!({"type": "send", "link": link.id, "sent": 0, "messages": [{"type": "ping"}]}),
        |link| json!({"type": "send", "link": link.id, "sent": 2, "messages": [{"type": "ping"}]}),
        |link| json!({"type": "send", "link": link.id, "sent": 1, "messages": []}),
    ];
    for mistake in mistakes {
        let mut link = seated(&address);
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
    // Once a later request has been answered, the poll has arrived. Its connection is then dropped.
    link.polls = Link::open(&address).polls;
    // These pings rule out silence as the cause, and are too few to break the rate.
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
fn polls_alone_keep_a_seat_and_whatever_never_joins_is_ended() {
    let dots = Sandbox::new();
    let (_host, address) = host(&dots, "--players open,Asha");
    let (mut unjoined, mut idle) = (Link::open(&address), Link::open(&address).polls);
    let mut link = seated(&address);
    // Each is answered by a heartbeat, so together they outlast both silence and the time to join.
    for _ in 0..7 {
        link.begin_poll();
        link.finish_poll().unwrap();
    }
    assert_eq!(status(&address, &unjoined.poll_request()), GONE);
    assert_eq!(unjoined.hear().unwrap()["type"], "greeting");
    assert_eq!(idle.stream.read(&mut [0]).unwrap(), 0);
}

#[test]
fn the_oldest_unjoined_link_makes_way_and_a_seated_guests_poll_never_does() {
    let dots = Sandbox::new();
    let (mut host, address) = host(&dots, "--players open,Asha");
    let (mut link, mut oldest) = (seated(&address), Link::open(&address));
    begin_long_poll(&mut link);
    // Once a later request has been answered, the poll has arrived.
    let mut crowd = Link::open(&address).polls;
    for _ in 0..128 {
        assert_eq!(crowd.post(&json!({"type": "open"})).unwrap().0, 200);
    }
    assert_eq!(oldest.send_all(&[join_request(2, None)]), GONE);
    let _connections: Vec<_> = (0..128).map(|_| connect(&address)).collect();
    assert_eq!(crowd.response(), None);
    link.finish_poll().unwrap();
    link.tell(json!({"type": "say", "text": "still here"}));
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
        let mut visitor = Link::open(&address);
        for message in [watch, json!({"type": "leave"})] {
            visitor.tell(message);
            reading.next("scene");
        }
        if visit % 4 == 0 {
            deaf.tell(json!({"type": "ping"}));
        }
    }
    // A ping at each heartbeat rules out silence as the cause, until the link has gone.
    let is_dropped = (0..20).any(|_| {
        reading.begin_poll();
        reading.finish_poll().unwrap();
        deaf.send_all(&[json!({"type": "ping"})]) == GONE
    });
    assert!(is_dropped);
    host.wait_for("is away");
    reading.tell(json!({"type": "say", "text": "still here"}));
    assert_eq!(reading.next("chat")["text"], "still here");
}

#[test]
fn the_end_of_a_game_waits_for_a_poll_that_comes_after_the_host_has_finished() {
    let dots = Sandbox::new();
    let (mut host, address) = host(&dots, "--players open,Asha");
    let mut link = Link::join(&address, 1, None);
    let revision = link.next("scene")["revision"].clone();
    link.tell(json!({"type": "press", "revision": revision, "button": "resign", "ink": 0}));
    host.wait_for("Game over");
    link.polls = Http::to(&address);
    while link.next("scene")["record"].is_null() {}
    assert_eq!(link.next("goodbye")["reason"], "Closed");
    assert_eq!(host.finish(), Some(0));
}
