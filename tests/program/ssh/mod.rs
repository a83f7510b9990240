//! Playing by `ssh`, with real clients.

mod client;
mod guards;

use client::Client;
use dots::engine::Game;
use serde_json::json;

use crate::process::Process;
use crate::pty::Pty;
use crate::sandbox::{Sandbox, all_lines};
use crate::terminal;
use crate::web::phone::Link;

fn host(dots: &Sandbox, flags: &str) -> (Process, String) {
    dots.write("home/settings.toml", "pace = \"instant\"");
    let command = format!("host --plain --bind 127.0.0.1 --port 0 --size 3 {flags}");
    let mut host = dots.player(&command, "3");
    let address = host.address();
    (host, address)
}

fn room(dots: &Sandbox, flags: &str) -> (Process, String) {
    dots.write("home/settings.toml", "pace = \"instant\"");
    let command = dots.command(&format!("serve --plain --bind 127.0.0.1 {flags}"));
    let mut room = Process::start(command, Vec::new());
    let address = room.wait_for("Serving at").trim_start_matches("Serving at ").to_owned();
    (room, address)
}

fn choose(pty: &mut Pty, row: &str) {
    pty.wait_for(row);
    pty.click(pty.find(row)[0]);
}

fn wait_for_turn_after(pty: &mut Pty, last_line: &str) {
    pty.wait_until("the turn", |pty| {
        let text = pty.text();
        text.contains(&format!("  {last_line}")) && text.contains("Enter draw")
    });
}

#[test]
fn a_whole_game_against_a_terminal_and_a_phone_with_the_connection_killed() {
    let dots = Sandbox::new();
    let (mut host, address) = host(&dots, "--players Asha,open,open");
    let mut phone = Link::join(&address, 1, None);
    phone.next("scene");
    let client = Client::new(&address);
    let mut pty = client.enter("bikash");
    let (mut is_killed, mut answered) = (false, None);
    loop {
        let scene = phone.next("scene");
        let drawn = scene["sheet"]["moves"].as_array().unwrap();
        let is_open = |name: &String| drawn.iter().all(|played| played["line"] != *name);
        let Some(line) = all_lines("3").into_iter().find(is_open) else { break };
        if scene["inLobby"] == true || answered.replace(drawn.len()) == Some(drawn.len()) {
            continue;
        }
        if scene["mayDraw"] == true {
            phone.tell(json!({"type": "draw", "revision": scene["revision"], "line": line}));
        } else if scene["seats"][2]["isToDraw"] == true {
            if drawn.len() > 6 && !std::mem::replace(&mut is_killed, true) {
                pty.child.kill().unwrap();
                host.wait_for("Bikash is away");
                pty = client.open("bikash");
                host.wait_for("Bikash is back");
            }
            wait_for_turn_after(&mut pty, drawn.last().unwrap()["line"].as_str().unwrap());
            pty.send(&format!(":{line}\r"));
        }
    }
    let verdict = host.wait_for("Game over");
    pty.exit_code();
    assert!(is_killed && pty.is_restored() && pty.text().contains(&verdict), "{}", pty.text());
    // The visitor's screens saved no copy among the host's games.
    assert_eq!(dots.games().len(), 1);
}

#[test]
fn the_screen_follows_the_terminal_and_has_chat_take_backs_and_the_review() {
    let dots = Sandbox::new();
    let mut host =
        terminal::open(&dots, "host --bind 127.0.0.1 --port 0 --size 2 --players Asha,open");
    host.wait_for("ssh -p ");
    let text = host.text();
    let port = text.split("ssh -p ").nth(1).unwrap().split(' ').next().unwrap();
    let mut pty = Client::with_key(port, "rsa").enter("bikash");
    pty.wait_for("Asha to draw");
    let bytes = String::from_utf8_lossy(&pty.bytes).into_owned();
    assert!(bytes.contains("38;5;") && !bytes.contains("38;2;"));
    pty.resize(120, 40);
    pty.wait_until("the key bar to move", |pty| pty.find("? help").iter().any(|at| at.1 == 39));
    pty.send("mनमस्ते hello\r");
    host.wait_for("hello");
    host.send(":a1-b1\r");
    pty.wait_for("Your turn");
    pty.send(":a2-b2\r");
    pty.wait_for("Asha to draw");
    pty.send("u");
    host.wait_for("y allow");
    host.send("y");
    pty.wait_for("Your turn");
    pty.send("xy");
    pty.wait_for("v review");
    pty.send("v");
    pty.wait_for("Accuracy");
    host.send("\x03");
    pty.exit_code();
    assert!(pty.is_restored() && pty.text().contains("closed the table"), "{}", pty.text());
}

#[test]
fn with_no_terminal_or_a_dumb_one_it_is_plain_mode() {
    let dots = Sandbox::new();
    let (mut host, address) = host(&dots, "--players open,open --code momo");
    let clients = [Client::with_key(&address, "ecdsa"), Client::new(&address)];
    let mut dumb = clients[0].in_terminal("asha", "dumb");
    dumb.wait_for("Type the code");
    dumb.send("dal\r");
    dumb.wait_for("wrong");
    dumb.send("momx\x7fo\r");
    host.wait_for("Asha has joined");
    let mut script = clients[1].piped("bikash", all_lines("3"));
    script.send("momo");
    dumb.wait_for("Your turn, Asha");
    dumb.send("c3-d3\r");
    dumb.wait_for("Bikash draws");
    dumb.send("resign\r");
    script.wait_for("Game over: Bikash wins");
    assert_eq!((script.finish(), dumb.exit_code()), (Some(0), 0));
    assert!(!dumb.bytes.contains(&0x1b));
}

#[test]
fn someone_with_no_key_is_given_a_command_that_brings_them_back() {
    let dots = Sandbox::new();
    let (mut host, address) = host(&dots, "--players open,Asha");
    let client = Client::without_key(&address);
    let mut pty = client.open("bikash");
    pty.wait_for("What should the others call you?");
    pty.wait_for("@127.0.0.1");
    let pass = format!("back-{}", &pty.text().split(" back-").nth(1).unwrap()[..20]);
    pty.send("\r");
    pty.wait_for("Your turn");
    pty.child.kill().unwrap();
    host.wait_for("Bikash is away");
    client.enter("bikash").wait_for("The table is full");
    let slip = if pass.ends_with('0') { "1" } else { "0" };
    for mistyped in [pass[..23].to_owned(), format!("{}{slip}", &pass[..24])] {
        let (status, printed) = client.run(&format!("-T {mistyped}@"));
        assert!(status == 1 && printed.contains("check each digit"), "{printed}");
    }
    client.open(&pass).wait_for("Your turn");
}

#[test]
fn a_room_keeps_a_visitors_game_lessons_and_settings_and_its_own_key_through_a_kill() {
    let dots = Sandbox::new();
    let (mut first_room, address) = room(&dots, "--port 0");
    let key = first_room.wait_for("SHA256:");
    let client = Client::new(&address);
    let mut pty = client.enter("asha");
    choose(&mut pty, "Settings");
    pty.wait_for("Paper");
    pty.send("\x1b[C");
    pty.wait_for("Night");
    pty.send("q");
    choose(&mut pty, "Lessons");
    choose(&mut pty, "Drawing, and the extra line");
    pty.wait_for("fourth side");
    pty.send(":b1-b2\r:c1-c2\r");
    pty.wait_for("Well done");
    pty.send("qq");
    choose(&mut pty, "Play the computer");
    pty.wait_for("Your turn");
    pty.send(":a1-b1\r");
    pty.wait_for("2 N");
    first_room.kill();
    pty.exit_code();

    let _room = room(&dots, &format!("--port {}", client.port));
    let mut pty = client.open("asha");
    pty.wait_for("a1-b1");
    pty.send("u");
    pty.wait_until("the line to go", |pty| !pty.text().contains("1 A"));
    pty.send("i");
    pty.wait_for("safe");
    pty.send("qy");
    pty.wait_for("your unfinished game");
    choose(&mut pty, "Lessons");
    pty.wait_for("done");
    pty.send("q");
    choose(&mut pty, "Settings");
    pty.wait_for("Night");
    let known = client.tool("ssh-keygen", "-l -f known").1;
    assert!(known.contains(key.rsplit(' ').next().unwrap()), "{known}");
}

#[test]
fn in_a_room_a_friend_joins_by_the_command_and_a_round_pairs_them() {
    let dots = Sandbox::new();
    let (mut room, address) = room(&dots, "--port 0");
    let clients = [Client::new(&address), Client::new(&address)];
    let mut asha = clients[0].enter("asha");
    choose(&mut asha, "Open a table for friends");
    asha.wait_for("@127.0.0.1");
    // It is in one piece, even in 80 columns.
    let text = asha.text();
    let key = &text.split_once(&format!("ssh -p {} ", clients[0].port)).unwrap().1[..20];
    let mut friend = clients[1].open(key);
    friend.wait_for("What should the others call you?");
    friend.send("Bikash\r");
    asha.wait_for("Bikash");
    friend.wait_for("Asha");

    room.send("round 2");
    for pty in [&mut asha, &mut friend] {
        pty.wait_for("4 boxes left");
    }
    friend.send("xy");
    room.wait_for("Asha");
    asha.wait_for("v review");
    asha.send("q");
    choose(&mut asha, "Standings");
    asha.wait_for("Bikash");
    asha.send("q");
    choose(&mut asha, "Set up a game");
    asha.wait_for("Size");
    asha.send("\x1b[D");
    choose(&mut asha, "Start");
    asha.wait_for("9 boxes left");
    asha.send("qyq");
    asha.wait_for("Leave the room?");
    asha.send("y");
    assert_eq!(asha.exit_code(), 0);
}

#[test]
fn two_who_wait_in_a_room_are_paired() {
    let dots = Sandbox::new();
    let (_room, address) = room(&dots, "--port 0");
    let clients = [Client::new(&address), Client::new(&address)];
    let [mut asha, mut bikash] = [clients[0].enter("asha"), clients[1].enter("bikash")];
    choose(&mut asha, "Play whoever is waiting");
    choose(&mut bikash, "Play whoever is waiting: someone is");
    asha.wait_for("Bikash");
    bikash.wait_for("Asha");
}

#[test]
fn a_script_plays_the_computer_in_a_room() {
    let dots = Sandbox::new();
    let (_room, address) = room(&dots, "--port 0 --code momo");
    let client = Client::new(&address);
    let mut script = client.piped("asha", all_lines("4"));
    script.send("momo\ncomputer");
    script.wait_for("Normal draws");
    script.wait_for("Game over");
    assert_eq!(script.finish(), Some(0));
}

#[test]
#[ignore = "needs PuTTY's plink and Dropbear's dbclient"]
fn putty_plays_a_whole_game_against_dropbear() {
    let dots = Sandbox::new();
    let (mut host, address) = host(&dots, "--players open,open");
    let key = host.wait_for("SHA256:").rsplit(' ').next().unwrap().to_owned();
    let client = Client::without_key(&address);
    let port = &client.port;
    assert_eq!(client.tool("dropbearkey", "-t ed25519 -f key").0, 0);
    let dropbear =
        client.command("dbclient", &format!("-T -y -y -i key -p {port} bikash@127.0.0.1"));
    let mut dropbear = Process::start(dropbear, all_lines("3"));
    host.wait_for("Bikash has joined");

    let flags = format!("-ssh -no-antispoof -hostkey {key} -P {port} asha@127.0.0.1");
    let mut putty = terminal::command(&client.folder, "plink", &flags);
    putty.env("HOME", client.folder.path(""));
    let mut putty = Pty::spawn(putty, 80, 24);
    putty.wait_for("What should the others call you?");
    putty.send("\r");
    // Each draws the first open line, so the game is known beforehand.
    let mut game = Game::new("3x3".parse().unwrap(), 2).unwrap();
    let mut last = String::new();
    for line in all_lines("3") {
        if game.turn().is_some_and(|seat| seat.index() == 1) {
            wait_for_turn_after(&mut putty, &last);
            putty.send(&format!(":{line}\r"));
        }
        host.wait_for(&format!("draws {line}"));
        game.draw(line.parse().unwrap()).unwrap();
        last = line;
    }
    let verdict = host.wait_for("Game over");
    dropbear.wait_for(&verdict);
    putty.wait_for(&verdict);
}

#[test]
fn a_namesake_can_choose_another_name_and_part_of_a_key_is_not_taken_for_one() {
    let dots = Sandbox::new();
    let (room, address) = room(&dots, "--port 0");
    let clients = [Client::new(&address), Client::new(&address)];
    let mut first = clients[0].enter("asha");
    first.wait_for("You are in, Asha");
    let mut second = clients[1].enter("asha");
    choose(&mut second, "Change your name");
    second.wait_for("What should the others call you?");
    second.send("Asha K\r");
    second.wait_for("You are in, Asha K");
    second.child.kill().unwrap();
    clients[1].open("asha").wait_for("You are in, Asha K");

    let (status, printed) = clients[1].run("-T 49e490cf4cab1@");
    assert!(status == 1 && printed.contains("not the whole of a table's key"), "{printed}");
    assert!(clients[1].run("-T b2023123456@").1.contains("This is a room"));

    room.send("quit");
    first.wait_for("the room has closed");
}
