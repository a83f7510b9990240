//! `dots serve`, with real terminals at its tables.

use std::io::{Read, Write};

use serde_json::{Value, json};

use crate::process::Process;
use crate::sandbox::{Sandbox, all_lines, drawn};
use crate::web::phone::{Http, connect};

pub const SERVE: &str = "serve --plain --bind 127.0.0.1 --port 0";

pub fn start(sandbox: &Sandbox, arguments: &str) -> Process {
    Process::start(sandbox.command(arguments), Vec::new())
}

pub fn serve(sandbox: &Sandbox, flags: &str) -> (Process, String) {
    sandbox.write("home/settings.toml", "pace = \"instant\"");
    let mut room = start(sandbox, &format!("{SERVE} {flags}"));
    let address = room.wait_for("Serving at").trim_start_matches("Serving at ").to_owned();
    (room, address)
}

/// A POST as a proxy on this machine passes it on.
pub fn post(address: &str, forwarded_for: &str, path: &str, body: &Value) -> (u16, Value) {
    let (mut http, body) = (Http::to(address), body.to_string());
    http.begin(
        path,
        &format!(
            "X-Forwarded-For: {forwarded_for}\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        ),
    );
    let (status, answer) = http.response().unwrap();
    (status, serde_json::from_str(&answer).unwrap_or_default())
}

fn visit(visitor: usize, code: Option<&str>) -> Value {
    json!({"type": "visit", "visitor": visitor.to_string(), "code": code, "name": "Pupil", "isWaiting": false, "lastPlacement": null, "games": []})
}

#[test]
fn a_game_goes_on_by_itself_through_kills_of_its_room() {
    let (server, asha, bikash) = (Sandbox::new(), Sandbox::new(), Sandbox::new());
    let (mut room, address) = serve(&server, "");
    let mut opener =
        start(&asha, &format!("host --plain --at {address} --size 2 --players open,Asha"));
    let link = opener.address();
    assert!(link.starts_with(&format!("http://{address}/t/")), "{link}");
    let mut friend = start(&bikash, &format!("join --plain {link} --name Bikash"));
    for (player, line) in [(0, "a1-b1"), (1, "b1-c1"), (0, "a3-b3")] {
        let player = if player == 0 { &mut friend } else { &mut opener };
        player.wait_for("Your turn");
        player.send(line);
        player.wait_for(&format!(" draws {line}"));
    }
    for _ in 0..2 {
        room.kill();
        let same;
        (room, same) = serve(&server, "");
        assert_eq!(same, address);
        opener.wait_for("Back at the table");
    }
    opener.wait_for("Your turn");
    opener.send("resign");
    assert_eq!((opener.finish(), friend.finish()), (Some(0), Some(0)));
    assert_eq!(
        drawn(&friend.seen.join("\n")),
        [("Bikash", "a1-b1"), ("Asha", "b1-c1"), ("Bikash", "a3-b3")]
    );
    assert_eq!(asha.games(), bikash.games());
    server.run(SERVE, "").fails(1, "this room is open in another dots");
}

#[test]
fn the_computer_plays_in_a_room_at_any_level() {
    let sandbox = Sandbox::new();
    let (_room, address) = serve(&sandbox, "");
    let command =
        format!("host --plain --at {address} --size 3 --players Asha,master,level:7,easy");
    let mut player = Process::start(sandbox.command(&command), all_lines("3"));
    assert_eq!(player.finish(), Some(0));
    assert_eq!(drawn(&player.seen.join("\n")).len(), 24);
}

#[test]
fn a_friends_table_is_reached_only_by_its_link_and_a_paired_one_is_listed() {
    let sandbox = Sandbox::new();
    let (_room, address) = serve(&sandbox, "--code momo");
    let run = |arguments: String| sandbox.run(&arguments, "");
    run(format!("host --plain --at {address}")).fails(1, "give it with --code");
    run(format!("join --plain {address} --code dal")).fails(1, "not the room's code");
    let mut opener =
        start(&sandbox, &format!("host --plain --at 'http://{address}/#momo' --name Secretive"));
    let link = opener.address();
    let other_digit = if link.ends_with('0') { '1' } else { '0' };
    run(format!("join --plain {}{other_digit} --code momo", &link[..link.len() - 1]))
        .fails(1, "no table at this link");
    run(format!("join --plain {}", &link[..link.len() - 1])).fails(2, "copy all of it");

    let wait = |visitor| {
        let mut visit = visit(visitor, Some("momo"));
        visit["isWaiting"] = true.into();
        post(&address, "", "/room", &visit).1["news"]["placement"]["key"]
            .as_str()
            .map(str::to_owned)
    };
    let key =
        [1, 2].into_iter().cycle().take(10_000).find_map(wait).expect("two who wait are paired");
    let paired = format!("http://{address}/t/{key}");
    run(format!("join --plain {paired} --name Stranger")).fails(1, "table is full");
    let mut spectator = start(&sandbox, &format!("join --plain {paired} --watch"));
    spectator.wait_for("Players:");
    for flags in ["--plain", ""] {
        let listing = run(format!("join {address} --code momo {flags}")).ok().out;
        assert!(
            listing.contains(&format!("{paired}  4×4 · ")) && listing.contains("their links: 1"),
            "{listing}"
        );
        assert!(!listing.contains(&link) && !listing.contains("Secretive"), "{listing}");
    }
}

#[test]
fn what_a_room_cannot_do_for_a_terminal_is_said_plainly() {
    let sandbox = Sandbox::new();
    let (_room, address) = serve(&sandbox, "");
    let run = |arguments: String| sandbox.run(&arguments, "");
    run("join --plain https://dots.example.org/t/00ff0123456789abcdef".into())
        .fails(2, "for a browser");
    run(format!("host --plain --at {address} --players Asha,Bikash"))
        .fails(2, "write open for Bikash");
    run(format!("host --plain --at {address} --players Asha,bot:true"))
        .fails(2, "a bot cannot play in a room");
    run("serve --plain --public-url example.org".into()).fails(2, "write it in full");
    let mut table = start(&sandbox, "host --plain --bind 127.0.0.1 --port 0");
    run(format!("host --plain --at {}", table.address())).fails(1, "not a room");

    // An older `dots` reads this as a newer protocol, and says to update.
    let (mut older, mut answer) = (connect(&address), [0; 10]);
    older.write_all(&crate::network::preamble_of(2)).unwrap();
    older.read_exact(&mut answer).unwrap();
    assert_eq!(answer[..], dots::hidden::preamble());
}

#[test]
fn an_older_rooms_tables_and_standings_move_in_and_a_damaged_table_is_left_alone() {
    let sandbox = Sandbox::new();
    let sample = include_str!("../data/room-table-1.json");
    let files = [sample.replace("2026-12-01", "2020-12-01"), sample[..200].to_owned()];
    let path = |index: usize| format!("home/room/tables/{index:020}.json");
    files.iter().enumerate().for_each(|(index, text)| sandbox.write(&path(index), text));
    sandbox.write("home/room/room.json", include_str!("../data/room-1.json"));
    let asha = json!({"place": 1, "name": "Asha", "points": 5, "won": 2, "drawn": 1, "lost": 0, "byes": 0});
    let standings = json!({"rounds": 0, "standings": [asha]});
    assert_eq!(sandbox.run("standings --json", "").json(), standings);

    let (_room, address) = serve(&sandbox, "");
    assert_eq!([0, 1].map(|index| sandbox.path(&path(index)).exists()), [false, true]);
    assert_eq!(sandbox.run("standings --json", "").json(), standings);
    start(&sandbox, &format!("join --plain --watch {address}/t/{:020}", 0))
        .wait_for("Bikash draws c2-c3");
}

#[cfg(unix)]
#[test]
fn every_connection_past_the_limit_is_told_so_even_if_it_has_said_nothing() {
    let sandbox = Sandbox::new();
    let mut command = std::process::Command::new("sh");
    let script = format!("ulimit -n 120 && exec \"$0\" {SERVE}");
    command.args(["-c", &script, crate::sandbox::DOTS]).envs(sandbox.environment());
    let mut room = Process::start(command, Vec::new());
    let address = room.wait_for("Serving at").trim_start_matches("Serving at ").to_owned();
    let connections: Vec<_> = (0..100).map(|_| connect(&address)).collect();
    let is_told = |mut connection: &std::net::TcpStream| {
        let mut answer = String::new();
        connection.read_to_string(&mut answer).unwrap();
        answer.starts_with("HTTP/1.1 503") && answer.contains("room is full")
    };
    // The room keeps 96 files back, and so takes 24.
    assert_eq!(connections.iter().filter(|connection| is_told(connection)).count(), 100 - 24);
}

#[test]
fn sixty_pupils_behind_one_address_meet_no_limit_and_a_flood_from_it_is_refused_alone() {
    let sandbox = Sandbox::new();
    let (_room, address) = serve(&sandbox, "--code momo --public-url https://dots.example.org");
    let from_school = |path: &str, body: &Value| post(&address, "10.9.9.9, 192.0.2.1", path, body);
    for pupil in 0..60 {
        for code in ["mom", "momoo"] {
            assert_eq!(
                from_school("/room", &visit(pupil, Some(code))).1["refused"]["reason"],
                "WrongCode"
            );
        }
        assert!(from_school("/room", &visit(pupil, Some("momo"))).1["news"].is_object());
        let game = json!({"kind": "computer", "name": "Pupil", "level": 12});
        let open = json!({"type": "open", "visitor": pupil.to_string(), "code": "momo", "size": 4, "game": game});
        let key = from_school("/room", &open).1["key"].clone();
        let link = format!("/t/{}/link", key.as_str().unwrap());
        assert_eq!(from_school(&link, &json!({"type": "look"})).0, 200);
    }
    let refusal_of =
        |visitor| from_school("/room", &visit(visitor, Some("momo"))).1["refused"].take();
    let mut answers = (60..).map(|visitor| (visitor, refusal_of(visitor)));
    let (admitted, refusal) = answers.find(|(_, refusal)| refusal.is_object()).unwrap();
    assert_eq!(admitted, 300);
    assert!(refusal["text"].as_str().unwrap().contains("from your network"));
    // Only the last address is the proxy's own word.
    let (_, reply) = post(&address, "192.0.2.1, 192.0.2.2", "/room", &visit(1000, Some("momo")));
    assert!(reply["news"].is_object());
}

#[test]
fn a_forwarded_address_is_not_believed_without_a_public_url() {
    let sandbox = Sandbox::new();
    let (_room, address) = serve(&sandbox, "--code momo");
    let guess = |number: usize| {
        post(&address, &format!("192.0.2.{number}"), "/room", &visit(0, Some("dal"))).1
    };
    assert!((0..200).any(|number| guess(number)["refused"]["reason"] == "TooManyGuesses"));
}
